"""Pages on this machine, and the folders and zip files that hold them."""

import os
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from uidiff.core.errors import InputError, PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.corpus.curate.curation import curate
from uidiff.corpus.curate.rules import Rules
from uidiff.corpus.freeze import freeze
from uidiff.corpus.page import Page, Workshop
from uidiff.corpus.resources import Fetcher, Refusal
from uidiff.corpus.sources.fetcher import TreeFetcher, url_of
from uidiff.corpus.sources.trees import Folder, Tree, Zip
from uidiff.corpus.sources.unopened import Unopened

ROOT_SITE = "(root)"
_SUFFIXES = (".html", ".htm")


class Place(Protocol):
    def serve(self) -> tuple[str, Fetcher]:
        """The page's URL and what answers for it, or PageSkipped."""


@dataclass(frozen=True, slots=True)
class LocalPage(Unopened):
    site_id: str
    place: Place

    def prepare(self, workshop: Workshop, viewport: Viewport) -> Page:
        url, fetcher = self.place.serve()
        frozen = freeze(url, fetcher, workshop, viewport)
        return curate(self.source, self.site_id, frozen, self.rules, workshop, viewport)


@dataclass(frozen=True, slots=True)
class _File:
    tree: Tree
    path: str

    def serve(self) -> tuple[str, Fetcher]:
        if isinstance(found := self.tree.read(self.path), Refusal):
            raise PageSkipped(found.reason, found.hint)
        return url_of(self.path), TreeFetcher(self.tree, _sub_folder(self.path))


def list_folder(location: str, rules: Rules) -> Iterator[LocalPage]:
    tree, paths = _open(existing(location, "a folder or zip file of HTML pages"))
    pages = sorted(path for path in paths if path.lower().endswith(_SUFFIXES))
    if not pages:
        raise InputError(f"{location} holds no .html or .htm file; give a folder or zip file that has pages")
    for path in pages:
        source = printable(path)
        yield LocalPage(source, rules, _sub_folder(source) or ROOT_SITE, _File(tree, path))


def existing(location: str, wanted: str) -> Path:
    if not os.path.exists(location):  # noqa: PTH110 (pathlib raises on a name that is too long)
        raise InputError(f"{location} does not exist; give the path of {wanted}")
    return Path(location).resolve()


def printable(path: str) -> str:
    """One spelling on every file system, which can be stored as UTF-8 whatever bytes the name has."""
    return unicodedata.normalize("NFC", os.fsencode(path).decode(errors="backslashreplace"))


def _open(path: Path) -> tuple[Tree, Iterator[str]]:
    if path.is_dir():
        return Folder(path), Folder(path).paths()
    if path.suffix.lower() in _SUFFIXES:
        return Folder(path.parent), iter([path.name])
    if path.suffix.lower() == ".parquet":
        raise InputError(f"{path} is not a folder or a zip file; list it in corpus.sources as parquet: {path.name}")
    return Zip(path), Zip(path).paths()


def _sub_folder(path: str) -> str:
    return path.partition("/")[0] if "/" in path else ""
