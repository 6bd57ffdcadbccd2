"""Renders a folder and lists its elements. The compiler, `render` and the scorer share this, and so its pixels."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from uidiff.browser.live import Fault, Visit
from uidiff.core.errors import PageSkipped
from uidiff.core.files import Files, Overlay
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.corpus.tailwind import TailwindStopped
from uidiff.corpus.work_folder import with_tailwind
from uidiff.edits.model import Screenshot
from uidiff.evaluate.agents.contracts import BRIEF
from uidiff.evaluate.steps.driver import open_when_ready
from uidiff.pixels.difference import Box
from uidiff.store.tables import Row
from uidiff.tracks.turns.tables import PAGE, TASK_IMAGE

OUTLINE_SCRIPT = Path(__file__).with_name("outline.js")
STAMP = "data-uidiff-id"
"""The attribute that holds a fingerprint."""
_MOST_ELEMENTS = 20_000
WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")

DEADLINE = 60
"""Seconds for a page that may never end."""
_SCRIPTED = re.compile(rb"<script|\sonload\s*=", re.IGNORECASE)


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
    """The body is node 0. An inline SVG is one node."""

    def __init__(self, entries: Sequence[Sequence[Any]]) -> None:
        self._entries = entries
        self.nodes = [
            Node(index, parent, tag, text, attributes, Box(*box), *rest)
            for index, (parent, tag, text, attributes, box, *rest) in enumerate(entries)
        ]

    @classmethod
    def of(cls, visit: Visit) -> "Outline":
        visit.install(OUTLINE_SCRIPT)
        return cls(visit.call("outline", _MOST_ELEMENTS))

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


class RenderConfig(NamedTuple):
    """How all pages of one item are rendered."""

    viewport: Viewport
    tailwind: str | None
    tailwind_config: str | None
    extra_viewports: tuple[Viewport, ...] = ()
    held_out: tuple[Viewport, ...] = ()
    """Viewports that are scored and not shown."""

    @classmethod
    def of(cls, item: Row) -> "RenderConfig":
        extra, held_out = (
            tuple(map(Viewport.parse, item.get(name) or ())) for name in ("extra_viewports", "held_out_viewports")
        )
        return cls(Viewport.parse(item["viewport"]), item["tailwind"], item["tailwind_config"], extra, held_out)

    @property
    def viewports(self) -> tuple[Viewport, ...]:
        """Those that are shown."""
        return self.viewport, *self.extra_viewports

    @property
    def further(self) -> tuple[Viewport, ...]:
        """All but the main one."""
        return *self.extra_viewports, *self.held_out

    @property
    def scored(self) -> tuple[Viewport, ...]:
        return self.viewport, *(self.held_out or self.extra_viewports)

    def around(self, held_out: Viewport) -> tuple[Viewport, Viewport]:
        """The nearest shown ones, narrower and wider."""
        return max(each for each in self.viewports if each < held_out), min(e for e in self.viewports if e > held_out)

    def at(self, viewport: Viewport) -> "RenderConfig":
        return self._replace(viewport=viewport, extra_viewports=(), held_out=())


class RenderedPage(Screenshot):
    """The whole page, with its elements."""

    def __init__(self, png: bytes, outline: Outline) -> None:
        super().__init__(png)
        self.outline = outline

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    @classmethod
    def of(cls, visit: Visit) -> "RenderedPage":
        return cls(visit.screenshot(), Outline.of(visit))


def page_files(folder: Files) -> Files:
    """A work folder without the brief and its images, which are no part of the page."""
    return Overlay(folder, dict.fromkeys((BRIEF, *filter(TASK_IMAGE.fullmatch, folder))))


def as_served(worker: WorkerContext, folder: Files, config: RenderConfig) -> Files:
    if PAGE not in folder:
        raise PageSkipped("no page", f"the folder has no {PAGE}")
    try:
        return with_tailwind(worker, page_files(folder), config.tailwind, config.tailwind_config)
    except PageSkipped as error:
        if isinstance(error.__cause__, TailwindStopped):
            worker.live.faults.append(Fault(str(error), DEADLINE))
        raise


def load(visit: Visit, *, is_scripted: bool = False) -> None:
    if is_scripted:  # its timers may bring content in
        open_when_ready(visit, path=PAGE)
    else:
        visit.open(PAGE)
    visit.install(OUTLINE_SCRIPT)
    visit.settle()


@contextmanager
def opened(worker: WorkerContext, folder: Files, config: RenderConfig, *, seconds: float = DEADLINE) -> Iterator[Visit]:
    """The page, loaded and at rest. A missing, broken or endless one raises PageSkipped. Do not nest these."""
    with worker.live.visit(served := as_served(worker, folder, config), config.viewport, seconds=seconds) as visit:
        load(visit, is_scripted=bool(_SCRIPTED.search(served[PAGE])))
        yield visit


def render_page(
    worker: WorkerContext, folder: Files, config: RenderConfig, *, seconds: float = DEADLINE
) -> RenderedPage:
    with opened(worker, folder, config, seconds=seconds) as visit:
        return RenderedPage.of(visit)
