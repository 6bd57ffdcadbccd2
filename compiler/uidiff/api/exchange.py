"""Writing builds in other formats, and reading other people's sets and replies."""

from functools import partial
from pathlib import Path

from uidiff.api.arguments import Reporter, Warn, as_build, as_path, silent, warn_in_python
from uidiff.api.registry import spec_of, tasks_for, track_of, tracks
from uidiff.core.errors import InputError
from uidiff.core.paths import Location, shipped
from uidiff.evaluate.answers import Answer
from uidiff.publish.exports.context import ExportContext
from uidiff.publish.exports.export import export_build
from uidiff.publish.imports.replies import HARNESSES, import_replies
from uidiff.store.build import Build

HARBOR = "harbor"
_HARNESSES = ", ".join([*HARNESSES, HARBOR])


def export(
    build: Location | Build,
    *,
    format: str,
    to: Location,
    mode: str | None = None,
    split: str | None = None,
    public: bool = False,
    withhold_labels: bool = False,
    image: str | None = None,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
) -> Path:
    """Write a build into a new or empty folder. `withhold_labels` implies `public`."""
    opened, destination = as_build(build), as_path(to)
    context = ExportContext(
        opened,
        spec_of(opened),
        track_of(opened).exporters(),
        tasks=partial(tasks_for, opened),
        packed_tasks=track_of(opened).packed_tasks,
        time_limit=track_of(opened).time_limit,
        requested_mode=mode,
        split=split,
        image=image,
        public=public or withhold_labels,
        labelled=not withhold_labels,
        progress=partial(progress, "Exporting"),
        warn=warn,
    )
    export_build(context, format.lower(), destination)
    return destination


def import_set(
    format: str,
    path: Location,
    *,
    out: Location,
    licence: str | None = None,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
) -> Build:
    """Make a build from the files of a published set. It has no pages to render afresh."""
    from uidiff.api.specs import check
    from uidiff.publish.imports.sets import import_build

    format = format.lower()
    sets = {track.published_set: track for track in tracks().values() if track.published_set}
    if format not in sets:
        raise InputError(
            f"There is no set named {format!r} to import. Give {', '.join(sets)}; "
            f"or, for a harness's replies, one of {_HARNESSES}."
        )
    spec = check(shipped("specs") / f"{format}.yaml").spec
    published = sets[format].read_published_set(as_path(path), spec, warn)
    return import_build(published, as_path(out), licence, partial(progress, "Importing"), warn)


def import_answers(harness: str, path: Location, *, out: Location) -> list[Answer]:
    """Write what a harness saved for one of our exports to a new JSON Lines file, which `score` reads.

    A Harbor job becomes a run, in the folder `out`.
    """
    if harness.lower() == HARBOR:
        from uidiff.publish.imports.harbor import import_job

        return import_job(as_path(path), as_path(out))
    if harness.lower() not in HARNESSES:
        raise InputError(f"uidiff cannot read the replies of {harness!r}. Give one of: {_HARNESSES}.")
    return import_replies(harness.lower(), as_path(path), as_path(out))
