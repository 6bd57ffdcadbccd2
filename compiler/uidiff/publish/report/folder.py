"""A report's folder: written aside, then put in the place of an earlier report and of nothing else."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.store.build import Build
from uidiff.store.publishing import draft_beside

_RECORD = "report.json"
_LITTER = {".DS_Store", "Thumbs.db"}


def require_replaceable(to: Path, build: Build) -> None:
    remedy = "Choose another --to, or move it away."
    if to.is_relative_to(build.path) or Path.cwd().is_relative_to(to):
        raise InputError(f"{to} lies in the build, or is or holds the working folder. Choose a new folder for --to.")
    if to.exists() and not to.is_dir():
        raise InputError(f"{to} is a file, and a report is a folder. {remedy}")
    try:
        ours = {_RECORD, *json.loads((to / _RECORD).read_bytes())["files"]}
    except (OSError, ValueError, KeyError, TypeError):
        ours = set()
    if foreign := next((name for name in _files(to) if name not in ours), None):
        raise InputError(f"{to} holds {foreign}, which is no part of a report and would be lost. {remedy}")


@contextmanager
def report_folder(to: Path, build: Build, figures: Mapping[str, object]) -> Iterator[Path]:
    with draft_beside(to) as draft:
        yield draft
        record = json.dumps({**figures, "files": sorted(_files(draft))}, indent=1, default=str)
        (draft / _RECORD).write_text(record + "\n", encoding="utf-8")
        require_replaceable(to, build)
        if to.exists():
            to.rename(draft.with_name("previous"))
        draft.rename(to)


def _files(folder: Path) -> Iterator[str]:
    for path in folder.rglob("*"):
        if (path.is_symlink() or not path.is_dir()) and path.name not in _LITTER:
            yield path.relative_to(folder).as_posix()
