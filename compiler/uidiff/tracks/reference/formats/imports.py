"""Makes a build from RefCraft's `data/` folder."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, TypeVar

from more_itertools import duplicates_everseen
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictInt, StrictStr

from uidiff.core.errors import InputError
from uidiff.core.files import Folder
from uidiff.core.hashing import digest
from uidiff.core.text import read_text
from uidiff.pixels.image import decode, pixel_digest
from uidiff.publish.imports.sets import PublishedSet, as_png, open_image, parse_json
from uidiff.spec.models import Spec
from uidiff.spec.steps import Step
from uidiff.store.blobs import Blobs
from uidiff.store.records import FILES, GIVEN, file_rows
from uidiff.store.tables import Row
from uidiff.tracks.reference.checks.probes import PROBES, parameters_of
from uidiff.tracks.reference.formats.exports import published_id
from uidiff.tracks.reference.item import OWN_FORM, TABLES, Case, Depth, Frame, Keypoint, Reference, Task

KeypointId = StrictInt | StrictStr

_METADATA, _KEYPOINTS, _PROGRAMMATIC = "task_metadata.json", "keypoints.jsonl", "programmatic.json"
_REFERENCES = "reference_metadata.json"
_MALFORMED = "is not in RefCraft's format"
_LARGEST_FILE = 256 * 2**20
Value = TypeVar("Value")


def _folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


Word = Annotated[str, BeforeValidator(_folded)]


class _Published(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow")


class Mix(_Published):
    label: str
    handle: str = ""
    shot_range: tuple[int, int]


class Metadata(_Published):
    sample_id: int = Field(ge=1, le=10**9)
    language: Word
    user_prompt_en: str | None = None
    user_prompt_zh: str | None = None
    ref_screenshots: list[str] = Field(max_length=200)
    ref_aspect_source: dict[str, str | None] = {}
    ref_avoid_sources: dict[str, list[str]] = {}
    ref_mix: list[Mix] = []
    recipe: Any = None


class PublishedKeypoint(_Published):
    id: KeypointId
    question: str
    basis: str | None = None
    depth: Annotated[Depth, BeforeValidator(_folded)]
    importance: Word = "high"
    ref_aspect: Word | None = None
    ref_directive: Word | None = None
    seed_kind: Word | None = None
    deterministic: bool | None = None
    uidiff_measure: dict[str, Any] | None = None
    uidiff_reference: str | None = None


class Outcome(_Published):
    key: str
    endpoint: str = ""
    test_cases: list[str] = Field(min_length=1)
    uidiff_steps: list[list[Step] | None] = []


class Scope(_Published):
    outcomes: list[Outcome] = Field(min_length=1)


class Member(_Published):
    id: KeypointId


class Group(_Published):
    aspect: Word
    reference_source: str
    items: list[Member]


class Keypoints(_Published):
    sample_id: int
    keypoints: list[PublishedKeypoint] = Field(min_length=1)
    core_scope: Scope
    reference_groups: list[Group] = []


class Verifiable(Member):
    probe: Word


class Context(_Published):
    ref_sigs: dict[str, dict[str, Any]] = {}


class Programmatic(_Published):
    verifiable: list[Verifiable] = []
    ctx: Context = Context()


class PublishedFrame(_Published):
    kind: str | None = None
    scroll_y: float | None = None
    note: str | None = None


class FrameGroup(_Published):
    label: str
    frames: list[PublishedFrame] = []


class References(_Published):
    ref_groups: list[FrameGroup] = []


def read(path: Path, spec: Spec, warn: Callable[[str], None]) -> PublishedSet:
    """As the published evaluator does, it goes by task_metadata.json and not by queries.jsonl."""
    data = path / "data" if (path / "data" / _METADATA).is_file() else path
    files = [data / name for name in (_METADATA, _KEYPOINTS, _PROGRAMMATIC)]
    if lacking := [file.name for file in files if not file.is_file()]:
        raise InputError(f"{data} has no {lacking[0]}. Give RefCraft's data folder, or the folder that holds it.")
    listed = _read(list[Metadata], files[0])
    lines = enumerate(re.split("\r\n?|\n", read_text(files[1], _LARGEST_FILE)), 1)
    sets = [parse_json(Keypoints, line, f"{files[1]}, line {n}, {_MALFORMED}") for n, line in lines if line.strip()]
    checks = _read(dict[str, Programmatic], files[2])
    frames = _read(dict[str, References], data / _REFERENCES) if (data / _REFERENCES).is_file() else {}
    _require_distinct([each.sample_id for each in listed], f"{_METADATA} has the sample_id")
    _require_distinct([each.sample_id for each in sets], f"{_KEYPOINTS} has the sample_id")
    keypoints, tasks = {each.sample_id: each for each in sets}, []
    for each in listed:
        if each.sample_id not in keypoints:
            raise InputError(f"{files[1]} has no line for task {each.sample_id}. Add it, or remove the task.")
        names = (str(each.sample_id), published_id(each.sample_id))
        own_checks = next((checks[name] for name in names if name in checks), Programmatic())
        own_frames = next((frames[name] for name in names if name in frames), References())
        tasks.append((each, _task(each, keypoints[each.sample_id], own_checks, own_frames)))
    if not tasks:
        raise InputError(f"{files[0]} lists no tasks. Give a folder that has some.")
    if unknown := {each.probe for _, task in tasks for each in task.keypoints if each.probe} - PROBES.keys():
        warn(f"uidiff has no check named {', '.join(sorted(unknown))}. Those keypoints will be unresolved.")

    def rows(blobs: Blobs) -> Iterator[Mapping[str, Sequence[Row]]]:
        return (_rows(blobs, Folder(data), metadata, task) for metadata, task in tasks)

    return PublishedSet("refcraft", files, len(tasks), [*TABLES, FILES], rows, lambda: spec.model_dump(mode="json"))


def _read(kind: type[Value], path: Path) -> Value:
    return parse_json(kind, read_text(path, _LARGEST_FILE), f"{path} {_MALFORMED}")


def _require_distinct(values: Sequence[object], says: str) -> None:
    if twice := list(duplicates_everseen(values)):
        raise InputError(f"{says} {twice[0]!r} twice. Remove one of them.")


def _task(metadata: Metadata, keypoints: Keypoints, checks: Programmatic, described: References) -> Task:
    prompts = [metadata.user_prompt_en, metadata.user_prompt_zh][:: -1 if metadata.language == "zh" else 1]
    if not (request := prompts[0] or prompts[1]):
        raise InputError(f"Task {metadata.sample_id} has no request. Give it user_prompt_en or user_prompt_zh.")
    references = [
        Reference(
            mix.label,
            mix.handle,
            sorted(aspect for aspect, label in metadata.ref_aspect_source.items() if label == mix.label),
            sorted(aspect for aspect, labels in metadata.ref_avoid_sources.items() if mix.label in labels),
            checks.ctx.ref_sigs.get(mix.label),
        )
        for mix in metadata.ref_mix
    ]
    outcomes = keypoints.core_scope.outcomes
    _require_distinct([each.key for each in outcomes], f"Task {metadata.sample_id} has the outcome")
    cases = [
        Case(outcome.key, n, outcome.endpoint, sentence, dict(enumerate(outcome.uidiff_steps)).get(n))
        for outcome in outcomes
        for n, sentence in enumerate(outcome.test_cases)
    ]
    return Task(request, references, list(_frames(metadata, described)), _keypoints(metadata, keypoints, checks), cases)


def _frames(metadata: Metadata, described: References) -> Iterator[Frame]:
    notes = {(group.label, n): frame for group in described.ref_groups for n, frame in enumerate(group.frames)}
    for number in range(1, len(metadata.ref_screenshots) + 1):
        mix = next((each for each in metadata.ref_mix if each.shot_range[0] <= number <= each.shot_range[1]), None)
        label, first = (mix.label, mix.shot_range[0]) if mix else ("A", 1)
        frame = notes.get((label, number - first), PublishedFrame())
        yield Frame(
            f"reference_{number:02}.png", label, frame.kind or "frame", int(frame.scroll_y or 0), frame.note or ""
        )


def _keypoints(metadata: Metadata, published: Keypoints, checks: Programmatic) -> list[Keypoint]:
    task, probes = f"Task {metadata.sample_id}", {each.id: each for each in checks.verifiable}
    _require_distinct([each.id for each in published.keypoints], f"{task} has the keypoint")
    scored = {each.id: each for each in published.keypoints if each.importance != "zero"}
    if unpaired := {id for id, each in scored.items() if each.deterministic} ^ probes.keys():
        raise InputError(
            f"{task}: {_PROGRAMMATIC} must list exactly the scored deterministic keypoints, "
            f"but the two differ in {min(unpaired, key=str)!r}. Correct one of them."
        )
    groups: dict[int | str, list[str]] = {id: [] for id in scored}
    for group in published.reference_groups:
        for member in group.items:
            if member.id not in scored:
                raise InputError(
                    f"{task}: a reference group lists {member.id!r}, which is no scored keypoint. Remove it."
                )
            groups[member.id].append(f"{group.aspect}/{group.reference_source}".replace(" ", "_"))
    keypoints = []
    for each in published.keypoints:
        check = probes.get(each.id)
        given: dict[str, Any] = check.model_dump() if check else {}
        known = (*parameters_of(given.get("probe", "")), OWN_FORM)
        keypoints.append(
            Keypoint(
                id=each.id,
                question=each.question,
                depth=each.depth,
                aspect=each.ref_aspect or None,
                directive=each.ref_directive or None,
                reference=each.uidiff_reference or metadata.ref_aspect_source.get(each.ref_aspect or ""),
                kind=each.seed_kind or None,
                following=" ".join(groups.get(each.id, ())) or None,
                importance=each.importance,
                probe=given.get("probe"),
                parameters={key: given[key] for key in known if key in given},
                measure=each.uidiff_measure,
                basis=each.basis or None,
            )
        )
    return keypoints


def _rows(blobs: Blobs, data: Folder, metadata: Metadata, task: Task) -> Mapping[str, Sequence[Row]]:
    id = published_id(metadata.sample_id)
    frames = {frame.path: _png(data, name) for frame, name in zip(task.frames, metadata.ref_screenshots, strict=True)}
    pixels = {path: pixel_digest(decode(png)) for path, png in frames.items()}
    page = digest("refcraft", id)[:16]
    item = {"id": id, "split": "test", "page_id": page, "site_id": page, "language": metadata.language}
    item |= {"viewport": "1920x1080", "cell": metadata.language, "description": " ".join(task.request.split())[:200]}
    own = {"request": task.request, "n_references": len(task.references), "sample_id": metadata.sample_id}
    kind = metadata.recipe if isinstance(metadata.recipe, str) else None
    files = list(file_rows(blobs, id, GIVEN, frames, pixels))
    return {"items": [{**item, **own, "kind": kind}], FILES.name: files, **task.rows(id)}


def _png(data: Folder, name: str) -> bytes:
    if (content := data.get(PureWindowsPath(name).as_posix())) is None:
        remedy = (
            "It is a link to elsewhere: copy the set with `cp -rL`"
            if (data.path / name).is_symlink()
            else "Put it there"
        )
        raise InputError(f"{_METADATA} names {name}, which is not a file inside {data.path}. {remedy}.")
    with open_image(content, data.path / name) as image:
        image.load()
        return as_png(image, content)
