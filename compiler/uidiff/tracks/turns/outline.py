"""A drawn page's elements: their tree, text, attributes and boxes."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from uidiff.browser.live import Visit
from uidiff.pixels.difference import Box

OUTLINE_SCRIPT = Path(__file__).with_suffix(".js")
STAMP = "data-uidiff-id"
"""The attribute that holds a fingerprint."""
MOST_ELEMENTS = 20_000


@dataclass(frozen=True, eq=False)
class Node:
    index: int
    """In document order. In the visit that was outlined, `uidiff.outlined[index]` is the element."""
    parent: int | None
    tag: str
    text: str
    """Its own, without that of its children."""
    attributes: Mapping[str, str]
    box: Box
    shown: bool
    fingerprint: str | None
    in_flow: bool = True
    """Not placed absolutely, or fixed to the window."""


class Outline:
    """The body is node 0. A drawing in SVG is one node."""

    def __init__(self, entries: Sequence[Sequence[Any]]) -> None:
        self._entries = entries
        self.nodes = [
            Node(index, parent, tag, text, attributes, Box(*box), *rest)
            for index, (parent, tag, text, attributes, box, *rest) in enumerate(entries)
        ]

    @classmethod
    def of(cls, visit: Visit) -> "Outline":
        visit.install(OUTLINE_SCRIPT)
        return cls(visit.call("outline", MOST_ELEMENTS))

    @classmethod
    def from_json(cls, text: bytes) -> "Outline":
        return cls(json.loads(text))

    def to_json(self) -> bytes:
        return json.dumps(self._entries, separators=(",", ":")).encode()

    @cached_property
    def stamped(self) -> dict[str, Node]:
        """By fingerprint. It is empty for an agent's page."""
        return {node.fingerprint: node for node in self.nodes if node.fingerprint}

    def children(self, node: Node) -> list[Node]:
        return self._children[node.index]

    def ancestors(self, node: Node) -> Iterator[Node]:
        """Nearest first."""
        while node.parent is not None:
            node = self.nodes[node.parent]
            yield node

    def subtree(self, node: Node) -> list[Node]:
        """The node and all that it holds."""
        last = node
        while children := self.children(last):
            last = children[-1]
        return self.nodes[node.index : last.index + 1]

    def text(self, node: Node) -> str:
        return " ".join(inner.text for inner in self.subtree(node) if inner.text)

    @cached_property
    def _children(self) -> list[list[Node]]:
        children: list[list[Node]] = [[] for _ in self.nodes]
        for node in self.nodes:
            if node.parent is not None:
                children[node.parent].append(node)
        return children
