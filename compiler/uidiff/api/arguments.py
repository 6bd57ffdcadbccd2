"""What the Python calls do with the arguments that they share."""

import warnings
from collections.abc import Callable
from os import PathLike
from os.path import expanduser
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.paths import Location
from uidiff.store.build import Build

Reporter = Callable[[str, int, int], None]
"""Told what is being done, and how many of how many are finished."""
Warn = Callable[[str], None]


def user_path(location: str | PathLike[str]) -> Path:
    return Path(expanduser(location))  # noqa: PTH111 (pathlib's raises on an unknown user)


def open(build: str | PathLike[str]) -> Build:
    return Build(user_path(build))


def silent(stage: str, done: int, total: int) -> None:
    """The default reporter."""


def warn_in_python(message: str) -> None:
    """The default for `warn`."""
    warnings.warn(message, stacklevel=2)


def as_build(build: Location | Build) -> Build:
    return build if isinstance(build, Build) else open(build)


def as_path(location: Location) -> Path:
    return user_path(location).resolve()


def require_positive(flag: str, value: int | None) -> None:
    if value is not None and value < 1:
        raise InputError(f"{flag} is {value}. Give a number from 1 up, or leave it out.")
