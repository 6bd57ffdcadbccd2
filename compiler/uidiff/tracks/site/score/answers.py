"""Answers that are not a run: `<id>/start.sh` for each task, or Vision2Web's results tree."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.paths import cache_home
from uidiff.evaluate.scoring import AnswerFiles
from uidiff.store.build import Build
from uidiff.store.cache import Cache
from uidiff.store.records import records
from uidiff.store.tables import Row
from uidiff.tracks.base import Warn
from uidiff.tracks.site.formats.exports import FORMAT
from uidiff.tracks.site.formats.results import CAPTURES, EVALUATION, recorded_verdicts
from uidiff.tracks.site.score.metrics import scores_by_similarity
from uidiff.tracks.site.tables import LEVELS, START

_MAX_DEPTH = 5
"""Below a level: the framework, the model, whose name may hold slashes, and the project."""
_PROJECT_FILES = (START, EVALUATION, "prototypes")


def find(build: Build, path: Path, warn: Warn) -> AnswerFiles:
    """A folder is named by its task's id or project, in any letter case."""
    if not path.is_dir():
        raise InputError(f"{path} is a file. Give the folder that holds <id>/{START} for each task.")
    items = list(build.rows("items"))
    by_id = {each["id"].casefold() for each in items} & {each.name.casefold() for each in _folders(path)}
    tree = [] if by_id and not build.manifest.imported else _in_tree(path.resolve())
    found: dict[str, Path] = {}
    unknown = []
    for level, folder in tree or [(None, each) for each in _folders(path)]:
        if (id := _task_of(folder, level, items)) is None:
            unknown.append(folder.name)
        elif (other := found.setdefault(id, folder)) != folder:
            raise InputError(f"{other} and {folder} both answer the task {id}. Remove one of them.")
    if not found:
        example = f"{items[0]['id'] if items else 'ID'}/{START}"
        raise InputError(
            f"{path} has no answer to any task of this build. "
            f"Name them as in {example}, or as in <level>/<framework>/<model>/<project>/{START}."
        )
    if unknown:
        warn(f"{len(unknown):,} folders in {path} belong to no task, such as {unknown[0]}. They are not scored.")
    paths = {(id, 1): folder for id, folder in found.items()}
    if not any((folder / EVALUATION).is_file() for folder in found.values()):
        return AnswerFiles(paths, {"layout": FORMAT} if tree else {})
    if scores_by_similarity(build):
        warn("This build scores by similarity, which recorded verdicts lack. The answers are scored here instead.")
        return AnswerFiles(paths, {"layout": FORMAT})
    return _with_verdicts(build, found, warn)


def _with_verdicts(build: Build, found: Mapping[str, Path], warn: Warn) -> AnswerFiles:
    if not any(any((folder / CAPTURES).glob("*_scores.json")) for folder in found.values()):
        warn("The results hold no visual grades, so the recorded VS is 0. Name a --judge to grade the answers here.")
    images = Cache(cache_home()).blobs
    verdicts = [
        verdict
        for record in records(build)
        for verdict in recorded_verdicts(record, found.get(record.item["id"]), build.blobs, images)
    ]
    return AnswerFiles({(id, 1): folder for id, folder in found.items()}, {"layout": FORMAT}, verdicts)


def _task_of(folder: Path, level: str | None, items: Sequence[Row]) -> str | None:
    name = folder.name.casefold()
    named = (each for each in items if name in (each["id"].casefold(), each["project"].casefold()))
    ids = [each["id"] for each in named if level in (None, each["level"])]
    if len(ids) > 1:
        raise InputError(f"{folder} could answer {ids[0]} or {ids[1]}. Name it by the task's id.")
    return ids[0] if ids else None


def _folders(path: Path) -> list[Path]:
    return sorted(each for each in path.iterdir() if each.is_dir() and not each.name.startswith("."))


def _in_tree(path: Path) -> list[tuple[str | None, Path]]:
    """One model's projects. Its folder in one level stands for its folders in all of them."""
    root = path / "results" if (path / "results").is_dir() else path
    chosen: tuple[str, ...] = ()
    if not any(each.name.lower() in LEVELS for each in _folders(root)):
        above = next((each for each in [path, *path.parents][:_MAX_DEPTH] if each.name.lower() in LEVELS), None)
        if above is None:
            return []
        root, chosen = above.parent, path.relative_to(above).parts
    by_model: defaultdict[tuple[str, ...], list[tuple[str | None, Path]]] = defaultdict(list)
    for level in (each for each in _folders(root) if each.name.lower() in LEVELS):
        for project in _projects(level.joinpath(*chosen), _MAX_DEPTH - len(chosen)):
            by_model[project.parent.relative_to(level).parts].append((level.name.lower(), project))
    if len(by_model) > 1:
        names = ", ".join("/".join(model) for model in sorted(by_model)[:5])
        example = next(iter(by_model.values()))[0][1].parent
        raise InputError(
            f"{path} holds the results of {len(by_model):,} models ({names}). Give one model's folder, "
            f"such as {example}. Its other levels are then found too."
        )
    return next(iter(by_model.values()), [])


def _projects(folder: Path, depth: int) -> Iterator[Path]:
    for each in _folders(folder) if depth and folder.is_dir() else ():
        if any((each / name).exists() for name in _PROJECT_FILES):
            yield each
        else:
            yield from _projects(each, depth - 1)
