"""Pages on this machine, and the folders and zip files that hold them."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import unquote

from uidiff.browser.chromium import BrowserFault
from uidiff.core.errors import InputError, PageSkipped
from uidiff.core.text import decode_text
from uidiff.core.viewport import Viewport
from uidiff.corpus.curate.curation import CurationRules, ListedPage, curate
from uidiff.corpus.freeze.freezer import freeze
from uidiff.corpus.page import Fetcher, Frozen, Page, WorkerContext, parse_html
from uidiff.corpus.sources.fetcher import ServedPage, content_type, folders_above
from uidiff.corpus.sources.layout import ARCHIVES, saved_with, serve_file
from uidiff.corpus.sources.trees import FolderTree, Tree, ZipTree

ROOT_SITE = "(root)"
_SUFFIXES = (".html", ".htm", ".xhtml", ".xht", ".shtml", *ARCHIVES)
_SERVED_NAME = re.compile(r"[^.]*|.*\.(php|aspx?|jsp|cfm)|.*[?@].*=.*")  # as wget leaves a page
_SCRIPTED_LETTERS = 200
_FRAME = re.compile(rb"""<i?frame\s[^<>]*?(?<![\w-])src=["']?([^"'<>#?]+?)(?:["'>#?]|\s[\w-]+=)""", re.IGNORECASE)
_LINK = re.compile(rb"""<a\s[^<>]*?href=["']?([^"'<>#?]+?)(?:["'>#?]|\s[\w-]+=)""", re.IGNORECASE)


class Location(Protocol):
    def serve(self) -> tuple[str, Fetcher]:
        """The page's URL and what answers for it, or PageSkipped."""


@dataclass(frozen=True, slots=True)
class LocalPage(ListedPage):
    site_id: str
    place: Location

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        url, fetcher = self.place.serve()
        if isinstance(fetcher, ServedPage):
            frozen = _freeze_whole(fetcher, worker, viewport)
        else:
            frozen = freeze(url, fetcher, worker, viewport)
        return curate(self.source, self.site_id, frozen, self.rules, worker, viewport)


@dataclass(frozen=True, slots=True)
class TreeFile:
    tree: Tree
    path: str

    def serve(self) -> tuple[str, Fetcher]:
        served = serve_file(self.tree, self.path)
        return served.page.url, served


def _freeze_whole(served: ServedPage, worker: WorkerContext, viewport: Viewport) -> Frozen:
    """A page that comes out broken is tried at its other addresses, or as it was saved, without running its scripts."""

    def attempt(**changes: Any) -> Frozen | PageSkipped:
        page = replace(served.page, **changes)
        try:
            return freeze(page.url, replace(served, page=page), worker, viewport)
        except BrowserFault:
            raise
        except PageSkipped as skip:
            return skip

    def fault(result: Frozen | PageSkipped) -> str | None:
        return result.reason if isinstance(result, PageSkipped) else result.fault and result.fault[0]

    result = attempt()
    if served.is_saved:
        # Away from their server, scripts often wipe out what they once rendered, or render it a second time.
        saved = _text_length(served.page.body)
        kept = _text_length(worker.blobs.get(result.html)) if isinstance(result, Frozen) else 0
        if fault(result) or not 0.7 * saved <= kept <= 1.7 * saved + _SCRIPTED_LETTERS:
            result = attempt(body=re.sub(rb"(?i)<script\b", b'<script type="text/plain" ', served.page.body))
    elif fault(result) in ("blank", "empty view"):
        result = next((other for url in served.other_urls if not fault(other := attempt(url=url))), result)
    if isinstance(result, PageSkipped):
        raise result
    return result


def _text_length(html: bytes) -> int:
    root = parse_html(decode_text(html, is_html=True))
    texts = root.xpath("//body//text()[not(ancestor::script or ancestor::style or ancestor::noscript)]")
    return len("".join("".join(texts).split()))


def list_folder(location: str, rules: CurationRules) -> Iterator[LocalPage]:
    tree, paths = _open(existing(location, "a folder or zip file of HTML pages"))
    pages = without_frames(tree, sorted(path for path in paths if is_page(tree, path)))
    if not pages:
        raise InputError(f"{location} holds no .html, .xhtml or .mhtml file; give a folder or zip file that has pages")
    for path in pages:
        source = printable(path)
        site = source.partition("/")[0] if "/" in source else ROOT_SITE
        yield LocalPage(source, rules, site, TreeFile(tree, path))


def is_page(tree: Tree, path: str) -> bool:
    if path.lower().endswith(_SUFFIXES):
        return True
    body = tree.read(path) if _SERVED_NAME.fullmatch(posixpath.basename(path)) else None
    return isinstance(body, bytes) and content_type("", body) == "text/html" and not re.search(rb"<\?php|<%", body)


def without_frames(tree: Tree, pages: list[str]) -> list[str]:
    """A document that is saved with a page, or a fragment that pages only show in a frame, is no page itself."""

    def named(pattern: re.Pattern[bytes]) -> Iterator[str]:
        for page in pages:
            body, folder = tree.read(page), posixpath.dirname(page)
            for address in pattern.findall(body) if isinstance(body, bytes) else ():
                path = unquote(address.decode(errors="replace"))
                roots = folders_above(folder) if path.startswith("/") else [folder]
                yield from {posixpath.normpath(posixpath.join(root, path.lstrip("/"))) for root in roots} - {page}

    def stands_alone(page: str) -> bool:
        body = tree.read(page)
        return isinstance(body, bytes) and b"<title" in body and b"stylesheet" in body

    stems = {posixpath.splitext(page)[0] for page in pages}
    frames = {page for page in set(named(_FRAME)).intersection(pages) if not stands_alone(page)}
    if frames:
        frames.difference_update(named(_LINK))
    return [page for page in pages if page not in frames and stems.isdisjoint(saved_with(page))] or pages


def existing(location: str, wanted: str) -> Path:
    if not os.path.exists(location):  # noqa: PTH110 (pathlib raises on a name that is too long)
        raise InputError(f"{location} does not exist; give the path of {wanted}")
    return Path(location).resolve()


def printable(path: str) -> str:
    """The same on every file system, which can be stored as UTF-8 whatever bytes the name has."""
    return unicodedata.normalize("NFC", os.fsencode(path).decode(errors="backslashreplace"))


def _open(path: Path) -> tuple[Tree, Iterator[str]]:
    if path.is_dir():
        return FolderTree(path), FolderTree(path).paths()
    if path.suffix.lower() in _SUFFIXES:
        return FolderTree(path.parent), iter([path.name])
    if path.suffix.lower() == ".parquet":
        raise InputError(f"{path} is not a folder or a zip file; list it in corpus.sources as parquet: {path.name}")
    return ZipTree(path), ZipTree(path).paths()
