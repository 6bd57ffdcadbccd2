"""Vision2Web's layout, and a build's export in it. What `workflow.json` has no place for goes under `uidiff` keys."""

import io
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

from PIL import Image
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from uidiff.core.files import Files, write_files
from uidiff.core.hashing import digest_bytes
from uidiff.core.viewport import Viewport
from uidiff.evaluate.tasks import Serving
from uidiff.publish.exports.context import ExportContext, Exporters, Format, as_json
from uidiff.spec.base import Scalar
from uidiff.spec.steps import Step
from uidiff.store.records import GIVEN, SOLUTION, Record, stored_folder
from uidiff.tracks.site.tables import MEASURES, PROTOTYPES, solution_of
from uidiff.tracks.site.workflows import FUNCTIONAL, Node, Workflow, full_name, workflows_of

FORMAT = "vision2web"
WORKFLOWS, EXTRAS = "workflow.json", "uidiff"
_SPECIAL = {
    "browser:back": (Step(do="back"), "Go back."),
    "browser:refresh": (Step(do="reload"), "Reload the page."),
    "key enter": (Step(do="press", value="Enter"), "Press Enter."),
}
_WRITTEN = {words: special for special, (_, words) in _SPECIAL.items()}

_QUALITY = 92


def _sentences(value: object) -> object:
    listed = [value] if isinstance(value, str) else value
    return [each for each in listed if each is not None and str(each).strip()] if isinstance(listed, list) else value


Sentences = Annotated[list[Scalar], BeforeValidator(_sentences)]


class Published(BaseModel):
    """Keys are read in any letter case, and null stands for a key that is left out."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, value: object) -> object:
        if not isinstance(value, dict):
            return value
        return {key.strip().lower(): each for key, each in value.items() if each is not None}


class Extras(Published):
    name: str | None = None
    node: Node | None = None
    """Without its sentences, for a case."""
    leads_to: str | None = None
    """On a set-up case that only spells out the steps of this prototype's node."""


class Case(Published):
    objective: Scalar = ""
    actions: Sentences = []
    validations: Sentences = []
    uidiff: Extras = Extras()


class Capture(Published):
    idx: int = Field(default=0, ge=0)
    fullpage: bool = True
    uidiff: Extras = Extras()


class Resolution(Published):
    width: int = Field(default=1920, ge=100, le=9999)
    height: int = Field(default=1080, ge=100, le=9999)


class PublishedWorkflow(Published):
    summary: Scalar = ""
    resolution: Resolution = Resolution()
    content: list[Case] = Field(default=[], max_length=150)
    prototype: dict[str, Capture | None] = Field(default={}, max_length=50)
    uidiff: Extras = Extras()


def nodes_of(workflow: PublishedWorkflow) -> Iterator[tuple[str, Node]]:
    """Cases and captures, in the order in which they run."""
    last = len(workflow.content)
    for position in range(last + 1):
        for name, given in workflow.prototype.items():
            if min((capture := given or Capture()).idx, last) == position:
                changes = {"prototype": name, "full_page": capture.fullpage}
                node = (capture.uidiff.node or Node()).model_copy(update=changes)
                yield capture.uidiff.name or f"look {name}".replace("/", " "), node
        if position < last and (case := workflow.content[position]).uidiff.leads_to not in workflow.prototype:
            yield case.uidiff.name or f"test_case_{position}", _node_of(case)


def _node_of(case: Case) -> Node:
    special = [_SPECIAL.get(action.strip().lower()) for action in case.actions]
    actions = tuple(known[1] if known else action for action, known in zip(case.actions, special, strict=True))
    exact = tuple(known[0] for known in special if known) if all(special) and special else None
    node = case.uidiff.node or Node(steps=exact)
    sentences = {"objective": case.objective, "actions": actions, "validations": tuple(case.validations)}
    return node.model_copy(update={**sentences, "prototype": None})


def case_numbers(workflow: Workflow) -> dict[str, int]:
    """Each node's place in `content`. A visual node has one if it acts, as a set-up case."""
    names = (name for name, node in workflow.nodes.items() if node.kind == FUNCTIONAL or node.actions)
    return {name: number for number, name in enumerate(names)}


def as_published(workflows: Mapping[str, Workflow]) -> list[dict[str, Any]]:
    places = {name: index for index, name in enumerate(workflows)}
    return [_as_published(name, workflow, places) for name, workflow in workflows.items()]


def _as_published(own_name: str, workflow: Workflow, places: Mapping[str, int]) -> dict[str, Any]:
    cases, captures, numbered = [], {}, case_numbers(workflow)
    for name, node in workflow.nodes.items():
        said = {"objective", "actions", "validations"} if node.kind == FUNCTIONAL else set()
        extras = {"name": name, "node": node.model_dump(mode="json", exclude_defaults=True, exclude=said)}
        if name in numbered:
            case = {"objective": node.objective, "actions": [_WRITTEN.get(each, each) for each in node.actions]}
            checks = list(node.validations) if said else []
            cases.append(case | {"validations": checks, EXTRAS: extras if said else {"leads_to": node.prototype}})
        if node.prototype is not None:
            captures[node.prototype] = {"idx": len(cases), "fullpage": node.full_page, EXTRAS: extras}
    needed = {full_name(own_name, need)[0] for node in workflow.nodes.values() for need in node.needs} - {own_name}
    return {
        "index": places[own_name],
        "depends_on": sorted(places[name] for name in needed),
        "summary": workflow.summary,
        "resolution": Viewport.parse(workflow.viewport)._asdict(),
        "content": cases,
        "prototype": captures,
        EXTRAS: {"name": own_name},
    }


class TaskExtras(Published):
    """`uidiff/task.json`, beside which lie each prototype's exact pixels and what was measured of it."""

    id: str | None = None
    site_id: str | None = None
    split: str = "test"
    domain: str | None = None
    language: str | None = None
    description: str | None = None
    category: str = "other"
    subcategory: str = "other"
    family: str = "other"
    prototypes: dict[str, str] = {}
    """The SHA-256 of each JPEG as it was exported. One that has been replaced since has no measurements."""


def _item_files(context: ExportContext, record: Record) -> Files:
    blobs = context.build.blobs
    solution = {} if context.public else solution_of(blobs, record)
    return stored_folder(blobs, record, GIVEN) | {f"{SOLUTION}/{name}": each for name, each in solution.items()}


def _write_published(context: ExportContext, folder: Path) -> None:
    for record in context.records(redacted=False):
        root = f"datasets/{record.item['level']}/{record.item['project']}"
        write_files(folder, {f"{root}/{path}": content for path, content in _project(context, record).items()})


def _project(context: ExportContext, record: Record) -> Files:
    """A held-out set has only what a model may see."""
    given, measures = (stored_folder(context.build.blobs, record, folder) for folder in (GIVEN, MEASURES))
    files, labels, digests = {}, {}, {}
    for path, content in given.items():
        if not path.startswith(PROTOTYPES):
            files[path] = content
            continue
        name = PurePosixPath(path).stem
        files[f"{PROTOTYPES}{name}.jpg"] = jpeg = _as_jpeg(content)
        if f"{name}.json" in measures:
            digests[name] = digest_bytes(jpeg)
            labels[f"{EXTRAS}/{PROTOTYPES}{name}.png"] = content
            labels[f"{EXTRAS}/{PROTOTYPES}{name}.json"] = measures[f"{name}.json"]
    if not context.labelled:
        return files
    item = context.redact(record).item
    extras = {key: item[key] for key in TaskExtras.model_fields} | {"prototypes": digests, **context.canary}
    labels[WORKFLOWS] = as_json(as_published(workflows_of(record)))
    return files | labels | {f"{EXTRAS}/task.json": as_json(extras)}


def _as_jpeg(content: bytes) -> bytes:
    with Image.open(io.BytesIO(content)) as image:
        if image.format == "JPEG":
            return content
        image.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=_QUALITY, subsampling=0)
    return jpeg.getvalue()


EXPORTERS = Exporters(
    summary="Web pages, front ends and full-stack sites to build from prototype images, resources and a brief.",
    files=_item_files,
    formats={FORMAT: Format(_write_published)},
    serving=lambda spec: Serving(start_seconds=spec.scoring.start_seconds, memory_mb=spec.scoring.memory_mb),
    public_spec=("categories", "webpage", "frontend", "resource_names", "at_least"),
)
