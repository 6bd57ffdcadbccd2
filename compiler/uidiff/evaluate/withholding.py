"""Any track's tasks without their images: a control that shows how much of a score needs no vision.

Only evidence is withheld. A page's own images stay, since the answer must show them. The text keeps every fact, so that
a run differs from the full one in nothing else.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from uidiff.core.files import Files, Folder, Overlay
from uidiff.evaluate.tasks import ChatTasks

if TYPE_CHECKING:  # replies are fetched without a browser's imports
    from uidiff.browser.gateway import Hosted
    from uidiff.core.viewport import Viewport
    from uidiff.corpus.page import WorkerContext
    from uidiff.evaluate.agents.contracts import AgentTask, AgentTasks
    from uidiff.store.records import Record
    from uidiff.store.tables import Row

NOTE = "This task's images are withheld, wherever they are mentioned. Give your best answer without them."


def without_images(tasks: ChatTasks | AgentTasks) -> ChatTasks | AgentTasks:
    return _Replies(tasks) if isinstance(tasks, ChatTasks) else _Folders(tasks)


class _Replies(ChatTasks):
    def __init__(self, full: ChatTasks) -> None:
        self._full, self.template, self.warnings = full, full.template, full.warnings
        self.settings = {**full.settings, "images": False}

    def parts(self, item: Row) -> list[str]:
        return [*(part for part in self._full.parts(item) if isinstance(part, str)), NOTE]

    def baseline(self, name: str, record: Record) -> str:
        return self._full.baseline(name, record)

    def published_splits(self) -> Mapping[str, str]:
        return self._full.published_splits()


@dataclass(frozen=True)
class _Folders:
    full: AgentTasks

    @property
    def template(self) -> str:
        return self.full.template

    @property
    def settings(self) -> Mapping[str, Any]:
        return {**self.full.settings, "images": False}

    def task(self, worker: WorkerContext, record: Record, turn: int, earlier: Sequence[Folder]) -> AgentTask:
        task = self.full.task(worker, record, turn, earlier)
        brief = task.brief
        for name in task.pictures:  # a brief may be the user's own, or one that was stored with an older build
            brief = re.sub(rf"`?(?<![\w./-]){re.escape(name)}(?![\w/-])`?", "[withheld image]", brief)
        files = Overlay(task.files, dict.fromkeys(task.pictures))
        return replace(task, brief=f"{brief}\n{NOTE}\n", files=files, pictures=())

    def baseline(self, name: str, worker: WorkerContext, record: Record, turn: int, task: AgentTask) -> Files:
        return self.full.baseline(name, worker, record, turn, task)

    def served(self, worker: WorkerContext, record: Record, folder: Folder) -> AbstractContextManager[Hosted]:
        return self.full.served(worker, record, folder)

    def viewports(self, record: Record) -> Sequence[Viewport]:
        return self.full.viewports(record)
