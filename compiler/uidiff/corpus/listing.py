"""Lists the pages of a corpus, local and on the web, without loading any."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

from uidiff.core.errors import PageSkipped
from uidiff.core.hashing import Seed
from uidiff.core.viewport import Viewport
from uidiff.corpus.curate.curation import CurationRules, ListedPage, curate
from uidiff.corpus.curate.duplicates import LISTED_AS
from uidiff.corpus.curate.filters import blocked_host
from uidiff.corpus.freeze.freezer import freeze
from uidiff.corpus.page import Fetcher, Labels, Page, PageRef, Refusal, Resource, WorkerContext
from uidiff.corpus.sources.builtin import BuiltInPage, BuiltInPages
from uidiff.corpus.sources.local import LocalPage, list_folder
from uidiff.corpus.sources.packages import list_package
from uidiff.corpus.sources.parquet import list_parquet
from uidiff.spec.corpus import Corpus, Crawl, Source


@dataclass(frozen=True, slots=True)
class WebPage(ListedPage):
    settings: Crawl

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        """A page that was redirected is filed under its final URL."""
        from uidiff.corpus.crawl.fetcher import CrawlFetcher

        fetcher = _Blocking(CrawlFetcher(self.source, self.settings), self.rules.block.hosts)
        found = fetcher.fetch(self.source)
        if isinstance(found, Refusal):
            raise PageSkipped(found.reason, found.hint)
        frozen = freeze(self.source, fetcher, worker, viewport)
        page = curate(found.url, urlsplit(found.url).hostname or "", frozen, self.rules, worker, viewport)
        return replace(page, fingerprints={**page.fingerprints, LISTED_AS: self.source})


@dataclass(frozen=True)
class _Blocking:
    fetcher: Fetcher
    hosts: tuple[str, ...]

    def fetch(self, url: str) -> Resource | Refusal:
        if refusal := self._refusal(url):
            return refusal
        found = self.fetcher.fetch(url)
        return found if isinstance(found, Refusal) else self._refusal(found.url) or found

    def _refusal(self, url: str) -> Refusal | None:
        host = blocked_host(url, self.hosts)
        return Refusal("blocked", f"{host} is in corpus.block.hosts") if host else None


def predict_labels(ref: PageRef) -> Labels:
    """A real page's language is in its text, and a redirect may take a URL to another site."""
    if isinstance(ref, BuiltInPage):
        return ref.labels
    if isinstance(ref, LocalPage):
        return Labels(ref.site_id, ref.rules.domain)
    return Labels(domain=ref.rules.domain) if isinstance(ref, WebPage) else Labels()


@dataclass(frozen=True)
class Listing:
    finite: Sequence[PageRef]
    """Sorted by source."""
    endless: Callable[[int], PageRef] | None
    """Built-in page number n, if the corpus has built-in pages."""
    subjects: Mapping[tuple[str, str], float] = field(default_factory=dict)
    """The share of built-in pages that each domain has in each language."""
    predict_labels: Callable[[PageRef], Labels] = predict_labels
    serves: Callable[[PageRef, str], bool] = lambda ref, cell: True
    """Whether a ref may be tried for a cell. It must say the same of every built-in page."""
    generated: int = 0
    """How many of `finite` a track made up itself."""
    added_files: Mapping[str, str] = field(default_factory=dict)
    """A digest of each file that the spec adds to the built-in pages."""


def list_pages(corpus: Corpus, seed: Seed, track: str = "spot") -> Listing:
    """Raises InputError for a source that is missing or has no pages."""
    built_in = [source for source in corpus.sources if source.synthetic is not None]
    endless = BuiltInPages(built_in, corpus, seed, track) if built_in else None
    pages: dict[str, PageRef] = {}
    local = (source for source in corpus.sources if source.kind in ("folder", "parquet"))
    for number, source in enumerate(local, 1):
        for page in _local_pages(source, corpus):
            # Only the place in the spec can tell two sources apart, since their own names must not matter.
            if number > 1:
                page = replace(page, site_id=f"{number}:{page.site_id}")
            while page.source in pages:
                page = replace(page, source=f"{number}:{page.source}")
            pages[page.source] = page
    for source in corpus.sources:
        for named in list_package(source, corpus) if source.package else _web_pages(source, corpus, seed):
            pages.setdefault(named.source, named)
    subjects, added = (endless.subjects(), endless.added_files()) if endless else ({}, {})
    return Listing([pages[name] for name in sorted(pages)], endless, subjects, added_files=added)


def _local_pages(source: Source, corpus: Corpus) -> Iterator[LocalPage]:
    rules = CurationRules.of(source, corpus)
    if source.parquet is not None:
        return list_parquet(source.parquet, source.column, rules)
    assert source.folder is not None
    return list_folder(source.folder, rules)


def _web_pages(source: Source, corpus: Corpus, seed: Seed) -> list[WebPage]:
    """Nothing for a source of another kind."""
    for kind in ("urls", "sitemap", "ranking"):
        if location := getattr(source, kind):
            from uidiff.corpus.crawl.listing import list_urls  # slow to import, and most corpora are not crawled

            rules = CurationRules.of(source, corpus)
            return [WebPage(url, rules, corpus.crawl) for url in list_urls(kind, location, corpus.crawl, seed)]
    return []
