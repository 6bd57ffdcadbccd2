"""What a page shows, as words and patches, and what it must show for a defect to count as fixed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from uidiff.browser.live import Visit
from uidiff.edits.editor import SCRIPTS as EDIT_SCRIPTS

SCRIPTS = Path(__file__).with_name("scripts")
Rect = tuple[float, float, float, float]
"""Left, top, right and bottom, in CSS pixels from the page's corner."""
Traits = Mapping[str, Any]
Edge = tuple[str, int, int]
"""`word`, `patch` or `page`; which one; and which side, as a place in a rectangle."""
Distance = tuple[Edge, Edge, float]
_COLOURS = ("colour", "fill", "border")
_SAME_PATCH = 0.6
_SAME_WIDTH = 0.05


class Word(NamedTuple):
    text: str
    rect: Rect
    traits: Traits


class Patch(NamedTuple):
    """A box that stands out from what lies behind it, or an image."""

    rect: Rect
    is_image: bool
    traits: Traits


class Appearance:
    def __init__(self, seen: Mapping[str, Any]) -> None:
        self.seen = seen
        """As JSON."""
        self.patch_details: Sequence[tuple[int, Traits]] = seen["details"] or ()
        """For each patch, the place of the first word in it or after it, and more traits."""
        self.scrolls_sideways: bool = seen["scrollsSideways"]
        styles = [at for _, _, at in seen["words"]]
        self.runs = [place for place, at in enumerate(styles) if not place or at != styles[place - 1]]
        """The places of the words that start a run of one element's text."""
        self.words = [Word(text, tuple(rect), seen["textStyles"][at]) for text, rect, at in seen["words"]]
        self.patches = [Patch(tuple(rect), is_image, traits) for rect, is_image, traits in seen["patches"]]
        self.text = " ".join(word.text for word in self.words)
        self._alignments = {self.text: {place: place for place in range(len(self.words))}}

    @classmethod
    def of(cls, visit: Visit, *, with_details: bool = False) -> "Appearance":
        """The details are stacking and clipping, which only readings need."""
        visit.install(*EDIT_SCRIPTS, SCRIPTS / "appearance.js")
        return cls(visit.call("appearance", with_details))

    def aligned(self, text: str) -> Mapping[int, int]:
        """For the words of another page's `text`, their places in this one. Twins are told apart by their context."""
        if text not in self._alignments:
            matcher = SequenceMatcher(None, text.split(" "), self.text.split(" "), autojunk=False)
            blocks = matcher.get_matching_blocks() if self.words else []
            self._alignments[text] = {there + n: here + n for there, here, size in blocks for n in range(size)}
        return self._alignments[text]

    def images_over(self, rect: Rect) -> int:
        return sum(patch.is_image and _shared(patch.rect, rect) > 4 for patch in self.patches)


def moved(rect: Sequence[float], x: float, y: float) -> Rect:
    return round(rect[0] + x, 2), round(rect[1] + y, 2), round(rect[2] + x, 2), round(rect[3] + y, 2)


def around(rects: Sequence[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def iou(one: Rect, other: Rect) -> float:
    """Intersection over union."""
    shared = _shared(one, other)
    return shared and shared / (_shared(one, one) + _shared(other, other) - shared)


def _shared(one: Rect, other: Rect) -> float:
    if one[1] >= other[3] or other[1] >= one[3]:  # as most pairs are
        return 0
    width, height = min(one[2], other[2]) - max(one[0], other[0]), min(one[3], other[3]) - max(one[1], other[1])
    return max(0, width) * max(0, height)


@dataclass(frozen=True)
class Criteria:
    """Positions are relative to the anchor, so that they move with it when the page reflows. It is stored as JSON."""

    text: str
    """All words of the turn's target, for alignment."""
    start: int
    stop: int
    """The element's own words are those from `start` up to `stop`."""
    anchor: int
    """Its first word or, if it has none, the nearest."""
    origin: tuple[float, float]
    """Where the anchor lies in the target."""
    extent: Rect
    pictures: int
    """How many images lie over its extent."""
    pixels: float
    levels: int
    is_closed: bool = False
    """No further words may adjoin its own."""
    lettering: Sequence[Traits] = ()
    """For each of its words."""
    patches: Sequence[tuple[Rect, Traits | None]] = ()
    """None in place of traits stands for the enclosing patch, which only serves to measure from."""
    spacing: Sequence[Sequence[Distance]] = ()
    """Groups of distances. One of each group must be right, since the far end of another may have moved."""


class CriteriaCheck:
    def __init__(self, criteria: Criteria, appearance: Appearance, places: Mapping[int, int] | None = None) -> None:
        self.criteria, self._appearance = criteria, appearance
        self.places = appearance.aligned(criteria.text) if places is None else places

    def fault(self) -> str | None:
        """The first thing that is not as it should be."""
        return next(self.faults(), None)

    def word(self, place: int) -> Word | None:
        return self._appearance.words[self.places[place]] if place in self.places else None

    @cached_property
    def patches(self) -> list[Patch | None]:
        return [self._patch(rect, traits or {}) for rect, traits in self.criteria.patches]

    def distance(self, start: Edge, end: Edge) -> float | None:
        first, second = self._position(start), self._position(end)
        return None if first is None or second is None else round(second - first, 2)

    def differences(self, wanted: Traits, found: Traits) -> list[str]:
        return [name for name, value in wanted.items() if name in found and not self._is_same(name, value, found[name])]

    def faults(self) -> Iterator[str]:
        criteria, anchor = self.criteria, self.word(self.criteria.anchor)
        own = [self.word(place) for place in range(criteria.start, criteria.stop)]
        if anchor is None or None in own:
            yield "its words are missing or hidden" if own else "the words next to it are missing or hidden"
            return
        if criteria.is_closed and self._has_extra_words():
            yield "it has words that should not be there"
        if self._appearance.images_over(moved(criteria.extent, *anchor.rect[:2])) > criteria.pictures:
            yield "an image lies over it"
        for wanted, word in zip(criteria.lettering, filter(None, own), strict=False):
            # A font with few weights renders several of them alike.
            is_as_wide = abs(word.rect[2] - word.rect[0] - wanted.get("width", -1)) <= _SAME_WIDTH
            for name in self.differences(wanted, word.traits):
                if not (name == "weight" and is_as_wide):
                    yield "its words cannot be read" if name == "legible" else f"its text has the wrong {name}"
        for (_, traits), patch in zip(criteria.patches, self.patches, strict=True):
            if traits is not None and patch is None:
                yield "its box is missing, or of another size"
            elif traits and patch:
                yield from (f"its box has the wrong {name}" for name in self.differences(traits, patch.traits))
        for group in criteria.spacing:
            misses = [abs(found - px) for start, end, px in group if (found := self.distance(start, end)) is not None]
            if not misses:
                yield "what it is measured from is missing"
            elif min(misses) >= criteria.pixels:
                yield f"it is {min(misses):.3g} px out {'vertically' if group[0][0][2] % 2 else 'horizontally'}"

    def _has_extra_words(self) -> bool:
        start, stop, places = self.criteria.start, self.criteria.stop, self.places
        if start == stop:
            return False
        # The page's two ends stand in for neighbours there.
        ends = {-1: -1, self.criteria.text.count(" ") + 1: len(self._appearance.words)}
        run = [
            found for place in range(start - 1, stop + 1) if (found := places.get(place, ends.get(place))) is not None
        ]
        texts, first, count = self._appearance.text.split(" "), places[start], stop - start
        is_repeated = texts[first : first + count] in (
            texts[max(0, first - count) : first],
            texts[first + count :][:count],
        )
        return run[-1] - run[0] >= len(run) or (is_repeated and len(run) < count + 2)

    def _patch(self, rect: Rect, traits: Traits) -> Patch | None:
        if (anchor := self.word(self.criteria.anchor)) is None:
            return None
        expected = moved(rect, *anchor.rect[:2])
        level = (
            patch for patch in self._appearance.patches if patch.rect[1] < expected[3] and expected[1] < patch.rect[3]
        )
        near = [(fit, patch) for patch in level if (fit := iou(patch.rect, expected)) >= _SAME_PATCH]
        near.sort(key=lambda each: (-round(each[0], 2), len(self.differences(traits, each[1].traits))))
        return near[0][1] if near else None

    def _position(self, edge: Edge) -> float | None:
        kind, number, side = edge
        if kind == "page":
            return 0
        found = self.word(number) if kind == "word" else self.patches[number]
        return found.rect[side] if found else None

    def _is_same(self, name: str, wanted: Any, found: Any) -> bool:
        if name in _COLOURS:
            return all(abs(one - other) <= self.criteria.levels for one, other in zip(wanted, found, strict=True))
        return bool(wanted == found)
