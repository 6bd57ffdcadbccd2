"""How a page becomes a task of regions to put back."""

from uidiff.tracks.rebuild.damage import Removal
from uidiff.tracks.rebuild.spec import RebuildSpec
from uidiff.tracks.turns.maker import TurnGenerator


def generator(spec: RebuildSpec) -> TurnGenerator:
    return TurnGenerator(spec, Removal(spec))
