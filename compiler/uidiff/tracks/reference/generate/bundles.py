"""What tickets are sampled from: a lead page with the pages that may join it, or a user's own task."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest, rng_for
from uidiff.core.viewport import Viewport
from uidiff.corpus.curate.curation import CurationRules
from uidiff.corpus.listing import Listing
from uidiff.corpus.page import Labels, Page, PageRef, WorkerContext
from uidiff.corpus.sources.local import list_folder
from uidiff.corpus.synth.catalogue import PAGES_PER_SITE
from uidiff.spec.corpus import Source
from uidiff.tracks.reference.generate.designs import DesignedPage, family
from uidiff.tracks.reference.spec import OwnReference, ReferenceSpec

OWN = "own"


@dataclass(frozen=True)
class Bundle:
    """Splits and confidence intervals use the site of its lead page."""

    lead: PageRef
    others: Sequence[PageRef]
    task: str | None = None
    """The name of a user's own task, whose references these all are."""

    @property
    def source(self) -> str:
        return f"task:{self.task}" if self.task else self.lead.source

    @property
    def licence(self) -> str | None:
        return self.lead.licence

    @property
    def content_key(self) -> str | None:
        keys = [ref.content_key for ref in (self.lead, *self.others)]
        return digest(keys) if all(keys) else None

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        page = self.lead.prepare(worker, viewport)
        if self.task:  # two tasks may well lead with one page, so neither is a duplicate
            page = replace(
                page, source=self.source, fingerprints={"structure": self.source, "visual": digest(self.source)}
            )
        return page


def bundled(listing: Listing, spec: ReferenceSpec) -> Listing:
    endless = listing.endless and _one_page_a_site(listing.endless)
    built_in = [endless(n) for n in range(spec.references.pool)] if endless and spec.generated_kinds else []

    def with_companions(lead: PageRef, pool: Sequence[PageRef]) -> Bundle:
        count = spec.references.candidates
        sampled = rng_for(spec.seed, "companions", lead.source).sample(pool, min(len(pool), count + 1))
        return Bundle(lead, [ref for ref in sampled if ref.source != lead.source][:count])

    def generated(number: int) -> Bundle:
        assert endless
        if not spec.designs:
            return with_companions(endless(number), built_in)
        lead, *others = family(endless, spec.seed, number, spec.designs.closeness)
        return Bundle(lead, others)

    def predict_labels(ref: PageRef) -> Labels:
        if isinstance(ref, Bundle) and isinstance(ref.lead, DesignedPage):
            return ref.lead.labels
        return listing.predict_labels(ref.lead) if isinstance(ref, Bundle) else Labels()

    def serves(ref: PageRef, cell: str) -> bool:
        task = ref.task if isinstance(ref, Bundle) else None
        return cell == f"{OWN}/{task}" if task else not cell.startswith(f"{OWN}/")

    everything = [*listing.finite, *built_in]
    finite = [with_companions(ref, everything) for ref in listing.finite if spec.generated_kinds]
    for name, task in spec.tasks.items():
        lead, *others = (_own_page(spec, name, each) for each in task.references)
        finite.append(Bundle(lead, others, name))
    return replace(
        listing,
        finite=sorted(finite, key=lambda bundle: bundle.source),
        endless=generated if built_in else None,
        predict_labels=predict_labels,
        serves=serves,
    )


def _one_page_a_site(endless: Callable[[int], PageRef]) -> Callable[[int], PageRef]:
    """Siblings share a design, so they would make poor references for one task."""
    return lambda n: endless(n * PAGES_PER_SITE + n % PAGES_PER_SITE)


def _own_page(spec: ReferenceSpec, task: str, reference: OwnReference) -> PageRef:
    path = Path(reference.page)
    if not path.is_file() or path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"tasks.{task} has the reference {path}, which is not an HTML file. Give the path of one.")
    rules = CurationRules.of(Source(folder=reference.page, licence=reference.licence), spec.corpus)
    page = next(list_folder(reference.page, rules))
    return replace(page, site_id=page.source)
