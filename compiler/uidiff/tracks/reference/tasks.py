"""What an agent is given for a task, and what the baselines submit."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from itertools import count
from typing import Any

from more_itertools import map_reduce

from uidiff.browser.gateway import Hosted
from uidiff.core.errors import InputError
from uidiff.core.files import Files, Folder
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.agents import contracts
from uidiff.evaluate.tasks import TaskOptions
from uidiff.evaluate.templates import render, template_of
from uidiff.spec.models import Spec
from uidiff.store.blobs import Blobs
from uidiff.store.records import GIVEN, SOLUTION, Record, stored_folder
from uidiff.tracks.reference.checks.page import DESKTOP, MOBILE
from uidiff.tracks.reference.item import Frame, Task
from uidiff.tracks.reference.traits.tour import DEVICES

_PAGE = "index.html"


class ReferenceTasks:
    def __init__(self, spec: Spec, blobs: Blobs, options: TaskOptions) -> None:
        self._blobs, self._can_render = blobs, options.render
        self._shows_frames = options.references is not False
        self.template = options.prompt or template_of(spec, "task", "refcraft")

    @property
    def settings(self) -> Mapping[str, Any]:
        return {"references": self._shows_frames}

    def task(self, worker: WorkerContext, record: Record, turn: int, earlier: Sequence[Folder]) -> contracts.AgentTask:
        task = Task.of(record)
        frames = task.frames if self._shows_frames else ()
        if task.is_imported:  # RefCraft reveals only which frames are of one page
            frames = [Frame(frame.path, frame.label, "screenshot") for frame in frames]
        # Working out which page the request means is part of the task, so nothing of a reference's own handle is given.
        by_page = map_reduce(frames, lambda each: each.label).values()
        references = [
            {
                "label": label,
                "handle": f"reference {label}",
                "frames": [asdict(each) | {"label": label} for each in own],
            }
            for label, own in zip(map(chr, count(ord("A"))), by_page, strict=False)
        ]
        brief = render("task", self.template, request=task.request, references=references, render=self._can_render)
        files = stored_folder(self._blobs, record, GIVEN) if frames else {}
        return contracts.AgentTask(f"{brief}\n", files, [frame.path for frame in frames])

    def baseline(self, name: str, worker: WorkerContext, record: Record, turn: int, task: contracts.AgentTask) -> Files:
        if name == "nothing":
            return {_PAGE: contracts.BLANK_PAGE}
        if not (solution := stored_folder(self._blobs, record, SOLUTION)):
            raise InputError(
                f"The task {record.item['id']} has no solution, so there is no oracle. "
                "Give it one in the spec, or leave it out with --where."
            )
        return solution

    @contextmanager
    def served(self, worker: WorkerContext, record: Record, folder: Folder) -> Iterator[Hosted]:
        yield {_PAGE: folder[_PAGE]} if _PAGE in folder else {}

    def viewports(self, record: Record) -> Sequence[Viewport]:
        if record.item.get("named_by"):  # generated designs are shown and scored at these widths
            return DESKTOP, *DEVICES.values()
        return DESKTOP, Viewport(768, 1024), MOBILE
