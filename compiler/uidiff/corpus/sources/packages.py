"""Pages in npm packages. An archive is fetched once, kept with the pins, and checked against its hash at every use."""

import base64
import hashlib
import json
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from posixpath import dirname, join, normpath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from uidiff.core.errors import InputError
from uidiff.core.files import is_inside
from uidiff.core.hashing import digest
from uidiff.core.paths import cache_home, pins_home
from uidiff.corpus.curate.curation import CurationRules
from uidiff.corpus.npm import download
from uidiff.corpus.sources.local import LocalPage, TreeFile, is_page, printable, without_frames
from uidiff.corpus.sources.photos import TreeWithoutPhotos
from uidiff.corpus.sources.trees import ZipTree
from uidiff.spec.corpus import Corpus, Source
from uidiff.spec.diagnostics import quoted

_MAX_UNPACKED_BYTES = 4 * 2**30


class _Package(NamedTuple):
    tree: ZipTree
    integrity: str
    licence: str | None
    """The source's, or else the package's own."""


def list_package(source: Source, corpus: Corpus) -> Iterator[LocalPage]:
    """Versions of one package share most of their design, so they are one site."""
    assert source.package is not None
    tree, _, licence = _open(source)
    if licence and source.photo_licence not in (None, licence):
        licence = " AND ".join(f"({each})" if " OR " in each else each for each in (licence, source.photo_licence))
    rules = replace(CurationRules.of(source, corpus), licence=licence)
    served = TreeWithoutPhotos(tree) if corpus.photos == "replace" and not source.photo_licence else tree
    for path in _pages(tree, source):
        site = f"npm:{source.package.rpartition('@')[0]}"
        yield LocalPage(f"{source.package}/{printable(path)}", rules, site, TreeFile(served, path))


def with_packages_pinned(corpus: Corpus) -> Corpus:
    """Each package gets its hash and its licence, so that a manifest records them and `reproduce` checks the hash."""

    def pinned(source: Source) -> Source:
        _, integrity, licence = _open(source)
        return source.model_copy(update={"integrity": integrity, "licence": licence})

    return corpus.model_copy(update={"sources": tuple(pinned(s) if s.package else s for s in corpus.sources)})


def _pages(tree: ZipTree, source: Source) -> list[str]:
    paths = sorted(tree.paths())
    globs = [source.pages] if isinstance(source.pages, str) else source.pages or ["**"]
    chosen: set[str] = set()
    for glob in globs:
        parts = normpath(glob.removeprefix("!")).split("/")
        found = {path for path in paths if _matches(path.split("/"), parts) and is_page(tree, path)}
        if not found:
            folders = list(dict.fromkeys(join(dirname(path), "*.html") for path in paths if path.endswith(".html")))
            examples = ", ".join(map(quoted, sorted(folders, key=len)[:5]))
            remedy = f"set pages to a glob such as {examples}" if folders else "choose a package that has HTML files"
            raise InputError(f"{source.package} has no page that matches {quoted(glob)}; {remedy}")
        chosen = chosen - found if glob.startswith("!") else chosen | found
    if not chosen:
        raise InputError(f"pages leaves no page of {source.package}; start with a glob that has no !, as in **/*.html")
    return without_frames(tree, sorted(chosen))


def _matches(names: Sequence[str], globs: Sequence[str]) -> bool:
    """`**` is any number of folders. Sets of positions keep a glob with many of them from taking for ever."""
    reached = {0}
    for glob in globs:
        if glob == "**":
            reached = set(range(min(reached, default=len(names) + 1), len(names) + 1))
        else:
            reached = {at + 1 for at in reached if at < len(names) and fnmatchcase(names[at], glob)}
    return len(names) in reached


def _open(source: Source) -> _Package:
    assert source.package is not None
    pin = pins_home() / "packages" / f"{source.package}.tgz"
    if pin.is_file():
        return _read(pin, source, f"If the copy is at fault, delete {pin} to fetch it again.")
    pin.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=pin.parent, prefix=".") as scratch:
        archive = download(source.package, Path(scratch), anonymous=source.is_from_manifest)
        package = _read(archive, source, "Check which registry npm uses, or choose another version.")
        archive.replace(pin)
    return package


def _read(archive: Path, source: Source, remedy: str) -> _Package:
    with archive.open("rb") as file:
        integrity = f"sha512-{base64.b64encode(hashlib.file_digest(file, 'sha512').digest()).decode()}"
    if source.integrity not in (None, integrity):
        raise InputError(
            f"{source.package} has changed: its integrity hash is {integrity}, and the spec pins {source.integrity}. "
            f"{remedy} To accept other contents, change `integrity`."
        )
    tree = ZipTree(cache_home() / "packages" / f"{digest(integrity)[:32]}.zip")
    if not (tree.file.exists() and _is_whole(tree.file, tree.file.stat().st_mtime_ns)):
        try:
            _repack(archive, tree.file)
        except (tarfile.TarError, zlib.error, EOFError, ValueError) as error:
            raise InputError(f"The archive of {source.package} cannot be used: {error}. {remedy}") from None
    return _Package(tree, integrity, source.licence or _declared_licence(tree))


@cache
def _is_whole(file: Path, _version: int) -> bool:
    """A damaged file in it would otherwise be missing from a page, and change the build."""
    try:
        with zipfile.ZipFile(file) as packed:
            return packed.testzip() is None
    except (zipfile.BadZipFile, OSError, EOFError, ValueError, RuntimeError):
        return False


def _repack(archive: Path, to: Path) -> None:
    """Into a zip file, which can be read in place: no name in the archive ever becomes a name on disk."""
    to.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=to.parent, prefix=".") as scratch, tarfile.open(archive, "r:*") as tar:
        with zipfile.ZipFile(Path(scratch, to.name), "w") as packed:
            for path, member in _files(tar).items():
                with packed.open(f"package/{printable(path)}", "w", force_zip64=True) as file:
                    content = tar.extractfile(member)
                    assert content is not None
                    shutil.copyfileobj(content, file)
        Path(scratch, to.name).replace(to)


def _files(tar: tarfile.TarFile) -> dict[str, tarfile.TarInfo]:
    """As npm installs them: without the top folder, and without links."""
    files, size = {}, 0
    for member in tar:
        name = member.name.replace("\\", "/")
        if name != "." and not is_inside(name):
            raise ValueError(f"the path {quoted(member.name)} leaves the archive")
        path = normpath(name).partition("/")[2]
        target = normpath(join(dirname(path), member.linkname) if member.issym() else member.linkname)
        if target != "." and not is_inside(target):
            raise ValueError(f"the link {quoted(member.name)} leaves the archive")
        if (size := size + member.size) > _MAX_UNPACKED_BYTES:
            raise ValueError(f"it unpacks to over {_MAX_UNPACKED_BYTES >> 30} GiB")
        if member.isfile() and path:
            files[path] = member
    return files


def _declared_licence(tree: ZipTree) -> str | None:
    data = tree.read("package.json")
    try:
        fields = json.loads(data) if isinstance(data, bytes) else {}
        declared = fields.get("license") or fields.get("licenses") or []
        # Old packages give an object, or a list of them to choose from.
        choices = declared if isinstance(declared, list) else [declared]
        licence = " OR ".join(each["type"] if isinstance(each, dict) else each for each in choices).strip()
    except (ValueError, AttributeError, KeyError, TypeError):
        return None
    return licence if licence and not licence.upper().startswith(("UNLICENSED", "SEE LICEN")) else None
