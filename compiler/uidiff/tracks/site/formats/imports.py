"""Makes a build from Vision2Web's `datasets/` folder."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from more_itertools import duplicates_everseen

from uidiff.core.errors import InputError
from uidiff.core.files import LARGEST_FILE, Folder
from uidiff.core.hashing import digest, digest_bytes
from uidiff.core.text import read_text
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.pixels.image import decode, pixel_digest
from uidiff.publish.imports.sets import PublishedSet, open_image, read_json
from uidiff.spec.models import Spec
from uidiff.store.blobs import Blobs
from uidiff.store.records import FILES, GIVEN, SAFE_ID, file_rows
from uidiff.store.tables import Row
from uidiff.tracks.site.formats.exports import EXTRAS, FORMAT, WORKFLOWS, PublishedWorkflow, TaskExtras, nodes_of
from uidiff.tracks.site.tables import BRIEFS, ITEMS, LEVELS, MEASURES, NODES, PROTOTYPES, RESOURCES
from uidiff.tracks.site.workflows import FUNCTIONAL, Node, Workflow, full_name, node_rows

Warn = Callable[[str], None]
_IMAGE_SUFFIXES = (".png", ".jpeg", ".jpg")
"""Of two with one name, the later kind counts."""


@dataclass(frozen=True)
class _Project:
    level: str
    path: Path
    extras: TaskExtras
    images: Mapping[str, str]
    """Each prototype's path."""
    workflows: Mapping[str, Workflow]

    @property
    def id(self) -> str:
        ids = (self.extras.id, f"{self.level}-{self.path.name}", f"{self.level}-{digest(self.path.name)[:12]}")
        return next(each for each in ids if each and SAFE_ID.fullmatch(each))


def read(path: Path, spec: Spec, warn: Warn) -> PublishedSet:
    projects = [_project(level, folder, warn) for level, folder in _folders(path)]
    if not projects:
        raise InputError(f"{path} has no <level>/<project>/{WORKFLOWS}. Give Vision2Web's datasets folder.")
    if twice := list(duplicates_everseen(each.id for each in projects)):
        raise InputError(f"Two projects have the id {twice[0]}. In the copy, remove it from {EXTRAS}/task.json.")

    def rows(blobs: Blobs) -> Iterator[Mapping[str, Sequence[Row]]]:
        return (_rows(blobs, project, warn) for project in projects)

    files = [each.path / WORKFLOWS for each in projects]
    return PublishedSet(FORMAT, files, len(projects), [ITEMS, NODES, FILES], rows, lambda: spec.model_dump(mode="json"))


def _folders(path: Path) -> Iterator[tuple[str, Path]]:
    root = path / "datasets" if (path / "datasets").is_dir() else path
    if not root.is_dir():
        return
    for level in [root] if root.name.lower() in LEVELS else sorted(root.iterdir()):
        if level.name.lower() in LEVELS and level.is_dir():
            folders = (each for each in sorted(level.iterdir()) if each.is_dir() and not each.name.startswith("."))
            yield from ((level.name.lower(), each) for each in folders)


def _project(level: str, path: Path, warn: Warn) -> _Project:
    if not (file := path / WORKFLOWS).is_file():
        raise InputError(f"{path} has no {WORKFLOWS}, so it cannot be scored. Add the file, or remove the folder.")
    listed = [each for each in Folder(path / PROTOTYPES) if "/" not in each and not each.startswith(".")]
    images = {
        PurePosixPath(name).stem: PROTOTYPES + name
        for suffix in _IMAGE_SUFFIXES
        for name in listed
        if name.lower().endswith(suffix)
    }
    if not images:
        raise InputError(f"{path} has no images in {PROTOTYPES}. Add them, or remove the folder.")
    facts = path / EXTRAS / "task.json"
    extras = read_json(TaskExtras, facts) if facts.is_file() else TaskExtras()
    return _Project(level, path, extras, images, _workflows(file, set(images), warn))


def _workflows(file: Path, images: set[str], warn: Warn) -> dict[str, Workflow]:
    """As in the published evaluator, a workflow's place is its index, and a prototype's last capture counts."""
    published = read_json(list[PublishedWorkflow], file)
    last = {name: index for index, each in enumerate(published) for name in each.prototype}
    if lacking := sorted(last.keys() - images):
        warn(f"{file} captures {lacking[0]}, which has no image in {PROTOTYPES}. It is not scored.")
    if unused := sorted(images - last.keys()):
        warn(f"No workflow in {file} captures the prototype {unused[0]}. It will always score 0.")
    workflows: dict[str, Workflow] = {}
    earlier: set[tuple[str, str]] = set()
    for index, each in enumerate(published):
        flow, nodes = each.uidiff.name or f"workflow_{index}", {}
        for name, node in nodes_of(each):
            if node.prototype is not None and (node.prototype not in images or last[node.prototype] != index):
                continue
            if flow in workflows or name in nodes or any(full_name(flow, need) not in earlier for need in node.needs):
                raise InputError(
                    f"{file}: {flow}/{name} has a name that is taken, or needs a node that does not come before it. "
                    f"Correct or remove its `{EXTRAS}` key."
                )
            nodes[name] = node
            earlier.add((flow, name))
        # An empty one keeps its place, since results are filed by number.
        size = f"{each.resolution.width}x{each.resolution.height}"
        workflows[flow] = Workflow(summary=each.summary, viewport=size, nodes=nodes or {"nothing": Node()})
    if not any(each.content or each.prototype for each in published):
        raise InputError(f"{file} has no `content` and no `prototype`. Give it a workflow that has one of them.")
    return workflows


def _rows(blobs: Blobs, project: _Project, warn: Warn) -> Mapping[str, Sequence[Row]]:
    id, folder, extras = project.id, Folder(project.path), project.extras
    given = {RESOURCES + name: content for name, content in Folder(project.path / RESOURCES).items()}
    if left := sum(each.is_file() for each in (project.path / RESOURCES).rglob("*")) - len(given):
        warn(
            f"{left:,} resources of {project.path} are links to elsewhere, or over {LARGEST_FILE >> 20} MiB: left out."
        )
    if brief := BRIEFS.get(project.level):
        if brief not in folder:
            raise InputError(f"{project.path} has no {brief}, which a {project.level} task needs. Add it.")
        given[brief] = read_text(project.path / brief, LARGEST_FILE).encode()
    measures, pixels = {}, {}
    for name, path in project.images.items():
        image = _read_image(project.path / path)
        png, measured = (folder.get(f"{EXTRAS}/{PROTOTYPES}{name}.{kind}") for kind in ("png", "json"))
        if png and measured and extras.prototypes.get(name) == digest_bytes(image):
            _check_measures(project.path / EXTRAS / f"{PROTOTYPES}{name}.json", measured)
            path, image, measures[f"{name}.json"] = f"{PROTOTYPES}{name}.png", png, measured
            pixels[path] = pixel_digest(decode(_read_image(project.path / EXTRAS / path)))
        given[path] = image
    page, nodes = digest(FORMAT, id)[:16], node_rows(id, project.workflows)
    item = extras.model_dump() | {"id": id, "page_id": page, "site_id": extras.site_id or page, "cell": project.level}
    item |= {"level": project.level, "project": project.path.name, "viewport": nodes[0]["viewport"]}
    item |= {"description": extras.description or project.path.name, "static": False, "network": True}
    cases = sum(each["kind"] == FUNCTIONAL and each["scored"] for each in nodes) if brief else 0
    files = [*file_rows(blobs, id, GIVEN, given, pixels), *file_rows(blobs, id, MEASURES, measures)]
    return {
        ITEMS.name: [item | {"prototypes": len(project.images), "cases": cases}],
        NODES.name: nodes,
        FILES.name: files,
    }


def _check_measures(path: Path, content: bytes) -> None:
    try:
        Snapshot.from_json(content.decode(), b"")
    except (ValueError, TypeError, LookupError):
        raise InputError(f"{path} is damaged. Export the build again, or delete that file to use a model.") from None


def _read_image(path: Path) -> bytes:
    with open_image(content := path.read_bytes(), path) as image:
        image.draft("RGB", (1, 1))
        image.load()
    return content
