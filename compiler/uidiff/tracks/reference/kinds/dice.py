"""What the expressions in a kind's file may call."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import Any, TypeVar

Value = TypeVar("Value")


@dataclass(frozen=True)
class Dice:
    rng: Random
    language: str

    def between(self, low: int, high: int, step: int = 1) -> int:
        return self.rng.randrange(low, high + 1, step)

    def distinct(self, count: int, low: int, high: int, step: int = 1) -> list[int]:
        return self.rng.sample(range(low, high + 1, step), count)

    def one(self, options: Sequence[Value]) -> Value:
        return self.rng.choice(options)

    def some(self, options: Sequence[Value], count: int) -> list[Value]:
        """In the order in which they are listed."""
        return [options[n] for n in sorted(self.rng.sample(range(len(options)), count))]

    def shuffled(self, options: Sequence[Value]) -> list[Value]:
        return self.rng.sample(options, len(options))

    def spread(self, options: Sequence[Value], count: int) -> list[Value]:
        """Each as often as the others."""
        return self.shuffled(list(islice(cycle(options), count)))

    def listing(self, rows: Iterable[Any], pattern: str) -> str:
        parts = [pattern.format(**row) if isinstance(row, Mapping) else pattern.format(row) for row in rows]
        return joined(parts, self.language)

    def functions(self) -> dict[str, Callable[..., Any]]:
        own = ("between", "distinct", "one", "some", "shuffled", "spread", "listing")
        return {name: getattr(self, name) for name in own} | {
            "table": lambda **columns: [
                dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)
            ],
            "times": lambda numbers, factor: [number * factor for number in numbers],
            "prefixed": lambda values, prefix: [f"{prefix}{value}" for value in values],
            "suffixed": lambda values, suffix: [f"{value}{suffix}" for value in values],
            "up": lambda dividend, divisor: -(-dividend // divisor),
        }


def joined(parts: Sequence[str], language: str) -> str:
    comma, last = ("、", "和") if language == "zh" else (", ", " and ")
    return last.join(filter(None, [comma.join(parts[:-1]), *parts[-1:]]))
