"""Writing builds in other formats."""

from functools import partial
from pathlib import Path

from uidiff.api.arguments import Reporter, as_build, as_path, silent
from uidiff.api.registry import supplied
from uidiff.api.specs import Location
from uidiff.core.errors import InputError
from uidiff.publish.files import export_files
from uidiff.store.build import Build


def export(build: Location | Build, *, format: str, to: Location, progress: Reporter = silent) -> Path:
    if format != "files":
        raise InputError(f"There is no export format named {format!r}. Use --format files.")
    opened, destination = as_build(build), as_path(to)
    export_files(
        opened, destination, supplied(opened.manifest.track, "files", "item_files"), partial(progress, "Exporting")
    )
    return destination
