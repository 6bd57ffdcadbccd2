"""Finding a block's words in another render."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from uidiff.evaluate.measured.snapshot import Word
from uidiff.spec.models import Measuring

Pair = tuple[Word, Word]
"""A golden word, and the answer's."""
_MOST_TWINS = 200
_VOTE_PX = 16


class Sighting(NamedTuple):
    drop: int
    """How much lower the words lie in the answer."""
    support: float


class Stock:
    """The answer's words. Each can stand for only one golden word."""

    def __init__(self, words: Iterable[Word], rules: Measuring) -> None:
        self._rules = rules
        self._by_text = _by_text(words)

    @property
    def left(self) -> list[Word]:
        return [word for twins in self._by_text.values() for word in twins]

    def sight(self, words: Sequence[Word]) -> Sighting:
        """Each word votes for the drops that would explain it: long and rare words, and small moves, weigh more."""
        votes: dict[int, float] = defaultdict(float)
        for word in words:
            twins = self._near(word, 0)
            for twin in twins:
                aside = abs(twin.box.x - word.box.x) / self._rules.layout_px
                votes[twin.box.y - word.box.y] += len(word.text) / len(twins) ** 0.5 * (1 + 1 / (1 + aside))
        if not votes:
            return Sighting(0, 0.0)
        drops, weights = np.array(list(votes)), np.array(list(votes.values()))
        lowest = drops.min() - _VOTE_PX
        tally = np.bincount(drops - lowest, weights, minlength=drops.max() - lowest + _VOTE_PX + 1)
        smooth = np.convolve(tally, 1 / (1 + np.abs(np.arange(-_VOTE_PX, _VOTE_PX + 1)) / 4), "same")
        merits = smooth[drops - lowest] / (1 + np.abs(drops) / 2_000)
        return Sighting(int(drops[merits.argmax()]), float(merits.max()) / sum(len(word.text) for word in words))

    def take(self, words: Sequence[Word], drop: int, reach: float) -> list[Pair]:
        """Pair words with the nearest of the same text, once they are moved down by `drop`."""
        pairs: list[Pair] = []
        for text, ours in _by_text(words).items():
            if not (theirs := self._near(ours[0], drop, len(ours))):
                continue
            wanted, offered = (np.array([_traits(word) for word in side], dtype=float) for side in (ours, theirs))
            across, down = (offered[:, axis] - wanted[:, axis, None] for axis in (0, 1))
            fits = np.abs(down - drop) <= reach
            least = np.minimum(self._rules.least_likeness * wanted[:, None, 2:], (np.inf, self._rules.plain_contrast))
            fits &= (offered[None, :, 2:] >= least).all(axis=2)
            rows, columns = linear_sum_assignment(np.where(fits, np.hypot(across, down - drop) ** 0.9, 1e9))
            for row, column in zip(rows, columns, strict=True):
                if fits[row, column]:
                    pairs.append((ours[row], theirs[column]))
                    self._by_text[text].remove(theirs[column])
        return sorted(pairs, key=lambda pair: (pair[0].box.y + pair[0].box.height, pair[0].box.x))

    def _near(self, word: Word, drop: int, more: int = 0) -> list[Word]:
        twins = self._by_text.get(word.text, [])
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
