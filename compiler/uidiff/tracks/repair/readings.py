"""What counts as fixing a defect in the stylesheet, which may show on many elements and share them with other defects.

A reading is one size, distance or colour, found from a word of the page. A defect is judged by the readings that it
changes and that the turn's other defects leave alone.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from math import isfinite
from typing import Any, NamedTuple

from uidiff.tracks.repair.criteria import Appearance
from uidiff.tracks.repair.spec import Tolerance

_OF_TEXT = ("colour", "slant", "decoration", "legible", "covered")
_OF_BOX = ("fill", "border", "widths", "corner", "shadow", "shown", "covered")
_RGB = re.compile(r"(?<=\()(\d+), (\d+), (\d+)")
_COLOURS = ("text colour", "box fill", "box border")
_POSITIONS = ("text left", "text top")
LAYOUT = "layout"
_HARMS = {**dict.fromkeys(_COLOURS, "colour"), "text width": "text", "text height": "text", "box corner": "corners"}
_PLAINLY = 4
"""Harm puts a reading out by this many times the tolerance."""
_ADJACENT = 64
"""Pixels between two texts, up to which the gap is read."""
CLEARLY = 2.5
"""A defect must put one of its own readings out by this many times the tolerance."""


class Reading(NamedTuple):
    name: str
    word: int
    """Its place among the target's words. For a box, the first word that is in it or follows it."""
    origin: int | None
    """For a distance between two words, the other one."""
    value: Any
    twins: int = 0
    """How many other boxes at that word must have the value too."""
    slack: float = 1
    """By how much the tolerance is multiplied."""

    def allowing(self, error: float, tolerance: Tolerance) -> "Reading":
        """For a defect that puts it out by `error`."""
        return self._replace(slack=round(max(1, tolerance.share * error), 2)) if isfinite(error) else self


class Readings:
    """Takes readings from any page. Its words are lined up with `text`, the target's."""

    def __init__(self, appearance: Appearance, text: str, places: Mapping[int, int] | None = None) -> None:
        self._words, self._places = appearance.words, dict(appearance.aligned(text) if places is None else places)
        self._places[text.count(" ") + 1] = len(self._words)
        self._boxes: dict[int, list[Mapping[str, Any]]] = defaultdict(list)
        for patch, (place, more) in zip(appearance.patches, appearance.patch_details, strict=True):
            left, top, right, bottom = patch.rect
            # A box that paints one border is only a line, whatever its padding on the far side.
            lines = (
                (left, top, right, top),
                (right, top, right, bottom),
                (left, bottom, right, bottom),
                (left, top, left, bottom),
            )
            left, top, right, bottom = patch.rect if more["side"] is None else lines[more["side"]]
            x, y = self._words[min(place, len(self._words) - 1)].rect[:2] if self._words else (0, 0)
            sizes = {"width": right - left, "height": bottom - top, "left": left - x, "top": top - y}
            traits = {**patch.traits, **more}
            self._boxes[place].append({k: round(v, 2) for k, v in sizes.items()} | {k: traits[k] for k in _OF_BOX})

    @classmethod
    def of_mock_up(cls, mock_up: Appearance, target: Appearance) -> "Readings":
        """Its words are others of the same lengths."""
        right, other = ([len(word.text) for word in each.words] for each in (target, mock_up))
        if right == other:
            return cls(mock_up, target.text, dict(enumerate(range(len(right)))))
        blocks = SequenceMatcher(None, right, other, autojunk=False).get_matching_blocks()
        return cls(mock_up, target.text, {there + n: here + n for there, here, size in blocks for n in range(size)})

    def values(self, name: str, word: int, origin: int | None) -> list[Any]:
        """Several boxes may start at one word. Which tags make them does not matter, so any of them will do."""
        kind, _, trait = name.partition(" ")
        if (place := self._places.get(word)) is None:
            return []
        if kind == "box":
            return [len(self._boxes[place])] if trait == "count" else [box[trait] for box in self._boxes[place]]
        own = self._words[place]
        if trait in _OF_TEXT:
            return [own.traits.get(trait)]
        if trait in ("width", "height"):
            axis = trait == "height"
            return [round(own.rect[axis + 2] - own.rect[axis], 2)]
        if origin is not None and origin not in self._places:
            return []
        start = (0, 0, 0, 0) if origin is None else self._words[self._places[origin]].rect
        if trait == "gap":
            return [round(own.rect[0] - start[2], 2)]
        return [round(own.rect[trait == "top"] - start[trait == "top"], 2)]

    def error(self, reading: Reading, tolerance: Tolerance) -> float:
        """As a multiple of the tolerance, so the reading holds if it is under 1."""
        if (values := self.values(reading.name, reading.word, reading.origin)).count(reading.value) > reading.twins:
            return 0
        errors = sorted(_error(reading, value, tolerance) for value in values)
        return errors[reading.twins] / reading.slack if reading.twins < len(errors) else float("inf")

    def errors(self, target: "Readings", readings: Sequence[Reading], tolerance: Tolerance) -> dict[int, float]:
        """Of the target's readings that do not plainly hold, by place. Words that only moved together are skipped."""
        shifts: dict[int | None, tuple[float, float]] = {None: (0, 0)}
        for at, old in enumerate(target._words):
            if (place := self._places.get(at)) is not None and self._boxes[place] == target._boxes[at]:
                new = self._words[place]
                left, top, right, bottom = (round(a - b, 1) for a, b in zip(new.rect, old.rect, strict=True))
                if (left, top, new.traits) == (right, bottom, old.traits):
                    shifts[at] = left, top

        def may_differ(each: Reading) -> bool:
            is_distance = each.origin is not None or each.name in _POSITIONS
            return each.word not in shifts or (is_distance and shifts[each.word] != shifts.get(each.origin))

        found = ((at, self.error(each, tolerance)) for at, each in enumerate(readings) if may_differ(each))
        return {at: error for at, error in found if error >= 0.5}

    def wrong(self, readings: Iterable[Reading], tolerance: Tolerance) -> Iterator[Reading]:
        return (each for each in readings if self.error(each, tolerance) >= 1)


def _error(reading: Reading, found: Any, tolerance: Tolerance) -> float:
    if found == reading.value:
        return 0
    if reading.name == "box shadow":  # its colours get the same tolerance as any other
        if _RGB.sub("", found) != _RGB.sub("", reading.value):
            return float("inf")
        levels = ([int(level) for rgb in _RGB.findall(each) for level in rgb] for each in (reading.value, found))
        return max((abs(a - b) for a, b in zip(*levels, strict=False)), default=0) / (tolerance.levels + 0.5)
    if reading.name in _COLOURS:
        return float(max(abs(a - b) for a, b in zip(reading.value, found, strict=True)) / (tolerance.levels + 0.5))
    is_length = isinstance(found, int | float) and not isinstance(found, bool) and reading.name != "box count"
    return abs(found - reading.value) / tolerance.pixels if is_length else float("inf")


def readings_of(target: Appearance) -> list[Reading]:
    """Runs of text are measured from their first words, so that how one wraps says little about the next."""
    asked: list[tuple[str, int, int | None]] = []
    previous = None
    for start, stop in pairwise([*target.runs, len(target.words)]):
        longest = max(range(start, stop), key=lambda at: len(target.words[at].text))
        asked += [(f"text {trait}", longest, None) for trait in (*_OF_TEXT, "width", "height")]
        asked += [(f"text {side}", start, previous) for side in ("left", "top")]
        asked += [(f"text {side}", stop - 1, start) for side in ("left", "top") if stop - start > 1]
        if start and 0 <= target.words[start].rect[0] - target.words[start - 1].rect[2] < _ADJACENT:
            asked.append(("text gap", start, start - 1))
        previous = start
    places = sorted({place for place, _ in target.patch_details})
    asked += [(f"box {name}", at, None) for at in places for name in ("width", "height", "left", "top", *_OF_BOX)]
    asked += [("box count", at, None) for at in sorted({*places, *target.runs})]
    readings = Readings(target, target.text)
    found = [(each, readings.values(*each)) for each in asked]
    return [
        Reading(*each, value, values[:at].count(value)) for each, values in found for at, value in enumerate(values)
    ]


def harm(target: Appearance, start: Appearance, answer: Appearance, tolerance: Tolerance) -> dict[str, str]:
    """For each kind, in words, the first reading that was right at the start and is plainly wrong in the answer."""
    right, before, after = (Readings(each, target.text) for each in (target, start, answer))
    readings = readings_of(target)
    wrong = [readings[at] for at, error in after.errors(right, readings, tolerance).items() if error >= _PLAINLY]
    moved = Counter(each[1:3] for each in wrong if each.name in _POSITIONS)
    # A fix within the tolerance may send a word to another line, which moves much else.
    has_rewrapped = 2 in moved.values()
    found: dict[str, str] = {}
    for each in wrong:
        kind = _HARMS.get(each.name, LAYOUT)
        if before.error(each, tolerance) < 0.5 and each.name != "box count" and not (has_rewrapped and kind == LAYOUT):
            found.setdefault(kind, in_words(each, target.text))
    return found


def in_words(wrong: Reading, text: str) -> str:
    kind, _, trait = wrong.name.partition(" ")
    near = " ".join(text.split(" ")[max(wrong.word - 1, 0) : wrong.word + 2])
    named = {"left": "horizontal position", "top": "vertical position", "covered": "stacking", "shown": "clipping"}
    return f"the {kind} at “{near}” has the wrong {named.get(trait, trait)}"
