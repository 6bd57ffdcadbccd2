"""Finds defects whose cause is in the stylesheet, so that they show on every element that shares a rule or a value."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, TypeVar

from uidiff.browser.live import Visit
from uidiff.core.hashing import rng_for
from uidiff.core.viewport import View, Viewport
from uidiff.edits.editor import Editor
from uidiff.edits.kinds import KINDS, Request
from uidiff.edits.model import Change, Edit, Measurement
from uidiff.edits.recipe import Candidate, Recipe
from uidiff.edits.search import Failure, Gates, first_failure
from uidiff.edits.values import colour
from uidiff.engine.contracts import Rejected
from uidiff.pixels.image import Pixels, to_rgb
from uidiff.spec import names
from uidiff.spec.operators import Form
from uidiff.tracks.repair.criteria import SCRIPTS, Appearance
from uidiff.tracks.repair.generate import sentences
from uidiff.tracks.repair.generate.defects import MutationCall, borrowed
from uidiff.tracks.repair.generate.search import difference_in, failure_before_capture, install
from uidiff.tracks.repair.readings import Readings, readings_of
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.damage import Defect, StateBuilder
from uidiff.tracks.turns.item import State

T = TypeVar("T")
SHEET = "styles.css"
_SHOWN = {"evidence.peers": 0, "evidence.dissent": 0, "evidence.told": True, "evidence.quoted": 0}
_CLEARLY = 2.5
"""A defect must put one of its own readings out by this many times the tolerance."""
_MOST_READINGS = 60
_EXACT_PIXELS = 8
_NEAR = 3
"""Elements are near each other if they share an ancestor within this many levels."""
_DRAWS = 4_001
_RULE = re.compile(r"^([^@<{}\n]+) \{ [^{}\n]*var\([^{}\n]* \}$", re.MULTILINE)
_OVERRIDDEN = re.compile(r"(?<= )([a-z]+)(?:-[a-z]+)?: [^;]*var\([^;]*;(?=(?:[^;]*;)* \1-)")


def mixtures(defects: Sequence[T]) -> list[Sequence[T]]:
    """The subsets in which each defect is checked, of too many to try: the whole, and two splits in half."""
    return [defects, defects[0::2], defects[1::2], defects[: len(defects) // 2], defects[len(defects) // 2 :]]


def separated(text: str) -> str:
    """The browser cannot write down a shorthand with var() that its own rule partly overrides, so such a rule is split.

    `text` has a rule on each line, as every state's CSS has.
    """

    def split(rule: re.Match[str]) -> str:
        return _OVERRIDDEN.sub(lambda found: f"{found[0]} }} {rule[1]} {{", rule[0])

    return _RULE.sub(split, text)


def with_one_sheet(builder: StateBuilder, golden: State) -> State:
    """With the same pixels in every viewport. A Tailwind page's class lists become shared rules."""
    golden, rng = builder.widened(golden), rng_for(golden.rendered.digest, "sheet")
    sheets = {
        name: content.decode(errors="surrogateescape")
        for name, content in golden.files.items()
        if name.endswith(".css")
    }
    files = {name: separated(css).encode(errors="surrogateescape") for name, css in sheets.items()}
    with builder.open(replace(golden, stamped=separated(golden.stamped), files={**golden.files, **files})) as visit:
        visit.install(SCRIPTS / "components.js")
        css = visit.call("asOneSheet", SHEET, bool(builder.config.tailwind), [rng.random() for _ in range(_DRAWS)])
        html = visit.call("withTidyAttributes")
    builder.config = builder.config._replace(tailwind=None, tailwind_config=None)
    builder.files = {**golden.files, SHEET: css.encode()}
    state = builder.widened(builder.state(html))
    for viewport in builder.config.viewports:
        if state.at(viewport).rendered.digest != golden.at(viewport).rendered.digest:
            raise Rejected("faithful", f"rewriting its CSS as one stylesheet changed its pixels in {viewport}")
    return state


@dataclass
class SheetDefect:
    defect: Defect
    edit: MutationCall
    viewport: Viewport
    """Where it is judged."""
    lineage: Sequence[str]
    declarations: Sequence[str]
    changed: dict[int, float]
    """The target's readings that it changes when it is alone, each with its error."""

    @property
    def operator(self) -> str:
        return self.defect.operator


class SheetSearch:
    """`visit` shows `state`, the target of the step's turn. Each candidate is first tried on it alone."""

    def __init__(
        self, spec: RepairSpec, builder: StateBuilder, visit: Visit, state: State, earlier: Sequence[SheetDefect]
    ) -> None:
        self.found: list[SheetDefect] = []
        self._spec, self._builder, self._visit, self._state, self._earlier = spec, builder, visit, state, earlier
        self._gates = Gates(spec.gates, names.REPAIR_GATES)
        self._recipes = {
            (name, tier): Recipe(spec.define[name], tier, spec.tables, {**KINDS, "borrow": self._borrow})
            for family in spec.operators.values()
            for name in family
            for tier in spec.tiers
        }
        self._in_use: dict[str, dict[str, str]] = {}
        install(visit)
        visit.call("readRules")

    def enter(self, viewport: Viewport, operators: Sequence[str]) -> None:
        """Defects of these operators are now made and judged in this viewport."""
        visit = self._visit
        if visit.viewport != viewport:
            visit.call("withOnly", [])
            visit.resize(viewport)
            visit.settle()
        self._target = Appearance(visit, with_details=True)
        self._readings = readings_of(self._target)
        visit.call("keepAppearance")
        self._editor = Editor(visit, View(viewport, page_height=visit.height()))
        forms = [form for (name, _), recipe in self._recipes.items() if name in operators for form in recipe.forms]
        self._survey = self._editor.survey(forms, self._gates.all.values(), wrappers=False)
        visit.call("startTrials")
        self._lineages = dict(
            zip((each.selector for each in self._survey.targets), visit.call("lineages"), strict=True)
        )

    def add(self, dimension: str, operator: str, rng: Random) -> bool:
        """Whether a defect of this operator was found. It is appended to `found`."""
        labels = {"operator": operator, "difficulty": rng.choice(self._spec.tiers)}
        placed, limits = [*self._earlier, *self.found], self._spec.search
        taken = {each.lineage[0] for each in placed}
        declared = [declaration for each in placed for declaration in each.declarations]
        spent: Counter[str] = Counter()
        for candidate in self._candidates(self._recipes[operator, labels["difficulty"]], rng):
            form, selector, change = candidate.form.spec, candidate.target.selector, candidate.change
            node = self._state.rendered.outline.stamped.get(self._lineages[selector][0])
            if not node or not node.shown or node.fingerprint in taken:
                continue
            spent["lookups"] += 1
            value = change.class_values[0] if form.borrow else change.value
            if way := self._visit.call(
                "changesFor", selector, form.cause, form.property, value, rng.random(), declared
            ):
                spent["candidates"] += 1
                outcome = self._try(candidate, way, dimension, labels, spent)
                self._editor.revert()
                if isinstance(outcome, SheetDefect):
                    self.found.append(outcome)
                    return True
                declared += way["declarations"]  # its other elements would fail alike
                self._builder.reject(*outcome, **labels)
            if (
                max(spent["candidates"], spent["lookups"] / 2) >= limits.candidates
                or spent["captures"] >= limits.captures
            ):
                break
        if not spent["candidates"]:
            self._builder.reject("eligible", "no rule that is still free can take this defect", **labels)
        return False

    def confirm(self) -> None:
        """Gives this viewport's defects their readings, and drops those that cannot be told apart from the others."""
        tolerance = self._spec.tolerance
        here = [each for each in self.found if each.viewport == self._visit.viewport]
        made = list(self.found)
        pages = [(present, self._with(present)) for present in mixtures(made)]
        for each in here:
            errors = dict(sorted(_unshared(each, here).items()))
            for present, page in pages:
                found = {at: page.error(self._readings[at], tolerance) for at in errors}
                if any(each is other for other in present):
                    errors = {at: min(error, found[at]) for at, error in errors.items()}
                else:
                    errors = {at: error for at, error in errors.items() if found[at] < 0.5}
            if max(errors.values(), default=0) < _CLEARLY:
                self.found.remove(each)
                detail = "beside the turn's other defects, nothing shows it alone"
                self._builder.reject("independent", detail, operator=each.operator)
                continue
            own = [at for at, error in errors.items() if error >= 2]
            readings = [self._readings[at] for at in own[:: 1 + len(own) // _MOST_READINGS]]
            details: dict[str, object] = {
                "text": self._target.text,
                "readings": readings,
                "tolerance": tolerance.model_dump(),
            }
            details |= {"edit": each.edit, "order": made.index(each), "viewport": str(each.viewport)}
            each.defect = replace(each.defect, details=details)
        self._editor.revert()

    def sheet(self) -> bytes:
        """With all that was found."""
        self._visit.call("withOnly", [each.edit for each in self.found])
        return str(self._visit.call("sheetText")).encode()

    def _candidates(self, recipe: Recipe, rng: Random) -> Iterator[Candidate]:
        """To make defects interact, elements near one of this turn's are sometimes tried first."""
        if self.found and rng.random() < self._spec.clustering:
            holders = set(rng.choice(self.found).lineage[: _NEAR + 1][:-2])
            near = [each for each in self._survey.targets if holders & {*self._lineages[each.selector][: _NEAR + 1]}]
            for target in rng.sample(near, min(len(near), self._spec.search.candidates // 4)):
                yield from recipe.candidates(self._survey, rng, target)
        yield from recipe.candidates(self._survey, rng)

    def _borrow(self, request: Request) -> Iterator[Change]:
        property = request.form.property or ""
        if property not in self._in_use:
            self._in_use[property] = dict(self._visit.call("valuesInUse", property))
        return borrowed(request, self._in_use[property])

    def _try(
        self,
        candidate: Candidate,
        way: Mapping[str, Any],
        dimension: str,
        labels: Mapping[str, str],
        spent: Counter[str],
    ) -> SheetDefect | Failure:
        visit, form, selector = self._visit, candidate.form.spec, candidate.target.selector
        edit = {"mechanism": "rules", "changes": way["changes"]}
        measured = self._editor.apply(Edit(selector, form.property, "rules", edit))
        facts = {**candidate.target.facts, **_SHOWN}
        if failure := failure_before_capture(self._gates, candidate, "style", measured, facts):
            return failure
        facts |= {**measured.facts, "edit.amount": candidate.amount(measured)}
        before = self._state.at(visit.viewport).rendered.pixels
        if not self._is_readable(form, measured, before):
            return Failure("readable", f"{measured.old} would be neither in the stylesheet nor exactly in the target")
        spent["captures"] += 1
        if failure := first_failure(self._gates.all, {**facts, **difference_in(visit, before, measured.box)}):
            return failure
        appearance = Appearance(visit, with_details=True)
        if appearance.scrolls_sideways and not self._target.scrolls_sideways:
            return Failure("contained", "it makes the page wider than the window")
        alone = Readings(appearance, self._target.text)
        errors = (alone.error(each, self._spec.tolerance) for each in self._readings)
        lineage = self._lineages[selector]
        _, (target,) = visit.call("asLoaded", lineage[0], [])
        is_main = visit.viewport == self._builder.config.viewport
        sentence = sentences.sentence(candidate, "style", target, [])
        sentence += "" if is_main else f" This shows only at a width of {visit.viewport.width} px."
        columns = {"difficulty": labels["difficulty"], "mechanism": form.cause, "property": form.property}
        columns |= {"selector": selector, "old_value": measured.old, "new_value": measured.new}
        evidence = f"image: the target at {visit.viewport.width} px shows it; the cause is in {way['where']}"
        defect = Defect(lineage[0], labels["operator"], dimension, sentence, evidence, columns)
        changed = {at: error for at, error in enumerate(errors) if error >= 0.5}
        new = SheetDefect(defect, edit, visit.viewport, lineage, way["declarations"], changed)
        here = [new, *(each for each in self.found if each.viewport == visit.viewport)]
        for each in here:
            if max(_unshared(each, here).values(), default=0) < _CLEARLY:
                return Failure("measurable", f"nothing that `fixed` reads would show {each.operator} alone")
        return new

    def _is_readable(self, form: Form, measured: Measurement, target: Pixels) -> bool:
        """Thin text never reaches its full colour, so no image settles it."""
        if not (form.property or "").endswith("color") or not (right := colour(measured.old)):
            return True
        in_use = self._in_use.get(form.property or "", {}).items()
        if form.cause != "variable" and any(
            name.startswith("var(") and value == measured.old for name, value in in_use
        ):
            return True
        return bool((to_rgb(target[measured.box.window]) == right.rgb).all(axis=2).sum() >= _EXACT_PIXELS)

    def _with(self, defects: Sequence[SheetDefect]) -> Readings:
        self._visit.call("withOnly", [each.edit for each in defects])
        return Readings(Appearance(self._visit, with_details=True), self._target.text)


def _unshared(defect: SheetDefect, company: Sequence[SheetDefect]) -> dict[int, float]:
    shared = {at for other in company if other is not defect for at in other.changed}
    return {at: error for at, error in defect.changed.items() if at not in shared}
