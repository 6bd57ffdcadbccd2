"""Putting a finished folder in place in one step, without ever deleting what is not a build."""

import ctypes
import os
import shutil
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from uidiff.core.errors import InputError
from uidiff.core.files import locked
from uidiff.store.blobs import NAME
from uidiff.store.build import BLOBS, blob_path
from uidiff.store.manifest import FILE, Manifest, read_manifest
from uidiff.store.tables import table_path

LITTER = {".DS_Store", "Thumbs.db"}
_DRAFT = ".uidiff-draft-"


@contextmanager
def draft_beside(destination: Path) -> Iterator[Path]:
    """An empty, hidden folder on the destination's disk. It is removed afterwards; a killed run's, by the next run."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    home = destination.parent / f"{_DRAFT}{uuid.uuid4().hex[:12]}"
    with locked(destination.parent):
        _remove_abandoned_drafts(destination.parent)
        (home / "draft").mkdir(parents=True)
        in_use = FileLock(home / "lock")
        in_use.acquire()
    try:
        yield home / "draft"
    finally:
        shutil.rmtree(home, ignore_errors=True)
        in_use.release()


def replaceable_build(out: Path) -> Manifest | None:
    """The build that a new one would replace, if any. Raises InputError if anything else would be lost."""
    remedy = "Choose another --out, or move it away."
    if Path.cwd().is_relative_to(out):
        raise InputError(
            f"{out} is the working folder or holds it, and a build replaces its folder. Choose another --out."
        )
    if not out.exists():
        return None
    if not out.is_dir():
        raise InputError(f"{out} is a file, not a folder. {remedy}")
    present = {entry.name for entry in out.iterdir()} - LITTER
    if not present:
        return None
    try:
        manifest = read_manifest(out)
    except InputError:
        raise InputError(f"{out} is not empty and is not a build that this uidiff can read. {remedy}") from None
    foreign = sorted(present - {FILE, BLOBS, *(table_path(out, name).name for name in manifest.tables)})
    for folder, _, files in os.walk(out / BLOBS):
        names = (Path(folder, file).relative_to(out / BLOBS).as_posix() for file in files if file not in LITTER)
        foreign += [blob_path(name) for name in names if not NAME.fullmatch(name)]
    if foreign:
        raise InputError(f"{out} holds {foreign[0]}, which is no part of the build and would be lost. {remedy}")
    return manifest


def publish(draft: Path, out: Path, *, complete: bool) -> Path:
    """Move a finished build to `out`; or to `<out>.partial`, if it is incomplete and would replace a complete one."""
    with locked(out.parent):
        previous = replaceable_build(out)
        if previous and previous.complete and not complete:
            out = out.with_name(f"{out.name}.partial")
            replaceable_build(out)
        if not out.exists():
            draft.rename(out)
        elif not _exchange(draft, out):
            aside = out.rename(out.with_name(f"{out.name}.previous-{uuid.uuid4().hex[:6]}"))
            draft.rename(out)
            shutil.rmtree(aside)
    return out


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders atomically, where the system can."""
    library, paths = ctypes.CDLL(None), (os.fsencode(first), os.fsencode(second))
    swap, working_folder = 2, -100
    if sys.platform == "darwin":
        return bool(library.renamex_np(*paths, swap) == 0)
    if not hasattr(library, "renameat2"):
        return False
    return bool(library.renameat2(working_folder, paths[0], working_folder, paths[1], swap) == 0)


def _remove_abandoned_drafts(folder: Path) -> None:
    for home in folder.glob(f"{_DRAFT}*"):
        with suppress(Timeout, OSError), FileLock(home / "lock", blocking=False):
            shutil.rmtree(home, ignore_errors=True)
