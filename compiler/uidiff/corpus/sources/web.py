"""Pages on the web: URL lists, sitemaps and rankings."""

from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from uidiff.core.errors import InputError, PageSkipped
from uidiff.core.hashing import Seed
from uidiff.core.viewport import Viewport
from uidiff.corpus.curate.curation import Rules, curate
from uidiff.corpus.curate.duplicates import LISTED_AS
from uidiff.corpus.curate.filters import blocked_host
from uidiff.corpus.freeze import freeze
from uidiff.corpus.page import Fetcher, Page, Refusal, Resource, WorkerContext
from uidiff.corpus.sources.unopened import Unopened
from uidiff.spec.corpus import Corpus, Crawl, Source


@dataclass(frozen=True, slots=True)
class WebPage(Unopened):
    settings: Crawl

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        """A page that was redirected is filed under its final URL."""
        from uidiff.corpus.crawl import CrawlFetcher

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


def list_web(source: Source, corpus: Corpus, seed: Seed) -> list[WebPage]:
    """Nothing for a source of another kind."""
    for kind in ("urls", "sitemap", "ranking"):
        if location := getattr(source, kind):
            from uidiff.corpus.crawl import list_urls  # it brings in an HTTP client, which most corpora do not need

            rules = Rules.of(source, corpus)
            if not (urls := list_urls(kind, location, corpus.crawl, seed)):
                raise InputError(f"{location} leads to no page; check it, or remove the source")
            return [WebPage(url, rules, corpus.crawl) for url in urls]
    return []
