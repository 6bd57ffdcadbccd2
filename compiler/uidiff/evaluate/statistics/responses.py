"""Classical test theory on a table of scores from 0 to 1, with a row for each run and a column for each item.

A benchmark has tens of runs, where an item response model needs hundreds to fit an item's slope, and most tracks give
partial credit. So nothing here is fitted: every figure is a mean, a variance or a correlation. NaN is no score.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri, stdtr

from uidiff.evaluate.statistics.estimates import TAIL, Floats

Columns = Sequence[int] | NDArray[np.intp]
FEWEST_TO_CORRELATE, FEWEST_TO_SUSPECT = 3, 5
POWER = 0.8
_FEWEST_PEERS = 8
_NEGATIVE_P = 0.005
_LEAST_VARIANCE = 0.02  # so that one odd score among near-equal ones is no proof
_TINY = 1e-12


def _mean(values: Floats, axis: int) -> Floats:
    """Of the values that are there. Unlike `nanmean`, it does not warn if there are none."""
    return _ratio(np.nansum(values, axis), np.isfinite(values).sum(axis))


def _ratio(above: Floats, below: Floats | NDArray[np.intp]) -> Floats:
    return np.asarray(above / np.where(below > _TINY, below, np.nan))


class Responses:
    def __init__(self, scores: Floats) -> None:
        self.scores = scores
        self.is_scored = np.isfinite(scores)
        self.runs = self.is_scored.sum(0)
        """How many scored each item."""
        self.means = _mean(scores, 0)

    @cached_property
    def _rest(self) -> Floats:
        """Each run's ability on the other items. Items count from their means, since runs may cover different ones."""
        centred = self.scores - self.means
        rest = _ratio(np.nansum(centred, 1, keepdims=True) - centred, self.is_scored.sum(1, keepdims=True) - 1)
        return rest - _mean(rest, 0)

    @cached_property
    def _moments(self) -> tuple[Floats, Floats, Floats]:
        """Each item's covariance with ability, its own variance, and that of ability."""
        centred = np.where(self.runs >= FEWEST_TO_CORRELATE, self.scores - self.means, np.nan)
        return _mean(centred * self._rest, 0), _mean(centred**2, 0), _mean(self._rest**2, 0)

    @cached_property
    def discrimination(self) -> Floats:
        """The item-rest correlation. NaN with too few runs, or if they all score alike."""
        covariance, own, ability = self._moments
        return np.clip(_ratio(covariance, np.sqrt(own * ability)), -1, 1)

    def pooled_discrimination(self, columns: Columns) -> float:
        """That of a typical item among these. It is 0 if the runs differ, but on none of these items."""
        covariance, own, ability = (float(_mean(each[columns], 0)) for each in self._moments)
        return covariance / math.sqrt(max(own, _TINY) * ability) if ability > _TINY else math.nan

    def reliability(self) -> float:
        """Cronbach's alpha, on the items that every run has."""
        shared = self.scores[:, self.is_scored.all(0)]
        runs, items = shared.shape
        if runs < FEWEST_TO_CORRELATE or items < 2 or (total := shared.sum(1).var()) <= _TINY:
            return math.nan
        return float(items / (items - 1) * (1 - shared.var(0).sum() / total))

    def items_needed(self, sites: Sequence[str], difference: float) -> float:
        """For a paired test of a typical pair of these runs, with items as clustered as these."""
        site_of, variances = np.unique(np.asarray(sites), return_inverse=True)[1], []
        # With no pair to go by, two runs are taken to be unrelated.
        pairs = [one - other for one, other in combinations(self.scores, 2)] or [math.sqrt(2) * self.scores[0]]
        for gaps in pairs:
            shared = np.isfinite(gaps)
            if (count := len(np.unique(site_of[shared]))) > 1:
                by_site = np.bincount(site_of[shared], gaps[shared] - gaps[shared].mean())
                variances.append(by_site @ by_site * count / (count - 1) / shared.sum())
        if not variances or (variance := float(np.mean(variances))) <= _TINY:
            return math.nan
        return math.ceil(variance * (ndtri(1 - TAIL) + ndtri(POWER)) ** 2 / difference**2)

    def suspect(self, cells: Sequence[Columns]) -> NDArray[np.bool_]:
        """Items on which stronger runs do worse or all fail: beyond chance, or in a reverse of their cell."""
        r, freedom = self.discrimination, np.maximum(self.runs - 2, 1)
        is_negative = stdtr(freedom, r * np.sqrt(freedom / np.maximum(1 - r**2, _TINY))) < _NEGATIVE_P
        odds = self._reversal(np.arange(len(r)))
        for columns in cells:
            if len(columns) >= _FEWEST_PEERS:
                odds[columns] = self._reversal(columns)
        is_reversed = (odds > 0) & ((r < 0) | (self.means <= 0))
        return np.asarray((self.runs >= FEWEST_TO_SUSPECT) & (is_negative | is_reversed))

    def _reversal(self, columns: Columns) -> Floats:
        """The log odds that an item's scores are the mirror image of its peers', rather than like theirs.

        This is Fisher's linear discriminant. Items of a cell differ in difficulty, which moves all runs' scores
        together, so the scores are taken to be equally correlated.
        """
        own, is_scored = self.scores[:, columns], self.is_scored[:, columns]
        peers = _ratio(np.nansum(own, 1, keepdims=True) - own, is_scored.sum(1, keepdims=True) - 1)
        residuals = own - peers
        offsets, runs = _mean(residuals, 0), np.isfinite(residuals).sum(0)
        noise = np.fmax(_mean(_ratio(np.nansum((residuals - offsets) ** 2, 0), runs - 1), 0), _LEAST_VARIANCE)
        spread = np.fmax(_mean(offsets**2 - _ratio(noise, runs), 0), _LEAST_VARIANCE)
        seen, mirror = np.where(np.isfinite(peers), own - 0.5, np.nan), 1 - 2 * peers
        together = np.nansum(seen, 0) * np.nansum(mirror, 0) * spread / (noise + runs * spread)
        return np.asarray((np.nansum(seen * mirror, 0) - together) / noise)

    def slopes(self, parts: Sequence[Columns]) -> tuple[Floats, Floats]:
        """For an item of each part, how fast its score rises with ability, and the variance that is left.

        Both are drawn toward the whole set's, by as much as chance explains, so that luck earns a small part no quota.
        """
        covariance, own, ability = self._moments
        slope = _ratio(covariance, ability)
        noise = (own - slope * covariance) * self.runs / np.maximum(self.runs - 2, 1)
        sizes = np.array([np.isfinite(slope[part]).sum() for part in parts])
        slopes, noises = (np.array([_mean(each[part], 0) for part in parts]) for each in (slope, noise))
        within = [np.nansum((slope[part] - mean) ** 2) for part, mean in zip(parts, slopes, strict=True)]
        freedom = int(np.maximum(sizes - 1, 0).sum())
        overall, usual = _mean(slope, 0), _mean(noise, 0)
        error = _ratio(np.asarray(sum(within) / freedom if freedom else np.nan), sizes)
        between = np.fmax(_mean((slopes - overall) ** 2 - error, 0), 0)
        shift = np.nan_to_num(_ratio(between, between + error) * (slopes - overall))
        return overall + shift, np.maximum((np.nan_to_num(noises) * sizes + 2 * usual) / (sizes + 2), _TINY)
