"""From the model's screens to steps that hold on any sound implementation, and whether they hold on another screen."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, groupby
from typing import NamedTuple

from uidiff.behaviour.functions import text
from uidiff.behaviour.machine import MESSAGE, Element
from uidiff.spec.steps import Step

_TEXTS = ("text", "title", "box", "dialog", MESSAGE)


class Check(NamedTuple):
    """An expectation, before it is made a `Step`, which is slower."""

    expect: str
    target: str
    """The key of `Step` that names it: text, name or label."""
    words: str
    near: str | None = None
    values: tuple[str, ...] = ()

    @property
    def step(self) -> Step:
        if self.expect == "order":
            return Step(expect="order", values=self.values)
        written = {
            "expect": self.expect,
            self.target: self.words,
            "near": self.near,
            "value": next(iter(self.values), None),
        }
        return Step.model_validate(written | ({"role": "button"} if self.target == "name" else {}))


@lru_cache(maxsize=65536)
def _mentions(whole: str, words: str) -> bool:
    """As the step runner matches: whole words and whole numbers, in any letter case."""
    whole, words = whole.casefold(), words.casefold()
    if words not in whole:
        return False
    before = r"(?<![a-z0-9])" * words[0].isalnum() + r"(?<!\d[.,:])(?<!^-)(?<! -)" * words[0].isdigit()
    after = r"(?![a-z0-9])" * words[-1].isalnum() + r"(?![.,:]\d)" * words[-1].isdigit()
    is_latin = words.isascii()
    return not is_latin or bool(re.search(before + re.escape(words) + after, whole))


class Screen:
    def __init__(self, elements: Sequence[Element], around: Sequence[str] = ()) -> None:
        """`around` are texts that the page shows besides the model's, such as the labels of forms."""
        self.elements, self._around = elements, around
        self._rows: dict[str, list[Element]] = {}
        is_covered = any(each.in_dialog for each in elements)
        self.active = [each for each in elements if each.in_dialog == is_covered]
        """What is not behind a dialog."""

    def _beside(self, near: str | None) -> Sequence[Element]:
        if near is None:
            return self.elements
        if near not in self._rows:
            rows = {each.row for each in self.elements if each.row and _mentions(each.text, near)}
            self._rows[near] = [each for each in self.elements if each.row in rows]
        return self._rows[near]

    def is_unique(self, element: Element) -> bool:
        """Whether a step that names this control can mean no other."""
        scope = [each for each in self._beside(element.row) if each.in_dialog == element.in_dialog]
        controls = (each for each in scope if each.kind in ("button", "link", "field"))
        return sum(each.text.casefold() == element.text.casefold() for each in controls) == 1

    def holds(self, check: Check) -> bool:
        scope = self._beside(check.near)
        found = [each for each in scope if check.words and _mentions(each.text, check.words)]
        match check.expect:
            case "order":
                titles = iter(each.text for each in self.elements if each.kind == "title")
                return all(title in titles for title in check.values)
            case "visible":
                return bool(found)
            case "absent":
                # Neighbouring texts run together on a page, so the words must not be found across two either.
                whole = " ".join([*(each.text for each in scope), *self._around])
                return bool(scope) and not _mentions(whole, check.words)
        return any(check in self._of(each) for each in found)

    def _of(self, element: Element) -> Iterator[Check]:
        kind, _, words, row, _, value = element
        if kind in _TEXTS and words:
            yield Check("visible", "text", words, None if kind == "title" else row)
        elif kind == "button" and self.is_unique(element):
            yield Check("enabled" if value else "disabled", "name", words, row)
        elif kind == "field" and isinstance(value, bool):
            yield Check("checked" if value else "unchecked", "label", words, row)
        elif kind == "field" and value != 0:  # which an empty field and a 0 both stand for
            yield Check("value", "label", words, row, (text(value),))

    @cached_property
    def facts(self) -> list[Check]:
        """All that it shows."""
        return list(dict.fromkeys([*(check for each in self.active for check in self._of(each)), *self._orders()]))

    def _orders(self) -> Iterator[Check]:
        for _, rows in groupby((each for each in self.active if each.kind == "title"), lambda each: each.view):
            titles = tuple(each.text for each in rows)
            if len(titles) > 1 and len({*titles}) == len(titles):
                yield Check("order", "text", "", None, titles)

    def absences(self, other: "Screen") -> Iterator[Check]:
        """What the other screen shows, and this one nowhere."""
        own = {each[:4] for each in self.elements}
        rows = {None, *(each.row for each in self.active)}
        checks = (
            Check("absent", "name" if each.kind == "button" else "text", each.text, near)
            for each in other.active
            if each[:4] not in own and each.text and each.kind in (*_TEXTS, "button")
            if (near := None if each.kind == "title" else each.row) in rows
        )
        yield from filter(self.holds, dict.fromkeys(checks))

    def telling_apart(self, other: "Screen") -> Check | None:
        """A check that holds here and fails there."""
        if self.elements == other.elements:
            return None
        same = {*other.elements}
        own = (check for each in self.active if each not in same for check in self._of(each))
        checks = chain(own, self._orders(), self.absences(other))
        return next((check for check in checks if not other.holds(check)), None)
