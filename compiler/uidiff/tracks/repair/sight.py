"""What a page shows, as words and painted patches, and which of its words are which of another page's."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

from uidiff.browser.live import Visit
from uidiff.edits.editor import SCRIPTS as EDIT_SCRIPTS

SCRIPTS = Path(__file__).with_name("scripts")
Rect = tuple[float, float, float, float]
"""Left, top, right and bottom, in CSS pixels from the page's corner."""
Traits = Mapping[str, Any]


class Word(NamedTuple):
    text: str
    rect: Rect
    traits: Traits


class Patch(NamedTuple):
    """A box that stands out from what lies behind it, or a picture."""

    rect: Rect
    is_picture: bool
    traits: Traits


class Sight:
    def __init__(self, visit: Visit) -> None:
        visit.install(*EDIT_SCRIPTS, SCRIPTS / "sight.js")
        seen = visit.call("sight")
        self.words = [Word(text, tuple(rect), seen["letterings"][at]) for text, rect, at in seen["words"]]
        self.patches = [Patch(tuple(rect), is_picture, traits) for rect, is_picture, traits in seen["patches"]]
        self.text = " ".join(word.text for word in self.words)
        self._alignments: dict[str, dict[int, int]] = {}

    def aligned(self, text: str) -> Mapping[int, int]:
        """For the words of another sight's `text`, their places in this one. Twins are told apart by their context."""
        if text not in self._alignments:
            matcher = SequenceMatcher(None, text.split(" "), self.text.split(" "), autojunk=False)
            blocks = matcher.get_matching_blocks() if self.words else []
            self._alignments[text] = {there + n: here + n for there, here, size in blocks for n in range(size)}
        return self._alignments[text]

    def pictures_over(self, rect: Rect) -> int:
        return sum(patch.is_picture and _shared(patch.rect, rect) > 4 for patch in self.patches)


def moved(rect: Sequence[float], x: float, y: float) -> Rect:
    return round(rect[0] + x, 2), round(rect[1] + y, 2), round(rect[2] + x, 2), round(rect[3] + y, 2)


def around(rects: Sequence[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def likeness(one: Rect, other: Rect) -> float:
    """Intersection over union."""
    shared = _shared(one, other)
    return shared and shared / (_shared(one, one) + _shared(other, other) - shared)


def _shared(one: Rect, other: Rect) -> float:
    width, height = (min(one[at + 2], other[at + 2]) - max(one[at], other[at]) for at in (0, 1))
    return max(0, width) * max(0, height)
