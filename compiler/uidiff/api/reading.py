"""Opening a build. This needs no browser."""

from os import PathLike
from pathlib import Path

from uidiff.store.build import Build


def open(build: str | PathLike[str]) -> Build:
    return Build(Path(build).expanduser())
