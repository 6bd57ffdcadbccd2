"""Finds defects whose cause is in the stylesheet, so that they show on every element that shares a rule or a value."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from uidiff.browser.live import Visit
from uidiff.core.viewport import Viewport
from uidiff.edits.model import Measurement
from uidiff.edits.search import Failure, first_failure
from uidiff.edits.values import colour
from uidiff.pixels.image import Pixels, to_rgb
from uidiff.tracks.repair.criteria import Appearance
from uidiff.tracks.repair.generate import sentences
from uidiff.tracks.repair.generate.rules import SHOWN, RuleChange, RuleSearch, is_of_colour
from uidiff.tracks.repair.generate.search import difference_in
from uidiff.tracks.repair.readings import CLEARLY, Readings, readings_of
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.damage import Defect, StateBuilder
from uidiff.tracks.turns.item import State

T = TypeVar("T")
_MOST_READINGS = 60
_EXACT_PIXELS = 8
_NEXT_WEIGHT = 0.6
"""With other words, nobody can tell a weight from the next. So this share of such a defect may be left."""
_OF_LETTERS = ("font-size", "font-weight", "letter-spacing")
"""Any words show these, though they are read from the width of the page's own."""


def mixtures(defects: Sequence[T]) -> list[Sequence[T]]:
    """The subsets in which each defect is checked, of too many to try: the whole, and two splits in half."""
    return [defects, defects[0::2], defects[1::2], defects[: len(defects) // 2], defects[len(defects) // 2 :]]


class _Trial(NamedTuple):
    operator: str
    changed: set[int]
    """The target's readings that it changes when it is alone."""
    shown: dict[int, float]
    """Those of them that the target's image settles, each with its error."""


class SheetSearch(RuleSearch):
    """`state` is the target of the step's turn. `undoings` are tried first, and `mock_ups` have its other words."""

    def __init__(
        self,
        spec: RepairSpec,
        builder: StateBuilder,
        visit: Visit,
        state: State,
        earlier: Sequence[RuleChange],
        undoings: Sequence[RuleChange],
        mock_ups: Mapping[Viewport, Appearance],
    ) -> None:
        super().__init__(spec, builder, visit, state, earlier)
        self._undoings, self._mock_ups = list(undoings), mock_ups
        self._dimensions = {name: family for family, names in spec.operators.items() for name in names}
        self._trials: dict[str, _Trial] = {}
        self._defects: dict[str, Defect] = {}
        """Both by the element's fingerprint."""

    @property
    def defects(self) -> list[Defect]:
        return [self._defects[each.lineage[0]] for each in self.found]

    def enter(self, viewport: Viewport, operators: Sequence[str]) -> None:
        super().enter(viewport, operators)
        self._target = Appearance.of(self._visit, with_details=True)
        self._right, self._readings = Readings(self._target, self._target.text), readings_of(self._target)
        mock_up = self._mock_ups.get(viewport)
        self._unsettled = set(self._errors(Readings.of_mock_up(mock_up, self._target))) if mock_up else set()
        self._disturbed = set(self._errors(self._with(self.found))) if self.found else set()
        """What the defects of another viewport change in this one."""
        self._visit.defer("revert")

    def confirm(self) -> None:
        """Gives this viewport's defects their readings, and drops those that cannot be told apart from the others."""
        tolerance, made, here = self._spec.tolerance, list(self.found), self._here()
        pages = [({each.lineage[0] for each in present}, self._with(present)) for present in mixtures(made)]
        changes = [(order, each) for order, each in enumerate(made) if each.viewport == self._visit.viewport]
        shared = self._shared(here)
        for (order, change), trial in zip(changes, here, strict=True):
            errors = {at: error for at, error in trial.shown.items() if at not in shared}
            for present, page in pages:
                found = {at: page.error(self._readings[at], tolerance) for at in errors}
                if change.lineage[0] in present:
                    errors = {at: min(error, found[at]) for at, error in errors.items()}
                else:
                    errors = {at: error for at, error in errors.items() if found[at] < 0.5}
            if max(errors.values(), default=0) < CLEARLY:
                self.found.remove(change)
                self._failed.update(change.way["declarations"])
                detail = "beside the turn's other defects, nothing shows it alone"
                self._builder.reject("independent", detail, operator=change.operator)
                continue
            is_weight = change.candidate.form.spec.property == "font-weight" and bool(self._mock_ups)
            allowed = tolerance.model_copy(update={"share": _NEXT_WEIGHT}) if is_weight else tolerance
            own = [self._readings[at].allowing(error, allowed) for at, error in errors.items() if error >= 2]
            details: dict[str, object] = {"text": self._target.text, "tolerance": tolerance.model_dump()}
            details |= {"readings": own[:: 1 + len(own) // _MOST_READINGS]}
            details |= {"edit": change.edit, "order": order, "viewport": str(change.viewport)}
            self._defects[change.lineage[0]] = replace(self._defects[change.lineage[0]], details=details)
        self._visit.defer("revert")

    def sheet(self) -> bytes:
        """With all that was found."""
        self._visit.defer("withOnly", [each.edit for each in self.found])
        return str(self._visit.call("sheetText")).encode()

    def _changes(self, operator: str, difficulty: str, rng: Random) -> Iterator[RuleChange]:
        taken, targets = self._taken(), {each.selector: each for each in self._survey.targets}
        for each in list(self._undoings):
            if (each.operator, each.viewport) == (operator, self._visit.viewport):
                self._undoings.remove(each)
                target = targets.get(each.candidate.target.selector)
                if target and taken.isdisjoint((each.lineage[0], *each.way["declarations"])):
                    yield replace(each, candidate=replace(each.candidate, target=target))
        yield from super()._changes(operator, difficulty, rng)

    def _failure(self, change: RuleChange, measured: Measurement) -> Failure | None:
        visit, candidate = self._visit, change.candidate
        before = self._state.at(visit.viewport).rendered.pixels
        if is_of_colour(change) and not self._is_readable(change, measured, before):
            return Failure("readable", f"{measured.old} would be neither in the stylesheet nor exactly in the target")
        visit.defer("settleEdit")
        appearance = Appearance.of(visit, with_details=True)
        if appearance.scrolls_sideways and not self._target.scrolls_sideways:
            return Failure("contained", "it makes the page wider than the window")
        errors = self._errors(Readings(appearance, self._target.text))
        is_of_letters = candidate.form.spec.property in _OF_LETTERS
        shown = {
            at: error
            for at, error in errors.items()
            if (self._readings[at].name == "text width" if is_of_letters else at not in self._unsettled)
        }
        if max(shown.values(), default=0) < CLEARLY:
            return Failure("settled", "it changes no size, distance or colour that the target's image gives")
        trial = _Trial(change.operator, set(errors), shown)
        here = [trial, *self._here()]
        shared = self._shared(here)
        for each in here:
            if not any(error >= CLEARLY and at not in shared for at, error in each.shown.items()):
                return Failure("measurable", f"nothing that `fixed` reads would show {each.operator} alone")
        self._spent["captures"] += 1
        facts = {**candidate.target.facts, **SHOWN, **measured.facts, "edit.amount": candidate.amount(measured)}
        if failure := first_failure(self._gates.all, {**facts, **difference_in(visit, before, measured.box)}):
            return failure
        self._trials[change.lineage[0]], self._defects[change.lineage[0]] = trial, self._defect(change, measured)
        return None

    def _defect(self, change: RuleChange, measured: Measurement) -> Defect:
        candidate, form, width = change.candidate, change.candidate.form.spec, change.viewport.width
        target = self._visit.call("described", change.lineage[0])
        sentence = sentences.sentence(candidate, "style", target, [])
        if change.viewport != self._builder.config.viewport:
            sentence += f" This shows only at a width of {width} px."
        columns = {"difficulty": change.difficulty, "mechanism": form.cause, "property": form.property}
        columns |= {"selector": candidate.target.selector, "old_value": measured.old, "new_value": measured.new}
        evidence = f"image: the target at {width} px shows it; the cause is in {change.way['where']}"
        return Defect(
            change.lineage[0], change.operator, self._dimensions[change.operator], sentence, evidence, columns
        )

    def _is_readable(self, change: RuleChange, measured: Measurement, target: Pixels) -> bool:
        """Thin text never reaches its full colour, so no image settles it."""
        form = change.candidate.form.spec
        if not (right := colour(measured.old)):
            return True
        in_use = self._values_in_use(form.property or "").items()
        if form.cause != "variable" and any(
            name.startswith("var(") and value == measured.old for name, value in in_use
        ):
            return True
        return bool((to_rgb(target[measured.box.window]) == right.rgb).all(axis=2).sum() >= _EXACT_PIXELS)

    def _with(self, changes: Sequence[RuleChange]) -> Readings:
        self._visit.defer("withOnly", [each.edit for each in changes])
        return Readings(Appearance.of(self._visit, with_details=True), self._target.text)

    def _errors(self, page: Readings) -> dict[int, float]:
        return page.errors(self._right, self._readings, self._spec.tolerance)

    def _here(self) -> list[_Trial]:
        return [self._trials[each.lineage[0]] for each in self.found if each.viewport == self._visit.viewport]

    def _shared(self, trials: Sequence[_Trial]) -> set[int]:
        """The readings that several defects change."""
        once, twice = set(self._disturbed), set[int]()
        for each in trials:
            twice |= once & each.changed
            once |= each.changed
        return twice
