"""How a page becomes a task of defects to mend."""

from uidiff.tracks.repair.damage import RepairDamage
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.maker import TurnMaker


def generator(spec: RepairSpec) -> TurnMaker:
    return TurnMaker(spec, RepairDamage(spec))
