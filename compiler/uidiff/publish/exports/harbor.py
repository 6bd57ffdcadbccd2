"""The `harbor` export: a task for each turn, and a task of steps for each chain of turns.

The agent and the verifier have an image each. The agent's has one turn at a time, as a pack would give it, and a uidiff
that can only render. The verifier's has a build of the one item.
"""

import json
import os
import re
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import cast

from uidiff.core.errors import InputError
from uidiff.core.files import Files, Folder, digest_files, write_files
from uidiff.core.hashing import digest
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.agents import container
from uidiff.evaluate.agents.contracts import BRIEF, CHAINED, RENDERS, AgentTask, AgentTasks, Budget, scratch_worker
from uidiff.evaluate.agents.packed import PackedTurn
from uidiff.evaluate.sandbox.config import WORK
from uidiff.evaluate.sandbox.copying import remove
from uidiff.evaluate.tasks import TaskOptions
from uidiff.publish.exports.context import ExportContext, as_json
from uidiff.publish.exports.wheel import requirements, wheel
from uidiff.publish.imports.harbor import FACTS, task_name
from uidiff.store.blobs import Blobs
from uidiff.store.records import Record
from uidiff.store.subset import write_subset

_FOR_RENDERING = re.compile(
    r"(tracks/)?[^/]+$|(api|browser|core|corpus(?!/synth)|edits|engine|evaluate|models|pixels|spec|store|tracks/turns)/"
)
"""The rest has the pages' templates and the applications' logic, from which an agent could make its target."""
_REPOSITORY = re.compile(r"([a-zA-Z0-9.-]+(:\d+)?/)?[a-z0-9]+((\.|__?|-+|/)[a-z0-9]+)*")
_BUILD_IMAGES = """\
#!/bin/sh
# Builds the images that the tasks name. With the argument `push`, it pushes them too. ENGINE may be podman or buildah.
set -e
cd "$(dirname "$0")"
action=$1
image() {
  "${ENGINE:-docker}" build --tag "$1" "$2"
  [ "$action" != push ] || "${ENGINE:-docker}" push "$1"
}
"""
_EMPTY_WORK = f"find {WORK} -mindepth 1 -delete"
_SOLVE = f'#!/bin/bash\nset -e\n{_EMPTY_WORK}\ncp -R "$(dirname "$0")/files/." {WORK}\n'
_PYTHON = f"UIDIFF_TOOLS={container.HOME}/tools exec {container.HOME}/venv/bin/python -I -m"
_RENDER = f'#!/bin/sh\n{_PYTHON} {container.__name__} render "$@"\n'
_SETUP = f'#!/bin/sh\nrm "$0"\n{_PYTHON} {container.__name__} next-turn\n'
_TEST = f"#!/bin/sh\n{_PYTHON} uidiff.api.harbor_verifier\n"


def write_harbor(context: ExportContext, folder: Path) -> str:
    if context.public:
        raise InputError(
            "A Harbor task holds its targets and its solution. Leave out --public and --withhold-labels, "
            "or export a held-out set with --format tasks."
        )
    if not type(context.spec).__module__.startswith("uidiff."):
        raise InputError("The images of a Harbor export would lack this track's package. Use --format tasks.")
    if context.image is not None and not _REPOSITORY.fullmatch(context.image):
        raise InputError(
            "--image takes a repository in lower case and with no tag, such as registry.example/lab/tasks."
        )
    with scratch_worker() as worker:
        writer = _Writer(context, worker, folder)
        for record in context.records():
            writer.write(record)
    remove(writer.shared)
    if writer.images:
        lines = [f"image {image} {place.as_posix()}\n" for image, place in writer.images.items()]
        write_files(folder, {"images.sh": "".join([_BUILD_IMAGES, *lines]).encode()})
    return context.render("use-harbor.md", has_chains=(folder / CHAINED).exists())


@dataclass
class _Writer:
    context: ExportContext
    worker: WorkerContext
    folder: Path
    images: dict[str, Path] = field(default_factory=dict)
    """Those that tasks name, each with the folder in the export that it is built from."""

    @cached_property
    def shared(self) -> Path:
        """What every task has. Tasks link to these files, which would otherwise take megabytes for each."""
        python, shared = f"{sys.version_info.major}.{sys.version_info.minor}", self.folder / ".shared"
        roles = {"environment": ("render", _RENDER), "tests": ("test.sh", _TEST)}
        for role, (script, text) in roles.items():
            name, content = wheel(None if role == "tests" else _FOR_RENDERING.match)
            values = {"role": role, "python": python, "wheel": name, "home": container.HOME, "work": WORK}
            texts = {"Dockerfile": self.context.render("harbor-Dockerfile", **values), script: text}
            texts["requirements.txt"] = requirements()
            write_files(shared / role, {name: content, **{path: text.encode() for path, text in texts.items()}})
        return shared

    @cached_property
    def _version(self) -> str:
        """In each tag, so that an image of another uidiff is never taken for this one's."""
        return digest_files(Folder(self.shared))

    def _images_of(self, place: Path) -> dict[str, str]:
        """The verifier's are in a repository of their own, since they hold the answers."""
        if self.context.image is None:
            return {}
        tag = f"{place.name[:100]}-{digest(place.name, self._version)[:8]}"
        images = {"environment": f"{self.context.image}:{tag}", "tests": f"{self.context.image}-verifier:{tag}"}
        self.images |= {image: place.relative_to(self.folder) / role for role, image in images.items()}
        return images

    def write(self, record: Record) -> None:
        build, turns = self.folder / ".build", record.turns
        write_subset(self.context.build, [record], build)
        alone = self.context.independent_tasks(render=True)
        for turn in turns:
            task = alone.task(self.worker, record, turn, [])
            place = self._begin(record, alone, task, build, turn if "mode" in alone.settings else None)
            write_files(place, {"instruction.md": _instruction(task.brief), **self._solution(record, turn, task)})
            write_files(place / "environment" / container.ITEM, self._item(record, alone, task, []))
        if len(turns) > 1:
            self._write_chain(record, build)
        remove(build)

    def _write_chain(self, record: Record, build: Path) -> None:
        tasks, packed = self._tasks(CHAINED), list[PackedTurn]()
        first = tasks.task(self.worker, record, 1, [])
        place = self._begin(record, tasks, first, build, CHAINED)
        for turn in record.turns:
            step = place / "steps" / f"turn-{turn}"
            item = place / "environment" / container.ITEM if turn == 1 else step / "workdir" / container.ARRIVAL
            packed.append(self.context.packed_tasks().pack_turn(tasks, self.worker, record, turn, Blobs(item)))
            write_files(item, self._item(record, tasks, first, packed))
            write_files(step, {"instruction.md": _instruction(packed[-1].brief), **self._solution(record, turn, first)})
            if turn > 1:
                write_files(step / "workdir", {"setup.sh": _SETUP.encode()})

    def _tasks(self, mode: str | None) -> AgentTasks:
        return cast(AgentTasks, self.context.tasks(TaskOptions(mode)))

    def _begin(self, record: Record, tasks: AgentTasks, task: AgentTask, build: Path, part: int | str | None) -> Path:
        """All but the instructions and the solutions. `part` is a turn, or CHAINED for them all."""
        manifest, item = self.context.build.manifest, record.item
        name = task_name(manifest.track, manifest.hash, item["id"], part)
        place = self.folder / (CHAINED if part == CHAINED else "tasks") / name
        shutil.copytree(self.shared, place, copy_function=_link)
        shutil.copytree(build, place / "tests" / "build", copy_function=_link)
        facts = {"track": manifest.track, "build_name": manifest.name, "build_hash": manifest.hash}
        labels = {"item": item["id"], "split": item["split"], "cell": item.get("cell") or ""}
        toml = self.context.render(
            "harbor-task.toml",
            name=name,
            images=self._images_of(place),
            metadata={key: json.dumps(value, ensure_ascii=False) for key, value in (facts | labels).items()},
            turn=part if isinstance(part, int) else 1,
            steps=record.turns if part == CHAINED else (),
            memory_mb=Budget.memory_mb,
            work=str(WORK),
            renders=RENDERS,
        )
        facts_file = as_json({**facts, "item": item["id"], "settings": dict(tasks.settings)})
        write_files(place, {"task.toml": toml.encode(), f"tests/{FACTS}": facts_file})
        write_files(place / "environment" / "task", {**task.files, BRIEF: task.brief.encode()})
        return place

    def _item(self, record: Record, tasks: AgentTasks, task: AgentTask, turns: list[PackedTurn]) -> Files:
        kind = self.context.packed_tasks()
        item = kind.pack_item(tasks, record, self.context.exporters.serving(self.context.spec), [turns])
        facts = {"module": kind.__module__, "class": kind.__name__, "tasks": item.model_dump_json()}
        return {container.FACTS: json.dumps({**facts, "max_renders": task.max_renders}).encode()}

    def _solution(self, record: Record, turn: int, task: AgentTask) -> Files:
        with suppress(InputError):  # an imported task has none
            files = self._tasks(None).baseline("oracle", self.worker, record, turn, task)
            return {"solution/solve.sh": _SOLVE.encode(), **{f"solution/files/{name}": files[name] for name in files}}
        return {}


def _instruction(brief: str) -> bytes:
    return f"{brief}\nThe folder is `{WORK}`.\n".encode()


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:  # not every file system has links, and each has a limit
        shutil.copy(source, target)
