"""Finds the first edit of a recipe that passes the spec's gates on a page, and combines several.

Each is found and gated alone, so its record is true of the unedited page. Together they must then give exactly the
pixels that they give apart.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from uidiff.core.viewport import View
from uidiff.corpus.page import Frozen, WorkerContext
from uidiff.edits.describe import describe
from uidiff.edits.editor import Editor, as_class_swap
from uidiff.edits.model import Edit, Facts, Measurement, Screenshot
from uidiff.edits.recipe import Candidate, Recipe
from uidiff.edits.values import quantity
from uidiff.pixels.difference import Box, Difference, compare
from uidiff.pixels.image import Pixels
from uidiff.spec import names
from uidiff.spec.expr import Condition, Scope, compile_condition
from uidiff.spec.models import Search

_BATCH = 6

_SPARE_RECIPES = 4


class Failure(NamedTuple):
    gate: str
    detail: str


class Gates:
    def __init__(self, gates: Mapping[str, str], scope: Scope = names.GATES) -> None:
        self.all = {name: compile_condition(text, scope) for name, text in gates.items()}
        self.before_capture = {name: gate for name, gate in self.all.items() if gate.names.isdisjoint(names.DIFF)}


def first_failure(conditions: Mapping[str, Condition], facts: Facts) -> Failure | None:
    for name, condition in conditions.items():
        if not condition(facts):
            measured = ", ".join(f"{key} = {_brief(facts[key])}" for key in sorted(condition.names))
            return Failure(name, f"needs {' '.join(condition.text.split())}; got {measured}")
    return None


def difference_facts(difference: Difference) -> Facts:
    return {"diff.inside": difference.inside, "diff.outside": difference.outside, "diff.delta_e": difference.delta_e}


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


class EditSearch:
    """Use it inside the renderer's deadline. `failures` lists each candidate that was rejected, in order."""

    def __init__(self, worker: WorkerContext, frozen: Frozen, view: View, gates: Gates, limits: Search) -> None:
        self.failures: list[Failure] = []
        self._worker = worker
        self._frozen = frozen
        self._html = worker.blobs.get(frozen.html).decode()
        self._view = view
        self._exact_in_place = frozen.vector_only and view.is_first_screen
        self._gates = gates
        self._limits = limits

    def load(self, html: str | None = None) -> Editor:
        tab = self._worker.renderer.show(html or self._html, self._view, reuse=self._frozen.vector_only)
        return Editor(tab, self._view)

    def find(self, recipe: Recipe, rng: Random, taken: Sequence[Box] = ()) -> Found | None:
        """The edit's box keeps clear of those that are `taken`."""
        self._taken = taken
        self._editor = self.load()
        survey = self._editor.survey(recipe.forms, self._gates.all.values())
        candidates = islice(recipe.candidates(survey, rng), self._limits.candidates)
        batch = list(islice(candidates, _BATCH))
        if not batch:
            self.failures.append(Failure("eligible", f"none of the {len(survey.targets)} elements in view can take it"))
            return None
        before = Screenshot(self._editor.tab.capture())
        for candidate in islice(self._promising(batch, candidates), self._limits.captures):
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
        if self._frozen.tailwind:
            edit = as_class_swap(candidate, editor, self._worker.tailwind) or edit
        landmarks = editor.tab.call("landmarks", edit.selector)
        state = None if self._exact_in_place else editor.state_before(edit.selector, edit.property)
        measured = editor.apply(edit)
        after = Screenshot(editor.tab.capture())
        difference = compare(before.pixels, after.pixels, measured.box)
        if not self._passes(candidate, measured, difference_facts(difference)):
            editor.revert()
            return None
        description = describe(candidate, measured, landmarks, self._view)
        found = Found(candidate, edit, measured, difference, before, after, editor.html(), description)
        return found if state is None else self._confirmed(found, state, recipe)

    def _confirmed(self, found: Found, state_before: object, recipe: Recipe) -> Found | None:
        """Judge the edit again on a fresh load of the edited page, which is what `verify` and exports show.

        With bitmaps, web fonts, third-party CSS or scrolling, editing in place does not always give the same pixels.
        """
        fresh = self.load(found.after_html)
        after = Screenshot(fresh.tab.capture())
        measured = fresh.measure_after(found.edit.selector, found.edit.property, state_before)
        difference = compare(found.before.pixels, after.pixels, measured.box)
        if self._passes(found.candidate, measured, difference_facts(difference)):
            return replace(found, measured=measured, difference=difference, after=after)
        self._editor = self.load()
        self._editor.survey(recipe.forms, self._gates.all.values())
        return None

    def _passes(self, candidate: Candidate, measured: Measurement, pixels: Facts | None = None) -> bool:
        failure = check_edit(candidate, measured, self._gates, pixels)
        if not failure and any(measured.box.overlaps(box) for box in self._taken):
            failure = Failure("apart", "its box overlaps that of another edit of the pair")
        if failure:
            target = candidate.target.facts
            edit = f"{candidate.form.spec.property or 'text'} {measured.old[:60]} -> {measured.new[:60]}"
            subject = f"{target['target.kind']} {target['target.text'][:30]!r} at {target['target.region']}"
            self.failures.append(Failure(failure.gate, f"{subject}, {edit}: {failure.detail}"))
        return failure is None


def check_edit(candidate: Candidate, measured: Measurement, gates: Gates, pixels: Facts | None) -> Failure | None:
    """The first check that an edit fails. Without `pixels`, the gates that need them are left out."""
    if measured.fault:
        return Failure("uncovered", f"the target is {measured.fault}")
    if measured.old == measured.new:
        return Failure("applied", "the computed value did not change")
    old, new = quantity(measured.old), quantity(measured.new)
    if old and new and candidate.form.kind != "text" and (new.number - old.number) * candidate.change.direction < 0:
        return Failure("applied", "the computed value went the other way")
    facts = {**candidate.target.facts, **measured.facts, "edit.amount": candidate.change.amount, **(pixels or {})}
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
        for name, recipe in recipes[: count + _SPARE_RECIPES]:
            found = self._search.find(recipe, rng, [each.measured.box for _, each in edits])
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
