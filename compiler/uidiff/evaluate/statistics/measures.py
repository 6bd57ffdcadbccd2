"""What a track tells the statistics: the figures to work out, and how to break them down."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from uidiff.evaluate.verdicts import Verdict
from uidiff.store.tables import Row


def every_item(item: Row) -> bool:
    return True


@dataclass(frozen=True)
class Measure:
    """The mean, over some items, of a value from 0 to 1."""

    name: str
    """Its key in `score --json`."""
    title: str
    about: str
    covers: Callable[[Row], bool] = every_item
    value: Callable[[Verdict], float] = attrgetter("score")
    """Never asked of a failure, which always counts against the run."""
    lower_is_better: bool = False


@dataclass(frozen=True)
class Grouping:
    name: str
    measure: Measure
    group_of: Callable[[Row], str]
    order: Sequence[str] = ()
    """These groups come first, and the rest by name."""

    @property
    def title(self) -> str:
        return f"{self.measure.title} by {self.name.replace('_', ' ')}"


@dataclass(frozen=True)
class Scheme:
    score: Measure
    parts: Sequence[Measure] = ()
    groupings: Sequence[Grouping] = ()

    @property
    def measures(self) -> list[Measure]:
        return [self.score, *self.parts]
