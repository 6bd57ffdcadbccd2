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
from uidiff.corpus.synth.catalogue import PAGES_PER_SITE, Catalogue, built_in
from uidiff.corpus.synth.folder import AddedFiles, catalogue_with, read_folder
from uidiff.corpus.synth.page import classes, synthesise
from uidiff.corpus.synth.site import SiteDesign, design_site
from uidiff.corpus.synth.trial import try_pages
from uidiff.corpus.tailwind import tailwind_version
from uidiff.spec.corpus import Corpus, Source, Synthetic

_stylesheets: WeakKeyDictionary[WorkerContext, dict[AddedFiles | None, str]] = WeakKeyDictionary()


@dataclass(frozen=True)
class _Series:
    """One `synthetic` source."""

    number: int
    seed: Seed
    settings: Synthetic
    rules: CurationRules
    files: AddedFiles | None

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_with(self.files) if self.files else built_in()

    @cached_property
    def key(self) -> str:
        settings = self.settings.model_dump(exclude={"folder"})
        return digest(self.number, self.seed, settings, self.rules.key, *([self.files.digests] if self.files else []))

    @cached_property
    def domains(self) -> tuple[str, ...]:
        return tuple(sorted(set(self.settings.domains or self.catalogue.default_domains)))

    @cached_property
    def languages(self) -> tuple[tuple[str, float], ...]:
        return tuple(sorted((self.settings.languages or self.catalogue.language_shares).items()))

    def domains_in(self, language: str) -> list[str]:
        return [domain for domain in self.domains if language in self.catalogue.languages_of(domain)]


@dataclass(frozen=True)
class BuiltInPage:
    series: _Series
    index: int

    @property
    def source(self) -> str:
        return f"builtin:{self.series.number}/{self.index}"

    @property
    def licence(self) -> str | None:
        """Only the spec can say what licence a folder's text is under."""
        return self.series.rules.licence or (None if self.series.files else "MIT")

    @property
    def content_key(self) -> str:
        return digest("builtin", self.series.key, self.index)

    @property
    def site(self) -> SiteDesign:
        """Its design, which is known without composing the page."""
        series = self.series
        return design_site(
            series.seed, self.index // PAGES_PER_SITE, series.domains, series.languages, series.catalogue
        )

    @property
    def labels(self) -> Labels:
        site = self.site
        return Labels(site.id, site.domain, site.language)

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        series, stylesheet = self.series, _stylesheet(worker, self.series)
        made = synthesise(
            series.seed,
            self.index,
            series.domains,
            dict(series.languages),
            stylesheet=f"../{stylesheet}",
            catalogue=series.catalogue,
            density=series.settings.density,
            charts=series.settings.charts,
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
            files = read_folder(source.synthetic.folder) if source.synthetic.folder else None
            self._series.append(_Series(number, own_seed, source.synthetic, CurationRules.of(source, corpus), files))

    def __call__(self, number: int) -> BuiltInPage:
        index, turn = divmod(number, len(self._series))
        return BuiltInPage(self._series[turn], index)

    def subjects(self) -> dict[tuple[str, str], float]:
        """The share of pages that each domain has in each language."""
        shares: dict[tuple[str, str], float] = defaultdict(float)
        for series in self._series:
            whole = len(self._series) * sum(share for _, share in series.languages)
            for language, share in series.languages:
                written = series.domains_in(language)
                for domain in written:
                    shares[domain, language] += share / whole / len(written)
        return dict(shares)

    def added_files(self) -> dict[str, str]:
        """A digest of each file in the sources' folders. A later source's have its number before their names."""
        return {
            f"{series.number + 1}:{name}" if series.number else name: content
            for series in self._series
            if series.files
            for name, content in series.files.digests.items()
        }


def check_folder(source: Source, corpus: Corpus) -> None:
    """Raises SpecError with the mistakes in a `synthetic` source's folder."""
    assert source.synthetic and source.synthetic.folder
    files = read_folder(source.synthetic.folder)
    series = _Series(0, 0, source.synthetic, CurationRules.of(source, corpus), files)
    subjects = [(domain, code) for code, share in series.languages if share for domain in series.domains_in(code)]
    try_pages(catalogue_with(files), subjects)


def _stylesheet(worker: WorkerContext, series: _Series) -> str:
    """The blob that all of a source's pages link to."""
    known = _stylesheets.setdefault(worker, {})
    name = known.get(series.files)
    if name is None or not (worker.blobs.root / name).is_file():
        # A page's id covers its stylesheet, so this comment brings every added file into the build's hash.
        comment = f"/* {digest(series.files.digests)} */\n" if series.files else ""
        used = classes(series.catalogue)
        key = digest(worker.environment, tailwind_version(), used, comment)
        name = worker.cache.get("builtin-stylesheet", key)
        if name is None:
            name = worker.blobs.put((worker.tailwind.stylesheet(used) + comment).encode(), "css")
            worker.cache.put("builtin-stylesheet", key, name, [name])
        known[series.files] = name
    return name
