"""Paired differences between runs, on the items that they share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from uidiff.evaluate.statistics.estimates import Estimate
from uidiff.evaluate.statistics.intervals import ClusteredMean, holm
from uidiff.evaluate.statistics.measures import Measure
from uidiff.evaluate.statistics.scores import Score

# These say who answered, which is the very thing being compared.
_CONTESTANT = {"boxes", "model", "agent", "baseline"}


@dataclass(frozen=True)
class Difference:
    first: Score
    second: Score
    measure: Measure
    estimate: Estimate
    """The first run's figure less the second's."""
    p: float | None = None
    p_holm: float | None = None
    """Corrected over all pairs of runs, for this measure and judge."""

    def as_dict(self) -> dict[str, Any]:
        figures = self.estimate.as_dict()
        return {
            "first": self.first.name,
            "second": self.second.name,
            "judge": judge_of(self.first, self.second),
            "measure": self.measure.name,
            "difference": figures.pop("value"),
            **figures,
            "subset": bool(self.first.subset or self.second.subset),
            "p": self.p,
            "p_holm": self.p_holm,
        }


def judge_of(*scores: Score) -> str:
    return ", ".join(dict.fromkeys(score.judge for score in scores))


def differences(scores: Sequence[Score], measure: Measure) -> list[Difference]:
    pairs = [_difference(first, second, measure) for first, second in combinations(scores, 2)]
    corrected = iter(holm([pair.p for pair in pairs if pair.p is not None]))
    return [pair if pair.p is None else replace(pair, p_holm=next(corrected)) for pair in pairs]


def _difference(first: Score, second: Score, measure: Measure) -> Difference:
    if not (shared := first.covered(measure, second.verdicts)):
        return Difference(first, second, measure, Estimate(signed=True))
    ours, theirs = first.sample(measure, shared), second.sample(measure, shared)
    gaps = ours.values - theirs.values * theirs.weights / ours.weights
    bounds = (ours.bounds[0] - theirs.bounds[1], ours.bounds[1] - theirs.bounds[0])
    mean = ClusteredMean(gaps, first.sites(shared), ours.weights, bounds)
    estimate = Estimate.of(mean, len(shared), ours.less + theirs.more, ours.more + theirs.less, signed=True)
    return Difference(first, second, measure, estimate, mean.p_value())


def unlike_settings(scores: Sequence[Score]) -> dict[str, dict[str, Any]]:
    """Each setting in which runs differ, with its value in each run that records it."""
    settings = {score.name: {**score.judged.settings, "judge": score.judge} for score in scores}
    unlike = {}
    for key in sorted({key for each in settings.values() for key in each} - _CONTESTANT):
        values = {name: each[key] for name, each in settings.items() if key in each}
        if any(first != second for first, second in combinations(values.values(), 2)):
            unlike[key] = values
    return unlike


def unrecorded_settings(scores: Sequence[Score]) -> list[str]:
    """The runs that say nothing of a setting that another records, as answer files do. A baseline needs none."""
    keys = {score.name: score.judged.settings.keys() for score in scores if "baseline" not in score.judged.settings}
    known = {key for each in keys.values() for key in each} - _CONTESTANT
    return [name for name, each in keys.items() if known - each]
