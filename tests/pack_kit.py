"""Comparing a task pack with its build."""

import json

import pyarrow.parquet as pq

from uidiff.api.registry import tasks_for
from uidiff.evaluate.tasks import ChatTasks, TaskOptions
from uidiff.pixels.image import decode, pixel_digest
from uidiff.store.records import GIVEN, records


def shown(build, options, worker, earlier=()):
    """All that a model gets of the first item, in the turn that follows `earlier`."""
    tasks, record = tasks_for(build, options), next(records(build))
    if isinstance(tasks, ChatTasks):
        return tasks.settings, list(tasks.parts(record.item)), tasks.baseline("nothing", record)
    task = tasks.task(worker, record, len(earlier) + 1, earlier)
    files = {name: pixel_digest(decode(data)) if name in task.pictures else data for name, data in task.files.items()}
    nothing = sorted(tasks.baseline("nothing", worker, record, len(earlier) + 1, task))
    return tasks.settings, task.brief, files, list(task.pictures), task.needs_shell, [*tasks.viewports(record)], nothing


def leaks(build, folder):
    """The names of the build's secrets that are among the folder's bytes, with its tables decompressed."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    texts = [str(pq.read_table(path).to_pylist()).encode() for path in files if path.suffix == ".parquet"]
    held = b"\n".join([*texts, *(path.read_bytes() for path in files)])
    return sorted({name for name, secret in _secrets(build) if secret and secret in held})


def _secrets(build):
    yield "seed", str(build.manifest.spec["seed"]).encode()
    tasks = tasks_for(build, TaskOptions())
    for record in records(build):
        yield "site", record.item["site_id"].encode()
        if isinstance(tasks, ChatTasks):
            if (right := tasks.baseline("oracle", record)) != tasks.baseline("nothing", record):
                yield "label", record.item["description"].encode()
                yield "reply", right.encode() if len(right) > 20 else b""
            continue
        for row in (*record.edits, *record.rows.get("nodes", ()), *record.rows.get("cases", ())):
            for column in ("fingerprint", "details", "steps"):
                if len(value := row.get(column) or "") > 10:
                    yield from ((column, form.encode()) for form in (value, json.dumps(value)[1:-1]))
        rows, turns = record.rows["files"], record.item.get("turns") or 0
        given = {
            row["blob"]
            for row in rows
            if row["folder"] in (GIVEN, f"state-{turns}", "turn-1")
            or (row["folder"].startswith("turn-") and not row["path"].startswith("screenshot"))
        }
        for row in rows:
            if row["blob"] not in given and row["path"] != "start.sh":  # the `nothing` baseline has the same one
                yield f"{row['folder']}/{row['path']}", build.read(row["blob"])
