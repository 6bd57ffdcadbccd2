"""The short form in which a kind's cases are written, and the steps that it stands for."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from more_itertools import collapse

from uidiff.spec.steps import Step

_OPPOSITES = {"visible": "absent", "absent": "visible"}


class Control(NamedTuple):
    name: str
    label: str
    type: str
    """text, number, password, checkbox or select."""
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Change:
    """An expectation whose opposite must hold before the actions that lead to it. So a dead page always fails."""

    step: Step


def moves(fields: Iterable[Control]) -> dict[str, Callable[..., Any]]:
    by_name = {each.name: each for each in fields}

    def put(**values: object) -> list[Step]:
        return [_entry(by_name[name], value) for name, value in values.items()]

    def press(name: str, near: str | None = None) -> Step:
        return Step(do="click", name=str(name), near=near and str(near))

    def order(rows: Iterable[Mapping[str, str]]) -> Step:
        return Step(expect="order", values=tuple(str(row["name"]) for row in rows))

    return {
        "put": put,
        "press": press,
        "order": order,
        # `order` finds its texts anywhere, so without this a page could print every order.
        "once": lambda texts: [Step(expect="count", text=str(text), value="1") for text in texts],
        "see": lambda *texts: [_Change(Step(expect="visible", text=str(text))) for text in texts],
        "gone": lambda *texts: [_Change(Step(expect="absent", text=str(text))) for text in texts],
        "still": lambda text: Step(expect="visible", text=str(text)),
        "never": lambda text: Step(expect="absent", text=str(text)),
    }


def steps_of(written: Iterable[Any]) -> list[Step]:
    steps: list[Step] = []
    start = 0  # of the latest run of actions
    for each in collapse(written, base_type=Step):
        if isinstance(each, _Change):
            before = each.step.model_copy(update={"expect": _OPPOSITES[each.step.kind]})
            if before not in _expected_just_before(steps, start):
                steps.insert(start, before)
                start += 1
            each = each.step
        elif each.do and not (steps and steps[-1].do):
            start = len(steps)
        steps.append(each)
    return steps


def _expected_just_before(steps: list[Step], start: int) -> list[Step]:
    return steps[max((n + 1 for n in range(start) if steps[n].do), default=0) : start]


def _entry(field: Control, value: object) -> Step:
    if field.type == "checkbox":
        return Step(do="check" if value else "uncheck", label=field.label)
    return Step(do="select" if field.type == "select" else "fill", label=field.label, value=str(value))
