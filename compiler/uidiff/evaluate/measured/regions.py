"""Parts of a render, and dividing a page into blocks along the clear strips between its words and images."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from uidiff.evaluate.measured.snapshot import Snapshot, Word
from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels
from uidiff.spec.models import Measuring

_NARROWEST = {"across": 8, "down": 24}
"""A narrower strip is only the space between lines, or between words."""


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


class _Strip(NamedTuple):
    width: int
    is_across: bool
    middle: int


def blocks_of(page: Snapshot, rules: Measuring, within: Box | None = None) -> list[Region]:
    """In reading order. If the page has any text, every block has some."""
    whole = Region.of(page, within or page.box)
    text = [word.box for word in whole.text]
    pictures = [each for each in whole.pictures if not any(holds(each, word) for word in text)]
    return [Region.of(page, box) for box in _parted(whole.box, text, pictures, rules)]


def name_of(block: Region, number: int) -> str:
    if not block.text:
        return f"block {number}"
    first = block.text[0].box
    line = [word for word in block.text if word.box.y < first.y + first.height]
    return f"block {number}: {' '.join(word.text for word in sorted(line, key=lambda word: word.box.x)[:5])}"[:60]


def _parted(box: Box, text: Sequence[Box], pictures: Sequence[Box], rules: Measuring) -> Iterator[Box]:
    waiting, page_width = [(box, text, pictures)], box.width
    while waiting:
        box, text, pictures = waiting.pop()
        if not text:
            yield box
            continue
        top, bottom = min(each.y for each in (*text, *pictures)), max(e.y + e.height for e in (*text, *pictures))
        across = list(_strips(text, pictures, is_across=True))
        wide = [strip for strip in across if strip.width >= rules.block_gap]
        if bottom - top <= rules.block_height:
            strips = wide if 2 * box.width > page_width else []
        else:
            down = list(_strips(text, pictures, is_across=False))
            beside_bar = [strip for strip in down if box.width == page_width and 4 * strip.middle < page_width]
            strips = beside_bar[:1] or wide or across + down
        if not strips:
            margin = rules.block_gap // 2  # what lies further out may belong to a neighbour
            yield common(box, Box(box.x, top - margin, box.width, bottom - top + 2 * margin))
            continue
        halves = _halves(box, _widest(strips, box))
        for half in reversed(halves):
            waiting.append((half, [e for e in text if holds(half, e)], [e for e in pictures if holds(half, e)]))


def _strips(text: Sequence[Box], pictures: Sequence[Box], *, is_across: bool) -> Iterator[_Strip]:
    """Those with text on both sides."""

    def span(box: Box) -> tuple[int, int]:
        return (box.y, box.y + box.height) if is_across else (box.x, box.x + box.width)

    first, last = min(map(span, text))[0], max(map(span, text))[0]
    spans = sorted(map(span, (*text, *pictures)))
    reached = spans[0][1]
    for start, end in spans:
        if start - reached >= _NARROWEST["across" if is_across else "down"] and first < start <= last:
            yield _Strip(start - reached, is_across, (start + reached) // 2)
        reached = max(reached, end)


def _widest(strips: Sequence[_Strip], box: Box) -> _Strip:
    """Of strips that are about as wide, the one nearest the middle, so that a long list is halved."""

    def merit(strip: _Strip) -> float:
        middle = box.y + box.height / 2 if strip.is_across else box.x + box.width / 2
        off_centre = abs(strip.middle - middle) / (box.height if strip.is_across else box.width)
        return (strip.width if strip.is_across else min(strip.width / 2, 40)) * (1 - off_centre / 2)

    return max(strips, key=merit)


def _halves(box: Box, strip: _Strip) -> tuple[Box, Box]:
    if strip.is_across:
        first = strip.middle - box.y
        return box._replace(height=first), box._replace(y=strip.middle, height=box.height - first)
    first = strip.middle - box.x
    return box._replace(width=first), box._replace(x=strip.middle, width=box.width - first)
