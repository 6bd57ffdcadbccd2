"""The metrics that a track reports, how to break them down, and their values on some units."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from uidiff.evaluate.statistics.estimates import Floats
from uidiff.evaluate.verdicts import OF_REPLIES, Failure, Verdict
from uidiff.store.tables import Row

_LEAST_GAP = 1e-9


def every_item(item: Row) -> bool:
    return True


@dataclass(frozen=True)
class Metric:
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
    optional: bool = False
    """Verdicts may lack these facts, as another evaluator's do. A run with any such verdict has no value."""


@dataclass(frozen=True)
class Grouping:
    name: str
    measure: Metric
    group_of: Callable[[Row], str]
    order: Sequence[str] = ()
    """These groups come first, and the rest by name."""

    @property
    def title(self) -> str:
        return f"{self.measure.title} by {self.name.replace('_', ' ')}"


@dataclass(frozen=True)
class MetricSet:
    score: Metric
    parts: Sequence[Metric] = ()
    groupings: Sequence[Grouping] = ()
    units: Sequence[Row] | None = None
    """What gets a verdict, if not the item: rows with `item_id`, `unit` and any labels, laid over the item's."""
    noun: str = "items"
    """What `score` is a mean over."""
    failures: Sequence[Failure] = OF_REPLIES
    notes: Sequence[str] = ()
    """What must stand beside every score on this build, such as a model that helped to make it."""
    headline: Metric | None = None
    """The part that a summary leads with, if doing nothing earns much of `score`."""

    @property
    def measures(self) -> list[Metric]:
        return [self.score, *self.parts]

    @property
    def leading(self) -> Metric:
        """What runs are ranked by."""
        return self.headline or self.score

    @property
    def leading_first(self) -> list[Metric]:
        return sorted(self.measures, key=lambda measure: measure is not self.leading)


@dataclass(frozen=True)
class Sample:
    values: Floats
    weights: Floats
    """Their mean is 1."""
    bounds: tuple[float, float]
    less: float
    more: float
    """How much less, and how much more, the mean could be without failures."""

    @property
    def mean(self) -> float:
        return float(np.average(self.values, weights=self.weights))


def sample_of(
    measure: Metric, units: Sequence[Row], tries: Sequence[Sequence[Verdict]], weights: Sequence[float] | None = None
) -> Sample:
    """Each unit has the mean of its repeats."""

    def means(read: Callable[[Verdict], float]) -> Floats:
        return np.array([sum(map(read, repeats)) / len(repeats) for repeats in tries], float)

    worst = float(measure.lower_is_better)
    values = means(lambda each: worst if each.failure else measure.value(each))
    best = means(lambda each: 1 - worst if each.failure else measure.value(each.at_best if each.ceiling else each))
    weight, bounds = np.ones(len(units)) if weights is None else np.array(weights, float), (0.0, 1.0)
    if measure.shares:
        weight = np.array(measure.shares(units), float)
        whole = min(1.0, round(float(weight.sum()), 12))
        values, best, bounds = values * whole, best * whole, (0.0, whole)
    if measure.floor:
        floors = means(measure.floor)
        gaps = np.maximum(1 - floors, _LEAST_GAP)
        bounds = (-float(weight @ floors) / float(weight @ gaps), 1.0)
        values, best, weight = (values - floors) / gaps, (best - floors) / gaps, weight * gaps
    slack = abs(float(np.average(best - values, weights=weight)))
    return Sample(values, weight / weight.mean(), bounds, *((slack, 0.0) if measure.lower_is_better else (0.0, slack)))
