"""A folder of generated files, which takes the place of an earlier one of its kind and of nothing else."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest, digest_file
from uidiff.store.build import Build
from uidiff.store.publishing import SYSTEM_FILES, draft_beside, refuse_to_lose

_DIGESTS = ".uidiff-digests.json"
"""Of the files as they were written. A folder from an earlier release has none."""


@dataclass(frozen=True)
class GeneratedFolder:
    kind: str
    """For messages, such as `a report`."""
    listed: Callable[[Path], Collection[str]]
    """The files that an earlier one in this folder says are its own."""

    def require_replaceable(self, to: Path, build: Build) -> None:
        remedy = "Choose a new or empty folder for --to."
        if to.is_relative_to(build.path) or Path.cwd().is_relative_to(to):
            raise InputError(f"{to} lies in the build, or is or holds the working folder. {remedy}")
        if to.exists() and not to.is_dir():
            raise InputError(f"{to} is a file, not a folder. {remedy}")
        ours = {_DIGESTS, *self.listed(to)}
        refuse_to_lose(to, (name for name in files_in(to) if name not in ours), self.kind, remedy)
        with suppress(OSError, TypeError, ValueError):
            written = set(json.loads((to / _DIGESTS).read_bytes()))
            if edited := [name for name, now in _digests(to).items() if now not in written]:
                raise InputError(f"{to / edited[0]} has been edited and would be lost. Move it, or change --to.")

    @contextmanager
    def replacing(self, to: Path, build: Build) -> Iterator[Path]:
        """An empty folder to fill, which then becomes `to`."""
        self.require_replaceable(to, build)
        with draft_beside(to) as draft:
            yield draft
            (draft / _DIGESTS).write_text(json.dumps(sorted(_digests(draft).values())), encoding="utf-8")
            self.require_replaceable(to, build)
            if to.exists():
                to.rename(draft.with_name("previous"))  # removed with the draft's own folder
            draft.rename(to)


def _digests(folder: Path) -> dict[str, str]:
    return {name: digest(name, digest_file(folder / name))[:20] for name in files_in(folder) if name != _DIGESTS}


def files_in(folder: Path) -> Iterator[str]:
    for path in folder.rglob("*"):
        if (path.is_symlink() or not path.is_dir()) and path.name not in SYSTEM_FILES:
            yield path.relative_to(folder).as_posix()
