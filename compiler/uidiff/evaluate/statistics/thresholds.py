"""The size of a stimulus at which a run scores one half: a logistic curve in the logarithm of the size."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import minimize
from scipy.special import expit, log_expit, stdtrit

from uidiff.evaluate.statistics.estimates import TAIL, Floats

BELOW, ABOVE = -math.inf, math.inf
"""In place of a size outside the range that was tried."""
_CANDIDATES = np.linspace(0, 1, 401)
_LEAST_SLACK = 1.96**2 / 2  # what `_slack` gives for many unrelated items
_STEEPEST = 400.0  # in logits over the whole range, which is a step for all purposes


@dataclass(frozen=True)
class Threshold:
    size: float | None
    """None if the scores fit both ends of the range, as when they are near one half at every size."""
    ci: tuple[float, float]
    tried: tuple[float, float]
    n: int
    line: tuple[float, float]
    """The fitted logit at the least size tried, and its rise to the greatest."""

    def curve(self, sizes: Floats) -> Floats:
        return np.asarray(expit(self.line[0] + self.line[1] * _placed(sizes, self.tried)))

    @property
    def value_text(self) -> str:
        if self.size is None:
            return "not determined"
        return size_text(self.size) + (" the range tried" if math.isinf(self.size) else "")

    @property
    def ci_text(self) -> str:
        return "" if math.isinf(self.ci[0]) and self.ci[0] == self.ci[1] else f"[{', '.join(map(size_text, self.ci))}]"


def size_text(size: float) -> str:
    return {BELOW: "below", ABOVE: "above"}.get(size) or f"{float(f'{size:.3g}'):g}"


def fit_threshold(sizes: ArrayLike, scores: ArrayLike, sites: ArrayLike) -> Threshold | None:
    """None unless there are two sizes or more. Sizes are positive, and scores from 0 to 1.

    The interval is from the profile likelihood, which holds up when every small size is missed and every large one
    found. It is widened by as much as the residuals of a site move together.
    """
    levels, level_of = np.unique(np.asarray(sizes, float), return_inverse=True)
    if len(levels) < 2:
        return None
    tried, values = (float(levels[0]), float(levels[-1])), np.asarray(scores, float)
    places, hits, counts = _placed(levels, tried), np.bincount(level_of, values), np.bincount(level_of)

    def likelihood(logits: Floats) -> Floats:
        return np.asarray(log_expit(logits) @ hits + log_expit(-logits) @ (counts - hits))

    def cost(line: Floats) -> tuple[float, Floats]:
        logits = line[0] + line[1] * places
        residuals = hits - counts * expit(logits)
        return -float(likelihood(logits)), -np.array([residuals.sum(), residuals @ places])

    free = minimize(
        cost, np.array([0.0, 1.0]), method="TNC", jac=True, bounds=[(None, None), (0, _STEEPEST)], tol=1e-12
    )
    start, rise = map(float, free.x)

    # The best slope for each candidate threshold, by bisection, since the likelihood is concave.
    offsets = places - _CANDIDATES[:, None]
    slopes, step = np.full(len(_CANDIDATES), _STEEPEST / 2), _STEEPEST / 4
    for _ in range(22):
        slopes += step * np.sign(((hits - counts * expit(slopes[:, None] * offsets)) * offsets).sum(axis=1))
        step /= 2
    profile = likelihood(slopes[:, None] * offsets)

    slack = _slack(values, expit(start + rise * places)[level_of], sites)
    shortfall = max(-free.fun, profile.max()) - profile
    kept = _CANDIDATES[shortfall <= slack]
    place = BELOW if start > 0 else ABOVE if start + rise < 0 or not rise else -start / rise
    low, high = min([place, *kept]), max([place, *kept])

    def size_at(place: float) -> float:
        return place if math.isinf(place) else float(tried[0] * (tried[1] / tried[0]) ** place)

    ci = size_at(BELOW if low <= 0 else low), size_at(ABOVE if high >= 1 else high)
    is_flat = max(shortfall[0], shortfall[-1]) <= _LEAST_SLACK
    return Threshold(None if is_flat else size_at(place), ci, tried, len(values), (start, rise))


def _placed(sizes: Floats, tried: tuple[float, float]) -> Floats:
    """From 0 at the least size to 1 at the greatest."""
    return np.asarray(np.log(sizes / tried[0]) / math.log(tried[1] / tried[0]))


def _slack(values: Floats, fitted: Floats, sites: ArrayLike) -> float:
    """How far the log-likelihood may fall from its peak within the interval."""
    by_site = np.bincount(np.unique(np.asarray(sites), return_inverse=True)[1], values - fitted)
    if (count := len(by_site)) < 2:
        return math.inf
    design_effect = float(by_site @ by_site) * count / (count - 1) / max(float(fitted @ (1 - fitted)), 1e-9)
    return float(max(1, design_effect) * stdtrit(count - 1, 1 - TAIL) ** 2 / 2)
