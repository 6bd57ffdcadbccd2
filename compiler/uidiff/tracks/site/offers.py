"""The cells of a `site` spec, and what is offered to each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from uidiff.core.hashing import Seed, digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.listing import Listing, foresee
from uidiff.corpus.page import Labels, Page, PageRef, WorkerContext
from uidiff.corpus.sources.builtin import BuiltInPage
from uidiff.corpus.synth.catalogue import PAGES_PER_SITE
from uidiff.corpus.synth.site import SiteDesign, design_site
from uidiff.engine.contracts import Cell
from uidiff.spec.checks.quotas import built_in_names
from uidiff.tracks.site.bundles import bundle
from uidiff.tracks.site.frontend.linked import LinkedSite, linked_sites
from uidiff.tracks.site.own import OwnSite
from uidiff.tracks.site.spec import SiteSpec
from uidiff.tracks.site.tables import LEVELS

WEBPAGE, FRONTEND, WEBSITE = LEVELS


@dataclass(frozen=True)
class Design:
    """One look for an application."""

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


def cells_of(spec: SiteSpec, sites: int | None = None) -> list[Cell]:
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


def offered(spec: SiteSpec, listing: Listing) -> tuple[Listing, list[Cell]]:
    linked = linked_sites(listing.finite, spec.frontend) if spec.quota.frontend else []
    cells = cells_of(spec, None if listing.endless else len(linked))
    own = [OwnSite(name, task.solution, task.subcategory) for name, task in spec.tasks.items()]
    for site in own:
        site.check()
    quotas = {cell.name: cell.quota for cell in cells}
    designs = [
        Design(name, application.subcategory, spec.seed, number)
        for name, application in spec.applications.items()
        if (quota := quotas.get(f"{WEBSITE}:{name}"))
        for number in range(max(spec.search.patience, 2 * quota))
    ]
    finite: list[PageRef] = [*listing.finite, *linked, *own, *designs]
    endless = partial(_one_for_each_site, listing.endless) if listing.endless else None
    finite.sort(key=lambda ref: ref.source)
    offer = replace(listing, finite=finite, endless=endless, foresee=_foresee, serves=_serves, generated=len(designs))
    return offer, cells


def _one_for_each_site(built_in: Callable[[int], PageRef], number: int) -> PageRef:
    """No two tasks share a design, or one's solution would be a start on the other."""
    page = built_in(number)
    assert isinstance(page, BuiltInPage)
    return replace(page, index=page.index * PAGES_PER_SITE)


def _foresee(ref: PageRef) -> Labels:
    return ref.labels if isinstance(ref, Design | OwnSite | LinkedSite) else foresee(ref)


def _serves(ref: PageRef, cell: str) -> bool:
    if isinstance(ref, Design):
        return cell == f"{WEBSITE}:{ref.application}"
    if isinstance(ref, OwnSite):
        return cell == f"task:{ref.name}"
    if isinstance(ref, LinkedSite):
        return cell == FRONTEND
    return cell == WEBPAGE or (cell == FRONTEND and isinstance(ref, BuiltInPage))
