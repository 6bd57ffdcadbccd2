"""Chooses a task's references, and gives each aspect a directive and an owner."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import NamedTuple

from uidiff.tracks.reference.generate.solution import changed, is_dark, lightness_of, random_look, typical
from uidiff.tracks.reference.item import ASPECTS
from uidiff.tracks.reference.spec import ReferenceSpec
from uidiff.tracks.reference.traits.appearance import hue_of, of_hue
from uidiff.tracks.reference.traits.catalogue import TRAITS, Reading, Readings
from uidiff.tracks.reference.traits.scales import Scales

TAKING = ("copy", "adapt", "invert")
"""The directives that take something from a reference."""
AVOID = "avoid"
_SPARE_ASPECTS, _MOST_TRAITS = 0.6, 2


class Direction(NamedTuple):
    aspect: str
    directive: str
    source: int | None
    """The place of its reference among those chosen. `specify` has none."""
    targets: Readings
    """What the page must show; or for `avoid`, what it must not."""


@dataclass(frozen=True)
class ReferencePlan:
    chosen: Sequence[int]
    """Places among the candidates, in the order of their labels."""
    directions: Sequence[Direction]
    look: Readings
    """One that follows every direction."""


def targets(scales: Scales, directive: str, readings: Readings) -> dict[str, Reading]:
    """What a page must show to follow these readings. A class with no opposite cannot be inverted."""
    if directive != "invert":
        return {trait: each for trait, each in readings.items() if (directive, trait) != ("adapt", "ground")}
    inverted: dict[str, Reading] = {}
    for trait, reading in readings.items():
        pair = TRAITS[trait].opposites
        if trait == "accent":
            inverted[trait] = of_hue(hue_of(str(reading)) + 180)
        elif pair and (own := scales.class_of(trait, reading)) in pair:
            inverted[trait] = typical(trait, pair[own == pair[0]])
    return inverted


class ReferencePlanner:
    def __init__(self, spec: ReferenceSpec, language: str, rng: Random) -> None:
        self._spec, self._rng = spec, rng
        self.scales = Scales(spec.traits, spec.references.dominance)
        usable = [name for name in TRAITS if name in spec.traits and (language != "zh" or not TRAITS[name].needs_latin)]
        self._traits = {aspect: [name for name in usable if TRAITS[name].aspect == aspect] for aspect in ASPECTS}
        counts = spec.references.counts
        self._count = rng.choices(range(1, len(counts) + 1), counts)[0]
        self._avoids = self._count > 1 and rng.random() < spec.references.avoided
        self._aspects = [aspect for aspect in rng.sample(ASPECTS, len(ASPECTS)) if self._traits[aspect]]
        # The first aspects are sure to be taken, so that there is one for each reference, and one to spare.
        self._directives = {
            aspect: self._directive(TAKING if n <= self._count - self._avoids else spec.directives)
            for n, aspect in enumerate(self._aspects)
        }

    def plan(self, candidates: Iterable[Readings]) -> ReferencePlan | None:
        """The first candidate leads. The others are asked for one by one, and join while the gate still holds."""
        chosen: dict[int, Readings] = {}
        owners: Mapping[str, int] = {}
        for place, readings in enumerate(candidates):
            group = [*chosen.values(), readings]
            is_avoided = self._avoids and len(group) == self._count
            if (found := self._owners(group, len(group) - is_avoided)) and (not is_avoided or len(readings) > 2):
                chosen[place], owners = readings, found
            if not chosen or len(chosen) == self._count:
                break
        if not chosen:
            return None
        group = list(chosen.values())
        directions, look = self._directions(group, owners)
        if len(group) - 1 not in owners.values():
            if (avoidance := self._avoidance(group, directions, look)) is None:
                return None
            directions.append(avoidance)
        order = self._rng.sample(range(len(group)), len(group))
        placed = [
            each._replace(source=None if each.source is None else order.index(each.source)) for each in directions
        ]
        return ReferencePlan([list(chosen)[n] for n in order], placed, look)

    def asked_of(self, aspect: str, readings: Readings) -> dict[str, Reading]:
        own = {trait: readings[trait] for trait in self._traits[aspect] if trait in readings}
        return targets(self.scales, self._directives[aspect], own)

    def _directive(self, among: Iterable[str]) -> str:
        weights = {str(name): weight for name, weight in self._spec.directives.items() if name in among}
        return self._rng.choices(list(weights), list(weights.values()))[0]

    def _stands_out(self, aspect: str, owner: int, group: Sequence[Readings]) -> bool:
        """The gate: following any other reference in this aspect would get 0 for at least one keypoint."""
        asked = [self.asked_of(aspect, readings) for readings in group]
        own, loosely = asked.pop(owner), self._directives[aspect] != "copy"
        own.pop("ground", None)  # it is given up if the atmosphere asks for another lightness
        return bool(own) and all(
            any(self.scales.differ(trait, own[trait], other[trait], loosely=loosely) for trait in own.keys() & other)
            for other in asked
        )

    def _owners(self, group: Sequence[Readings], sources: int) -> dict[str, int]:
        """An aspect for each of the first `sources` references, and perhaps more. It is empty if there is no way."""
        aspects = [aspect for aspect in self._aspects if self._directives[aspect] in TAKING]
        able = {aspect: [n for n in range(sources) if self._stands_out(aspect, n, group)] for aspect in aspects}
        for assigned in permutations(aspects, sources):
            if all(n in able[aspect] for n, aspect in enumerate(assigned)):
                spare = [each for each in aspects if each not in assigned and able[each]]
                kept = [each for n, each in enumerate(spare) if sources + n < 2 or self._rng.random() < _SPARE_ASPECTS]
                return {each: self._rng.choice(able[each]) for each in kept} | {a: n for n, a in enumerate(assigned)}
        return {}

    def _directions(self, group: Sequence[Readings], owners: Mapping[str, int]) -> tuple[list[Direction], Readings]:
        directions = {}
        for aspect in self._aspects:
            directive = self._directives[aspect]
            if aspect in owners:
                source = owners[aspect]
                directions[aspect] = Direction(aspect, directive, source, self.asked_of(aspect, group[source]))
            elif directive == "specify" and (specified := self._specified(aspect, group[0])):
                directions[aspect] = Direction(aspect, directive, None, specified)
            elif directive == "ignore":
                directions[aspect] = Direction(aspect, directive, self._rng.choice(sorted(set(owners.values()))), {})
        asked = {trait: target for each in directions.values() for trait, target in each.targets.items()}
        has_both = {"ground", "lightness"} <= asked.keys()
        if has_both and is_dark(asked["lightness"]) != is_dark(lightness_of(str(asked["ground"]))):
            del asked["ground"]
            directions["palette"] = directions["palette"]._replace(targets={"accent": asked["accent"]})
        return list(directions.values()), changed(random_look(self._rng), asked)

    def _specified(self, aspect: str, lead: Readings) -> dict[str, Reading]:
        """Other values than the lead reference has, so that copying it will not do."""
        if aspect == "palette":
            hue = hue_of(str(lead.get("accent", "#ff0000"))) + self._rng.randrange(70, 290)
            if "accent" not in self._traits[aspect]:
                return {}
            return {"accent": of_hue(hue, self._rng.uniform(0.65, 0.9), self._rng.uniform(0.6, 0.85))}
        specified = {}
        for trait in self._some(self._traits[aspect]):
            taken = ("none", trait in lead and self.scales.class_of(trait, lead[trait]))
            specified[trait] = typical(trait, self._rng.choice([n for n in TRAITS[trait].classes if n not in taken]))
        return specified

    def _avoidance(
        self, group: Sequence[Readings], directions: Sequence[Direction], look: Readings
    ) -> Direction | None:
        """An aspect that nothing else decides is the better test."""
        decided = {each.aspect for each in directions}
        for aspect in sorted(self._aspects, key=lambda each: each in decided):
            if traits := list(self._avoidable(aspect, group[-1], look)):
                return Direction(aspect, AVOID, len(group) - 1, {each: group[-1][each] for each in self._some(traits)})
        return None

    def _avoidable(self, aspect: str, readings: Readings, look: Readings) -> Iterator[str]:
        for trait in self._traits[aspect]:
            if trait in readings and trait in look and self.scales.can_avoid(trait, look[trait], readings[trait]):
                yield trait

    def _some(self, traits: Sequence[str]) -> list[str]:
        return self._rng.sample(traits, min(len(traits), _MOST_TRAITS))
