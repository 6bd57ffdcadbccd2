"""The cells of a `site` spec, their candidates, and how a candidate becomes a task."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from uidiff.core.files import digest_files
from uidiff.core.hashing import Seed, digest, rng_for
from uidiff.core.viewport import Viewport
from uidiff.corpus.listing import Listing, predict_labels
from uidiff.corpus.page import Labels, Page, PageRef, WorkerContext
from uidiff.corpus.sources.builtin import BuiltInPage
from uidiff.corpus.synth.catalogue import PAGES_PER_SITE
from uidiff.corpus.synth.site import SiteDesign, design_site
from uidiff.engine.contracts import Attempt, Cell, Job, Rejected
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.pixels.image import pixel_digest
from uidiff.spec.checks.quotas import built_in_names
from uidiff.store.manifest import HASH_SCHEME
from uidiff.store.records import FILES, GIVEN, SOLUTION, file_rows
from uidiff.store.tables import Row
from uidiff.tracks.site.generate.draft import Draft, slug, with_opaque_names, with_resources
from uidiff.tracks.site.generate.frontend import frontend_draft
from uidiff.tracks.site.generate.gates import Solution, check_task_gates, count_cases, run_solution
from uidiff.tracks.site.generate.linked import LinkedSiteRef, linked_sites, navigation_draft
from uidiff.tracks.site.generate.own import OwnSiteRef, bundle, own_draft
from uidiff.tracks.site.generate.webpage import webpage_draft
from uidiff.tracks.site.generate.website import application_draft
from uidiff.tracks.site.spec import SiteSpec
from uidiff.tracks.site.tables import BRIEFS, ITEMS, LEVELS, MEASURES, NODES, RESOURCES
from uidiff.tracks.site.workflows import node_rows

WEBPAGE, FRONTEND, WEBSITE = LEVELS


@dataclass(frozen=True)
class ApplicationRef:
    """One visual design of an application."""

    application: str
    domain: str
    seed: Seed
    number: int
    licence = "MIT"

    @property
    def source(self) -> str:
        return f"application:{self.application}/{self.number}"

    @property
    def content_key(self) -> str:
        return digest(self.source, self.domain, self.seed)

    @property
    def labels(self) -> Labels:
        """Every design of an application has its flows and its words, so they all count as one site."""
        return Labels(f"application:{self.application}", self.domain, "en")

    @property
    def site(self) -> SiteDesign:
        domain = self.domain if self.domain in built_in_names()["domain"] else "saas"
        return design_site(digest(self.seed, self.application), self.number, (domain,), (("en", 1),))

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        return bundle(worker, self.source, self.labels, self.licence, {"design": self.content_key})


def _cells(spec: SiteSpec, sites: int | None = None) -> list[Cell]:
    """`sites` is how many sites of linked pages a corpus without built-in pages has."""
    quota = spec.quota
    cells = [
        Cell(WEBPAGE, quota.webpage, group=WEBPAGE),
        Cell(FRONTEND, quota.frontend if sites is None else min(quota.frontend, sites), group=FRONTEND),
    ]
    if sites is None:
        each, odd = divmod(quota.website, len(spec.applications) or 1)
        cells += [
            Cell(f"{WEBSITE}:{name}", each + (place < odd), group=WEBSITE)
            for place, name in enumerate(spec.applications)
        ]
    return cells + [Cell(f"task:{name}", 1) for name in spec.tasks]


def _with_candidates(spec: SiteSpec, listing: Listing) -> tuple[Listing, list[Cell]]:
    linked = linked_sites(listing.finite, spec.frontend) if spec.quota.frontend else []
    cells = _cells(spec, None if listing.endless else len(linked))
    own = [OwnSiteRef(name, task.solution, task.subcategory) for name, task in spec.tasks.items()]
    for site in own:
        site.check()
    quotas = {cell.name: cell.quota for cell in cells}
    designs = [
        ApplicationRef(name, application.subcategory, spec.seed, number)
        for name, application in spec.applications.items()
        if (quota := quotas.get(f"{WEBSITE}:{name}"))
        for number in range(max(spec.search.patience, 2 * quota))
    ]
    finite: list[PageRef] = [*listing.finite, *linked, *own, *designs]
    endless = partial(_one_for_each_site, listing.endless) if listing.endless else None
    finite.sort(key=lambda ref: ref.source)
    candidates = replace(
        listing, finite=finite, endless=endless, predict_labels=_foresee, serves=_serves, generated=len(designs)
    )
    return candidates, cells


def _one_for_each_site(built_in: Callable[[int], PageRef], number: int) -> PageRef:
    """No two tasks share a design, or one's solution would give away part of the other."""
    page = built_in(number)
    assert isinstance(page, BuiltInPage)
    return replace(page, index=page.index * PAGES_PER_SITE)


def _foresee(ref: PageRef) -> Labels:
    return ref.labels if isinstance(ref, ApplicationRef | OwnSiteRef | LinkedSiteRef) else predict_labels(ref)


def _serves(ref: PageRef, cell: str) -> bool:
    if isinstance(ref, ApplicationRef):
        return cell == f"{WEBSITE}:{ref.application}"
    if isinstance(ref, OwnSiteRef):
        return cell == f"task:{ref.name}"
    if isinstance(ref, LinkedSiteRef):
        return cell == FRONTEND
    return cell == WEBPAGE or (cell == FRONTEND and isinstance(ref, BuiltInPage))


class SiteGenerator:
    tables = (ITEMS, NODES, FILES)
    tickets_per_page = 1

    def __init__(self, spec: SiteSpec) -> None:
        self.spec = spec
        self.cells = _cells(spec)

    def listed(self, listing: Listing) -> Listing:
        """This also cuts the cells to the levels that the corpus can give."""
        listing, self.cells = _with_candidates(self.spec, listing)
        return listing

    def definition(self, job: Job) -> str:
        spec, ref = self.spec, job.ref
        if isinstance(ref, ApplicationRef):
            own = spec.applications[ref.application].model_dump_json()
        elif isinstance(ref, OwnSiteRef):
            own = spec.tasks[ref.name].model_dump_json(exclude={"solution"}) + str(spec.webpage.devices)
        else:
            own = spec.model_dump_json(include={"frontend", "features"} if job.cell == FRONTEND else {"webpage"})
        limits = spec.scoring.start_seconds, spec.scoring.memory_mb
        return digest(
            spec.track, spec.seed, ref.source, own, spec.categories, spec.resource_names, [*spec.gates.items()], limits
        )

    def attempt(self, worker: WorkerContext, page: Page, job: Job) -> Attempt:
        try:
            draft = self._draft(worker, page, job)
            if self.spec.resource_names == "opaque":
                draft = with_opaque_names(draft, rng_for(self.spec.seed, "names", job.ref.source))
            shots = self._snapshots(worker, draft, twice=not isinstance(job.ref, BuiltInPage | ApplicationRef))
            check_task_gates(self.spec.gates, draft.level, draft.brief, draft.workflows, shots)
        except Rejected as rejected:
            return rejected.attempt
        return self._store(worker, page, job, draft, shots)

    def finish(self, items: Sequence[Row]) -> Sequence[Row]:
        return items

    def _draft(self, worker: WorkerContext, page: Page, job: Job) -> Draft:
        spec, ref, rng = self.spec, job.ref, rng_for(self.spec.seed, "task", job.ref.source)
        if isinstance(ref, ApplicationRef):
            return application_draft(ref.application, spec.applications[ref.application], ref.site, rng)
        if isinstance(ref, OwnSiteRef):
            return own_draft(worker, page, ref.name, spec.tasks[ref.name], spec.webpage.devices)
        if isinstance(ref, LinkedSiteRef):
            draft = navigation_draft(worker, page, spec.frontend)
        elif isinstance(ref, BuiltInPage) and job.cell == FRONTEND:
            draft = frontend_draft(ref.site, spec.frontend, spec.features, rng)
        else:
            draft = webpage_draft(worker, page, spec.webpage, is_built_in=isinstance(ref, BuiltInPage))
        category = next((name for name, domains in spec.categories.items() if page.domain in domains), "other")
        return replace(draft, category=category, subcategory=page.domain)

    def _snapshots(self, worker: WorkerContext, draft: Draft, *, twice: bool) -> Mapping[str, Snapshot]:
        """Someone else's site may show the time or a random choice, so it has to give the same pixels again."""
        solution = Solution(with_resources(draft.solution, draft.resources), draft.is_static, draft.network)
        trials = []
        for _ in range(1 + twice):
            trials.append(run_solution(worker, solution, draft.workflows, self.spec.scoring))
            if trials[-1].failures:
                raise Rejected("passes", trials[-1].failures[0])
        first, last = trials[0].snapshots, trials[-1].snapshots
        if unsteady := [name for name in first if twice and _pixels(first[name]) != _pixels(last[name])]:
            raise Rejected("steady", f"two runs gave different pixels for {', '.join(unsteady)}")
        return first

    def _store(
        self, worker: WorkerContext, page: Page, job: Job, draft: Draft, shots: Mapping[str, Snapshot]
    ) -> Attempt:
        prototypes = {f"prototypes/{name}.png": shot for name, shot in shots.items()}
        pixels = {path: _pixels(shot) for path, shot in prototypes.items()}
        given = {RESOURCES + name: content for name, content in draft.resources.items()}
        given |= {BRIEFS[draft.level]: draft.brief.encode()} if draft.brief else {}
        content = [draft.level, digest_files(given), digest_files(draft.solution), [*node_rows("", draft.workflows)]]
        identity = digest(HASH_SCHEME, self.spec.track, page.id, content)[:20]
        given |= {path: shot.png for path, shot in prototypes.items()}
        measures = {f"{name}.json": shot.to_json().encode() for name, shot in shots.items()}
        files = [
            *file_rows(worker.blobs, identity, GIVEN, given, pixels),
            *file_rows(worker.blobs, identity, SOLUTION, draft.solution),
            *file_rows(worker.blobs, identity, MEASURES, measures),
        ]
        project = (
            job.ref.name if isinstance(job.ref, OwnSiteRef) else f"{slug(draft.subcategory) or 'site'}-{identity[:8]}"
        )
        item: dict[str, object] = {"id": identity, "split": "test", "cell": job.cell, "project": project}
        item |= {"page_id": page.id, "site_id": page.site_id, "domain": page.domain, "language": page.language}
        item |= {name: getattr(draft, name) for name in ("level", "category", "subcategory", "family", "description")}
        item |= {"viewport": next(iter(draft.workflows.values())).viewport, "static": draft.is_static}
        item |= {"network": draft.network, "prototypes": len(shots), "cases": count_cases(draft.workflows)}
        rows: dict[str, Sequence[Row]] = {
            ITEMS.name: [dict.fromkeys(ITEMS.columns) | item | dict(draft.columns)],
            NODES.name: [*node_rows(identity, draft.workflows)],
            FILES.name: files,
        }
        return Attempt([], rows, [row["blob"] for row in files], digest(pixels, draft.brief))


def _pixels(shot: Snapshot) -> str:
    return pixel_digest(shot.pixels)
