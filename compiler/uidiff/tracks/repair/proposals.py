"""The changes that an operator allows on one page, and how each is written and taken back."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from uidiff.browser.live import Visit
from uidiff.corpus.tailwind import Tailwind
from uidiff.edits.kinds import KINDS, Kinds, Request
from uidiff.edits.model import Change, Targets
from uidiff.edits.recipe import Candidate
from uidiff.edits.values import colour, quantity
from uidiff.pixels.image import delta_e
from uidiff.spec.operators import Form
from uidiff.tracks.repair.lifting import utility_prefix

Writing = Mapping[str, Any]
"""A call of one of the mechanisms in changes.js."""
COPY = "copy"
_BORROWED = 2
"""Values to try on one element, in each direction."""


class Harm(NamedTuple):
    sort: str
    """`style`, `text`, `delete` or `duplicate`."""
    mechanism: str
    """For `edits`."""
    do: Writing
    undo: Writing
    fingerprint: str
    """Of the element that is changed, deleted or added."""
    selector: str
    """What to measure: the element or, if it comes or goes, its parent."""


class Proposals:
    """For one open page. `version` is its Tailwind's, or None for a page that was lifted."""

    def __init__(self, visit: Visit, tailwind: Tailwind, version: str | None) -> None:
        self._visit, self._tailwind, self._version = visit, tailwind, version
        self._utilities: dict[tuple[str, str], dict[str, str]] = {}
        self._compiled: set[str] = set()
        self.kinds: Kinds = {**KINDS, "borrow": self._borrow, "element": lambda _: iter([Change("")])}

    def harm(self, candidate: Candidate, fingerprint: str, survey: Targets) -> Harm | None:
        """None if the change cannot be written without a trace."""
        form, selector = candidate.way.form, candidate.target.selector
        own = {"fingerprint": fingerprint}
        if form.element:
            if (place := self._visit.call("placeOf", fingerprint)) is None:
                return None
            parent, copy = selector.rpartition(" > ")[0], f"{fingerprint}-{COPY}"
            if form.element == "delete":
                do, undo = {"mechanism": "remove", **own}, {"mechanism": "insert", **place}
                return Harm("delete", "element", do, undo, fingerprint, parent)
            do, undo = {"mechanism": "copy", "suffix": COPY, **own}, {"mechanism": "remove", "fingerprint": copy}
            return Harm("duplicate", "element", do, undo, copy, parent)
        if form.property is None:
            do, undo = (
                {"mechanism": "words", "value": text, **own}
                for text in (candidate.change.value, candidate.target.text or "")
            )
            return Harm("text", "text", do, undo, fingerprint, selector)
        name = self.class_for(form, candidate.change, survey)
        if not (found := name and self._visit.call("classesWith", selector, name, form.property)):
            return None
        lists = found["classes"], self._visit.call("classOf", fingerprint)
        do, undo = ({"mechanism": "classes", "value": classes, **own} for classes in lists)
        return Harm("style", f"class {found['mechanism']}", do, undo, fingerprint, selector)

    def _in_use(self, form: Form) -> dict[str, str]:
        """The page's own classes for a form's property, with their values."""
        assert form.property and form.tailwind
        stem = form.tailwind.prefix and f"{form.tailwind.prefix}-"
        key = form.property, stem if self._version else utility_prefix(form.property)
        if key not in self._utilities:
            self._utilities[key] = dict(self._visit.call("utilities", *key, self._version is None))
        return self._utilities[key]

    def _borrow(self, request: Request) -> Iterator[Change]:
        fitting = []
        for name, value in self._in_use(request.form).items():
            distance = _distance(request.form.borrow or "", request.current, value)
            if distance and request.amounts.low <= distance * request.direction <= request.amounts.high:
                direction = 0 if request.form.borrow == "delta_e" else request.direction
                fitting.append(Change(value, direction, abs(distance), request.current, value, (name,)))
        yield from request.rng.sample(fitting, min(_BORROWED, len(fitting)))

    def class_for(self, form: Form, change: Change, survey: Targets) -> str | None:
        """Only Tailwind can make a class that the page lacks, and never one with a value in brackets."""
        assert form.property and form.tailwind
        if form.borrow:
            return change.class_values[0]
        in_use = self._in_use(form)
        if self._version is None:
            wanted = survey.computed.get((form.property, change.value), change.value)
            return next((name for name, value in in_use.items() if value == wanted), None)
        if not change.class_values or "[" in change.class_values[0]:
            return None
        name = "-".join(filter(None, (form.tailwind.prefix, change.class_values[0])))
        if name not in in_use and name not in self._compiled:
            if self._version.partition(".")[0] == "2" and form.property not in _AS_IN_VERSION_2:
                return None
            self._visit.call("addRules", self._tailwind.rules([name]))
            self._compiled.add(name)
        return name


_AS_IN_VERSION_2 = ("text-decoration-line", "justify-content")
"""Trials use version 3's rules, and version 2 has other colours and no logical sides."""


@cache
def _distance(unit: str, old: str, new: str) -> float | None:
    """Negative for a smaller value."""
    if unit == "delta_e":
        first, second = colour(old), colour(new)
        is_opaque = first and second and first.alpha == second.alpha == 1
        return round(float(delta_e([first.rgb], [second.rgb])[0]), 1) if first and second and is_opaque else None
    start, end = quantity(old), quantity(new)
    if not start or not end or start.unit != end.unit or end.number < 0:
        return None
    if unit == "percent":
        return round(100 * (end.number / start.number - 1), 1) if start.number else None
    return end.number - start.number
