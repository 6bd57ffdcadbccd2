"""The runs on one build as a report shows them, and the way from each figure to its items in the viewer."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import urlencode

import numpy as np

from uidiff.evaluate.statistics.comparison import Comparison
from uidiff.evaluate.statistics.estimates import Estimate
from uidiff.evaluate.statistics.ranks import Standing, standings_of
from uidiff.evaluate.statistics.scores import Score
from uidiff.publish.report.tables import Cell
from uidiff.store.build import Build

FIGURE = "counts in"
"""The viewer's column that lists the figures that an item is a part of."""
_THIRDS = ("easy", "medium", "hard")


@dataclass(eq=False)
class BuildResults:
    build: Build
    comparison: Comparison
    paths: Mapping[Score, Path]
    title: str = ""
    """Tells it from the report's other builds, and names its folder."""
    models: Mapping[Score, str] = field(default_factory=dict)
    """Each run's row in the table over builds."""
    viewer: str | None = None
    """The address of a viewer that holds every item, from this build's page."""

    @cached_property
    def standings(self) -> dict[Score, Standing]:
        return standings_of(self.comparison)

    @cached_property
    def tiers(self) -> dict[str, list[str]]:
        """The items of each of the spec's tiers, easiest first. Empty unless there are two or more."""
        items = self.comparison.benchmark.items
        tiers = self.build.manifest.spec.get("tiers") or ()
        found = {tier: ids for tier in tiers if (ids := [id for id in items if items[id].get("difficulty") == tier])}
        return found if len(found) > 1 else {}

    @cached_property
    def by_difficulty(self) -> dict[Score, dict[str, Estimate]]:
        metric = self.comparison.benchmark.scheme.leading
        return {
            score: {name: score.estimate(metric, _keys(score, ids)) for name, ids in bands.items()}
            for score, bands in self._bands.items()
        }

    @cached_property
    def _bands(self) -> dict[Score, dict[str, list[str]]]:
        """Without tiers, thirds by the other runs' scores. A run's own would make every curve fall."""
        ranked = [score for score, standing in self.standings.items() if standing.ranks]
        if self.tiers:
            return dict.fromkeys(ranked, self.tiers)
        bands = {}
        for score in ranked if len(ranked) > 1 else ():
            ids = list(score.by_item)
            others = np.round(np.mean([[each.by_item[id] for id in ids] for each in ranked if each is not score], 0), 9)
            ordered = np.sort(others)
            middle = (np.searchsorted(ordered, others) + np.searchsorted(ordered, others, "right")) / 2  # ties stay
            third = dict(zip(ids, np.asarray(2 - (3 * middle // len(ids))), strict=True))
            bands[score] = {name: [id for id in ids if third[id] == place] for place, name in enumerate(_THIRDS)}
        return bands

    @cached_property
    def _figures(self) -> tuple[dict[int, tuple[Score, str]], dict[str, list[str]]]:
        """Each estimate's run and label, by identity since tracks lay out their own tables; each item's labels."""
        benchmark, named = self.comparison.benchmark, {}
        labels = defaultdict[str, dict[str, None]](dict)

        def add(label: str, keys: Iterable[str], estimates: Mapping[Score, Estimate]) -> None:
            named.update({id(estimate): (score, label) for score, estimate in estimates.items() if estimate.n})
            for key in keys:
                labels[benchmark.units[key].get("item_id", key)][label] = None

        scores = self.comparison.scores
        for metric in benchmark.scheme.measures:
            keys = [key for key, unit in benchmark.units.items() if metric.covers(unit)]
            add(metric.title, keys, {score: score.measures[metric.name] for score in scores})
        for grouping in benchmark.scheme.groupings:
            for group, keys in benchmark.groups(grouping).items():
                add(f"{grouping.title}: {group}", keys, {score: score.by[grouping.name][group] for score in scores})
        for score, bands in self._bands.items():
            for name, ids in bands.items():
                label = f"Tier: {name}" if self.tiers else f"Difficulty beside {score.name}: {name}"
                add(label, _keys(score, ids), {score: self.by_difficulty[score][name]})
        return named, {item: list(own) for item, own in labels.items()}

    @property
    def filters(self) -> dict[str, dict[str, list[str]]]:
        return {FIGURE: self._figures[1]}

    def link(self, cell: Cell) -> str | None:
        """To the items behind a figure, the run's worst first."""
        estimate = cell.score.leading if isinstance(cell, Standing) and cell.score else cell
        if not self.viewer or id(estimate) not in self._figures[0]:
            return None
        score, label = self._figures[0][id(estimate)]
        query = {f"is.{FIGURE}": label, "run": score.name, "sort": f"{score.name}: score"}
        answered = {f"has.{score.name}: verdict": ""} if score.subset else {}
        return f"{self.viewer}#{urlencode(query | answered, errors='replace')}"


def _keys(score: Score, ids: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(verdict.key for id in ids for verdict in score.of_item.get(id, ())))
