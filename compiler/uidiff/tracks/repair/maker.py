"""How a page becomes a task of defects to mend."""

from uidiff.tracks.repair.damage import RepairDamage
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.maker import TurnGenerator


def generator(spec: RepairSpec) -> TurnGenerator:
    return TurnGenerator(spec, RepairDamage(spec))
