"""Dividing a quota so that the score's variance between runs is greatest beside its noise."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from uidiff.evaluate.statistics.estimates import Floats

_MOST_GROWTH, _LEAST_GROWTH = 5, 0.05
"""Of a part's share. No one part takes over, and each keeps a few items, since later models may differ there."""


@dataclass(frozen=True)
class NewQuota:
    counts: Mapping[str, int]
    before: int
    """The size of the quota that it replaces."""
    separation: float
    """The expected ratio of signal to noise, as a multiple of the old quota's."""


def shift_quota(
    counts: Mapping[str, float],
    slopes: Floats,
    noises: Floats,
    fixed: Collection[str],
    items: int | None,
    *,
    count_alike: bool,
) -> NewQuota | None:
    """Parts that are `fixed` keep their share. With `count_alike`, the score is the mean of the parts' means.

    Without `items`, it has the fewest, down to half, that separate the runs as well. None if nothing separates them.
    """
    old = np.array(list(counts.values()), float)

    def separation(sizes: Floats) -> float:
        weights = (sizes > 0) * 1.0 if count_alike else sizes
        return float(max(weights @ slopes, 0) ** 2 / (weights**2 / np.where(sizes, sizes, 1) @ noises))

    if not old.any() or not separation(old) > 0:
        return None
    free = np.flatnonzero([count > 0 and name not in fixed for name, count in counts.items()])
    options = [old]
    if count_alike and free.size:  # Neyman's allocation
        options.append(old.copy())
        options[-1][free] = np.sqrt(noises[free]) / np.sqrt(noises[free]).sum() * old[free].sum()
    for _ in range(0 if count_alike else 5):
        # At the optimum, the parts that add most to the signal, less what they add to the noise, are at their limit.
        gain = 2 * slopes / (options[-1] @ slopes) - noises / (options[-1] @ noises)
        options.append(_filled(old, free[np.argsort(-gain[free], kind="stable")], gain))
    new = max(options, key=separation)
    total = items or max(1, round(old.sum() * max(0.5, separation(old) / separation(new))))
    sizes = _rounded(new / new.sum() * total, free)
    return NewQuota(
        dict(zip(counts, map(int, sizes), strict=True)), round(old.sum()), round(separation(sizes) / separation(old), 2)
    )


def _filled(old: Floats, best_first: NDArray[np.intp], gain: Floats) -> Floats:
    """Parts that the runs cannot tell apart grow alike, so that their order in the spec decides nothing."""
    new, left = old.copy(), old[best_first].sum() * (1 - _LEAST_GROWTH)
    for level in dict.fromkeys(levels := np.round(gain[best_first] / abs(gain).max(), 6)):
        parts = best_first[levels == level]
        added = min(left, old[parts].sum() * (_MOST_GROWTH - _LEAST_GROWTH))
        new[parts] = old[parts] * (_LEAST_GROWTH + added / old[parts].sum())
        left -= added
    return new


def _rounded(exact: Floats, free: NDArray[np.intp]) -> Floats:
    """By largest remainder. Every part that has a share gets an item, if there are enough."""
    sizes = np.floor(exact)
    sizes[np.argsort(sizes - exact, kind="stable")[: round(exact.sum() - sizes.sum())]] += 1
    for empty in np.flatnonzero((sizes == 0) & (exact > 0)):
        if sizes[free].max(initial=0) > 1:
            sizes[free[sizes[free].argmax()]] -= 1
            sizes[empty] = 1
    return sizes
