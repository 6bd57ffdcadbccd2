"""Turns pages into a task: records them, drafts it, checks its solution and stores it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from uidiff.browser.chromium import BrowserFault
from uidiff.core.errors import PageSkipped
from uidiff.core.hashing import digest, digest_bytes
from uidiff.corpus.listing import Listing
from uidiff.corpus.page import Page, PageRef, WorkerContext
from uidiff.corpus.sources.builtin import BuiltInPage
from uidiff.engine.contracts import Attempt, Cell, Job, Rejected
from uidiff.pixels.image import encode, pixel_digest
from uidiff.store.manifest import HASH_SCHEME
from uidiff.store.records import FILES, GIVEN, SOLUTION, file_rows
from uidiff.store.tables import Row
from uidiff.tracks.reference.checks.page import DESKTOP, first_screen
from uidiff.tracks.reference.generate.bundles import OWN, Bundle, bundled
from uidiff.tracks.reference.generate.designs import DesignedPage
from uidiff.tracks.reference.generate.drafts import Draft, designed_draft, generated_draft, own_draft, solution_of
from uidiff.tracks.reference.generate.recording import RecordedPage, recorded_page, theme_for
from uidiff.tracks.reference.grading import PageGrades, grade_page
from uidiff.tracks.reference.item import DESIGNS, PREVIEW, RECORDINGS, TABLES, Task
from uidiff.tracks.reference.spec import ReferenceSpec
from uidiff.tracks.reference.traits.scales import Scales

_FAULTS = ("timed out", "crashed", "browser error")


def grade_solution(worker: WorkerContext, solution: bytes, task: Task) -> PageGrades:
    """Grades all that a program can check. A user's task may also have keypoints that only a model can judge."""
    keypoints = [each for each in task.keypoints if each.probe or each.measure]
    checkable = replace(task, keypoints=keypoints, cases=[case for case in task.cases if case.steps])
    found = grade_page(worker, {"index.html": solution}, checkable)
    for _, grade in (*found.keypoints, *found.cases):
        reason, _colon, detail = grade.reason.partition(": ")
        if reason in _FAULTS:  # a busy machine must not decide which tasks are kept
            raise BrowserFault(reason, detail)
    return found


class ReferenceGenerator:
    tables = (*TABLES, FILES, RECORDINGS, DESIGNS)

    def __init__(self, spec: ReferenceSpec) -> None:
        self.spec = spec
        self.tickets_per_page = spec.quota.per_page
        self.cells = [
            Cell(f"{kind}/{language}", spec.cell_quotas[f"{kind}/{language}"], chances=3, group=language)
            for kind in spec.generated_kinds
            for language in dict.fromkeys(spec.languages)
        ]
        self.cells += [Cell(f"{OWN}/{name}", 1) for name in spec.tasks]
        self._scales = Scales(spec.traits, spec.references.dominance)
        self._solutions = {name: digest_bytes(solution_of(name, task) or b"") for name, task in spec.tasks.items()}

    def listed(self, listing: Listing) -> Listing:
        return bundled(listing, self.spec)

    def definition(self, job: Job) -> str:
        spec, bundle = self.spec, _bundle(job)
        shared = spec.model_dump(
            mode="json",
            include={"track", "seed", "traits", "references", "directives", "designs", "behaviour", "features"},
        )
        own = bundle.task and [spec.tasks[bundle.task].model_dump(mode="json"), self._solutions[bundle.task]]
        return digest(shared, own, bundle.source)

    def attempt(self, worker: WorkerContext, page: Page, job: Job) -> Attempt:
        bundle = _bundle(job)
        if bundle.task and job.ticket:  # every ticket would give the same task
            return Attempt([])
        try:
            pages = self._recordings(worker, page, bundle)
            if bundle.task:
                draft = own_draft(self._scales, bundle.task, self.spec.tasks[bundle.task], list(pages))
            elif isinstance(bundle.lead, DesignedPage):
                draft = designed_draft(self.spec, job, bundle.lead.closeness, pages)
            else:
                draft = generated_draft(self.spec, job, pages)
            found = None if draft.solution is None else grade_solution(worker, draft.solution, draft.task)
            if found and (found.broken or found.failures):
                raise Rejected("solution", found.broken or " ".join(found.failures)[:2_000])
        except Rejected as rejected:
            return rejected.attempt
        return self._stored(worker, page, job, draft, found.screenshot if found else None)

    def finish(self, items: Sequence[Row]) -> Sequence[Row]:
        return items

    def _recordings(self, worker: WorkerContext, lead: Page, bundle: Bundle) -> Iterator[RecordedPage]:
        def taken(ref: PageRef, page: Page) -> RecordedPage:
            if isinstance(ref, DesignedPage):
                return recorded_page(worker, self._scales, page, {"look": ref.look, "texts": ref.texts})
            is_restyled = isinstance(ref, BuiltInPage) and self.spec.references.restyle
            return recorded_page(worker, self._scales, page, theme_for(page) if is_restyled else None)

        yield taken(bundle.lead, replace(lead, source=bundle.lead.source))
        for ref in bundle.others:
            try:
                yield taken(ref, ref.prepare(worker, DESKTOP))
            except BrowserFault:
                raise
            except PageSkipped as skipped:
                if bundle.task:
                    raise Rejected("reference", f"{ref.source} cannot be used: {skipped}") from None

    def _stored(self, worker: WorkerContext, page: Page, job: Job, draft: Draft, screenshot: bytes | None) -> Attempt:
        task, blobs = draft.task, worker.blobs
        paths = [frame.path for frame in task.frames]
        pngs = dict(zip(paths, (blobs.get(name) for each in draft.references for name in each.blobs), strict=True))
        pixels = dict(zip(paths, (shot.pixels for each in draft.references for shot in each.shots), strict=True))
        identity = digest(HASH_SCHEME, self.spec.track, page.id, task.request, task.rows(""))[:20]
        files = list(file_rows(blobs, identity, GIVEN, pngs, pixels))
        if draft.solution is not None and screenshot:
            files += file_rows(blobs, identity, SOLUTION, {"index.html": draft.solution})
            digests = {"solution.png": pixel_digest(shown := first_screen(screenshot))}
            files += file_rows(blobs, identity, PREVIEW, {"solution.png": encode(shown)}, digests)
        recordings = [
            {"item_id": identity, "label": reference.label, "costume": each.theme and json.dumps(each.theme)}
            | {"traits": json.dumps(each.traits)}
            | {"html": each.page.frozen.html, "assets": each.page.frozen.assets}
            for reference, each in zip(task.references, draft.references, strict=True)
        ]
        item = {"id": identity, "split": "test", "cell": job.cell, "page_id": page.id, "site_id": page.site_id}
        item |= {"domain": page.domain, "language": draft.language, "viewport": str(DESKTOP)}
        item |= {"description": draft.description, "kind": draft.kind, "request": task.request, **draft.settings}
        rows: dict[str, Sequence[Row]] = {"items": [{**item, "n_references": len(task.references), "sample_id": None}]}
        rows |= {**task.rows(identity), FILES.name: files, RECORDINGS.name: recordings}
        rows[DESIGNS.name] = [draft.design.row(identity)] if draft.design else []
        used = [*(row["blob"] for row in files), *(name for each in draft.references for name in each.page.blobs)]
        return Attempt([], rows, used, digest(task.request, pixels))


def _bundle(job: Job) -> Bundle:
    assert isinstance(job.ref, Bundle)
    return job.ref
