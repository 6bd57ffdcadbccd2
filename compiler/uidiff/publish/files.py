"""The `files` export: a folder for each item."""

from collections.abc import Callable, Mapping
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.engine.compiling import Progress
from uidiff.store.build import Build
from uidiff.store.integrity import table_problems
from uidiff.store.publishing import draft_beside
from uidiff.store.records import Record, records

ItemFiles = Callable[[Build, Record], Mapping[str, bytes]]


def export_files(build: Build, to: Path, item_files: ItemFiles, progress: Progress) -> None:
    if to.exists() and (not to.is_dir() or any(to.iterdir())):
        raise InputError(f"{to} is there already and is not an empty folder. Choose another --to, or remove it.")
    if to.is_relative_to(build.path) or to == Path.cwd():
        raise InputError(f"{to} is the working folder or lies in the build. Choose a new folder for --to.")
    if problem := next(table_problems(build), None):
        raise InputError(f"{build.path} is damaged: {problem}. Restore it from a copy, or compile it again.")
    with draft_beside(to) as draft:
        for done, record in enumerate(records(build), 1):
            if not record.item["id"].isalnum():  # builds get passed around, and an id must not be a path
                raise InputError(f"{record.item['id']!r} is not an item's id. Run `uidiff verify --digests`.")
            folder = draft / record.item["id"]
            folder.mkdir()
            for name, content in item_files(build, record).items():
                (folder / name).write_bytes(content)
            progress(done, build.manifest.items)
        draft.rename(to)
