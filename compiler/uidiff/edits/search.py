"""Finds the first edit of a recipe that passes the spec's gates on a page, and combines several.

Each is found and gated alone, so its record is true of the unedited page. Together they must then give exactly the
pixels that they give apart.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from uidiff.browser.tab import STATE
from uidiff.core.hashing import digest
from uidiff.core.viewport import View
from uidiff.corpus.page import Frozen, WorkerContext
from uidiff.edits.describe import describe
from uidiff.edits.editor import Editor, Survey, as_class_swap
from uidiff.edits.model import Edit, Facts, Measurement, Screenshot, Target, Targets, style_name
from uidiff.edits.recipe import FOCUSABLE, Candidate, CompiledForm, Recipe
from uidiff.edits.values import quantity
from uidiff.pixels.difference import Box, Difference, box_of_rest, compare, distance_at_half
from uidiff.pixels.image import Pixels, decode
from uidiff.spec import names
from uidiff.spec.expr import Condition, Scope, compile_condition
from uidiff.spec.models import Search
from uidiff.spec.operators import RESTING

_BATCH = 6
_CAPTURES_IN_STATE = 2

_SPARE_RECIPES = 4
_RING = re.compile(r"outline[^;]* (auto|solid|dotted|dashed|double)\b|\) 0px 0px (0px )?[\d.]*[1-9]")
"""In computed values: an outline, or a shadow that is even all round."""
_AT_HALF = "diff.delta_e_at_half"


class Failure(NamedTuple):
    gate: str
    detail: str


class Gates:
    def __init__(self, gates: Mapping[str, str], scope: Scope = names.GATES) -> None:
        self.all = {name: compile_condition(text, scope) for name, text in gates.items()}
        self.before_capture = {name: gate for name, gate in self.all.items() if gate.names.isdisjoint(names.DIFF)}

    @cached_property
    def of_the_box(self) -> "Gates":
        """Those that need no pixels outside the edit's box."""
        return Gates({name: gate.text for name, gate in self.all.items() if "diff.outside" not in gate.names})


def first_failure(conditions: Mapping[str, Condition], facts: Facts) -> Failure | None:
    for name, condition in conditions.items():
        if not condition(facts):
            measured = ", ".join(f"{key} = {_brief(facts[key])}" for key in sorted(condition.names))
            return Failure(name, f"needs {' '.join(condition.text.split())}; got {measured}")
    return None


def difference_facts(difference: Difference) -> Facts:
    return {"diff.inside": difference.inside, "diff.outside": difference.outside, "diff.delta_e": difference.delta_e}


class Impact(NamedTuple):
    """What an edit did to the pixels."""

    difference: Difference
    moved: Box | None
    """Round the changes outside the edit's own box, if it moved other elements and its form allows that."""
    facts: Facts

    @classmethod
    def of(
        cls, candidate: Candidate, measured: Measurement, before: Screenshot, after: Screenshot, gates: Gates
    ) -> "Impact":
        moves = candidate.form.spec.may_move() and measured.facts.get("edit.moved")
        moved = box_of_rest(before.pixels, after.pixels, measured.box) if moves else None
        difference = compare(before.pixels, after.pixels, measured.box)
        counted = replace(difference, outside=0) if moved else difference
        return cls(difference, moved, _pixel_facts(counted, before.pixels, after.pixels, measured.box, gates))


def _pixel_facts(difference: Difference, before: Pixels, after: Pixels, box: Box, gates: Gates) -> Facts:
    facts = dict(difference_facts(difference))
    if any(_AT_HALF in gate.names for gate in gates.all.values()):
        facts[_AT_HALF] = distance_at_half(before, after, box)
    return facts


def _brief(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.6g}" if isinstance(value, float) else repr(value)[:60]


@dataclass(frozen=True)
class Found:
    candidate: Candidate
    edit: Edit
    measured: Measurement
    difference: Difference
    before: Screenshot
    after: Screenshot
    after_html: str
    description: str
    moved: Box | None = None
    state: str | None = None
    """The state that its target is in."""


class EditSearch:
    """Use it inside the renderer's deadline. `failures` lists each candidate that was rejected, in order."""

    def __init__(
        self,
        worker: WorkerContext,
        frozen: Frozen,
        view: View,
        gates: Gates,
        limits: Search,
        others: Sequence[CompiledForm] = (),
    ) -> None:
        """A page that is slow to load is surveyed for `others` too, so that no load is spent on one that it lacks."""
        self._others = () if frozen.vector_only else others
        self.failures: list[Failure] = []
        self._worker = worker
        self._frozen = frozen
        self.html = worker.blobs.get(frozen.html).decode()
        """The page before any edit. Once an edit is found in a state, it asks for that state."""
        self._view = view
        self._exact_in_place = frozen.vector_only and view.is_first_screen
        self._gates = gates
        self._limits = limits
        self._befores: dict[str, Screenshot] = {}
        """By HTML, since each edit of a pair starts from the same page."""

    def load(self, html: str | None = None) -> Editor:
        tab = self._worker.renderer.show(html or self.html, self._view, reuse=self._frozen.vector_only)
        return Editor(tab, self._view)

    def find(self, recipe: Recipe, rng: Random, taken: Sequence[Box] = ()) -> Found | None:
        """The edit's box keeps clear of those that are `taken`. Only a pair's first target is put in a state."""
        self._taken = taken
        if recipe.state and not taken:
            return self._find_in_state(recipe, self._survey(recipe), rng)
        return self._first(recipe, self._survey(recipe, copy(rng)), rng, self._limits.captures)

    def _survey(self, recipe: Recipe, rng: Random | None = None) -> Targets:
        """Loads the page, unless an earlier survey shows that the recipe has no candidate with this `rng`."""
        survey, cache = Survey(recipe.forms, self._gates.all.values(), others=self._others), self._worker.cache
        key = digest(self._worker.environment, self.html, self._view, survey.request) if self._others and rng else None
        known = cache.get("surveys", key) if key else None
        if known and rng and not any(recipe.candidates(targets := survey.read(known), rng)):
            return targets
        self._editor = self.load()
        found = self._editor.tab.call("survey", survey.request)
        if key and not known:
            cache.put("surveys", key, found)
        return survey.read(found)

    def _find_in_state(self, recipe: Recipe, at_rest: Targets, rng: Random) -> Found | None:
        """A state changes the page, so each target needs a load and a first screenshot of its own."""
        page = self.html
        targets = list(islice(recipe.to_put_in_state(at_rest, rng), self._limits.captures))
        arguments = {"value": recipe.state, "holder": FOCUSABLE if recipe.state == "focus" else "*"}
        pages = [self._editor.html_with([Edit(target.selector, None, "state", arguments)]) for target in targets]
        for target, html in zip(targets, pages, strict=True):
            self.html = html
            survey = self._survey(recipe)
            resting = {
                style_name(name, RESTING): target.style(name) for form in recipe.forms for name in form.spec.css or ()
            }
            if shown := next((each for each in survey.targets if each.selector == target.selector), None):
                only = replace(shown, facts={**shown.facts, **resting})
                if found := self._first(recipe, survey, rng, _CAPTURES_IN_STATE, only):
                    return replace(found, state=recipe.state)
        self.failures.append(Failure("eligible", f"none of {len(targets)} elements took it with {recipe.state}"))
        self.html = page
        return None

    def _first(
        self, recipe: Recipe, survey: Targets, rng: Random, captures: int, only: Target | None = None
    ) -> Found | None:
        candidates = islice(recipe.candidates(survey, rng, only), self._limits.candidates)
        batch = list(islice(candidates, _BATCH))
        if not batch:
            if only is None:
                detail = f"none of the {len(survey.targets)} elements in view can take it"
                self.failures.append(Failure("eligible", detail))
            return None
        if self.html not in self._befores:
            self._befores = {self.html: Screenshot(self._editor.tab.capture())}
        before = self._befores[self.html]
        for candidate in islice(self._promising(batch, candidates), captures):
            if found := self._capture(candidate, recipe, before):
                return found
        return None

    def _promising(self, batch: list[Candidate], rest: Iterator[Candidate]) -> Iterator[Candidate]:
        """The candidates that pass every check that needs no pixels."""
        while batch:
            measurements = self._editor.try_edits([candidate.plain_edit for candidate in batch])
            for candidate, measured in zip(batch, measurements, strict=False):
                if self._passes(candidate, measured):
                    yield candidate
            batch = batch[len(measurements) :] + list(islice(rest, len(measurements)))

    def _capture(self, candidate: Candidate, recipe: Recipe, before: Screenshot) -> Found | None:
        editor, edit = self._editor, candidate.plain_edit
        is_outright = candidate.form.spec.is_outright()
        # At other scales, a strip may start between two pixels.
        if self._view.page_height and self._view.scale == 1 and not is_outright and self._is_faint(candidate, before):
            return None
        if self._frozen.tailwind:
            edit = as_class_swap(candidate, editor, self._worker.tailwind) or edit
        landmarks = editor.tab.call("landmarks", edit.selector)
        is_exact = self._exact_in_place and not is_outright and STATE not in self.html
        prior = None if is_exact or is_outright else editor.state_before(edit.selector, edit.property)
        measured = editor.apply(edit)
        if not is_outright and not self._view.page_height:
            after = Screenshot(editor.tab.capture())
            impact = Impact.of(candidate, measured, before, after, self._gates)
            if not self._passes(candidate, measured, impact.facts):
                editor.revert()
                return None
        html = editor.html()
        if not is_exact:
            # A fresh load is what `verify` and exports show. With bitmaps, web fonts, third-party CSS, scrolling or
            # moved elements, editing in place does not always give the same pixels.
            fresh = self.load(html)
            after = Screenshot(fresh.tab.capture())
            if prior is not None:
                measured = fresh.measure_after(edit.selector, edit.property, prior)
            impact = Impact.of(candidate, measured, before, after, self._gates)
            if not self._passes(candidate, measured, impact.facts):
                self._survey(recipe)
                return None
        description = describe(candidate, measured, landmarks, self._view, impact.moved is not None)
        return Found(candidate, edit, measured, impact.difference, before, after, html, description, impact.moved)

    def _is_faint(self, candidate: Candidate, before: Screenshot) -> bool:
        """Whether its box fails a gate. A strip of a whole page shows that for less than a load and a screenshot."""
        measured, gates = self._editor.apply(candidate.plain_edit), self._gates.of_the_box
        old = new = before.pixels[measured.box.window[0]]
        if old.size:
            new = decode(self._editor.tab.capture_rows(measured.box.y, len(old)))
        self._editor.revert()
        box = measured.box._replace(y=0)
        return not self._passes(candidate, measured, _pixel_facts(compare(old, new, box), old, new, box, gates), gates)

    def _passes(
        self, candidate: Candidate, measured: Measurement, pixels: Facts | None = None, gates: Gates | None = None
    ) -> bool:
        failure = check_edit(candidate, measured, gates or self._gates, pixels)
        if not failure and any(measured.box.overlaps(box) for box in self._taken):
            failure = Failure("apart", "its box overlaps that of another edit of the pair")
        if failure:
            target = candidate.target.facts
            edit = f"{candidate.form.spec.property_name()} {measured.old[:60]} -> {measured.new[:60]}"
            subject = f"{target['target.kind']} {target['target.text'][:30]!r} at {target['target.region']}"
            self.failures.append(Failure(failure.gate, f"{subject}, {edit}: {failure.detail}"))
        return failure is None


def check_edit(candidate: Candidate, measured: Measurement, gates: Gates, pixels: Facts | None) -> Failure | None:
    """The first check that an edit fails. Without `pixels`, the gates that need them are left out."""
    if measured.fault in ("hidden", "covered"):
        return Failure("uncovered", f"the target is {measured.fault}")
    if measured.fault:
        return Failure("applied", f"the target {measured.fault}")
    if measured.old == measured.new:
        return Failure("applied", "the computed value did not change")
    if candidate.form.effect == "focus-ring" and "box-shadow" in measured.old and not _RING.search(measured.old):
        return Failure("applied", "focus gives it no ring, and only changes its shadow")
    old, new = quantity(measured.old), quantity(measured.new)
    if old and new and candidate.form.kind != "text" and (new.number - old.number) * candidate.change.direction < 0:
        return Failure("applied", "the computed value went the other way")
    facts = {**candidate.target.facts, **measured.facts, "edit.amount": candidate.change.amount, **(pixels or {})}
    if candidate.form.spec.may_move():
        facts["edit.displaces"] = 0
    spec_gates = gates.all if pixels else gates.before_capture
    return first_failure(spec_gates, facts) or first_failure(candidate.form.checks, facts)


@dataclass(frozen=True)
class Combined:
    edits: list[tuple[str, Found]]
    """Each with the name of its recipe."""
    after: Screenshot
    after_html: str

    @property
    def before(self) -> Screenshot:
        return self.edits[0][1].before


class Combiner:
    """Use it inside the renderer's deadline. `failures` has each failure with the name of its recipe."""

    def __init__(self, search: EditSearch) -> None:
        self.failures: list[tuple[str, Failure]] = []
        self._search = search

    def find(self, recipes: Sequence[tuple[str, Recipe]], count: int, rng: Random) -> Combined | None:
        """The first recipe must give an edit. The others are tried in order until there are `count`."""
        edits: list[tuple[str, Found]] = []
        first = recipes[0][0]
        for name, recipe in recipes[: count + max(count, _SPARE_RECIPES)]:
            taken = [box for _, each in edits for box in (each.measured.box, each.moved) if box]
            found = self._search.find(recipe, rng, taken)
            self.failures += [(name, failure) for failure in self._search.failures]
            self._search.failures.clear()
            if found:
                edits.append((name, found))
            if not edits:
                return None
            if len(edits) == count:
                return self._together(edits)
        self.failures.append((first, Failure("changes", f"the page took only {len(edits)} of {count} edits")))
        return None

    def _together(self, edits: list[tuple[str, Found]]) -> Combined | None:
        name, first = edits[0]
        if len(edits) == 1:
            return Combined(edits, first.after, first.after_html)
        html = self._search.load().html_with([found.edit for _, found in edits])
        after = Screenshot(self._search.load(html).tab.capture())
        if add_up(first.before.pixels, [found.after.pixels for _, found in edits], after.pixels):
            return Combined(edits, after, html)
        self.failures.append((name, Failure("together", "the edits do not give together what they give apart")))
        return None


def add_up(before: Pixels, apart: Sequence[Pixels], together: Pixels) -> bool:
    """Whether `together` has every edit's own changes and no others, and no two edits change one pixel."""
    expected = before.copy()
    for alone in apart:
        changed = alone != before
        if (expected[changed] != before[changed]).any():
            return False
        expected[changed] = alone[changed]
    return bool(np.array_equal(expected, together))
