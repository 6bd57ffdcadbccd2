"""Whether a measure of size falls from each tier to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.stats import mannwhitneyu

FEWEST = 8
"""With fewer items in a tier, no order among them could be told from chance."""


@dataclass(frozen=True)
class Order:
    concordance: float
    """Of two items from different tiers, how often the easier has the larger change. Ties count half."""
    p_falling: float
    """The chance of so clear a fall between some two tiers, if tiers made no difference."""
    p_rising: float


def order_of(tiers: Sequence[Sequence[float]]) -> Order | None:
    """`tiers` holds each tier's values, easiest first. None if they are too few."""
    samples = [np.asarray(values, dtype=float) for values in tiers if len(values) >= FEWEST]
    if len(samples) < 2:
        return None
    if np.ptp(np.concatenate(samples)) == 0:
        return Order(0.5, 1.0, 1.0)
    wins, comparisons, falling, rising = 0.0, 0, [], []
    for easier, harder in combinations(samples, 2):
        test = mannwhitneyu(easier, harder, method="asymptotic")
        pairs = len(easier) * len(harder)
        wins, comparisons = wins + test.statistic, comparisons + pairs
        falling.append(test.pvalue / 2 if 2 * test.statistic > pairs else 1.0)
        rising.append(test.pvalue / 2 if 2 * test.statistic < pairs else 1.0)
    # Bonferroni, over the pairs of tiers.
    p_falling, p_rising = (min(1.0, float(min(each)) * len(each)) for each in (falling, rising))
    return Order(float(wins / comparisons), p_falling, p_rising)
