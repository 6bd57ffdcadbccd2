"""What each track supplies. The spec models are listed apart, in `uidiff.tracks`, so that `check` imports little."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from uidiff.core.errors import InputError
from uidiff.engine.contracts import Maker
from uidiff.engine.verifying import Checker
from uidiff.publish.files import ItemFiles
from uidiff.tracks.spot.checker import SpotChecker
from uidiff.tracks.spot.files import item_files
from uidiff.tracks.spot.maker import SpotMaker


@dataclass(frozen=True)
class Track:
    maker: Callable[[Any], Maker]
    checker: Callable[[Any], Checker]
    files: ItemFiles


_TRACKS = {"spot": Track(SpotMaker, SpotChecker, item_files)}


def track_named(name: str) -> Track:
    if name not in _TRACKS:
        raise InputError(f"This uidiff has no track named {name!r}, only {', '.join(_TRACKS)}. Upgrade uidiff.")
    return _TRACKS[name]
