"""Writes a viewer as static files."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from uidiff.publish.folders import Generated
from uidiff.publish.viewer.site import Site
from uidiff.store.build import Build

_LISTING = "files.txt"
_HEADING = "# Written by `uidiff view`, which replaces this folder only while it holds nothing else."


def write_site(site: Site, to: Path, progress: Callable[[int, int], None]) -> None:
    names = [*site.files, *site.images]
    with Generated("a viewer", _listed).replacing(to, site.build) as draft:
        for folder in {(draft / name).parent for name in names}:
            folder.mkdir(exist_ok=True)
        for done, name in enumerate(names, 1):
            if name in site.files:
                (draft / name).write_bytes(site.files[name]())
            else:
                _link_or_copy(site.build, site.images[name], draft / name)
            progress(done, len(names))
        (draft / _LISTING).write_text("\n".join([_HEADING, *sorted(names), ""]), encoding="utf-8")


def _link_or_copy(build: Build, path: str, target: Path) -> None:
    source = build.path / path
    if not source.is_symlink():  # a link could lead anywhere, so its content must pass the digest
        with suppress(OSError):
            os.link(source, target)
            return
    target.write_bytes(build.read(path))


def _listed(folder: Path) -> set[str]:
    listing = folder / _LISTING
    lines = listing.read_text(encoding="utf-8", errors="replace").splitlines() if listing.is_file() else []
    return {_LISTING, *lines} if lines[:1] == [_HEADING] else set()
