"""Which traits a reference shows clearly, the conditions that ask for them, and how a reading is graded."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from uidiff.tracks.reference.traits.appearance import Observation, distance
from uidiff.tracks.reference.traits.catalogue import TRAITS, Condition, Details, Measure, Reading, Readings, Scale


@dataclass(frozen=True)
class Scales:
    scales: Mapping[str, Scale]
    dominance: float

    def clear(self, observed: Sequence[Observation], in_first_frame: Sequence[Observation]) -> Readings:
        """The readings that are unambiguous in the frames."""
        first = {trait: reading for trait, reading, _ in in_first_frame}
        readings = {
            trait: reading
            for trait, reading, share in observed
            if trait in self.scales and share >= self.dominance and self._is_far_from_cuts(trait, reading)
        }
        return {trait: each for trait, each in readings.items() if self._agree(trait, each, first.get(trait, each))}

    def class_of(self, trait: str, reading: Reading) -> str:
        return reading if isinstance(reading, str) else TRAITS[trait].classes[bisect(self.scales[trait].cuts, reading)]

    def in_class(self, trait: str, *names: str) -> Measure:
        """The classes of a number must be neighbours."""
        if TRAITS[trait].form == "name":
            return Measure(trait=trait, one_of=names)
        edges, places = (None, *self.scales[trait].cuts, None), list(map(TRAITS[trait].classes.index, names))
        return Measure(trait=trait, least=edges[min(places)], most=edges[max(places) + 1])

    def like(self, trait: str, reading: Reading, *, loosely: bool = False) -> Measure:
        """A number may be anywhere in the reading's class, or beyond a cut but within reach of the reading."""
        reach = self._reach(trait, loosely)
        if TRAITS[trait].form == "colour":
            return Measure(trait=trait, near=str(reading), by=reach, slack=self.scales[trait].margin / 2)
        own = self.in_class(trait, self.class_of(trait, reading))
        if isinstance(reading, str):
            return own
        least = None if own.least is None else min(own.least, round(reading - reach, 6))
        most = None if own.most is None else max(own.most, round(reading + reach, 6))
        return Measure(trait=trait, least=least, most=most)

    def exactly(self, trait: str, reading: Reading) -> Measure | None:
        if isinstance(reading, str) or (by := self.scales[trait].tolerance) is None:
            return None
        return Measure(trait=trait, least=max(0, reading - by), most=reading + by, slack=by / 2)

    def unlike(self, trait: str, reading: Reading) -> Measure | None:
        """None for the middle class of a number, whose outside is no one range."""
        if TRAITS[trait].form == "colour":
            return Measure(trait=trait, far_from=str(reading), by=self._tolerance(trait))
        own, classes = self.class_of(trait, reading), TRAITS[trait].classes
        if TRAITS[trait].form == "number" and own not in (classes[0], classes[-1]):
            return None
        return self.in_class(trait, *(name for name in classes if name not in (own, "none")))

    def differ(self, trait: str, first: Reading, second: Reading, *, loosely: bool = False) -> bool:
        """Whether a page with one reading gets 0 where the other is asked for."""
        gap = self._reach(trait, loosely) + self.scales[trait].margin
        if TRAITS[trait].form == "colour":
            return distance(trait, str(first), str(second)) > gap
        is_far = isinstance(first, str) or abs(first - float(second)) >= gap
        return is_far and self.class_of(trait, first) != self.class_of(trait, second)

    def can_avoid(self, trait: str, target: Reading, other: Reading) -> bool:
        """Whether every page that is loosely like `target` is also unlike `other`."""
        like, unlike = self.like(trait, target, loosely=True), self.unlike(trait, other)
        if unlike is None or not self.differ(trait, target, other, loosely=True):
            return False
        is_above = unlike.least is None or (like.least is not None and like.least >= unlike.least)
        return is_above and (unlike.most is None or (like.most is not None and like.most <= unlike.most))

    def _reach(self, trait: str, loosely: bool) -> float:
        """How far from a reference a page may lie. With no tolerance, a loose one may pass a cut by half a margin."""
        if not loosely:
            return self._tolerance(trait)
        return 2 * self._tolerance(trait) or 1.5 * self.scales[trait].margin

    def _tolerance(self, trait: str) -> float:
        return self.scales[trait].tolerance or 0

    def _is_far_from_cuts(self, trait: str, reading: Reading) -> bool:
        scale = self.scales[trait]
        return isinstance(reading, str) or all(abs(reading - cut) >= scale.margin - 1e-9 for cut in scale.cuts)

    def _agree(self, trait: str, first: Reading, second: Reading) -> bool:
        if TRAITS[trait].form == "colour":
            return distance(trait, str(first), str(second)) <= self._tolerance(trait)
        return self.class_of(trait, first) == self.class_of(trait, second)


def grade_reading(measure: Condition, reading: Reading | None, highest: int) -> int:
    """A page that does not show the trait gets nothing, even from a keypoint that asks it to differ."""
    if reading is None:
        return 0
    if not (by := _miss(measure, reading)):
        return highest
    return max(0, highest - ceil(by / measure.slack)) if measure.slack else 0


def grade_details(measure: Details, readings: Readings, highest: int) -> tuple[int, str]:
    """The highest grade if every trait is right, 1 if one of three or more is wrong, and otherwise 0."""
    asked = [(each, readings.get(each.trait)) for each in measure.details]
    misses = [explain(*pair) for pair in asked if not grade_reading(*pair, 1)]
    grade = int(len(misses) == 1 and len(asked) >= 3) if misses else highest
    return grade, " ".join(misses) or f"All {len(asked)} of its traits are right."


def _miss(measure: Condition, reading: Reading) -> float:
    """How far the reading lies outside what is asked."""
    if not isinstance(reading, str):
        below = 0 if measure.least is None else measure.least - reading
        return max(0, below, 0 if measure.most is None else reading - measure.most)
    if measure.has is not None:
        return _normalised(measure.has) not in _normalised(reading)
    if measure.one_of is not None:
        return reading not in measure.one_of
    too_far = distance(measure.trait, reading, measure.near) - measure.by if measure.near else 0
    too_near = measure.by - distance(measure.trait, reading, measure.far_from) if measure.far_from else 0
    return max(0, too_far, too_near)


def explain(measure: Condition, reading: Reading | None) -> str:
    name = measure.trait.replace("_", " ")
    if reading is None:
        return f"The page paints nothing that shows its {name}."
    if measure.has is not None:
        return f"“{measure.has}” {'cannot' if _miss(measure, reading) else 'can'} be read on its first two screens."
    wanted = {
        f"at least {measure.least}": measure.least,
        f"at most {measure.most}": measure.most,
        " or ".join(measure.one_of or ()): measure.one_of,
        f"within {measure.by:g} of {measure.near}": measure.near,
        f"{measure.by:g} or more from {measure.far_from}": measure.far_from,
    }
    asked = " and ".join(text for text, given in wanted.items() if given is not None)
    return f"For {name} it has {reading}; the keypoint asks for {asked}."


def _normalised(text: str) -> str:
    return "".join(text.casefold().replace("’", "'").split())
