"""The files of a local source. Paths use `/`, start at the source's root, and never lead out of it."""

import os
import posixpath
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol
from urllib.parse import unquote

from uidiff.core.errors import InputError
from uidiff.core.text import decode_text
from uidiff.corpus.page import Refusal

MAX_FILE_BYTES = 100 * 2**20
MAX_UNPACKED_BYTES = 50 * 2**30
_MAX_LINKS = 8
_NAME_ENCODINGS = ("cp437", "gbk", "cp932", "cp949", "cp950", "cp866", "cp850", "cp852", "cp857", "cp720", "cp874")
_PAGES_FOR_NAMES = 200

MISSING = Refusal("missing", "the source has no such file; add it, or if it lies in a folder above, give that folder")
OUTSIDE = Refusal("outside the source", "copy the file into the source, or choose a folder that holds both")
TOO_LARGE = Refusal("too large", f"a file may have up to {MAX_FILE_BYTES >> 20} MiB")


class Tree(Protocol):
    def read(self, path: str) -> bytes | Refusal:
        """Failing an exact match, letter case and Unicode form are ignored, as on the machines where sites are made."""


def _is_ignored(name: str) -> bool:
    """Such a file or folder is not searched for pages."""
    return name.startswith(".") or name in ("__MACOSX", "node_modules")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


@dataclass(frozen=True)
class FolderTree:
    root: Path
    """With its links resolved."""

    def paths(self) -> Iterator[str]:
        for folder, folders, files in os.walk(self.root, onerror=_refuse_unreadable):
            folders[:] = [name for name in folders if not _is_ignored(name)]
            yield from (Path(folder, name).relative_to(self.root).as_posix() for name in files if not _is_ignored(name))

    def read(self, path: str) -> bytes | Refusal:
        try:
            found = self.root
            for name in path.split("/"):
                found = _entry(found, name)
                if name == ".." or found.is_symlink():  # nothing else can lead out, and resolving is slow
                    found = Path(os.path.realpath(found, strict=True))  # or a loop would leave the rest unresolved
                    if not found.is_relative_to(self.root):
                        return OUTSIDE
            if not found.is_file():  # reading a pipe or a device might never end
                return MISSING
            return TOO_LARGE if found.stat().st_size > MAX_FILE_BYTES else found.read_bytes()
        except PermissionError:
            return Refusal("unreadable", "you have no permission to read it")
        except (OSError, ValueError):  # ValueError: a NUL in the name
            return MISSING


def _entry(folder: Path, name: str) -> Path:
    if os.path.lexists(exact := folder / name):
        return exact
    wanted = _folded(name)
    return folder / min((each for each in os.listdir(folder) if _folded(each) == wanted), default=name)  # noqa: PTH208


def _refuse_unreadable(error: OSError) -> None:
    raise InputError(f"{error.filename} cannot be listed ({error.strerror}); make it readable, or move it away")


class _Index(NamedTuple):
    archive: zipfile.ZipFile
    members: dict[str, zipfile.ZipInfo]
    by_folded: dict[str, str]


@dataclass(frozen=True)
class ZipTree:
    """It is read in place, so no name in it can write anywhere."""

    file: Path

    def paths(self) -> Iterator[str]:
        return (path for path in self._index().members if not any(map(_is_ignored, path.split("/"))))

    def read(self, path: str) -> bytes | Refusal:
        archive, members, by_folded = self._index()
        for _ in range(_MAX_LINKS):
            member = members.get(path) or members.get(by_folded.get(_folded(path), ""))
            if member is None:
                return MISSING
            if member.file_size > MAX_FILE_BYTES:
                return TOO_LARGE
            try:
                with archive.open(member) as file:
                    data = file.read(member.file_size + 1)  # a bare read() unpacks it all, whatever size it claims
            except (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError) as error:
                return Refusal("unreadable", f"{error}; pack the zip file again")
            if not stat.S_ISLNK(member.external_attr >> 16):
                return data
            path = posixpath.normpath(posixpath.join(posixpath.dirname(path), os.fsdecode(data)))
            if path.startswith(("/", "../")):
                return OUTSIDE
        return MISSING

    def _index(self) -> _Index:
        status = self.file.stat()
        return _open_zip(self.file, (status.st_mtime_ns, status.st_size, os.getpid()))


@lru_cache(maxsize=4)
def _open_zip(file: Path, _version: object) -> _Index:
    """The version includes the process, since forked workers must not share a file position."""
    try:
        try:
            archive = zipfile.ZipFile(file, metadata_encoding="utf-8")  # macOS writes UTF-8 without saying so
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(file, metadata_encoding=_name_encoding(file))
    except (zipfile.BadZipFile, OSError, NotImplementedError, UnicodeDecodeError) as error:
        raise InputError(f"{file} cannot be read as a zip file ({error}); give a folder or a whole zip file") from None
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise InputError(f"{file} has a password; unpack it, and give the folder")
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise InputError(f"{file} unpacks to over {MAX_UNPACKED_BYTES >> 30} GiB; split it, or give it as a folder")
    members = _without_wrapper(dict(_files_in(archive)))
    return _Index(archive, members, {_folded(path): path for path in sorted(members, reverse=True)})


def _name_encoding(file: Path) -> str:
    """Windows writes names in the user's code page, and does not say which. The pages mention some of the names."""
    with zipfile.ZipFile(file) as archive:
        members, texts = archive.infolist(), []
        pages = [each for each in members if each.filename.lower().endswith((".html", ".htm", ".css"))]
        for page in pages[:_PAGES_FOR_NAMES]:
            with suppress(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError), archive.open(page) as opened:
                texts.append(unquote(decode_text(opened.read(2**20), is_html=True)))
    written = [each.orig_filename.encode("cp437") for each in members if not each.flag_bits & 0x800]
    text = "".join(texts)

    def mentioned(encoding: str) -> int:
        try:
            names = {name for each in written for name in re.split(r"[/\\]", each.decode(encoding))}
        except UnicodeDecodeError:
            return -1
        return sum(name in text for name in sorted(name for name in names if not name.isascii())[:_PAGES_FOR_NAMES])

    return max(_NAME_ENCODINGS, key=mentioned)


def _files_in(archive: zipfile.ZipFile) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")  # as some Windows tools write it
        path = posixpath.normpath(name).lstrip("/")
        if not name.endswith("/") and not path.startswith("../"):
            yield path, member


def _without_wrapper(members: dict[str, zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """Zipping a folder puts everything under its name, which must not matter."""
    tops = {"".join(path.partition("/")[:2]) for path in members if not _is_ignored(path.partition("/")[0])}
    if len(tops) != 1 or not (wrapper := tops.pop()).endswith("/"):
        return members
    return {path.removeprefix(wrapper): member for path, member in members.items() if path.startswith(wrapper)}
