"""Built-in pages: endless, already static, and made without a browser."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from weakref import WeakKeyDictionary

from uidiff.core.hashing import DRAWN, Seed, digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.curate.curation import CurationRules, curate_built_in
from uidiff.corpus.page import Frozen, Labels, Page, WorkerContext
from uidiff.corpus.synth.catalogue import PAGES_PER_SITE, domain_names, language_shares, languages_of
from uidiff.corpus.synth.page import classes, synthesise
from uidiff.corpus.synth.site import SiteDesign, design_site
from uidiff.corpus.tailwind import tailwind_version
from uidiff.spec.corpus import Corpus, Source, Synthetic

_stylesheets: WeakKeyDictionary[WorkerContext, str] = WeakKeyDictionary()


@dataclass(frozen=True)
class _Series:
    """One `synthetic` source."""

    number: int
    seed: Seed
    settings: Synthetic
    rules: CurationRules

    @cached_property
    def key(self) -> str:
        return digest(self.number, self.seed, self.settings.model_dump(), self.rules.key)

    @cached_property
    def domains(self) -> tuple[str, ...]:
        return tuple(sorted(set(self.settings.domains or domain_names())))

    @cached_property
    def languages(self) -> tuple[tuple[str, float], ...]:
        return tuple(sorted((self.settings.languages or language_shares()).items()))


@dataclass(frozen=True)
class BuiltInPage:
    series: _Series
    index: int

    @property
    def source(self) -> str:
        return f"builtin:{self.series.number}/{self.index}"

    @property
    def licence(self) -> str:
        return self.series.rules.licence or "MIT"

    @property
    def content_key(self) -> str:
        return digest("builtin", self.series.key, self.index)

    @property
    def site(self) -> SiteDesign:
        """Its design, which is known without composing the page."""
        return design_site(self.series.seed, self.index // PAGES_PER_SITE, self.series.domains, self.series.languages)

    @property
    def labels(self) -> Labels:
        site = self.site
        return Labels(site.id, site.domain, site.language)

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        series, stylesheet = self.series, _stylesheet(worker)
        made = synthesise(
            series.seed, self.index, series.domains, dict(series.languages), stylesheet=f"../{stylesheet}"
        )
        html = worker.blobs.put(made.html.encode(), "html")
        frozen = Frozen(html, (stylesheet,), tailwind_version(), vector_only=True)
        page = Page(self.source, frozen, made.site_id, made.domain, made.language, self.licence)
        return replace(page, fingerprints=curate_built_in(page, made.html, series.rules, worker, viewport))


class BuiltInPages:
    """Page number n of all `synthetic` sources, which take turns."""

    def __init__(self, sources: Sequence[Source], corpus: Corpus, seed: Seed, track: str) -> None:
        self._series = []
        for number, source in enumerate(sources):
            assert source.synthetic is not None
            # With one seed, two sources would repeat each other's designs.
            own_seed = int(digest(seed, number)[:12], 16) if number else seed
            # Text equals no spec's number, so no two tracks share a page; and it stays out of the sites' ids.
            if track != "spot" or isinstance(seed, str) or seed in DRAWN:
                own_seed = digest(track, seed, number)
            self._series.append(_Series(number, own_seed, source.synthetic, CurationRules.of(source, corpus)))

    def __call__(self, number: int) -> BuiltInPage:
        index, turn = divmod(number, len(self._series))
        return BuiltInPage(self._series[turn], index)

    def subjects(self) -> dict[tuple[str, str], float]:
        """The share of pages that each domain has in each language."""
        shares: dict[tuple[str, str], float] = defaultdict(float)
        for series in self._series:
            whole = len(self._series) * sum(share for _, share in series.languages)
            for language, share in series.languages:
                written = [domain for domain in series.domains if language in languages_of(domain)]
                for domain in written:
                    shares[domain, language] += share / whole / len(written)
        return dict(shares)


def _stylesheet(worker: WorkerContext) -> str:
    """The blob that every built-in page links to."""
    name = _stylesheets.get(worker)
    if name is None or not (worker.blobs.root / name).is_file():
        key = digest(worker.environment, tailwind_version(), classes())
        name = worker.cache.get("builtin-stylesheet", key)
        if name is None:
            name = worker.blobs.put(worker.tailwind.stylesheet(classes()).encode(), "css")
            worker.cache.put("builtin-stylesheet", key, name, [name])
        _stylesheets[worker] = name
    return name
