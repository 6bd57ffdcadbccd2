"""Rewrites a page's CSS as one stylesheet, and samples changes to its rules."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from uidiff.browser.live import Visit
from uidiff.core.hashing import rng_for
from uidiff.core.viewport import View, Viewport
from uidiff.edits.editor import Editor
from uidiff.edits.kinds import KINDS, Request
from uidiff.edits.model import Change, Edit, Measurement
from uidiff.edits.recipe import Candidate, Recipe
from uidiff.edits.search import Failure, Gates
from uidiff.engine.contracts import Rejected
from uidiff.spec import names
from uidiff.tracks.repair.criteria import SCRIPTS
from uidiff.tracks.repair.generate.defects import Lineage, MutationCall, borrowed
from uidiff.tracks.repair.generate.search import failure_before_capture, install
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.damage import StateBuilder
from uidiff.tracks.turns.item import State

SHEET = "styles.css"
SHOWN = {"evidence.peers": 0, "evidence.dissent": 0, "evidence.told": True, "evidence.quoted": 0}
_NEAR = 3
"""Elements are near each other if they share an ancestor within this many levels."""
_DRAWS = 4_001
_RULE = re.compile(r"^([^@<{}\n]+) \{ [^{}\n]*var\([^{}\n]* \}$", re.MULTILINE)
_OVERRIDDEN = re.compile(r"(?<= )([a-z]+)(?:-[a-z]+)?: [^;]*var\([^;]*;(?=(?:[^;]*;)* \1-)")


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


@dataclass(frozen=True)
class RuleChange:
    operator: str
    difficulty: str
    candidate: Candidate
    viewport: Viewport
    """Where it is measured."""
    lineage: Lineage
    way: Mapping[str, Any]
    """From rules.js: the `changes` to rules, `where` they are, and the `declarations` that they touch."""

    @property
    def edit(self) -> MutationCall:
        return {"mechanism": "rules", "changes": self.way["changes"]}


class RuleSearch(ABC):
    """`visit` shows `state`. Each candidate is tried on it alone, and must pass the gates that need no pixels."""

    def __init__(
        self, spec: RepairSpec, builder: StateBuilder, visit: Visit, state: State, earlier: Sequence[RuleChange] = ()
    ) -> None:
        self.found: list[RuleChange] = []
        self._spec, self._builder, self._visit, self._state, self._earlier = spec, builder, visit, state, earlier
        self._gates = Gates(spec.gates, names.REPAIR_GATES)
        self._recipes = {
            (name, tier): Recipe(spec.define[name], tier, spec.tables, {**KINDS, "borrow": self._borrow})
            for family in spec.operators.values()
            for name in family
            for tier in spec.tiers
        }
        self._in_use: dict[str, dict[str, str]] = {}
        self._failed: set[str] = set()
        self._spent: Counter[str] = Counter()
        install(visit)
        visit.defer("readRules")

    def enter(self, viewport: Viewport, operators: Sequence[str]) -> None:
        """Changes by these operators are now made and measured in this viewport."""
        visit = self._visit
        if visit.viewport != viewport:
            visit.call("withOnly", [])
            visit.resize(viewport)
            visit.settle()
        self._editor = Editor(visit, View(viewport, page_height=visit.height()))
        visit.defer("aim", 0, visit.height())
        forms = [form for (name, _), recipe in self._recipes.items() if name in operators for form in recipe.forms]
        self._survey = self._editor.survey(forms, self._gates.all.values(), wrappers=False)
        visit.defer("startTrials")
        visit.defer("rememberLooks")
        self._failed.clear()
        self._lineages = dict(
            zip((each.selector for each in self._survey.targets), visit.call("lineages"), strict=True)
        )

    def add(self, operator: str, rng: Random) -> bool:
        """Whether a change by this operator was found. It is appended to `found`."""
        difficulty, limits, spent = rng.choice(self._spec.tiers), self._spec.search, self._spent
        spent.clear()
        for change in self._changes(operator, difficulty, rng):
            spent["candidates"] += 1
            candidate = change.candidate
            edit = Edit(candidate.target.selector, candidate.form.spec.property, "rules", change.edit)
            (measured,) = self._editor.measure_on(edit)
            facts = {**candidate.target.facts, **SHOWN}
            failure = failure_before_capture(self._gates, candidate, "style", measured, facts)
            failure = failure or self._failure(change, measured)
            self._visit.defer("revert")
            if not failure:
                self.found.append(change)
                return True
            self._failed.update(change.way["declarations"])  # its other elements would fail alike
            self._builder.reject(*failure, operator=operator, difficulty=difficulty)
            if spent["candidates"] >= limits.candidates or spent["captures"] >= limits.captures:
                break
        if not spent["candidates"]:
            detail = "no rule that is still free can take this defect"
            self._builder.reject("eligible", detail, operator=operator, difficulty=difficulty)
        return False

    @abstractmethod
    def _failure(self, change: RuleChange, measured: Measurement) -> Failure | None:
        """By the further gates. The page has the change."""

    def _taken(self) -> set[str]:
        """Declarations and elements."""
        placed = [*self._earlier, *self.found]
        return {name for each in placed for name in (each.lineage[0], *each.way["declarations"])}

    def _changes(self, operator: str, difficulty: str, rng: Random) -> Iterator[RuleChange]:
        taken, stamped = self._taken(), self._state.rendered.outline.stamped
        for candidate in self._candidates(self._recipes[operator, difficulty], rng):
            form, selector, change = candidate.form.spec, candidate.target.selector, candidate.change
            node = stamped.get(self._lineages[selector][0])
            if not node or not node.shown or node.fingerprint in taken:
                continue
            value = change.class_values[0] if form.borrow else change.value
            asked = selector, form.cause, form.property, value, rng.random(), sorted(taken | self._failed)
            if way := self._visit.call("changesFor", *asked):
                yield RuleChange(operator, difficulty, candidate, self._visit.viewport, self._lineages[selector], way)
            self._spent["lookups"] += 1
            if self._spent["lookups"] >= 2 * self._spec.search.candidates:
                return

    def _candidates(self, recipe: Recipe, rng: Random) -> Iterator[Candidate]:
        """To make defects interact, elements near one of this turn's are sometimes tried first."""
        if self.found and rng.random() < self._spec.clustering:
            holders = set(rng.choice(self.found).lineage[: _NEAR + 1][:-2])
            near = [each for each in self._survey.targets if holders & {*self._lineages[each.selector][: _NEAR + 1]}]
            for target in rng.sample(near, min(len(near), self._spec.search.candidates // 4)):
                yield from recipe.candidates(self._survey, rng, target)
        yield from recipe.candidates(self._survey, rng)

    def _values_in_use(self, property: str) -> Mapping[str, str]:
        if property not in self._in_use:
            self._in_use[property] = dict(self._visit.call("valuesInUse", property))
        return self._in_use[property]

    def _borrow(self, request: Request) -> Iterator[Change]:
        return borrowed(request, self._values_in_use(request.form.property or ""))


class Restyling(RuleSearch):
    """Finds changes that look like defects in the stylesheet, and that the target will have."""

    def finish(self) -> tuple[bytes, list[RuleChange]]:
        """The stylesheet with all that was found, and the changes to it that would undo each."""
        undoings = self._visit.call("restyle", [each.edit for each in self.found])

        def undoing(made: RuleChange, changes: object) -> RuleChange:
            back = replace(made.candidate.change, direction=-made.candidate.change.direction)
            return replace(made, candidate=replace(made.candidate, change=back), way={**made.way, "changes": changes})

        return self._visit.call("sheetText").encode(), list(map(undoing, self.found, undoings))

    def _failure(self, change: RuleChange, measured: Measurement) -> Failure | None:
        if measured.facts["edit.collides"] or measured.facts["edit.truncates"]:
            return Failure("clear", "it would hide something in the target")
        if is_of_colour(change) and self._visit.call(
            "fades", [e.edit for e in (*self.found, change) if is_of_colour(e)]
        ):
            return Failure("legible", "some text would be hard to read in the target")
        return None


def is_of_colour(change: RuleChange) -> bool:
    return (change.candidate.form.spec.property or "").endswith("color")
