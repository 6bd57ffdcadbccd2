"""One run's figures under one judge."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from uidiff.evaluate.statistics.estimates import Estimate
from uidiff.evaluate.statistics.intervals import ClusteredMean
from uidiff.evaluate.statistics.measures import Grouping, Measure, Scheme
from uidiff.evaluate.verdicts import Failure, Judged
from uidiff.store.build import Build
from uidiff.store.manifest import CellRecord
from uidiff.store.tables import Row

_FEW_SITES = 20


class Benchmark:
    """What the statistics need from a build, read once for all runs."""

    def __init__(self, build: Build, scheme: Scheme) -> None:
        self.manifest = build.manifest
        self.scheme = scheme
        self.items: Mapping[str, Row] = {item["id"]: item for item in build.rows("items")}
        self.site_of = {key: item.get("site_id") or item.get("page_id") or key for key, item in self.items.items()}

    @property
    def short_cells(self) -> list[CellRecord]:
        return [cell for cell in self.manifest.cells if cell.items < cell.quota]

    def groups(self, grouping: Grouping) -> dict[str, list[str]]:
        """The ids in each group that has any, in the grouping's order."""
        found = defaultdict(list)
        for key, item in self.items.items():
            if grouping.measure.covers(item):
                found[grouping.group_of(item)].append(key)
        return {name: found[name] for name in (*grouping.order, *sorted(found)) if name in found}

    @property
    def sample_note(self) -> str:
        return f"The build is a sample of {self.manifest.name}, compiled with --limit {self.manifest.limit}."

    @property
    def notes(self) -> list[str]:
        """What limits every score on this build."""
        notes = []
        if self.manifest.limit is not None:
            notes.append(self.sample_note)
        if short := self.short_cells:
            cells = ", ".join(f"{cell.name} ({cell.items:,} of {cell.quota:,})" for cell in short)
            notes.append(f"The build is incomplete. Short cells: {cells}.")
            if any(not cell.items for cell in short):
                notes.append("The means over cells leave out cells with no items.")
        # An import gives each page a site of its own, since published sets name none.
        if self.manifest.imported or not all(item.get("site_id") for item in self.items.values()):
            notes.append("Pages with no site on record each count as a site, so intervals may be too narrow.")
        return notes


class Score:
    def __init__(self, benchmark: Benchmark, judged: Judged) -> None:
        self.benchmark = benchmark
        self.judged = judged
        self.name = judged.name
        self.judge = judged.judge
        self.verdicts = {verdict.item_id: verdict for verdict in judged.verdicts}

    def __repr__(self) -> str:
        return f"<Score of {self.title}: {self.overall} on {self.overall.n:,} items, judged by {self.judge}>"

    @property
    def overall(self) -> Estimate:
        return self.measures[self.benchmark.scheme.score.name]

    @property
    def subset(self) -> str | None:
        """How much of the build the run covers, unless that is all of it."""
        covered, whole = len(self.verdicts), len(self.benchmark.items)
        return None if covered == whole else f"{covered:,} of {whole:,}"

    @property
    def title(self) -> str:
        """The name to put beside any of its figures."""
        return f"{self.name} (subset: {self.subset})" if self.subset else self.name

    @property
    def unboxed(self) -> bool:
        return self.judged.settings.get("sandbox") == "none"

    @cached_property
    def failures(self) -> dict[str, int]:
        counts = Counter(verdict.failure for verdict in self.verdicts.values())
        return {kind.value: counts[kind] for kind in Failure}

    @property
    def failed(self) -> int:
        return sum(self.failures.values())

    @property
    def failures_text(self) -> str:
        return ", ".join(f"{count:,} {kind.replace('_', ' ')}" for kind, count in self.failures.items() if count)

    @cached_property
    def measures(self) -> dict[str, Estimate]:
        return {measure.name: self.estimate(measure) for measure in self.benchmark.scheme.measures}

    @cached_property
    def by(self) -> dict[str, dict[str, Estimate]]:
        """For each grouping, its measure in each group."""
        return {
            grouping.name: {
                group: self.estimate(grouping.measure, ids) for group, ids in self.benchmark.groups(grouping).items()
            }
            for grouping in self.benchmark.scheme.groupings
        }

    def covered(self, measure: Measure, among: Iterable[str] | None = None) -> list[str]:
        """The ids that both the run and the measure cover."""
        ids = self.verdicts if among is None else (key for key in among if key in self.verdicts)
        return [key for key in ids if measure.covers(self.benchmark.items[key])]

    def values(self, measure: Measure, ids: Iterable[str]) -> list[float]:
        verdicts = (self.verdicts[key] for key in ids)
        return [float(measure.lower_is_better if each.failure else measure.value(each)) for each in verdicts]

    def sites(self, ids: Iterable[str]) -> list[str]:
        return [self.benchmark.site_of[key] for key in ids]

    def slack(
        self, measure: Measure, ids: Sequence[str], weights: Sequence[float] | None = None
    ) -> tuple[float, float]:
        """How much less, and how much more, the mean over these items could be without failures."""
        share = float(np.average([self.verdicts[key].failure is not None for key in ids], weights=weights))
        return (share, 0) if measure.lower_is_better else (0, share)

    def estimate(
        self, measure: Measure, among: Iterable[str] | None = None, weight_of: Mapping[str, float] | None = None
    ) -> Estimate:
        if not (ids := self.covered(measure, among)):
            return Estimate()
        weights = None if weight_of is None else [weight_of[key] for key in ids]
        mean = ClusteredMean(self.values(measure, ids), self.sites(ids), weights)
        return Estimate.of(mean, len(ids), *self.slack(measure, ids, weights))

    @cached_property
    def cell_means(self) -> dict[str, Estimate]:
        """On an incomplete build: the mean over cells that count alike, and that count as their quotas do."""
        if not self.benchmark.short_cells:
            return {}
        quotas = {cell.name: cell.quota for cell in self.benchmark.manifest.cells}
        cells = {key: cell for key in self.verdicts if quotas.get(cell := self.benchmark.items[key].get("cell", ""))}
        sizes, measure = Counter(cells.values()), self.benchmark.scheme.score
        alike = {key: 1 / sizes[cell] for key, cell in cells.items()}
        by_quota = {key: quotas[cell] / sizes[cell] for key, cell in cells.items()}
        return {
            "mean_over_cells": self.estimate(measure, cells, alike),
            "mean_over_cells_by_quota": self.estimate(measure, cells, by_quota),
        }

    @cached_property
    def notes(self) -> list[str]:
        """What limits this run's score, beyond the build's own notes."""
        notes, overall = [], self.overall
        if self.subset:
            notes.append(f"This is a subset, {self.subset} items, and not a score on the whole build.")
        if self.failed:
            notes.append(
                f"{self.failed:,} of {overall.n:,} items failed ({self.failures_text}) and count as misses. "
                f"Had they been answered, the score could be {overall.range_text}."
            )
        if overall.sites == 1:
            notes.append(
                "All items come from one site, which says next to nothing about others. "
                f"For that site alone, clustered by page, the interval is {self._within_site().ci_text}."
            )
        elif 1 < overall.sites < _FEW_SITES:
            notes.append(f"The items come from only {overall.sites} sites, so the intervals are wide.")
        if self.unboxed:
            notes.append("The agent ran with no sandbox, so it could have read the answers.")
        return notes

    def _within_site(self) -> Estimate:
        pages = [self.benchmark.items[key].get("page_id") or key for key in self.verdicts]
        return Estimate.of(ClusteredMean(self.values(self.benchmark.scheme.score, self.verdicts), pages), len(pages))

    def as_dict(self) -> dict[str, Any]:
        """What `score --json` prints."""
        overall, benchmark = self.overall.as_dict(), self.benchmark
        return {
            "name": self.name,
            "score": overall["value"],
            **{key: overall[key] for key in ("ci", "n", "sites")},
            "subset": self.subset is not None,
            "judge": self.judge,
            "failures": self.failures,
            "range": overall["range"],
            **{part.name: self.measures[part.name].value for part in benchmark.scheme.parts},
            **{name: mean.value for name, mean in self.cell_means.items()},
            "short_cells": [cell.model_dump(include={"name", "items", "quota"}) for cell in benchmark.short_cells],
            "notes": [*self.notes, *benchmark.notes],
            "deviations": list(self.judged.deviations),
            "build": benchmark.manifest.model_dump(include={"name", "track", "hash", "items", "complete"}),
            "settings": dict(self.judged.settings),
            "labels": dict(self.judged.labels),
            "usage": dict(self.judged.usage),
            "measures": {name: each.as_dict() for name, each in (self.measures | self.cell_means).items()},
            "by": {name: {group: each.as_dict() for group, each in by.items()} for name, by in self.by.items()},
        }
