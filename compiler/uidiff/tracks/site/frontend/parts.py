"""What a built-in front end is put together from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from uidiff.spec.steps import Step
from uidiff.tracks.site.workflows import Node


@dataclass(frozen=True)
class Part:
    """A page. Its `kind` names its template, and the section of the brief that describes it."""

    kind: str
    label: str
    """Its link in the header."""
    title: str
    lead: str
    content: Mapping[str, Any]
    nodes: Mapping[str, Node]
    """They run on the page once it is open. A case is named after the behaviour in site.js that it tests."""
    later: Mapping[str, Node] = field(default_factory=dict)
    """These need the page as it first was, so they run in another browser."""


def case(function: str, objective: str, *steps: Step) -> Node:
    return Node(function=function, objective=objective, steps=steps)


def picture(name: str, objective: str, *steps: Step, needs: Sequence[str] = (), full_page: bool = False) -> Node:
    return Node(prototype=name, objective=objective, steps=steps, needs=tuple(needs), full_page=full_page)


def click(name: str, near: str | None = None, role: str = "button") -> Step:
    return Step(do="click", role=role, name=name, near=near)


def fill(label: str, value: str) -> Step:
    return Step(do="fill", label=label, value=value)


def choose(label: str, value: str) -> Step:
    return Step(do="select", label=label, value=value)


def visible(text: str) -> Step:
    return Step(expect="visible", text=text)


def absent(text: str) -> Step:
    return Step(expect="absent", text=text)


def in_order(*texts: str) -> Step:
    return Step(expect="order", values=texts)


def stands_alone(text: str, others: Iterable[str]) -> bool:
    """Whether a step that looks for it can find nothing else."""
    return not any(text.casefold() in other.casefold() for other in others)
