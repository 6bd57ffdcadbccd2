"""What a track tells the statistics: the figures to work out, and how to break them down."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from uidiff.evaluate.verdicts import OF_REPLIES, Failure, Verdict
from uidiff.store.tables import Row


def every_item(item: Row) -> bool:
    return True


@dataclass(frozen=True)
class Measure:
    """The mean, over some units, of a value from 0 to 1."""

    name: str
    """Its key in `score --json`."""
    title: str
    about: str
    covers: Callable[[Row], bool] = every_item
    value: Callable[[Verdict], float] = attrgetter("score")
    """Never asked of a failure, which always counts against the run."""
    lower_is_better: bool = False
    shares: Callable[[Sequence[Row]], Sequence[float]] | None = None
    """How much each of these units counts, if they do not count alike. What the shares lack of 1 counts as 0."""
    floor: Callable[[Verdict], float] | None = None
    """What doing nothing earns, even on a failure. The figure is then the share of the gap to 1 that was closed."""
    facts: tuple[str, ...] = ()
    """The verdicts' facts that it reads. SQL has these columns even if every answer failed."""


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
    units: Sequence[Row] | None = None
    """What gets a verdict, if not the item: rows with `item_id`, `unit` and any labels, laid over the item's."""
    noun: str = "items"
    """What `score` is a mean over."""
    failures: Sequence[Failure] = OF_REPLIES
    notes: Sequence[str] = ()
    """What must stand beside every score on this build, such as a model that helped to make it."""
    headline: Measure | None = None
    """The part that a summary leads with, if doing nothing earns much of `score`."""

    @property
    def measures(self) -> list[Measure]:
        return [self.score, *self.parts]
