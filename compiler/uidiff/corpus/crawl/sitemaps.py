"""Sitemaps: XML or text, packed or not, and indexes of them."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import cast

import httpx
from lxml import etree

from uidiff.core.errors import InputError
from uidiff.core.text import as_text, read_text
from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.addresses import BadUrl, parse_url
from uidiff.corpus.crawl.fetcher import CrawlFetcher
from uidiff.corpus.crawl.http import TRY_AGAIN
from uidiff.corpus.page import Refusal
from uidiff.spec.corpus import Crawl

Warn = Callable[[str], None]
_ENTRY_OF = {"urlset": "url", "sitemapindex": "sitemap"}


class BadSitemap(InputError):
    """One sitemap cannot be fetched or parsed. The others are still read."""


@dataclass(frozen=True)
class Sitemap:
    name: str
    base: httpx.URL | None
    """Where it was fetched from. None for a file."""
    is_index: bool
    entries: list[tuple[int, str]]
    """Each address as written, with its line."""

    def urls(self, warn: Warn) -> Iterator[str]:
        """A bad entry in the user's own file is an error. A site's sitemap is not theirs to fix."""
        problems = []
        for line, text in self.entries:
            try:
                yield str(parse_url(text, self.base if text.startswith("/") else None))
            except BadUrl as error:
                problems.append(f"{self.name}, line {line}: not a usable URL: {error}")
                if self.base is None:
                    raise BadSitemap(f"{problems[0]}; fix or remove the entry") from None
        if problems:
            warn(f"{problems[0]}; entries left out of this sitemap: {len(problems)}")


def list_sitemap(location: str, settings: Crawl, warn: Warn) -> list[str]:
    """Every page of a sitemap, or of all the sitemaps under an index, in their order."""
    if location.lower().startswith(("http://", "https://")):
        try:
            root = fetch_sitemap(str(parse_url(location)), settings)
        except BadUrl as error:
            raise InputError(f"the sitemap's URL cannot be used: {error}") from None
    else:
        root = _parse(read_text(Path(location), limits.FILE_BYTES), location, None)
    pages: dict[str, None] = {}
    known, waiting = {root.name}, list[str]()
    for sitemap in chain([root], _fetch_each(waiting, settings, warn)):
        urls = dict.fromkeys(sitemap.urls(warn))
        if sitemap.is_index:
            waiting += [url for url in reversed(urls) if url not in known]
            known.update(urls)
        else:
            pages |= urls
        if len(known) > limits.SITEMAP_FILES:
            raise InputError(f"{root.name} leads to over {limits.SITEMAP_FILES:,} sitemaps; name some of them instead")
        if len(pages) > limits.SITEMAP_URLS:
            raise InputError(f"{location} lists over {limits.SITEMAP_URLS:,} pages; name some of its sitemaps instead")
    return list(pages)


def _fetch_each(stack: list[str], settings: Crawl, warn: Warn) -> Iterator[Sitemap]:
    """The caller may add to `stack` between sitemaps."""
    while stack:
        try:
            yield fetch_sitemap(stack.pop(), settings)
        except BadSitemap as error:
            warn(f"a sitemap was left out: {error}")


def fetch_sitemap(url: str, settings: Crawl) -> Sitemap:
    answer = CrawlFetcher(url, settings).fetch(url)
    if isinstance(answer, Refusal):
        raise BadSitemap(f"{url}: {answer.reason}: {answer.hint}")
    if answer.status >= 300:
        raise BadSitemap(f"{url} gave HTTP {answer.status}; check the address, or {TRY_AGAIN}")
    try:
        text = as_text(answer.body, url, limits.FILE_BYTES)
    except InputError as error:
        raise BadSitemap(str(error)) from None
    return _parse(text, url, httpx.URL(answer.url))


def _parse(text: str, name: str, base: httpx.URL | None) -> Sitemap:
    content = text.lstrip("\ufeff \t\r\n")  # many sites print empty lines before the XML declaration
    if content.startswith("<"):
        return _parse_xml(content, name, base, lines_before=text[: len(text) - len(content)].count("\n"))
    lines = ((number, line.strip("\ufeff\x1a").strip()) for number, line in enumerate(io.StringIO(text, None), 1))
    return Sitemap(name, base, False, [(number, line) for number, line in lines if line and line[0] != "#"])


def _parse_xml(text: str, name: str, base: httpx.URL | None, lines_before: int) -> Sitemap:
    if text[:14].lower().startswith(("<!doctype html", "<html")):
        raise BadSitemap(f"{name} is a web page, not a sitemap; look for a Sitemap line in the site's robots.txt")
    if "<!ENTITY" in text:
        raise BadSitemap(f"{name} declares XML entities, which a sitemap may not; write their text in place")
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, no_network=True, load_dtd=False, remove_comments=True
    )
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise BadSitemap(
            f"{name}, line {(error.lineno or 1) + lines_before}: the XML is not well formed; "
            "check that the file is whole, and that each & is written as &amp;"
        ) from None
    namespace, brace, kind = root.tag.rpartition("}")
    if kind not in _ENTRY_OF:
        raise BadSitemap(f"{name} is not a sitemap: it starts with <{kind}>, not <urlset> or <sitemapindex>")
    places = root.iterfind(f"{{*}}{_ENTRY_OF[kind]}/{namespace}{brace}loc")
    entries = [(cast(int, place.sourceline) + lines_before, (place.text or "").strip()) for place in places]
    return Sitemap(name, base, kind == "sitemapindex", entries)
