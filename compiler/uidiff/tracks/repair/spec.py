"""The `repair` track's part of a spec."""

from typing import Literal

from uidiff.spec.models import EditSpec
from uidiff.tracks.turns.spec import TurnSpec


class RepairSpec(TurnSpec, EditSpec):
    track: Literal["repair"]
