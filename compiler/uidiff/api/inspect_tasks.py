"""Inspect's entry point: `inspect eval uidiff/spot -T build=FOLDER`."""

import json
from dataclasses import replace
from functools import partial

from inspect_ai import Task, task

from uidiff.api.arguments import as_build, as_path
from uidiff.api.registry import track_named
from uidiff.core.errors import InputError


@task
def spot(build: str = "build/diffspot", mode: str | None = None, split: str | None = None) -> Task:
    """Say what differs between two screenshots.

    Args:
        build: A build, or a folder that `uidiff export --format inspect` wrote.
        mode: `open`, judged by rules, or `structured`, judged exactly. An export has its own.
        split: Only the items of this split.
    """
    return _task("spot", str(build), mode, split)


def _task(track: str, location: str, mode: str | None, split: str | None) -> Task:
    # Inspect loads every entry point at every start, so the rest is imported only for a task that is run.
    from uidiff.publish.exports.context import ExportContext
    from uidiff.publish.exports.export import METADATA
    from uidiff.publish.exports.inspect_task import task_of_build, task_of_export

    folder, exporters = as_path(location), track_named(track).exporters()
    if not (folder / METADATA).is_file():
        build = as_build(folder)
        if build.manifest.track != track:
            raise InputError(f"{folder} is not a {track} build. Use uidiff/{build.manifest.track}.")
        own = track_named(track)
        context = ExportContext(build, own.spec_of(build), exporters, partial(own.tasks, build), own.packed_tasks)
        return task_of_build(replace(context, requested_mode=mode, split=split))
    facts = json.loads((folder / METADATA).read_bytes())
    if (facts["format"], facts["track"]) != ("inspect", track):
        raise InputError(f"{folder} is a {facts['format']} export. Give a {track} build, or its `inspect` export.")
    if mode not in (None, facts["mode"]):
        raise InputError(f"{folder} has the prompts of the {facts['mode']} mode. Export it again with --mode {mode}.")
    assert exporters.chat
    return task_of_export(folder, facts, exporters.chat.grade, split)
