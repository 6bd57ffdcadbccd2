"""Parts of a render: dividing a page into blocks, and finding a block's words in another render."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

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
        within = (page.middles >= box[:2]) & (page.middles < (box.x + box.width, box.y + box.height))
        words = [page.words[index] for index in np.flatnonzero(within.all(axis=1)).tolist()]
        pictures = [each for each in page.pictures if each.overlaps(box) and 2 * area(common(each, box)) > area(each)]
        return cls(page, common(box, page.box), words, pictures)

    @cached_property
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
    boxes = _block_boxes(whole.box, tuple(word.box for word in whole.text), tuple(whole.pictures), rules)
    return [Region.of(page, box) for box in boxes]


@lru_cache(maxsize=64)
def _block_boxes(box: Box, text: tuple[Box, ...], pictures: tuple[Box, ...], rules: Measuring) -> tuple[Box, ...]:
    """They are the same for every answer."""
    return tuple(_parted(box, text, [each for each in pictures if not any(holds(each, word) for word in text)], rules))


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


Pair = tuple[Word, Word]
"""A golden word, and the answer's."""
_MOST_TWINS = 200
_VOTE_PX = 16


class Offset(NamedTuple):
    drop: int
    """How much lower the words lie in the answer."""
    support: float


class WordPool:
    """The answer's words. Each can stand for only one golden word."""

    def __init__(self, words: Iterable[Word], rules: Measuring) -> None:
        self._rules = rules
        self._by_text = _by_text(words)

    @property
    def left(self) -> list[Word]:
        return [word for twins in self._by_text.values() for word in twins]

    def locate(self, words: Sequence[Word]) -> Offset:
        """Each word votes for the drops that would explain it: long and rare words, and small moves, weigh more."""
        votes: dict[int, float] = defaultdict(float)
        for word in words:
            twins = self._near(word, 0)
            for twin in twins:
                aside = abs(twin.box.x - word.box.x) / self._rules.layout_px
                votes[twin.box.y - word.box.y] += len(word.text) / len(twins) ** 0.5 * (1 + 1 / (1 + aside))
        if not votes:
            return Offset(0, 0.0)
        drops, weights = np.array(list(votes)), np.array(list(votes.values()))
        lowest = drops.min() - _VOTE_PX
        tally = np.bincount(drops - lowest, weights, minlength=drops.max() - lowest + _VOTE_PX + 1)
        smooth = np.convolve(tally, 1 / (1 + np.abs(np.arange(-_VOTE_PX, _VOTE_PX + 1)) / 4), "same")
        merits = smooth[drops - lowest] / (1 + np.abs(drops) / 2_000)
        return Offset(int(drops[merits.argmax()]), float(merits.max()) / sum(len(word.text) for word in words))

    def take(self, words: Sequence[Word], drop: int, reach: float) -> list[Pair]:
        """Pair words with the nearest of the same text, once they are moved down by `drop`."""
        pairs: list[Pair] = []
        for text, ours in _by_text(words).items():
            if not (theirs := self._near(ours[0], drop, len(ours))):
                continue
            for word, twin in self._paired(ours, theirs, drop, reach):
                pairs.append((word, twin))
                self._by_text[text].remove(twin)
        return sorted(pairs, key=lambda pair: (pair[0].box.y + pair[0].box.height, pair[0].box.x))

    def _paired(self, ours: Sequence[Word], theirs: Sequence[Word], drop: int, reach: float) -> list[Pair]:
        if len(ours) == 1 and theirs[0] == ours[0]._replace(box=ours[0].box._replace(y=ours[0].box.y + drop)):
            return [(ours[0], theirs[0])]  # as most are, and arrays would take ten times as long
        wanted, offered = (np.array([_traits(word) for word in side], dtype=float) for side in (ours, theirs))
        across, down = (offered[:, axis] - wanted[:, axis, None] for axis in (0, 1))
        fits = np.abs(down - drop) <= reach
        least = np.minimum(self._rules.least_likeness * wanted[:, None, 2:], (np.inf, self._rules.plain_contrast))
        fits &= (offered[None, :, 2:] >= least).all(axis=2)
        rows, columns = linear_sum_assignment(np.where(fits, np.hypot(across, down - drop) ** 0.9, 1e9))
        chosen = zip(rows.tolist(), columns.tolist(), strict=True)
        return [(ours[row], theirs[column]) for row, column in chosen if fits[row, column]]

    def _near(self, word: Word, drop: int, more: int = 0) -> list[Word]:
        twins = self._by_text.get(word.text, [])
        if len(twins) < 2:
            return twins[:]
        return sorted(twins, key=lambda twin: abs(twin.box.y - word.box.y - drop))[: _MOST_TWINS + more]


def shared_letters(wanted: Sequence[Word], offered: Sequence[Word]) -> float:
    """The share of the wanted letters that are on offer, however they are divided into words."""
    ours, theirs = (Counter("".join(word.text for word in side)) for side in (wanted, offered))
    return (ours & theirs).total() / ours.total() if ours else 1.0


def _traits(word: Word) -> tuple[int, int, int, int]:
    return word.box.x, word.box.y, word.box.height, word.contrast


def _by_text(words: Iterable[Word]) -> dict[str, list[Word]]:
    grouped = defaultdict(list)
    for word in words:
        grouped[word.text].append(word)
    return grouped
