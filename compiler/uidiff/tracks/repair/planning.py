"""Which operators each step of a task tries first."""

from itertools import cycle
from math import gcd
from random import Random

from uidiff.core.hashing import rng_for
from uidiff.tracks.repair.spec import RepairSpec


def plan(spec: RepairSpec, rng: Random, rotation: int) -> list[list[str]]:
    """For each step, its operators. Over all rotations each operator has each step once, and in changing company."""
    names, turns = [name for family in spec.operators.values() for name in family], spec.turns
    rounds, spare = divmod(turns * spec.defects, len(names))
    deck = names * rounds
    rng_for(spec.seed, "deck").shuffle(deck)
    deck += rng.sample(names, spare)
    strides = cycle(stride for stride in range(1, turns + 1) if gcd(stride, turns) == 1)
    columns = [(deck[start : start + turns], next(strides)) for start in range(0, len(deck), turns)]
    return [[column[(step + stride * rotation) % turns] for column, stride in columns] for step in range(turns)]
