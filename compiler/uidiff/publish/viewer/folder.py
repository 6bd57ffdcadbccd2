"""Writes a viewer as static files."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.publish.viewer.site import Site
from uidiff.store.build import Build
from uidiff.store.publishing import draft_beside

_LISTING = "files.txt"
_HEADING = "# Written by `uidiff view`, which replaces this folder only while it holds nothing else."
_LITTER = re.compile(r"\.DS_Store|Thumbs\.db")


def write_site(site: Site, to: Path, progress: Callable[[int, int], None]) -> None:
    _require_replaceable(to, site.build)
    names = [*site.files, *site.images]
    with draft_beside(to) as draft:
        for folder in {(draft / name).parent for name in names}:
            folder.mkdir(exist_ok=True)
        for done, name in enumerate(names, 1):
            if name in site.files:
                (draft / name).write_bytes(site.files[name]())
            else:
                _link_or_copy(site.build, site.images[name], draft / name)
            progress(done, len(names))
        (draft / _LISTING).write_text("\n".join([_HEADING, *sorted(names), ""]), encoding="utf-8")
        if to.exists():
            to.rename(draft.with_name("previous"))  # removed with the draft's own folder
        draft.rename(to)


def _link_or_copy(build: Build, path: str, target: Path) -> None:
    source = build.path / path
    if not source.is_symlink():  # a link could lead anywhere, so its content must pass the digest
        with suppress(OSError):
            os.link(source, target)
            return
    target.write_bytes(build.read(path))


def _require_replaceable(to: Path, build: Build) -> None:
    remedy = "Choose a new or empty folder for --to."
    if to.is_relative_to(build.path) or Path.cwd().is_relative_to(to):
        raise InputError(f"{to} lies in the build, or is or holds the working folder. {remedy}")
    if not to.exists():
        return
    if not to.is_dir():
        raise InputError(f"{to} is a file, not a folder. {remedy}")
    listing = to / _LISTING
    lines = listing.read_text(encoding="utf-8", errors="replace").splitlines() if listing.is_file() else []
    ours = {_LISTING, *lines} if lines[:1] == [_HEADING] else set()
    for path in to.rglob("*"):
        name = path.relative_to(to).as_posix()
        if name not in ours and not _LITTER.fullmatch(path.name) and (path.is_symlink() or not path.is_dir()):
            raise InputError(f"{to} holds {name}, which is no part of a viewer and would be lost. {remedy}")
