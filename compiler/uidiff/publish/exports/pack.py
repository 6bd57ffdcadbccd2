"""The `tasks` export: a pack, which holds what `run` shows a model and so cannot hold more."""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import cast

from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.agents.contracts import AgentTasks, scratch_worker
from uidiff.evaluate.packed_replies import pack_reply
from uidiff.evaluate.runner import describe
from uidiff.evaluate.tasks import ChatTasks, TaskOptions
from uidiff.publish.exports.context import ExportContext
from uidiff.store.blobs import Blobs
from uidiff.store.build import BLOBS
from uidiff.store.pack import PackRecord, Variant, write_pack
from uidiff.store.records import Record
from uidiff.store.tables import Row


def write_tasks(context: ExportContext, folder: Path) -> str:
    blobs, manifest, variants = Blobs(folder / BLOBS), context.build.manifest, list(_variants(context))
    is_whole = sum(context.splits.values()) == manifest.items
    record = PackRecord(
        name=manifest.name,
        track=manifest.track,
        build_hash=manifest.hash,
        selection=None if is_whole else describe(f"split = '{context.split}'", None),
        variants=[variant for variant, _ in variants],
    )
    with scratch_worker() as worker:
        tasks = [tasks for _, tasks in variants]
        write_pack(
            folder, record, (_item(context, tasks, worker, each, blobs) for each in context.records(redacted=False))
        )
    return context.render("use-tasks.md", variants=record.variants, replies=isinstance(tasks[0], ChatTasks))


def _variants(context: ExportContext) -> Iterator[tuple[Variant, ChatTasks | AgentTasks]]:
    usual = context.tasks(TaskOptions())
    modes = [usual.settings.get("mode")]
    if isinstance(usual, ChatTasks) and context.exporters.chat:
        modes = list(dict.fromkeys([context.mode, *(() if context.requested_mode else context.chat.modes)]))
    references = [True, False] if "references" in usual.settings else [True]
    for mode, shown, render in product(modes, references, [True] if isinstance(usual, ChatTasks) else [True, False]):
        tasks = context.tasks(TaskOptions(mode, references=None if shown else False, render=render))
        yield (
            Variant(mode=mode, references=shown, render=render, template=tasks.template, settings=dict(tasks.settings)),
            tasks,
        )


def _item(
    context: ExportContext, variants: list[ChatTasks | AgentTasks], worker: WorkerContext, record: Record, blobs: Blobs
) -> Row:
    if isinstance(variants[0], ChatTasks):
        packed = json.dumps([pack_reply(cast(ChatTasks, each), record, blobs) for each in variants])
    else:
        kind, folders = context.packed_tasks(), cast(list[AgentTasks], variants)
        turns = [[kind.pack_turn(each, worker, record, turn, blobs) for turn in record.turns] for each in folders]
        packed = kind.pack_item(folders[0], record, context.exporters.serving(context.spec), turns).model_dump_json()
    return {"id": record.item["id"], "split": record.item["split"], "turns": len(record.turns), "tasks": packed}
