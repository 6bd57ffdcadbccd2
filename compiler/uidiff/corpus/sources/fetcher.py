"""Serves a local source to its pages, as if it were a site."""

import os
import posixpath
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from uidiff.corpus.resources import Refusal, Resource
from uidiff.corpus.sources.trees import MISSING, OUTSIDE, Tree
from uidiff.store.blobs import media_type

HOST = "source.invalid"
_REMOTE = Refusal("remote", "local pages never use the network; save the file in the source, and link to the copy")
_MEDIA_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".xhtml": "application/xhtml+xml"}


def url_of(path: str) -> str:
    return f"http://{HOST}/{quote(os.fsencode(path))}"


@dataclass(frozen=True)
class Document:
    """A source of one page and no other file."""

    body: bytes

    def read(self, path: str) -> bytes | Refusal:
        return self.body if path == "page.html" else Refusal("missing", "this page came without files of its own")


@dataclass(frozen=True)
class TreeFetcher:
    tree: Tree
    site: str = ""
    """The sub-folder in which a path is tried if the root lacks it, since a site's pages take that for `/`."""
    charset: str | None = None

    def fetch(self, url: str) -> Resource | Refusal:
        try:
            parts = urlsplit(url)
        except ValueError:
            return MISSING
        if parts.scheme == "file":
            return OUTSIDE
        if parts.scheme != "http" or parts.netloc != HOST:
            return _REMOTE
        path = unquote(parts.path, errors="surrogateescape") or "/"
        path = posixpath.normpath(path.lstrip("/") + ("index.html" if path.endswith("/") else ""))
        if path.partition("/")[0] == "..":
            return OUTSIDE
        body = self.tree.read(path)
        if body == MISSING and self.site:
            body = self.tree.read(f"{self.site}/{path}")
        return body if isinstance(body, Refusal) else Resource(url, body, self._content_type(path.lower()))

    def _content_type(self, path: str) -> str:
        # A file on disk declares no charset from outside, so the browser must be left to find it.
        kind = _MEDIA_TYPES.get(posixpath.splitext(path)[1]) or media_type(path).partition(";")[0]
        return f"{kind}; charset={self.charset}" if self.charset else kind


def serve_document(html: str | bytes) -> tuple[str, TreeFetcher]:
    """The URL and the fetcher of a page that has no files of its own. Text overrules any charset that it names."""
    if isinstance(html, bytes):
        return url_of("page.html"), TreeFetcher(Document(html))
    return url_of("page.html"), TreeFetcher(Document(html.encode(errors="replace")), charset="utf-8")
