"""Short constructors for the steps and nodes of generated workflows."""

from collections.abc import Iterable, Sequence

from uidiff.spec.steps import Step
from uidiff.tracks.site.workflows import Node


def click(name: str, near: str | None = None, role: str = "button") -> Step:
    return Step(do="click", role=role, name=name, near=near)


def click_link(name: str) -> Step:
    return Step(do="click", role="link", name=name)


def fill(label: str, value: object) -> Step:
    return Step(do="fill", label=label, value=str(value))


def select(label: str, value: str) -> Step:
    return Step(do="select", label=label, value=value)


def visible(text: str, near: str | None = None) -> Step:
    return Step(expect="visible", text=text, near=near)


def absent(text: str) -> Step:
    return Step(expect="absent", text=text)


def has(role: str, name: str) -> Step:
    return Step(expect="visible", role=role, name=name)


def lacks(role: str, name: str) -> Step:
    return Step(expect="absent", role=role, name=name)


def in_order(*texts: str) -> Step:
    return Step(expect="order", values=texts)


def case(function: str, objective: str, *steps: Step, needs: Sequence[str] = ()) -> Node:
    return Node(function=function, objective=objective, steps=steps, needs=tuple(needs))


def visual(name: str, objective: str, *steps: Step, needs: Sequence[str] = (), full_page: bool = False) -> Node:
    return Node(prototype=name, objective=objective, steps=steps, needs=tuple(needs), full_page=full_page)


def stands_alone(text: str, others: Iterable[str]) -> bool:
    """Whether a step that looks for it can find nothing else."""
    return not any(text.casefold() in other.casefold() for other in others)
