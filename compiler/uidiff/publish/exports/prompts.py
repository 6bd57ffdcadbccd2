"""Every track's tasks in the form that trainers take: some images and a text, answered by one reply."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from uidiff.core.files import Files
from uidiff.evaluate.reply_edits import as_prompt
from uidiff.evaluate.tasks import ChatTasks, TaskOptions
from uidiff.publish.exports.context import ExportContext
from uidiff.store.records import Record

if TYPE_CHECKING:
    from uidiff.corpus.page import WorkerContext
    from uidiff.evaluate.agents.contracts import AgentTasks


@dataclass(frozen=True)
class Prompt:
    record: Record
    """Whole, whatever the export may show of it."""
    turn: int
    images: Sequence[bytes]
    text: str
    """It follows the images."""
    truth: str
    """JSON that names the task for a reward function: `id`, and `turn` or the track's own truth."""
    files: Files = field(default_factory=dict)
    """The work folder with its brief, in a track that takes folders."""


def prompts(context: ExportContext) -> Iterator[Prompt]:
    """Each turn starts from its stored page. That is the answer to the turn before, so without labels there is one."""
    if chat := context.exporters.chat:
        for record in context.records():
            yield Prompt(
                record, 1, list(context.images(record.item).values()), context.prompt(record.item), chat.truth(record)
            )
        return
    tasks = context.tasks(TaskOptions(render=False))
    if isinstance(tasks, ChatTasks):
        yield from (_of_parts(record, tasks.parts(record.item)) for record in context.records(redacted=False))
        return
    # Exported reward functions import this package, and load no browser.
    from uidiff.evaluate.agents.contracts import scratch_worker

    alone = context.independent_tasks(render=False)
    with scratch_worker() as worker:
        for record in context.records(redacted=False):
            yield from (_of_folder(alone, worker, record, turn) for turn in (record.turns if context.labelled else [1]))


def _of_parts(record: Record, parts: Sequence[str | bytes]) -> Prompt:
    images = [each for each in parts if isinstance(each, bytes)]
    is_in_order = list(parts[: len(images)]) == images
    numbers = iter(range(1, len(images) + 1))
    texts = [
        each if isinstance(each, str) else f"[Image {next(numbers)}]"
        for each in (parts[len(images) :] if is_in_order else parts)
    ]
    return Prompt(record, 1, images, "\n\n".join(texts), _named(record, 1))


def _of_folder(tasks: "AgentTasks", worker: "WorkerContext", record: Record, turn: int) -> Prompt:
    from uidiff.evaluate.agents.contracts import BRIEF, start_folder

    task = tasks.task(worker, record, turn, ())
    text = as_prompt(task.brief, task.pictures, start_folder(tasks, worker, record, turn, task))
    images = [task.files[name] for name in task.pictures]
    return Prompt(record, turn, images, text, _named(record, turn), {**task.files, BRIEF: task.brief.encode()})


def _named(record: Record, turn: int) -> str:
    return json.dumps({"id": record.item["id"], "turn": turn})
