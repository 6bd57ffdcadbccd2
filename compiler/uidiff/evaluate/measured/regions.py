"""A part of a render, with the words and pictures that lie in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from uidiff.evaluate.measured.snapshot import Snapshot, Word
from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels


def holds(outer: Box, inner: Box) -> bool:
    """Whether the middle of `inner` lies in `outer`."""
    x, y = inner.x + inner.width // 2, inner.y + inner.height // 2
    return outer.x <= x < outer.x + outer.width and outer.y <= y < outer.y + outer.height


def common(first: Box, second: Box) -> Box:
    left, top = max(first.x, second.x), max(first.y, second.y)
    right = min(first.x + first.width, second.x + second.width)
    bottom = min(first.y + first.height, second.y + second.height)
    return Box(left, top, max(right - left, 0), max(bottom - top, 0))


def area(box: Box) -> int:
    return box.width * box.height


def letters(words: Sequence[Word]) -> int:
    return sum(len(word.text) for word in words)


@dataclass(frozen=True)
class Region:
    page: Snapshot
    box: Box
    words: Sequence[Word]
    pictures: Sequence[Box]

    @classmethod
    def of(cls, page: Snapshot, box: Box) -> "Region":
        words = [word for word in page.words if holds(box, word.box)]
        pictures = [each for each in page.pictures if 2 * area(common(each, box)) > area(each)]
        return cls(page, common(box, page.box), words, pictures)

    @property
    def text(self) -> list[Word]:
        """The words that a copy must have as text."""
        return [word for word in self.words if not word.in_picture]

    @property
    def pixels(self) -> Pixels:
        return self.page.pixels[self.box.window]
