"""From a list, a sitemap or a ranking to the URLs of pages."""

import logging
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

import httpx

from uidiff.core.errors import InputError
from uidiff.core.hashing import Seed, fraction_for
from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.addresses import BadUrl, host_of, is_address, parse_url
from uidiff.corpus.crawl.fetcher import CrawlFetcher, Robots
from uidiff.corpus.crawl.lists import read_url_list, top_sites
from uidiff.corpus.crawl.login import Login
from uidiff.corpus.crawl.pins import claim, pins_folder
from uidiff.corpus.crawl.sitemaps import BadSitemap, Warn, fetch_sitemap, list_sitemap
from uidiff.spec.corpus import Crawl

_NOT_A_PAGE = re.compile(r"\.(pdf|jpe?g|png|gif|webp|avif|svg|mp[34]|webm|zip|gz|xml|json|txt|csv|docx?|xlsx?|pptx?)$")

_SITES_AT_ONCE = 8
_log = logging.getLogger(__name__)


def _pages_of(site: str, settings: Crawl, seed: Seed, warn: Warn) -> list[str]:
    """Never empty: a dead site gives its home page, so that the build records why it was skipped."""
    home, fetcher = _find_home(site, settings)
    robots = fetcher.robots(home)
    if robots.closed:
        warn(f"{site} cannot be crawled: {robots.closed.reason}: {robots.closed.hint}")
        return [str(home)]
    hosts = {_without_www(home), _without_www(parse_url(robots.found_at or str(home)))}
    chosen: list[str] = []
    problems: list[str] = []
    for text in _in_seeded_order(_listed_pages(home, robots, settings, seed, problems.append), seed):
        url = parse_url(text)
        is_page = _without_www(url) in hosts and not _NOT_A_PAGE.search(url.path.lower())
        if is_page and not fetcher.robots(url).refusal(url):
            chosen.append(text)
            if len(chosen) == settings.pages_per_site:
                break
    if not chosen:
        cause = problems[0] if problems else "its sitemaps list no page of its own that robots.txt allows"
        warn(f"{site} gives only its home page: {cause}")
    return chosen or [str(home)]


def _find_home(site: str, settings: Crawl) -> tuple[httpx.URL, CrawlFetcher]:
    """A bare domain does not say which scheme answers, or whether it needs `www`."""
    homes = [parse_url(site if "://" in site else f"https://{site}")]
    if "://" not in site:
        host = host_of(homes[0])
        if "." in host and not is_address(host) and not host.startswith("www."):
            homes.append(parse_url(f"https://www.{site}"))
        homes.append(parse_url(f"http://{site}"))
    fetcher = CrawlFetcher(str(homes[0]), settings)
    for home in homes:
        closed = fetcher.robots(home).closed
        if not closed or closed.reason not in ("unreachable", "timed out"):
            return home, fetcher
    return homes[0], fetcher


def _listed_pages(home: httpx.URL, robots: Robots, settings: Crawl, seed: Seed, warn: Warn) -> set[str]:
    """From a seeded sample of the site's sitemaps, going down each index as it is met."""
    declared = set()
    for text in robots.rules.sitemaps:
        try:
            declared.add(str(parse_url(text, home)))
        except BadUrl as error:
            warn(f"a Sitemap line of its robots.txt cannot be used: {error}")
    usual = str(home.join("/sitemap.xml"))
    waiting = [*_in_seeded_order(declared, seed), usual]
    read: set[str] = set()
    pages: set[str] = set()
    while waiting and len(read) < limits.SITEMAP_FILES_PER_RANKED_SITE:
        url = waiting.pop(0)
        if url in read or (pages and url == usual and usual not in declared):
            continue
        read.add(url)
        try:
            sitemap = fetch_sitemap(url, settings)
        except BadSitemap as error:
            warn(str(error))
            continue
        if sitemap.is_index:
            waiting[:0] = _in_seeded_order(set(sitemap.urls(warn)), seed)
        else:
            pages.update(sitemap.urls(warn))
    return pages


def _in_seeded_order(urls: set[str], seed: Seed) -> list[str]:
    return sorted(urls, key=lambda url: fraction_for(seed, "crawl", url))


def _without_www(url: httpx.URL) -> str:
    return host_of(url).removeprefix("www.")


def list_urls(
    kind: Literal["urls", "sitemap", "ranking"],
    location: str,
    settings: Crawl,
    seed: Seed,
    warn: Warn = _log.warning,
) -> list[str]:
    """Each page once, in a repeatable order. `warn` is told of dead sites and of sitemaps that were left out."""
    log_in = Path(settings.storage_state) if settings.storage_state and not settings.is_from_manifest else None
    if log_in and log_in.exists():
        Login(log_in)  # a bad file is found now, and not by the first worker
    if kind == "urls":
        urls = read_url_list(Path(location))
    elif kind == "sitemap":
        urls = list_sitemap(location, settings, warn)
    else:
        urls = _expand(top_sites(Path(location), settings.top, seed), settings, seed, warn)
    if not urls:
        raise InputError(f"{location} lists no pages; check that it is the right file, and not empty")
    if log_in and log_in.exists():
        for host in sorted({urlsplit(url).netloc for url in urls}):
            claim(pins_folder(settings), host, log_in)
    return list(dict.fromkeys(urls))


def _expand(sites: list[str], settings: Crawl, seed: Seed, warn: Warn) -> list[str]:
    def visit(site: str) -> tuple[list[str], list[str]]:
        notes: list[str] = []
        return _pages_of(site, settings, seed, notes.append), notes

    urls = []
    with ThreadPoolExecutor(_SITES_AT_ONCE) as pool:
        for pages, notes in pool.map(visit, sites):
            urls += pages
            for note in notes:
                warn(note)
    return urls
