"""Seeded choices, in the form that templates use."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._decks: dict[tuple[Any, ...], list[Any]] = {}

    def pick(self, *options: T) -> T:
        return self.rng.choice(options)

    def chance(self, share: float = 0.5) -> bool:
        return self.rng.random() < share

    def between(self, low: int, high: int) -> int:
        return self.rng.randint(low, high)

    def take(self, entries: Sequence[T], count: int, per_row: int = 1) -> list[T]:
        """Up to `count` different entries, in whole rows. None comes up again until all the others have."""
        key = tuple(entries)
        if key not in self._decks:
            self._decks[key] = self.rng.sample(key, len(key))
        deck = self._decks[key]
        count = min(count, len(deck))
        if count > per_row:
            count -= count % per_row
        self._decks[key] = deck[count:] + deck[:count]
        return deck[:count]

    def one(self, entries: Sequence[T]) -> T:
        return self.take(entries, 1)[0]
