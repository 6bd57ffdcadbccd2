"""Estimates in points, with intervals and tests for the mean of bounded values that come in clusters.

Each site gets a random exponential weight, as in the Bayesian bootstrap, and one imagined site with the worst possible
values joins them. So a few sites that happen to agree never give a narrow interval. The weighted sums are matched to
gamma distributions, which needs no random sampling. For hits and misses on sites of one item each, that is exactly the
Clopper-Pearson interval and McNemar's exact test.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import betainc

Floats = NDArray[np.float64]
TAIL = 0.025
NO_VALUE = "n/a"


class ClusteredMean:
    def __init__(
        self,
        values: ArrayLike,
        sites: ArrayLike,
        weights: ArrayLike | None = None,
        bounds: tuple[float, float] = (0, 1),
    ) -> None:
        """There must be at least one value. `bounds` are the least and the greatest that a value could be."""
        site_of: NDArray[Any] = np.unique(np.asarray(sites), return_inverse=True)[1]
        weight = np.ones(len(site_of)) if weights is None else np.asarray(weights, float)
        self._sizes = np.bincount(site_of, weight).astype(float)
        self._totals = np.bincount(site_of, weight * np.asarray(values, float)).astype(float)
        self._least, self._greatest = bounds
        self.sites = len(self._sizes)
        self.mean = float(self._totals.sum() / self._sizes.sum())

    def interval(self) -> tuple[float, float]:
        """At 95%."""
        return self._lower_limit(self._totals, self._least), -self._lower_limit(-self._totals, -self._greatest)

    def p_value(self, null: float = 0) -> float:
        """Two-sided. It is under 0.05 just when the interval leaves out `null`."""
        tails = self._tail(null, self._totals, self._least), self._tail(-null, -self._totals, -self._greatest)
        return min(1.0, 2 * min(tails))

    def _lower_limit(self, totals: Floats, least: float) -> float:
        mean = float(totals.sum() / self._sizes.sum())
        start = least + 1e-12
        if mean <= start or self._tail(start, totals, least) >= TAIL:
            return least
        from scipy.optimize import brentq  # slow to import, and workers make no estimates

        return float(brentq(lambda limit: self._tail(limit, totals, least) - TAIL, start, mean, xtol=1e-10))

    def _tail(self, limit: float, totals: Floats, least: float) -> float:
        """The chance that the reweighted mean, with the imagined site at `least`, is no more than `limit`."""
        imagined_size = self._sizes @ self._sizes / self._sizes.sum()  # that of the site of an average item
        excess = np.append(totals - limit * self._sizes, (least - limit) * imagined_size)
        over, under = excess[excess > 0], -excess[excess < 0]
        if not over.size or not under.size:
            return float(not over.size)
        (over_shape, over_scale), (under_shape, under_scale) = _gamma(over), _gamma(under)
        return float(betainc(over_shape, under_shape, under_scale / (over_scale + under_scale)))


def _gamma(coefficients: Floats) -> tuple[float, float]:
    """The shape and scale with the mean and variance of a sum of exponentials that have these coefficients."""
    mean, variance = coefficients.sum(), coefficients @ coefficients
    return float(mean**2 / variance), float(variance / mean)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction for making all of these tests at once."""
    corrected, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        corrected[index] = floor = max(floor, min(1.0, (len(p_values) - rank) * p_values[index]))
    return corrected


@dataclass(frozen=True)
class Estimate:
    value: float | None = None
    """None if there are no items."""
    ci: tuple[float, float] | None = None
    """The 95% interval, clustered by site."""
    n: int = 0
    sites: int = 0
    range: tuple[float, float] | None = None
    """The least and the most that the value could be, had the failed items been answered and judged."""
    signed: bool = False
    """Whether it is a difference, from -100 to 100."""

    @classmethod
    def of(cls, mean: ClusteredMean, n: int, less: float = 0, more: float = 0, *, signed: bool = False) -> Self:
        """`less` and `more` are how far failures could move the mean."""
        low, high = mean.interval()
        open_range = _points(mean.mean - less), _points(mean.mean + more)
        return cls(_points(mean.mean), (_points(low), _points(high)), n, mean.sites, open_range, signed)

    @property
    def value_text(self) -> str:
        return NO_VALUE if self.value is None else self._text(self.value)

    @property
    def ci_text(self) -> str:
        return f"[{self._text(self.ci[0])}, {self._text(self.ci[1])}]" if self.ci else ""

    @property
    def range_text(self) -> str:
        """Empty if failures leave nothing open."""
        if not self.range or self.range[0] == self.range[1]:
            return ""
        return " to ".join(map(self._text, self.range))

    def __str__(self) -> str:
        return f"{self.value_text} {self.ci_text}".strip()

    def as_dict(self) -> dict[str, Any]:
        fields = {name: value for name, value in asdict(self).items() if name != "signed"}
        return {name: list(value) if isinstance(value, tuple) else value for name, value in fields.items()}

    def _text(self, points: float) -> str:
        """One decimal, or as many as it takes for a near miss not to read as 0 or 100."""
        digits = next((n for n in (1, 2, 3) if abs(round(points, n)) not in (0, 100)), 1)
        return f"{points:{'+' if self.signed and points else ''}.{digits}f}"


def _points(share: float) -> float:
    return round(100 * share, 4) + 0.0  # adding 0 drops the sign of -0
