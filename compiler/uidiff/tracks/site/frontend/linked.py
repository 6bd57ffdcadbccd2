"""Sites of linked pages among a user's own files."""

import posixpath
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from lxml.etree import ParserError

from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Labels, Page, PageRef, Refusal, WorkerContext
from uidiff.corpus.sources.local import ROOT_SITE, LocalPage
from uidiff.tracks.site.bundles import bundle
from uidiff.tracks.site.resources import whole_solution
from uidiff.tracks.site.spec import Frontend
from uidiff.tracks.site.unpacking import parsed, unpack

_SCRIPT = Path(__file__).with_suffix(".js")
_HOMES = ("index.html", "index.htm")
_MOST_TRIED = 20
"""Pages that are read in search of one that links to another."""
_DEADLINE = 180


@dataclass(frozen=True)
class LinkedSite:
    home: LocalPage
    pages: Sequence[LocalPage]
    settings: Frontend
    content_key = None

    @property
    def source(self) -> str:
        return f"site:{self.home.source}"

    @property
    def licence(self) -> str | None:
        return self.home.licence

    @property
    def labels(self) -> Labels:
        return Labels(self.home.site_id, self.home.rules.domain)

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        """Follow the links that a visitor can see, breadth first, and freeze the pages that they lead to."""
        refs, first = {ref.source: ref for ref in self.pages}, self.home.prepare(worker, viewport)
        frozen, tried, outline = [first], {first.source}, []
        for page in frozen:
            found = self._survey(worker, page)
            for link in found["links"]:
                target = link["target"] = resolved(link["href"], page.source, self.home.source, refs)
                if target and target not in tried and link["is_usable"] and len(frozen) < self.settings.pages:
                    tried.add(target)
                    with suppress(PageSkipped):
                        frozen.append(refs[target].prepare(worker, viewport))
            outline.append({"source": page.source, "html": page.frozen.html, "assets": page.frozen.assets, **found})
        blobs = [blob for page in frozen for blob in page.blobs]
        return bundle(worker, self.source, first.labels, self.licence, {"pages": outline}, blobs)

    def _survey(self, worker: WorkerContext, page: Page) -> Any:
        site = unpack(worker.blobs, {"index.html": worker.blobs.get(page.frozen.html)}, page.frozen.assets)
        files, window = whole_solution(site.solution, site.resources), Viewport.parse(self.settings.viewport)
        with worker.live.visit(files, window, seconds=_DEADLINE) as visit:
            visit.open()
            visit.rest()
            visit.install(_SCRIPT)
            return visit.call("linksAndTexts")


def linked_sites(refs: Sequence[PageRef], settings: Frontend) -> list[LinkedSite]:
    """A folder with an index page at its top is one site. In any other, each sub-folder is one."""
    pages = [ref for ref in refs if isinstance(ref, LocalPage)]
    has_top = any(page.source.lower() in _HOMES for page in pages)
    groups = defaultdict(list)
    for page in pages:
        groups[ROOT_SITE if has_top and ":" not in page.site_id else page.site_id].append(page)
    sites = []
    for group in (group for group in groups.values() if len(group) > 1):
        sources = {page.source for page in group}
        likeliest = sorted(
            group, key=lambda page: (posixpath.basename(page.source).lower() not in _HOMES, page.source.count("/"))
        )
        for page in likeliest[:_MOST_TRIED]:
            if any(
                resolved(href, page.source, page.source, sources) not in (None, page.source) for href in _hrefs(page)
            ):
                sites.append(LinkedSite(page, group, settings))
                break
    return sites


def _hrefs(page: LocalPage) -> Iterator[str]:
    with suppress(PageSkipped, ParserError):
        url, fetcher = page.place.serve()
        if not isinstance(found := fetcher.fetch(url), Refusal):
            yield from (link.get("href", "") for link in parsed(found.body).iter("a"))


def resolved(href: str, page: str, home: str, sources: Container[str]) -> str | None:
    """The page that a link on `page` leads to, as on a server. `/` is the home page's folder, or above it."""
    try:
        parts = urlsplit(href.strip())
    except ValueError:
        return None
    if parts.scheme or parts.netloc or not parts.path:
        return None
    path = unicodedata.normalize("NFC", unquote(parts.path))
    bases = [posixpath.dirname(home), home.partition("/")[0], ""] if path.startswith("/") else [posixpath.dirname(page)]
    stems = (posixpath.join(base, path.lstrip("/")) for base in bases)
    options = (
        posixpath.normpath(name)
        for stem in stems
        for name in (stem, f"{stem}.html", *(posixpath.join(stem, index) for index in _HOMES))
    )
    return next((name for name in options if name in sources), None)
