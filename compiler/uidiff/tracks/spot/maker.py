"""How a page becomes a pair of screenshots."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from uidiff.core.hashing import digest
from uidiff.core.seeds import rng_for
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Page, Workshop
from uidiff.edits.gates import Gates
from uidiff.edits.recipe import Recipe
from uidiff.edits.search import EditSearch, Found
from uidiff.edits.shot import Shot
from uidiff.engine.contracts import Attempt, Cell, Job
from uidiff.store.manifest import HASH_SCHEME
from uidiff.store.tables import Row
from uidiff.tracks.spot.cells import SpotCells
from uidiff.tracks.spot.spec import SpotSpec
from uidiff.tracks.spot.tables import EDITS, ITEMS, NO_DIFF

DEADLINE = 90
"""Seconds for all of the work on one ticket."""
DIRECTIONS = {1: "more", -1: "less", 0: None}


class SpotMaker:
    tables = (ITEMS, EDITS)

    def __init__(self, spec: SpotSpec) -> None:
        self.spec = spec
        self.tickets_per_page = spec.quota.per_page
        self._cells = SpotCells(spec)
        self.cells = self._cells.all

    def __reduce__(self) -> tuple[object, ...]:
        return SpotMaker, (self.spec,)  # compiled conditions cannot be pickled

    def definition(self, job: Job) -> str:
        return digest(self._definitions[self._cells.edit_for(job).name], str(self._viewport(job)))

    def attempt(self, workshop: Workshop, page: Page, job: Job) -> Attempt:
        cell, viewport = self._cells.edit_for(job), self._viewport(job)
        search = EditSearch(workshop, page.frozen, viewport, self._gates, self.spec.search)
        # The tier is part of the draw, but not its size: a changed tier tries the same elements first.
        rng = rng_for(self.spec.seed, "edit", job.ref.source, job.ticket, cell.name)
        with workshop.stage.chromium.deadline(DEADLINE):
            found = search.find(self._recipes[cell.name], rng)
            again = Shot(search.load().tab.capture()) if found and self._cells.is_unchanged(job) else None
        rejects = [{**cell.labels, **failure._asdict()} for failure in search.failures]
        if found is None:
            return Attempt(rejects)
        if again is None:
            item, edits = self._changed_pair(workshop, cell, found)
            return self._item(workshop, page, job, (found.before, found.after), item, edits, rejects)
        if again.png != found.before.png and again.digest != found.before.digest:
            return Attempt([*rejects, {"gate": "steady", "detail": "two loads of the page gave different pixels"}])
        item = {"task_type": NO_DIFF, "description": "Nothing has changed.", "after_html": page.frozen.html}
        item |= {"inside_px": 0, "outside_px": 0, "delta_e": 0.0}
        return self._item(workshop, page, job, (found.before, again), item, [], rejects)

    def finish(self, items: Sequence[Row]) -> Sequence[Row]:
        if self.spec.polish is None:
            return items
        from uidiff.models.polish import polish  # the client is slow to import

        sentences = [item["description"] for item in items if item["task_type"] != NO_DIFF]
        polished = dict(zip(sentences, polish(sentences, self.spec.polish), strict=True))
        return [{**item, "description": polished.get(item["description"], item["description"])} for item in items]

    def _changed_pair(
        self, workshop: Workshop, cell: Cell, found: Found
    ) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        candidate, measured, difference = found.candidate, found.measured, found.difference
        facts = candidate.target.facts
        item = {
            **cell.labels,
            "task_type": "visual_diff",
            "description": found.description,
            "after_html": workshop.blobs.put(found.after_html.encode(), "html"),
            "inside_px": difference.inside,
            "outside_px": difference.outside,
            "delta_e": difference.delta_e,
        }
        edit = {
            **cell.labels,
            **measured.box._asdict(),
            "turn": 0,
            "seq": 0,
            "mechanism": found.edit.mechanism,
            "selector": found.edit.selector,
            "property": found.edit.property or "text",
            "old_value": measured.old,
            "new_value": measured.new,
            "target_text": facts["target.text"],
            "target_kind": facts["target.kind"],
            "target_region": facts["target.region"],
            "form": candidate.way.name,
            "direction": DIRECTIONS[candidate.change.direction],
            "amount": float(candidate.change.amount),
            "sentence": found.description,
            "written": json.dumps(found.edit.arguments, ensure_ascii=False),
        }
        return item, [edit]

    def _item(
        self,
        workshop: Workshop,
        page: Page,
        job: Job,
        shots: tuple[Shot, Shot],
        item: dict[str, Any],
        edits: list[dict[str, Any]],
        rejects: Sequence[Mapping[str, Any]],
    ) -> Attempt:
        viewport = str(self._viewport(job))
        asked = [[edit[key] for key in ("selector", "property", "mechanism", "written")] for edit in edits]
        identity = digest(HASH_SCHEME, self.spec.track, page.id, viewport, job.ticket, asked)[:20]
        before, after = (workshop.blobs.put(shot.png, "png") for shot in shots)
        item |= {"id": identity, "split": "test", "page_id": page.id, "site_id": page.site_id, "ticket": job.ticket}
        item |= {"domain": page.domain, "language": page.language, "viewport": viewport}
        item |= dict(zip(("height", "width"), shots[0].pixels.shape, strict=True)) | {"cell": job.cell}
        item |= {"scale": 1.0, "color_scheme": "light", "full_page": False, "scroll_y": 0, "code_differs": bool(edits)}
        item |= {"before_image": before, "after_image": after, "before_html": page.frozen.html}
        item |= {"before_pixels": shots[0].digest, "after_pixels": shots[1].digest}
        rows = {ITEMS.name: [item], EDITS.name: [edit | {"item_id": identity} for edit in edits]}
        return Attempt(rejects, rows, [before, after, item["after_html"]], digest(*(shot.digest for shot in shots)))

    def _viewport(self, job: Job) -> Viewport:
        rng = rng_for(self.spec.seed, "viewport", job.ref.source, job.ticket)
        return Viewport.parse(rng.choice(self.spec.viewports))

    @cached_property
    def _gates(self) -> Gates:
        return Gates(self.spec.gates)

    @cached_property
    def _recipes(self) -> dict[str, Recipe]:
        return {
            name: Recipe(self.spec.define[cell.labels["operator"]], cell.labels["difficulty"], self.spec.tables)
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


MAKER = SpotMaker
