"""Several runs of one build: their paired differences, and how far judges agree."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product
from typing import Any

import numpy as np

from uidiff.core.hashing import digest
from uidiff.evaluate.statistics.estimates import ClusteredMean, Estimate, Floats, holm
from uidiff.evaluate.statistics.metrics import Metric
from uidiff.evaluate.statistics.scores import Score

# These say who answered, which is the very thing being compared.
_CONTESTANT = {"boxes", "model", "agent", "baseline"}


@dataclass(frozen=True)
class Difference:
    first: Score
    second: Score
    measure: Metric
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


def differences(scores: Sequence[Score], measure: Metric) -> list[Difference]:
    pairs = [difference(first, second, measure) for first, second in combinations(scores, 2)]
    corrected = iter(holm([pair.p for pair in pairs if pair.p is not None]))
    return [pair if pair.p is None else replace(pair, p_holm=next(corrected)) for pair in pairs]


def difference(first: Score, second: Score, measure: Metric) -> Difference:
    if "failed" in (first.status, second.status) or not (shared := first.covered(measure, second.covered(measure))):
        return Difference(first, second, measure, Estimate(signed=True))
    ours, theirs = first.sample(measure, shared), second.sample(measure, shared)
    gaps = ours.values - theirs.values * theirs.weights / ours.weights
    bounds = (ours.bounds[0] - theirs.bounds[1], ours.bounds[1] - theirs.bounds[0])
    mean = ClusteredMean(gaps, first.sites(shared), ours.weights, bounds)
    estimate = Estimate.of(mean, len(shared), ours.less + theirs.more, ours.more + theirs.less, signed=True)
    return Difference(first, second, measure, estimate, mean.p_value())


def twins(scores: Sequence[Score], setting: str, values: tuple[object, object]) -> list[tuple[Score, Score]]:
    """The pairs of runs that have these two values of a setting, and differ in no other setting or label."""
    alike: dict[str, tuple[list[Score], list[Score]]] = defaultdict(lambda: ([], []))
    for score in scores:
        settings = dict(score.judged.settings)
        settings.pop("boxes", None)  # it is inferred from the answers
        if (value := settings.pop(setting, None)) in values:
            alike[digest(settings, dict(score.judged.labels))][values.index(value)].append(score)
    return [pair for sides in alike.values() for pair in product(*sides)]


def unrecorded_settings(scores: Sequence[Score]) -> list[str]:
    """The runs that say nothing of a setting that another records, as answer files do. A baseline needs none."""
    keys = {score.name: score.judged.settings.keys() for score in scores if not score.is_baseline}
    known = {key for each in keys.values() for key in each} - _CONTESTANT
    return [name for name, each in keys.items() if known - each]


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
        measure = one.benchmark.scheme.leading
        if shared := one.covered(measure, other.verdicts):
            lead = one.sample(measure, shared).mean - other.sample(measure, shared).mean
            orders[one.name, other.name] = int(np.sign(round(lead, 12)))
    return orders


class Comparison:
    def __init__(self, by_judge: Sequence[Sequence[Score]]) -> None:
        """For each judge, the scores of the same runs in the same order. The runs' names differ."""
        self.by_judge = by_judge
        self.scores = by_judge[0]
        self.benchmark = self.scores[0].benchmark

    def __repr__(self) -> str:
        return f"<Comparison of {', '.join(score.title for score in self.scores)}>"

    @cached_property
    def differences(self) -> list[Difference]:
        """For each judge, measure and pair of runs."""
        measures = self.benchmark.scheme.measures
        return [each for scores in self.by_judge for measure in measures for each in differences(scores, measure)]

    @cached_property
    def unlike_settings(self) -> dict[str, dict[str, Any]]:
        """Each setting in which runs differ, with its value in each run that records it."""
        settings = {score.name: {**score.judged.settings, "judge": score.judge} for score in self.scores}
        unlike = {}
        for key in sorted({key for each in settings.values() for key in each} - _CONTESTANT):
            values = {name: each[key] for name, each in settings.items() if key in each}
            if any(first != second for first, second in combinations(values.values(), 2)):
                unlike[key] = values
        return unlike

    @cached_property
    def judges(self) -> list[Agreement]:
        """For each pair of judges."""
        return [agreement(first, second) for first, second in combinations(self.by_judge, 2)]

    @cached_property
    def controls(self) -> list[Score]:
        """The runs that were given less of the task than another. A baseline reads none of it."""
        models = [score for score in self.scores if not score.is_baseline]
        return [score for score in models if any(set(score.withheld) - set(other.withheld) for other in models)]

    @cached_property
    def ranked(self) -> list[tuple[int | None, Score]]:
        """The first judge's scores, best first. Only models' finished runs on the same whole tasks have a rank."""
        alike = all(score.verdicts.keys() == self.scores[0].verdicts.keys() for score in self.scores)
        points = {score: score.leading.value or 0 for score in self.scores}
        finished = [
            score for score in self.scores if score.status == "complete" or (alike and score.status == "subset")
        ]
        rivals = {score: points[score] for score in finished if not score.is_baseline and score not in self.controls}
        ordered = sorted(self.scores, key=lambda score: (score.status == "failed", score not in rivals, -points[score]))
        return [
            (1 + sum(other > points[score] for other in rivals.values()) if score in rivals else None, score)
            for score in ordered
        ]

    @cached_property
    def notes(self) -> list[str]:
        """What a reader must know before trusting the figures. A note that holds for every run is given once."""
        runs_with = defaultdict(list)
        for score in self.scores:
            for note in score.notes:
                runs_with[note].append(score.name)
        notes = self.benchmark.notes
        for note, names in runs_with.items():
            notes.append(note if len(names) == len(self.scores) else f"{', '.join(names)}: {note}")
        if self.unlike_settings:
            notes.append(f"The runs have unlike settings: {', '.join(self.unlike_settings)}.")
        if unchecked := unrecorded_settings(self.scores):
            notes.append(f"Some settings were not recorded, and may be unlike the others', for {', '.join(unchecked)}.")
        for scores in self.by_judge[1:]:
            notes += [
                f"{score.name}: Under {score.judge}, {score.failed:,} {score.noun} failed ({score.failures_text})."
                for score, first in zip(scores, self.scores, strict=True)
                if score.failed and score.failures != first.failures
            ]
        return notes

    def as_dict(self) -> dict[str, Any]:
        """What `compare --json` prints."""
        return {
            "scores": [score.as_dict() for scores in self.by_judge for score in scores],
            "differences": [each.as_dict() for each in self.differences],
            "unlike_settings": self.unlike_settings,
            "judges": [each.as_dict() for each in self.judges],
            "notes": self.notes,
        }
