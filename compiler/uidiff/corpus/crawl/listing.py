"""From a list, a sitemap or a ranking to the URLs of pages."""

import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal

from uidiff.core.errors import InputError
from uidiff.core.seeds import Seed
from uidiff.corpus.crawl.login import LogIn
from uidiff.corpus.crawl.rankings import top_sites
from uidiff.corpus.crawl.sitemaps import Report, list_sitemap
from uidiff.corpus.crawl.sites import pages_of
from uidiff.corpus.crawl.urllists import read_url_list
from uidiff.spec.crawl import Crawl

_SITES_AT_ONCE = 8
_log = logging.getLogger(__name__)


def list_urls(
    kind: Literal["urls", "sitemap", "ranking"],
    location: str,
    settings: Crawl,
    seed: Seed,
    report: Report = _log.warning,
) -> list[str]:
    """Each page once, in a repeatable order. `report` is told of dead sites and of sitemaps that were left out."""
    if settings.storage_state and not settings.is_from_manifest and Path(settings.storage_state).exists():
        LogIn(Path(settings.storage_state))  # a bad file is found now, and not by the first worker
    if kind == "urls":
        urls = read_url_list(Path(location))
    elif kind == "sitemap":
        urls = list_sitemap(location, settings, report)
    else:
        urls = _expand(top_sites(Path(location), settings.top, seed), settings, seed, report)
    if not urls:
        raise InputError(f"{location} lists no pages; check that it is the right file, and not empty")
    return list(dict.fromkeys(urls))


def _expand(sites: list[str], settings: Crawl, seed: Seed, report: Report) -> list[str]:
    def visit(site: str) -> tuple[list[str], list[str]]:
        notes: list[str] = []
        return pages_of(site, settings, seed, notes.append), notes

    urls = []
    with ThreadPoolExecutor(_SITES_AT_ONCE) as pool:
        for pages, notes in pool.map(visit, sites):
            urls += pages
            for note in notes:
                report(note)
    return urls
