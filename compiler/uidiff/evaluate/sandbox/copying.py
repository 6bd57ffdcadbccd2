"""Copying and removing a folder that an untrusted command has written, and may still be writing."""

import os
import shutil
import stat
import subprocess
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from uidiff.evaluate.sandbox.config import WORK

MOST_BYTES, MOST_FILES, LONGEST_PATH = 2 * 2**30, 200_000, 768
_NO_LINK = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK


class TooLarge(Exception):
    def __str__(self) -> str:
        return f"over {MOST_BYTES // 2**30} GiB, over {MOST_FILES:,} files or a path of over {LONGEST_PATH} bytes"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp()).resolve()
    try:
        yield folder
    finally:
        remove(folder)


def remove(folder: Path) -> None:
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():  # it is locked, or too deep for Python
        for command in (["chmod", "-R", "u+rwX"], ["rm", "-rf"]):
            subprocess.run([*command, folder], capture_output=True, check=False)


def copy_folder(source: Path, target: Path, leave_out: Collection[Path] = ()) -> None:
    """Plain files, folders and links, without following any. Raises TooLarge, with a part copied."""
    size = count = 0

    def copy(parent: int | None, name: str, place: PurePath) -> None:
        nonlocal size, count
        facts = os.lstat(name, dir_fd=parent)
        size, count = size + facts.st_size, count + 1
        if size > MOST_BYTES or count > MOST_FILES or len(os.fsencode(place)) > LONGEST_PATH or len(place.parts) > 100:
            raise TooLarge
        if stat.S_ISLNK(facts.st_mode) and parent is not None:
            (target / place).symlink_to(_movable(os.readlink(name, dir_fd=parent), place, source))
        elif stat.S_ISDIR(facts.st_mode):
            (target / place).mkdir(exist_ok=True)
            with _opened(parent, name) as folder:
                for child in os.listdir(folder):  # noqa: PTH208 (by descriptor, so that no link is slipped in)
                    if source / place / child not in leave_out and _is_text(child):
                        copy_if_there(folder, child, place / child)
        elif stat.S_ISREG(facts.st_mode):
            with _opened(parent, name) as file, (target / place).open("wb") as written:
                while chunk := os.read(file, min(2**20, facts.st_size - written.tell())):
                    written.write(chunk)
            (target / place).chmod(0o755 if facts.st_mode & stat.S_IXUSR else 0o644)

    def copy_if_there(parent: int | None, name: str, place: PurePath) -> None:
        with suppress(FileNotFoundError, PermissionError, NotADirectoryError, IsADirectoryError, BlockingIOError):
            copy(parent, name, place)

    target.mkdir(parents=True, exist_ok=True)
    copy_if_there(None, str(source), PurePath())


@contextmanager
def _opened(parent: int | None, name: str) -> Iterator[int]:
    try:
        descriptor = os.open(name, _NO_LINK, dir_fd=parent)
    except OSError as error:  # unreadable, gone, or turned into a link
        raise FileNotFoundError(name) from error
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _is_text(name: str) -> bool:
    """A name that is not UTF-8 cannot be written to a table, nor asked for by a page."""
    return name.encode(errors="replace").decode() == name


def _movable(link: str, place: PurePath, source: Path) -> str:
    """An absolute link into the folder still leads there."""
    for root in (WORK, source):
        if PurePath(link).is_relative_to(root):
            return os.path.relpath(link, (root / place).parent)
    return link
