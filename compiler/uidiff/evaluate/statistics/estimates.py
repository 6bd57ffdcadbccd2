"""A figure in points, from 0 to 100, with all that is needed to read it."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from uidiff.evaluate.statistics.intervals import ClusteredMean

NO_VALUE = "n/a"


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
