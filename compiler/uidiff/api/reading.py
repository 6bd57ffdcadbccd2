"""Opening a build. This needs no browser."""

from os import PathLike
from os.path import expanduser
from pathlib import Path

from uidiff.store.build import Build


def user_path(location: str | PathLike[str]) -> Path:
    return Path(expanduser(location))  # noqa: PTH111 (pathlib's raises on an unknown user)


def open(build: str | PathLike[str]) -> Build:
    return Build(user_path(build))
