"""The pages that a corpus offers, listed without opening any."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from uidiff.core.hashing import Seed
from uidiff.corpus.curate.curation import Rules
from uidiff.corpus.page import Labels, PageRef
from uidiff.corpus.sources.builtin import BuiltInPage, BuiltInPages
from uidiff.corpus.sources.local import LocalPage, list_folder
from uidiff.corpus.sources.parquet import list_parquet
from uidiff.corpus.sources.web import WebPage, list_web
from uidiff.spec.corpus import Corpus, Source


def foresee(ref: PageRef) -> Labels:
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
    foresee: Callable[[PageRef], Labels] = foresee
    serves: Callable[[PageRef, str], bool] = lambda ref, cell: True
    """Whether a ref may be tried for a cell. It must say the same of every built-in page."""
    generated: int = 0
    """How many of `finite` a track made up itself."""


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
        for crawled in list_web(source, corpus, seed):
            pages.setdefault(crawled.source, crawled)
    return Listing([pages[name] for name in sorted(pages)], endless, endless.subjects() if endless else {})


def _local_pages(source: Source, corpus: Corpus) -> Iterator[LocalPage]:
    rules = Rules.of(source, corpus)
    if source.parquet is not None:
        return list_parquet(source.parquet, source.column, rules)
    assert source.folder is not None
    return list_folder(source.folder, rules)
