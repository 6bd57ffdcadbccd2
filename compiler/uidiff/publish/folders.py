"""A folder of generated files, which takes the place of an earlier one of its kind and of nothing else."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.store.build import Build
from uidiff.store.publishing import SYSTEM_FILES, draft_beside, refuse_to_lose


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
        ours = self.listed(to)
        refuse_to_lose(to, (name for name in files_in(to) if name not in ours), self.kind, remedy)

    @contextmanager
    def replacing(self, to: Path, build: Build) -> Iterator[Path]:
        """An empty folder to fill, which then becomes `to`."""
        self.require_replaceable(to, build)
        with draft_beside(to) as draft:
            yield draft
            self.require_replaceable(to, build)
            if to.exists():
                to.rename(draft.with_name("previous"))  # removed with the draft's own folder
            draft.rename(to)


def files_in(folder: Path) -> Iterator[str]:
    for path in folder.rglob("*"):
        if (path.is_symlink() or not path.is_dir()) and path.name not in SYSTEM_FILES:
            yield path.relative_to(folder).as_posix()
