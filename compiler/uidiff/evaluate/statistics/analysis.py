"""What several runs say about a build's items and cells, and how its quota could be better spent."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from uidiff.evaluate.statistics.allocation import NewQuota, shift_quota
from uidiff.evaluate.statistics.ranks import Standing
from uidiff.evaluate.statistics.responses import FEWEST_TO_CORRELATE, FEWEST_TO_SUSPECT, POWER, Responses
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.verdicts import UNFINISHED, UNJUDGED

SUSPECT, ALL_PASS, NONE_PASS = FINDINGS = ("suspect", "all_pass", "none_pass")
_MANY_RUNS = 20


@dataclass(frozen=True)
class ItemFigures:
    id: str
    cell: str
    runs: int
    difficulty: float | None
    """100 less the runs' mean score."""
    discrimination: float | None
    """The correlation, over runs, between its score and that on the other items."""
    finding: str | None


@dataclass(frozen=True)
class CellFigures:
    name: str
    items: int
    difficulty: float | None
    discrimination: float | None


class Analysis:
    def __init__(self, scores: Sequence[Score], differences: Sequence[float]) -> None:
        """`differences` are in points."""
        self.benchmark = benchmark = scores[0].benchmark
        # A command that never started would pass for the weakest model, and make every item seem to discriminate.
        failed = [score for score in scores if Standing(score).status == "failed"]
        self._failed = [score.name for score in failed]
        scores = [score for score in scores if score not in failed] or scores
        # The oracle passes an item whatever its label, and a control run is not weak for want of ability.
        models = [score for score in scores if not score.is_baseline and not score.withheld]
        self.scores = models or scores
        self._left_out = [score.name for score in scores if score not in self.scores]
        self._has_models = bool(models)
        self._ids = list(benchmark.items)
        self._responses = responses = Responses(np.array([_row(score, self._ids) for score in self.scores]))
        cells = self._columns_by("cell")
        is_suspect, has_pair = responses.suspect(list(cells.values())), responses.runs > 1
        passes = has_pair & (responses.means >= 1), has_pair & (responses.means <= 0)
        findings = np.select([is_suspect, *passes], list(FINDINGS), "")
        self.items = [
            ItemFigures(
                id,
                str(benchmark.items[id].get("cell") or ""),
                int(responses.runs[at]),
                _figure(100 - 100 * responses.means[at]),
                _figure(responses.discrimination[at]),
                str(findings[at]) or None,
            )
            for at, id in enumerate(self._ids)
        ]
        self.cells = [
            CellFigures(
                name,
                len(columns),
                _figure(np.mean(known)) if (known := self._difficulties(columns)) else None,
                _figure(responses.pooled_discrimination(columns)),
            )
            for name, columns in cells.items()
        ]
        self.reliability = _figure(responses.reliability())
        site_of = {unit.get("item_id", key): benchmark.site_of[key] for key, unit in benchmark.units.items()}
        sites = [site_of.get(id, id) for id in self._ids]
        sizes = {points: responses.items_needed(sites, points / 100) for points in differences}
        self.items_needed = {points: None if math.isnan(size) else int(size) for points, size in sizes.items()}
        """For each difference, the items that detect it four times in five."""
        self.new_quota: NewQuota | None = None
        """That of the spec that was written, if one was."""

    def __repr__(self) -> str:
        return f"<Analysis of {len(self.items):,} items under {len(self.scores)} runs>"

    def found(self, finding: str) -> list[ItemFigures]:
        """The least discriminating first."""
        return sorted((each for each in self.items if each.finding == finding), key=lambda it: it.discrimination or 0)

    @property
    def notes(self) -> list[str]:
        """What these runs cannot say."""
        count, notes = len(self.scores), []
        if self._failed:
            fate = "say nothing about the items" if self.scores[0].name in self._failed else "are left out"
            notes.append(f"Runs with nothing but failures {fate}: {', '.join(self._failed)}.")
        if self._left_out:
            notes.append(f"Baselines and control runs are left out: {', '.join(self._left_out)}.")
        if not self._has_models:
            notes.append("These are only baselines and control runs, which say nothing about how models do.")
        if count == 1:
            notes.append(
                "With one run, no item is listed, and the sizes take two runs to be unrelated: likely too high."
            )
        if count < FEWEST_TO_CORRELATE:
            notes.append(f"Discrimination and reliability need {FEWEST_TO_CORRELATE} runs or more.")
        elif self.reliability is None:
            notes.append("There is no reliability, since the runs tie or have under two items in common.")
        elif (shared := int(self._responses.is_scored.all(0).sum())) < len(self.items):
            notes.append(f"The reliability is that of the {shared:,} of {len(self.items):,} items that all runs have.")
        if count < FEWEST_TO_SUSPECT:
            notes.append(f"Labels were not checked, which needs {FEWEST_TO_SUSPECT} runs or more.")
        if FEWEST_TO_CORRELATE <= count < _MANY_RUNS:
            notes.append(
                f"With {count} runs, one item's discrimination is rough, and some wrong labels will be missed. "
                "Go by the cells, which pool their items."
            )
        if gaps := int((~self._responses.is_scored).sum()):
            whole = self._responses.is_scored.size
            notes.append(f"{gaps:,} of {whole:,} scores are left out, as not asked for, not answered or not judged.")
        if None in self.items_needed.values():
            notes.append("There are no sizes, since the runs' differences do not vary between sites.")
        return notes + self.benchmark.notes

    def shifted(
        self, column: str, counts: Mapping[str, float], fixed: Collection[str], items: int | None, *, count_alike: bool
    ) -> NewQuota | None:
        """`counts` is a quota by the values of a column. See `shift_quota`."""
        columns = self._columns_by(column)
        slopes, noises = self._responses.slopes([np.array(columns.get(name, []), int) for name in counts])
        return shift_quota(counts, slopes, noises, fixed, items, count_alike=count_alike)

    def as_dict(self) -> dict[str, Any]:
        """What `analyze --json` prints."""
        return {
            "build": self.benchmark.manifest.model_dump(include={"name", "track", "hash", "items"}),
            "metric": self.benchmark.scheme.leading.name,
            "runs": [{"name": score.name, "judge": score.judge, "score": score.leading.value} for score in self.scores],
            "reliability": self.reliability,
            "items_needed": [{"difference": key, "power": POWER, "items": n} for key, n in self.items_needed.items()],
            **{finding: [each.id for each in self.found(finding)] for finding in FINDINGS},
            "notes": self.notes,
            "new_quota": self.new_quota and asdict(self.new_quota),
            "cells": list(map(asdict, self.cells)),
            "items": list(map(asdict, self.items)),
        }

    def _columns_by(self, column: str) -> dict[str, list[int]]:
        found = defaultdict(list)
        for at, item in enumerate(self.benchmark.items.values()):
            found[str(item.get(column) or "")].append(at)
        order = [cell.name for cell in self.benchmark.manifest.cells]
        return {name: found[name] for name in (*order, *sorted(found)) if name in found}

    def _difficulties(self, columns: Sequence[int]) -> list[float]:
        return [value for at in columns if (value := self.items[at].difficulty) is not None]


def _row(score: Score, ids: Sequence[str]) -> list[float]:
    """A page that was made worse counts as 0, so that one item cannot outweigh the rest."""
    unfinished = {each.item_id for each in score.scored if each.failure in UNFINISHED or each.facts.get(UNJUDGED)}
    return [max(score.by_item[id], 0) if id in score.by_item and id not in unfinished else math.nan for id in ids]


def _figure(value: Any) -> float | None:
    return None if math.isnan(value) else round(float(value), 4) + 0.0
