"""Turns a page into a pair of screenshots, for one cell of the quota."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, cycle, islice
from random import Random
from typing import Any

from uidiff.core.hashing import digest, fraction_for, rng_for
from uidiff.core.viewport import View
from uidiff.corpus.listing import Listing
from uidiff.corpus.page import Page, WorkerContext
from uidiff.edits.framing import Framing, view_columns
from uidiff.edits.model import Edit, Measurement, Screenshot
from uidiff.edits.recipe import Recipe
from uidiff.edits.search import Combined, Combiner, EditSearch, Found, Gates
from uidiff.engine.contracts import Attempt, Cell, Job
from uidiff.engine.tickets import rendezvous
from uidiff.pixels.difference import Box, Difference, compare
from uidiff.spec.expr import parse_range
from uidiff.store.manifest import HASH_SCHEME
from uidiff.store.tables import Row
from uidiff.tracks.spot.distractors import Placement, check_rewording, reworded, texts_of
from uidiff.tracks.spot.spec import SpotSpec
from uidiff.tracks.spot.tables import EDITS, ITEMS, MOVED, NO_DIFF

_NO_DIFF_WEIGHT = 5
_CHANCES_IF_TICKETS_VARY = 8

DIRECTIONS = {1: "more", -1: "less", 0: None}

DEADLINE = 90
"""Seconds for the work on one edit."""


class SpotCells:
    def __init__(self, spec: SpotSpec) -> None:
        self._seed = spec.seed
        chances = _CHANCES_IF_TICKETS_VARY if _tickets_vary(spec) else 1
        self.edits: Mapping[str, Cell] = {
            f"{name}/{tier}": Cell(
                f"{name}/{tier}",
                spec.quota.of_cell(name, tier),
                labels={"family": family, "operator": name, "difficulty": tier},
                chances=chances,
            )
            for family, operators in spec.operators.items()
            for name in operators
            for tier in spec.tiers
        }
        """One for each operator and tier."""
        self.all = [*self.edits.values(), Cell(NO_DIFF, spec.quota.no_diff, _NO_DIFF_WEIGHT, chances=chances)]

    def is_unchanged(self, job: Job) -> bool:
        return job.cell == NO_DIFF

    def edit_for(self, job: Job) -> Cell:
        """An unchanged pair's page must be able to serve a decoy cell, or leftover pages would give the label away."""
        if not self.is_unchanged(job):
            return self.edits[job.cell]
        return rendezvous(list(self.edits.values()), self._seed, "decoy", job.ref.source, job.ticket)


def _tickets_vary(spec: SpotSpec) -> bool:
    """Whether a page's next ticket may show another view, or ask for other edits, than the one that failed."""
    views_vary = len(spec.viewports) > 1 or spec.capture.area == "scrolled" or spec.capture.color_scheme == "either"
    return views_vary or parse_range(spec.changes)[1] > 1


@dataclass(frozen=True)
class _Pair:
    before: Screenshot
    after: Screenshot
    after_html: str | None
    """None if it is the page itself."""
    columns: dict[str, Any]
    edits: list[dict[str, Any]]
    state: str | None = None
    before_html: str | None = None
    """The page with the mark that asks for the state."""


def _unchanged_pair(before: Screenshot, after: Screenshot, after_html: str | None) -> _Pair:
    columns = {"task_type": NO_DIFF, "description": "Nothing has changed.", "code_differs": after_html is not None}
    return _Pair(before, after, after_html, columns | difference_columns(Difference(0, 0, 0.0)), [])


def _changed_pair(combined: Combined, labels: Mapping[str, Mapping[str, str]]) -> _Pair:
    """`labels` are each recipe's family, operator and difficulty."""
    edits = [{**labels[name], "seq": seq, **_edit_columns(found)} for seq, (name, found) in enumerate(combined.edits)]
    founds = [found for _, found in combined.edits]
    difference = founds[0].difference
    if len(founds) > 1:
        difference = compare(combined.before.pixels, combined.after.pixels, *(found.measured.box for found in founds))
    columns = {"task_type": "visual_diff", "description": " ".join(found.description for found in founds)}
    columns_of_all = {"code_differs": True, **shared_labels(edits), **difference_columns(difference)}
    return _Pair(combined.before, combined.after, combined.after_html, columns | columns_of_all, edits)


def recipe_of(spec: SpotSpec, operator: str, tier: str) -> Recipe:
    return Recipe(spec.define[operator], tier, spec.tables, state=spec.state_of(operator))


def shared_labels(edits: Sequence[Row]) -> dict[str, str | None]:
    values = {label: {edit[label] for edit in edits} for label in ("family", "operator", "difficulty")}
    return {label: found.pop() if len(found) == 1 else None for label, found in values.items()}


def difference_columns(difference: Difference) -> dict[str, float]:
    return {"inside_px": difference.inside, "outside_px": difference.outside, "delta_e": difference.delta_e}


def side_effect_columns(measured: Measurement, moved: Box | None) -> dict[str, Any]:
    return {"other_text": measured.other_text, **dict(zip(MOVED, moved or [None] * 4, strict=True))}


def _edit_columns(found: Found) -> dict[str, Any]:
    candidate, measured, facts = found.candidate, found.measured, found.candidate.target.facts
    return {
        **measured.box._asdict(),
        "turn": 0,
        "mechanism": found.edit.mechanism,
        "selector": found.edit.selector,
        "property": candidate.form.spec.property_name(),
        "effect": candidate.form.effect,
        "state": found.state,
        **side_effect_columns(measured, found.moved),
        "old_value": measured.old,
        "new_value": measured.new,
        "target_text": facts["target.text"],
        "target_kind": facts["target.kind"],
        "target_region": facts["target.region"],
        "form": candidate.form.name,
        "direction": DIRECTIONS[candidate.change.direction],
        "amount": candidate.amount(measured),
        "changed_px": found.difference.inside,
        "sentence": found.description,
        "written": json.dumps(found.edit.arguments, ensure_ascii=False),
    }


class SpotGenerator:
    tables = (ITEMS, EDITS)

    def __init__(self, spec: SpotSpec) -> None:
        self.spec = spec
        self.tickets_per_page = spec.quota.per_page
        self._cells = SpotCells(spec)
        self.cells = self._cells.all

    def __reduce__(self) -> tuple[object, ...]:
        return SpotGenerator, (self.spec,)  # compiled conditions cannot be pickled

    def listed(self, listing: Listing) -> Listing:
        return listing

    def definition(self, job: Job) -> str:
        names, count = self._edits_to_try(job)
        recipes = [self._definitions[name] for name in names]
        return digest(recipes, count, self._framing(job).definition(), self._restates(job), dict(self.spec.ignore))

    def attempt(self, worker: WorkerContext, page: Page, job: Job) -> Attempt:
        names, count = self._edits_to_try(job)
        labels = {name: self._cells.edits[name].labels for name in names}
        # The tier is part of the seed, but not its size: a changed tier tries the same elements first.
        rng = rng_for(self.spec.seed, "edit", job.ref.source, job.ticket, names[0])
        pair, fault = None, None
        with worker.renderer.chromium.deadline(DEADLINE * count):
            view = self._framing(job).view_of(worker, page.frozen)
            forms = [form for recipe in self._recipes.values() for form in recipe.forms]
            search = EditSearch(worker, page.frozen, view, self._gates, self.spec.search, forms)
            combiner = Combiner(search)
            found = combiner.find([(name, self._recipes[name]) for name in names], count, rng)
            if found:
                is_decoy = self._cells.is_unchanged(job)
                pair = self._unchanged(search, found, job) if is_decoy else _changed_pair(found, labels)
                if state := found.edits[0][1].state:  # a decoy's too, or the state would give the label away
                    pair = replace(pair, state=state, before_html=search.html)
                if not pair.edits and pair.before.digest != pair.after.digest:
                    pages = "the page and its restated form" if pair.after_html else "two loads of the page"
                    fault = {"gate": "steady", "detail": f"{pages} gave different pixels"}
                elif self.spec.ignore.names():
                    own_rng = rng_for(self.spec.seed, "ignore", job.ref.source, job.ticket)
                    pair, detail = self._with_distractors(pair, search, view, own_rng)
                    fault = {"gate": "reworded", "detail": detail} if detail else None
        rejects = [{**labels[name], **failure._asdict()} for name, failure in combiner.failures]
        if pair is None or fault:
            return Attempt([*rejects, fault] if fault else rejects)
        return self._stored(worker, page, job, pair, view_columns(view), rejects)

    def finish(self, items: Sequence[Row]) -> Sequence[Row]:
        rule = self.spec.scoring.model_dump(
            include={"require", "box_slack"}
        )  # so that no pair is rendered again for it
        items = [{**item, **rule} for item in items]
        if self.spec.polish is None:
            return items
        from uidiff.models.polish import polish  # the client is slow to import

        sentences = [item["description"] for item in items if item["task_type"] != NO_DIFF]
        polished = dict(zip(sentences, polish(sentences, self.spec.polish), strict=True))
        return [{**item, "description": polished.get(item["description"], item["description"])} for item in items]

    def _unchanged(self, search: EditSearch, decoy: Combined, job: Job) -> _Pair:
        """A second load. If its code is to differ, it sets each of the decoy's properties to the value that it has."""
        html = None
        if self._restates(job):
            edits = [Edit(found.edit.selector, found.edit.property or "color", "restate") for _, found in decoy.edits]
            html = search.load().html_with(edits)
        return _unchanged_pair(decoy.before, Screenshot(search.load(html).tab.capture()), html)

    def _with_distractors(self, pair: _Pair, search: EditSearch, view: View, rng: Random) -> tuple[_Pair, str | None]:
        """The pair with the differences that are to be ignored, and what is wrong with them, if anything."""
        ignore, after, html = self.spec.ignore, pair.after, pair.after_html
        placement = Placement.sample(ignore.shrink, ignore.offset, view.image_size, rng)
        columns = {**pair.columns, "ignored": ", ".join(ignore.names()), **placement._asdict()}
        if ignore.text:
            editor = search.load(html)
            plain = texts_of(editor), after.pixels
            editor = search.load(html := reworded(editor, ignore.text, rng))
            after = Screenshot(editor.tab.capture())
            count, fault = check_rewording(view, plain, (texts_of(editor), after.pixels))
            if fault:
                return pair, fault
            columns |= {"reworded": count, "code_differs": True}
        return replace(pair, after=placement.apply(after), after_html=html, columns=columns), None

    def _stored(
        self, worker: WorkerContext, page: Page, job: Job, pair: _Pair, view: dict[str, Any], rejects: Sequence[Row]
    ) -> Attempt:
        before, after = (worker.blobs.put(shot.png, "png") for shot in (pair.before, pair.after))
        before_html = worker.blobs.put(pair.before_html.encode(), "html") if pair.before_html else page.frozen.html
        after_html = worker.blobs.put(pair.after_html.encode(), "html") if pair.after_html else before_html
        asked = [[edit[key] for key in ("selector", "property", "mechanism", "written")] for edit in pair.edits]
        asked += [[before_html]] if pair.state else []
        asked += [list(dict(self.spec.ignore).values())] if self.spec.ignore.names() else []
        identity = digest(HASH_SCHEME, self.spec.track, page.id, view, job.ticket, asked, self._restates(job))[:20]
        item = {"id": identity, "split": "test", "cell": job.cell, "ticket": job.ticket, **view, **pair.columns}
        item |= {"page_id": page.id, "site_id": page.site_id, "domain": page.domain, "language": page.language}
        item |= {"before_image": before, "before_html": before_html, "before_pixels": pair.before.digest}
        item |= {"state": pair.state, "changes": len(pair.edits)}
        item |= {"after_image": after, "after_html": after_html, "after_pixels": pair.after.digest}
        rows = {ITEMS.name: [item], EDITS.name: [edit | {"item_id": identity} for edit in pair.edits]}
        blobs = [before, after, after_html, *([before_html] if pair.state else [])]
        return Attempt(rejects, rows, blobs, digest(pair.before.digest, pair.after.digest))

    def _edits_to_try(self, job: Job) -> tuple[list[str], int]:
        """The job's own edit, then others of its tier to go with it; and how many are wanted."""
        own, (fewest, most) = self._cells.edit_for(job), parse_range(self.spec.changes)
        if most == 1:
            return [own.name], 1
        rng = rng_for(self.spec.seed, "changes", job.ref.source, job.ticket)
        count = rng.randint(int(fewest), int(most))
        tier = own.labels["difficulty"]
        others = [name for name, cell in self._cells.edits.items() if cell.labels["difficulty"] == tier]
        others.remove(own.name)
        others = [name for name in others if not self._must_come_first(name)]
        rng.shuffle(others)
        names = [own.name, *others]
        spares = cycle(others if self._must_come_first(own.name) else names)  # an operator repeats only if it must
        return list(islice(chain(names, spares), max(len(names), 2 * count))), count

    def _must_come_first(self, cell: str) -> bool:
        """Only one element of a pair is in a state, and the other edits must keep clear of whatever one moves."""
        operator = self._cells.edits[cell].labels["operator"]
        has_own_state = self.spec.define[operator].capture and self.spec.state_of(operator)
        return bool(has_own_state or any(form.spec.may_move() for form in self._recipes[cell].forms))

    def _restates(self, job: Job) -> bool:
        fraction = fraction_for(self.spec.seed, "restate", job.ref.source, job.ticket)
        return self._cells.is_unchanged(job) and fraction < self.spec.code_differs

    def _framing(self, job: Job) -> Framing:
        return Framing.sample(self.spec.viewports, self.spec.capture, self.spec.seed, job.ref.source, job.ticket)

    @cached_property
    def _gates(self) -> Gates:
        return Gates(self.spec.gates)

    @cached_property
    def _recipes(self) -> dict[str, Recipe]:
        return {
            name: recipe_of(self.spec, cell.labels["operator"], cell.labels["difficulty"])
            for name, cell in self._cells.edits.items()
        }

    @cached_property
    def _definitions(self) -> dict[str, str]:
        spec = self.spec
        shared = [spec.track, spec.seed, list(spec.gates.items()), spec.search.candidates, spec.search.captures]
        return {
            name: digest(shared, cell.labels, self._recipes[name].definition())
            for name, cell in self._cells.edits.items()
        }
