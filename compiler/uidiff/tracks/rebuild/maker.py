"""How a page becomes a task of regions to put back."""

from uidiff.tracks.rebuild.damage import Removal
from uidiff.tracks.rebuild.spec import RebuildSpec
from uidiff.tracks.turns.maker import TurnMaker


def generator(spec: RebuildSpec) -> TurnMaker:
    return TurnMaker(spec, Removal(spec))
