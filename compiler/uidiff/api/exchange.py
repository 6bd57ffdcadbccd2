"""Writing builds in other formats, and reading other people's sets and replies."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from uidiff.api.arguments import Reporter, as_build, as_path, silent
from uidiff.api.options import warn_in_python
from uidiff.api.registry import spec_of, track_of, tracks
from uidiff.api.specs import Location
from uidiff.core.errors import InputError
from uidiff.core.paths import shipped
from uidiff.evaluate.answers import Answer
from uidiff.publish.exports.contract import Options
from uidiff.publish.exports.exporting import choose_options, export_build, export_shipment
from uidiff.publish.exports.shipment import Shipment
from uidiff.publish.exports.source import Source
from uidiff.publish.imports.replies import HARNESSES, import_replies
from uidiff.store.build import Build

Warn = Callable[[str], None]


def export(
    build: Location | Build,
    *,
    format: str,
    to: Location,
    mode: str | None = None,
    split: str | None = None,
    public: bool = False,
    withhold_labels: bool = False,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
) -> Path:
    """Write a build into a new or empty folder. `withhold_labels` implies `public`."""
    opened, destination, format = as_build(build), as_path(to), format.lower()
    if (track := track_of(opened)).takes_folders:
        if mode is not None or public:
            flag = "--public" if public else "--mode"
            raise InputError(
                f"The {track.name} track has no use for {flag}. Leave it out; --withhold-labels holds a set out."
            )
        options = Options("", withhold_labels=withhold_labels, split=split)
        shipment = Shipment(opened, spec_of(opened), options, partial(progress, "Exporting"), warn)
        export_shipment(shipment, format, track.exporters(), destination)
        return destination
    source = export_source(opened, format, mode, split, public, withhold_labels, progress, warn)
    export_build(source, format, destination)
    return destination


def export_source(
    build: Build,
    format: str,
    mode: str | None,
    split: str | None,
    public: bool = False,
    withhold_labels: bool = False,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
) -> Source:
    track = track_of(build).exporters()
    options = choose_options(track, format, mode, public, withhold_labels, split)
    return Source(build, spec_of(build), options, partial(progress, "Exporting"), warn, track)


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
    from uidiff.publish.imports.building import import_build

    format = format.lower()
    sets = {track.published_set: track for track in tracks().values() if track.published_set}
    if format not in sets:
        raise InputError(
            f"There is no set named {format!r} to import. Give {', '.join(sets)}; "
            f"or, for a harness's replies, one of {', '.join(HARNESSES)}."
        )
    spec = check(shipped("specs") / f"{format}.yaml").spec
    reading = sets[format].read_published_set(as_path(path), spec, warn)
    return import_build(reading, as_path(out), licence, partial(progress, "Importing"), warn)


def import_answers(harness: str, path: Location, *, out: Location) -> list[Answer]:
    """Write what a harness saved for one of our exports to a new JSON Lines file, which `score` reads."""
    if harness.lower() not in HARNESSES:
        raise InputError(f"uidiff cannot read the replies of {harness!r}. Give one of: {', '.join(HARNESSES)}.")
    return import_replies(harness.lower(), as_path(path), as_path(out))
