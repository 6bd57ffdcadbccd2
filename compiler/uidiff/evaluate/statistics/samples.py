"""A measure's values on some units, ready to be averaged or set against another run's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from uidiff.evaluate.statistics.intervals import Floats
from uidiff.evaluate.statistics.measures import Measure
from uidiff.evaluate.verdicts import Verdict
from uidiff.store.tables import Row

_LEAST_GAP = 1e-9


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
    measure: Measure, units: Sequence[Row], tries: Sequence[Sequence[Verdict]], weights: Sequence[float] | None = None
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
