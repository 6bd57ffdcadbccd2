"""Serves a local source to its pages, as if it were a site."""

import os
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from uidiff.corpus.page import Fetcher, Refusal, Resource
from uidiff.corpus.sources.trees import MISSING, OUTSIDE, Tree
from uidiff.store.blobs import media_type

HOST = "source.invalid"
REMOTE = Refusal("remote", "local pages never use the network; save the file in the source, and link to the copy")
_MEDIA_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".xhtml": "application/xhtml+xml"}
_VAGUE_TYPES = ("application/octet-stream", "text/plain")
_MARKUP = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:\s|<\?xml[^>]*>|<!--.*?-->)*+<(?:!doctype\s+)?(svg|html)\b", re.I | re.DOTALL
)


def url_of(path: str) -> str:
    return f"http://{HOST}/{quote(os.fsencode(path))}"


def folders_above(folder: str) -> list[str]:
    """The folder, and each that holds it, up to the source's root."""
    return [folder, *folders_above(posixpath.dirname(folder))] if folder else [""]


def content_type(path: str, body: bytes) -> str:
    """Browsers and wget save files under names that say nothing. If the content does not either, this is empty."""
    if found := _MARKUP.match(body[:4000]):
        if found[1].lower() == b"svg" and not path.lower().endswith((".html", ".htm")):
            return "image/svg+xml"
        if not path.lower().endswith(".xhtml"):
            return "text/html"
    # A file on disk declares no charset from outside, so the browser must be left to find it.
    kind = _MEDIA_TYPES.get(posixpath.splitext(path)[1].lower()) or media_type(path.lower()).partition(";")[0]
    return "" if kind in _VAGUE_TYPES else kind


@dataclass(frozen=True)
class ServedPage:
    """A page at the address where its visitors find it, and what answers for its files."""

    page: Resource
    files: Fetcher
    other_urls: tuple[str, ...] = ()
    """Where else its router may expect it."""
    is_saved: bool = False
    """A browser saved it after its scripts had run."""

    def fetch(self, url: str) -> Resource | Refusal:
        return self.page if url == self.page.url else self.files.fetch(url)


@dataclass(frozen=True)
class _SingleDocument:
    """A source of one page and no other file."""

    body: bytes

    def read(self, path: str) -> bytes | Refusal:
        return self.body if path == "page.html" else Refusal("missing", "this page came without files of its own")


@dataclass(frozen=True)
class TreeFetcher:
    tree: Tree
    folder: str = ""
    """The page's own."""
    root: str = ""
    """The folder that is served at `base`."""
    base: str = ""
    """Such as `my-repo/`."""
    hosts: frozenset[str] = frozenset()
    """Those by which the site calls itself."""
    charset: str | None = None

    def fetch(self, url: str) -> Resource | Refusal:
        try:
            parts = urlsplit(url)
        except ValueError:
            return MISSING
        if parts.scheme == "file":
            return OUTSIDE
        path = unquote(parts.path, errors="surrogateescape").lstrip("/")
        above = dict.fromkeys([*folders_above(self.root), *reversed(folders_above(self.folder))])
        is_own = parts.netloc in (HOST, *self.hosts, *filter(None, self.folder.split("/")))
        body: bytes | Refusal = MISSING
        name = ""
        if is_own and self.base and path.startswith(self.base):
            name, body = self.find([self.root], path.removeprefix(self.base), parts.query)
        if is_own and body == MISSING:
            name, body = self.find(above, path, parts.query)
        if body == MISSING and parts.netloc not in ("", HOST):  # wget gives each host a folder
            hosts = dict.fromkeys([parts.netloc, parts.netloc.replace(":", "+")])
            name, body = self.find([posixpath.join(each, host) for each in above for host in hosts], path, parts.query)
        if isinstance(body, Refusal):
            return body if is_own else REMOTE
        kind = content_type(name, body)
        return Resource(url, body, f"{kind or 'text/html'}; charset={self.charset}" if self.charset else kind)

    def find(self, folders: Iterable[str], path: str, query: str) -> tuple[str, bytes | Refusal]:
        """The file for an address, under any name that a static host would look for or that wget would give it."""
        path = posixpath.normpath(path + ("index.html" if not path or path.endswith("/") else ""))
        if path.partition("/")[0] == "..":
            return path, OUTSIDE
        queries = [each.replace("/", "%2F") for each in (unquote(query), query) if each]
        stems = dict.fromkeys([*(f"{path}{mark}{each}" for each in queries for mark in "?@"), path])
        names = [stem + ending for stem in stems for ending in ("", ".css", ".html")] + [f"{path}/index.html"]
        for name in (posixpath.join(folder, name) for folder in folders for name in names):
            if (body := self.tree.read(name)) != MISSING:
                return name, body
        return path, MISSING


def serve_document(html: str | bytes) -> tuple[str, TreeFetcher]:
    """The URL and the fetcher of a page that has no files of its own. Text overrules any charset that it names."""
    if isinstance(html, bytes):
        return url_of("page.html"), TreeFetcher(_SingleDocument(html))
    return url_of("page.html"), TreeFetcher(_SingleDocument(html.encode(errors="replace")), charset="utf-8")
