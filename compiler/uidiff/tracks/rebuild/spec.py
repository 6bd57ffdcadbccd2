"""The `rebuild` track's part of a spec."""

from typing import Literal

from uidiff.tracks.turns.spec import TurnSpec


class RebuildSpec(TurnSpec):
    track: Literal["rebuild"]
