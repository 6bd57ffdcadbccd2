"""Tasks whose answers are folders, written out so that they can be run without their build."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, ClassVar

from pydantic import BaseModel

from uidiff.browser.gateway import Hosted
from uidiff.core.errors import InputError
from uidiff.core.files import Files, Folder
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.agents.contracts import AgentTask, AgentTasks
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.evaluate.sandbox.hosting import deployed
from uidiff.evaluate.tasks import Serving
from uidiff.store.blobs import NAME, Blobs
from uidiff.store.records import Record


class PackedTurn(BaseModel):
    brief: str
    files: dict[str, str]
    """The blob for each path."""
    pictures: list[str] = []
    needs_shell: bool = False
    max_renders: int | None = None
    nothing: dict[str, str] | None = None
    """The files that the `nothing` baseline submits, unless they are those that it was given."""
    notes: dict[str, Any] = {}
    """What the track needs to continue from the agent's own work."""

    @classmethod
    def of(cls, task: AgentTask, blobs: Blobs, **more: Any) -> "PackedTurn":
        more |= {"needs_shell": task.needs_shell, "max_renders": task.max_renders}
        return cls(brief=task.brief, files=store_files(task.files, blobs), pictures=list(task.pictures), **more)

    def unpacked(self, blobs: Blobs) -> AgentTask:
        return AgentTask(self.brief, read_files(self.files, blobs), self.pictures, self.needs_shell, self.max_renders)


class PackedItem(BaseModel):
    """The column `tasks` of a pack's items."""

    columns: dict[str, Any]
    viewports: list[str]
    serving: Serving
    variants: list[list[PackedTurn]]

    @classmethod
    def of(cls, record: Record) -> "PackedItem":
        return cls.model_validate_json(record.item["tasks"])


@dataclass(frozen=True)
class PackedTasks:
    """The `AgentTasks` of a pack. A track with several turns extends it, to say how one follows from another."""

    blobs: Blobs
    variant: int = 0
    template: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    sandbox_config: SandboxConfig = field(default_factory=SandboxConfig)
    columns: ClassVar[tuple[str, ...]] = ()
    """Those of `items` that `served` reads."""

    @classmethod
    def pack_turn(cls, tasks: AgentTasks, worker: WorkerContext, record: Record, turn: int, blobs: Blobs) -> PackedTurn:
        """One of a build's `tasks`, with its files put into `blobs`."""
        if turn > 1:
            raise InputError("This track does not say what a later turn may show (`Track.packed_tasks`).")
        task = tasks.task(worker, record, turn, [])
        return PackedTurn.of(
            task, blobs, nothing=store_files(tasks.baseline("nothing", worker, record, 1, task), blobs)
        )

    @classmethod
    def pack_item(
        cls, tasks: AgentTasks, record: Record, serving: Serving, variants: list[list[PackedTurn]]
    ) -> PackedItem:
        columns = {name: record.item[name] for name in cls.columns if name in record.item}
        viewports = list(map(str, tasks.viewports(record)))
        return PackedItem(columns=columns, viewports=viewports, serving=serving, variants=variants)

    def turns(self, record: Record) -> list[PackedTurn]:
        return PackedItem.of(record).variants[self.variant]

    def task(self, worker: WorkerContext, record: Record, turn: int, earlier: Sequence[Folder]) -> AgentTask:
        return self.turns(record)[turn - 1].unpacked(self.blobs)

    def baseline(self, name: str, worker: WorkerContext, record: Record, turn: int, task: AgentTask) -> Files:
        nothing = self.turns(record)[turn - 1].nothing
        return task.files if nothing is None else read_files(nothing, self.blobs)

    @contextmanager
    def served(self, worker: WorkerContext, record: Record, folder: Folder) -> Iterator[Hosted]:
        serving = PackedItem.of(record).serving
        if serving.start_seconds is not None:
            limits = serving.start_seconds, serving.memory_mb
            with deployed(folder, self.sandbox_config, seconds=limits[0], memory_mb=limits[1]) as deployment:
                yield deployment.dial
        else:
            yield {name: folder[name] for name in serving.only if name in folder} if serving.only else folder

    def viewports(self, record: Record) -> Sequence[Viewport]:
        return list(map(Viewport.parse, PackedItem.of(record).viewports))


def store_files(files: Files, blobs: Blobs) -> dict[str, str]:
    def extension(path: str) -> str:
        suffix = PurePosixPath(path).suffix[1:].lower()
        return suffix if NAME.fullmatch(f"00/{'0' * 64}.{suffix}") else "bin"

    return {path: blobs.put(content, extension(path)) for path, content in files.items()}


def read_files(names: Mapping[str, str], blobs: Blobs) -> dict[str, bytes]:
    return {path: blobs.get(name) for path, name in names.items()}
