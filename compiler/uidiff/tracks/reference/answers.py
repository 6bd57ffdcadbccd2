"""Answers that are not a run: `<id>.html` or `<id>/index.html`."""

from collections.abc import Callable
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.files import Folder
from uidiff.evaluate.scoring import AnswerFiles
from uidiff.store.build import Build
from uidiff.tracks.reference.numbering import published_id, sample_ids


def find(build: Build, path: Path, warn: Callable[[str], None]) -> AnswerFiles:
    """An id is the item's, or its number in a `refcraft` export, in any letter case."""
    if not path.is_dir():
        raise InputError(f"{path} is a file. Give the folder that holds <id>.html or <id>/index.html for each task.")
    known = {name: id for id, n in sample_ids(build).items() for name in (str(n), published_id(n), id.lower())}
    found: dict[tuple[str, int], Path] = {}
    strangers = []
    for entry in sorted(each for each in path.iterdir() if not each.name.startswith(".")):
        name, page = (entry.name, _index_in(entry)) if entry.is_dir() else (entry.stem, entry)
        if page is None or page.suffix.lower() not in (".html", ".htm"):
            continue
        if (id := known.get(name.lower()) or known.get(name.lstrip("0"))) is None:
            strangers.append(entry.name)
        elif page.is_symlink() and page.name not in Folder(page.parent):
            raise InputError(f"{page} is a link that leads out of its folder. Copy the answers with `cp -rL`.")
        elif (other := found.setdefault((id, 1), page)) != page:
            raise InputError(f"{other} and {page} both answer the task {id}. Remove one of them.")
    if not found:
        example = next(iter(known.values()), "ID")
        raise InputError(f"{path} has no answer to any task of this build. Name them as in {example}.html.")
    if strangers:
        warn(f"{len(strangers):,} pages in {path} belong to no task, such as {strangers[0]}. They are not scored.")
    return AnswerFiles(found)


def _index_in(folder: Path) -> Path | None:
    return next((each for each in sorted(folder.iterdir()) if each.name.lower() in ("index.html", "index.htm")), None)
