"""Files that processes share, and folders of files in memory or on disk. One that an agent wrote is untrusted."""

import ctypes
import fcntl
import os
import posixpath
import stat
import sys
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest, digest_bytes, digest_file

Files = Mapping[str, bytes]
"""Contents by relative path, with `/` between the parts."""
LARGEST_FILE = 64 * 2**20
_FICLONE = 0x40049409


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def clone_file(source: Path, copy: Path) -> bool:
    """Make a copy-on-write clone, where the file system can. Unlike a link, it outlives any change to `source`."""
    if sys.platform == "darwin":
        return bool(ctypes.CDLL(None).clonefile(os.fsencode(source), os.fsencode(copy), 0) == 0)
    with suppress(OSError), source.open("rb") as original, copy.open("wb") as clone:
        fcntl.ioctl(clone, _FICLONE, original.fileno())
        return True
    return False


@contextmanager
def locked(folder: Path, *, shared: bool = False, wait: bool = True) -> Iterator[None]:
    """Lock a folder itself, so that no lock file is left in it. Unless it may `wait`, it raises BlockingIOError."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            raise
        except OSError:  # some network file systems cannot lock a folder
            pass
        yield
    finally:
        os.close(descriptor)


def is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return bool(path.parts) and not path.is_absolute() and ".." not in path.parts and "\0" not in name


class Folder(Files):
    """Reads on demand, and holds only plain files of up to `LARGEST_FILE` bytes. No link leads out of it."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def __getitem__(self, name: str) -> bytes:
        if file := self.file(name):
            return file.read_bytes()
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self.file(name) is not None

    def __iter__(self) -> Iterator[str]:
        found = (Path(folder, name) for folder, _, names in os.walk(self.path) for name in names)
        return iter(sorted(name for path in found if (name := path.relative_to(self.path).as_posix()) in self))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def file(self, name: str) -> Path | None:
        try:
            path = (self.path / name).resolve()
            facts = path.stat()
        except (OSError, ValueError, RuntimeError):
            return None
        is_plain = stat.S_ISREG(facts.st_mode) and facts.st_size <= LARGEST_FILE and os.access(path, os.R_OK)
        return path if is_plain and path.is_relative_to(self.path) else None


class Overlay(Files):
    """Some files with others put over them. None hides a file. Those beneath are still read on demand."""

    def __init__(self, beneath: Files, over: Mapping[str, bytes | None]) -> None:
        self._beneath, self._over = beneath, over

    def __getitem__(self, name: str) -> bytes:
        plain = posixpath.normpath(name)
        content = self._over[plain] if plain in self._over else self._beneath[name]
        if content is None:
            raise KeyError(name)
        return content

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(name for name in {*self._beneath, *self._over} if self._over.get(name, b"") is not None))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def write_files(folder: Path, files: Files) -> None:
    """Into a folder that holds no links."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        if not is_inside(name):
            raise InputError(f"{name!r} is not a path inside a folder. Run `uidiff verify --digests` on the build.")
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        if content.startswith(b"#!"):
            path.chmod(0o755)


def digest_files(files: Files) -> str:
    if isinstance(files, Folder):
        return digest({name: digest_file(files.path / name) for name in files})
    return digest({name: digest_bytes(content) for name, content in files.items()})
