"""Several runs of one build, under one judge or more."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from typing import Any

from uidiff.evaluate.statistics.agreement import Agreement, agreement
from uidiff.evaluate.statistics.differences import Difference, differences, unlike_settings, unrecorded_settings
from uidiff.evaluate.statistics.scores import Score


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
        return unlike_settings(self.scores)

    @cached_property
    def judges(self) -> list[Agreement]:
        """For each pair of judges."""
        return [agreement(first, second) for first, second in combinations(self.by_judge, 2)]

    @cached_property
    def ranked(self) -> list[tuple[int | None, Score]]:
        """The first judge's scores, best first. A subset gets no rank, unless every run has that same subset."""
        alike = all(score.verdicts.keys() == self.scores[0].verdicts.keys() for score in self.scores)
        points = {score: score.overall.value or 0 for score in self.scores}
        rivals = {score: points[score] for score in self.scores if alike or not score.subset}
        return [
            (1 + sum(other > points[score] for other in rivals.values()) if score in rivals else None, score)
            for score in sorted(self.scores, key=lambda score: (score not in rivals, -points[score]))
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
