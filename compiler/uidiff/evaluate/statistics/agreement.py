"""How far two judges agree about the same answers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from uidiff.evaluate.statistics.differences import judge_of
from uidiff.evaluate.statistics.estimates import Estimate
from uidiff.evaluate.statistics.intervals import ClusteredMean, Floats
from uidiff.evaluate.statistics.scores import Score


@dataclass(frozen=True)
class Agreement:
    first: str
    second: str
    agreement: Estimate
    """100 less the mean distance between their scores: for hits and misses, the share of equal verdicts."""
    kappa: float | None
    """Cohen's, with linear weights. None if both judges gave every answer the same score."""
    shift: Estimate
    """The second judge's mean score less the first's."""
    left_out: int
    """Answers that lack a verdict from either judge."""
    tau: float | None
    """Kendall's tau-b between their rankings of the runs. None if either ranks no run above another."""
    reordered: Sequence[tuple[str, str]]
    """The pairs of runs that they order differently. A tie under one judge only counts."""
    ranking_changes: bool | None
    """None if no two runs share an item."""

    def as_dict(self) -> dict[str, Any]:
        estimates = {"agreement": self.agreement.as_dict(), "shift": self.shift.as_dict()}
        return vars(self) | estimates | {"reordered": list(map(list, self.reordered))}


def agreement(first: Sequence[Score], second: Sequence[Score]) -> Agreement:
    """The same runs, in the same order, under two judges."""
    both = [
        (verdict.score, twin.score, one.benchmark.site_of[verdict.key])
        for one, other in zip(first, second, strict=True)
        for verdict, twin in zip(one.scored, other.scored, strict=True)
        if not verdict.failure and not twin.failure
    ]
    same, kappa, shift = Estimate(), None, Estimate(signed=True)
    if both:
        ones, others, sites = map(np.array, zip(*both, strict=True))
        same = Estimate.of(ClusteredMean(1 - abs(others - ones), sites), len(both))
        shift = Estimate.of(ClusteredMean(others - ones, sites, bounds=(-1, 1)), len(both), signed=True)
        kappa = _kappa(ones, others)
    left_out = sum(len(score.scored) for score in first) - len(both)

    before, after = _orders(first), _orders(second)
    untied = math.sqrt(sum(map(abs, before.values())) * sum(map(abs, after.values())))
    tau = sum(before[pair] * after[pair] for pair in before) / untied if untied else None
    reordered = [pair for pair in before if before[pair] != after[pair]]
    changes = bool(reordered) if before else None
    return Agreement(judge_of(*first), judge_of(*second), same, kappa, shift, left_out, tau, reordered, changes)


def _kappa(ones: Floats, others: Floats) -> float | None:
    # The mean distance between unrelated scores, summed over the gaps between levels to keep it from being quadratic.
    levels = np.unique(np.concatenate([ones, others]))
    one_below, other_below = (
        np.searchsorted(np.sort(each), levels[:-1], "right") / len(each) for each in (ones, others)
    )
    by_chance = np.diff(levels) @ (one_below * (1 - other_below) + other_below * (1 - one_below))
    return float(1 - abs(ones - others).mean() / by_chance) if by_chance else None


def _orders(scores: Sequence[Score]) -> dict[tuple[str, str], int]:
    """For each pair of runs, 1, 0 or -1 as the first is ahead, level or behind on the items that they share."""
    orders = {}
    for one, other in combinations(scores, 2):
        measure = one.benchmark.scheme.score
        if shared := one.covered(measure, other.verdicts):
            lead = one.sample(measure, shared).mean - other.sample(measure, shared).mean
            orders[one.name, other.name] = int(np.sign(round(lead, 12)))
    return orders
