"""One run's figures under one judge."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from uidiff.evaluate.statistics.estimates import ClusteredMean, Estimate
from uidiff.evaluate.statistics.metrics import Grouping, Metric, MetricSet, Sample, sample_of
from uidiff.evaluate.verdicts import UNFINISHED, UNJUDGED, Failure, Judged, Verdict, unit_key
from uidiff.store.build import Build
from uidiff.store.manifest import CellRecord
from uidiff.store.tables import Row

_FEW_SITES, _MOST_NAMED = 20, 5


class Benchmark:
    """What the statistics need from a build, read once for all runs."""

    def __init__(self, build: Build, scheme: MetricSet) -> None:
        self.manifest = build.manifest
        self.scheme = scheme
        self.items: Mapping[str, Row] = {item["id"]: item for item in build.rows("items")}
        self.units = self.items
        """What gets a verdict, by key."""
        if scheme.units is not None:
            self.units = {unit_key(u["item_id"], u["unit"]): {**self.items[u["item_id"]], **u} for u in scheme.units}
        self.site_of = {key: row.get("site_id") or row.get("page_id") or row["id"] for key, row in self.units.items()}

    @property
    def short_cells(self) -> list[CellRecord]:
        return [cell for cell in self.manifest.cells if cell.items < cell.quota]

    def groups(self, grouping: Grouping) -> dict[str, list[str]]:
        """The keys in each group that has any, in the grouping's order."""
        found = defaultdict(list)
        for key, item in self.units.items():
            if grouping.measure.covers(item):
                found[grouping.group_of(item)].append(key)
        return {name: found[name] for name in (*grouping.order, *sorted(found)) if name in found}

    @property
    def sample_note(self) -> str:
        return f"The build is a sample of {self.manifest.name}, compiled with --limit {self.manifest.limit}."

    @property
    def notes(self) -> list[str]:
        """What limits every score on this build."""
        notes = list(self.scheme.notes)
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
        self.tries: dict[str, list[Verdict]] = {}
        """Each unit's verdicts, one for each repeat."""
        for verdict in judged.verdicts:
            self.tries.setdefault(verdict.key, []).append(verdict)
        self.verdicts = {key: repeats[0] for key, repeats in self.tries.items()}
        self.item_ids = list(dict.fromkeys(verdict.item_id for verdict in judged.verdicts))
        self.noun = benchmark.scheme.noun

    def __repr__(self) -> str:
        return f"<Score of {self.title}: {self.headline} on {self.overall.n:,} {self.noun}, judged by {self.judge}>"

    @property
    def headline(self) -> str:
        measure = self.benchmark.scheme.headline
        return f"{measure.title.lower()} {self.measures[measure.name]}" if measure else str(self.overall)

    @property
    def overall(self) -> Estimate:
        return self.measures[self.benchmark.scheme.score.name]

    @property
    def leading(self) -> Estimate:
        return self.measures[self.benchmark.scheme.leading.name]

    @property
    def subset(self) -> str | None:
        """How much of the build the run covers, unless that is all of it."""
        covered, whole = len(self.item_ids), len(self.benchmark.items)
        return None if covered == whole else f"{covered:,} of {whole:,}"

    @property
    def title(self) -> str:
        """The name to put beside any of its figures."""
        return f"{self.name} (subset: {self.subset})" if self.subset else self.name

    @property
    def unsandboxed(self) -> bool:
        return self.judged.settings.get("sandbox") == "none"

    @property
    def is_baseline(self) -> bool:
        return "baseline" in self.judged.settings

    @property
    def withheld(self) -> list[str]:
        """The parts of the task that the run was not given, as a control."""
        return [key for key in ("images", "references") if self.judged.settings.get(key) is False]

    @cached_property
    def scored(self) -> list[Verdict]:
        """The verdicts that the score is made of."""
        return [each for key in self.covered(self.benchmark.scheme.score) for each in self.tries[key]]

    @cached_property
    def failures(self) -> dict[str, int]:
        counts = Counter(each.counted_as for each in self.scored)
        return {kind.value: counts[kind] for kind in Failure if counts[kind] or kind in self.benchmark.scheme.failures}

    @property
    def failed(self) -> int:
        return sum(self.failures.values())

    @cached_property
    def status(self) -> str:
        """`failed` has nothing but failures, so its 0 is no figure. `partial` lacks some answers or verdicts."""
        if all(each.failure and not each.score for each in self.scored):
            return "failed"
        if self.unjudged or any(map(self.failures.get, UNFINISHED)):
            return "partial"
        return "subset" if self.subset else "complete"

    @property
    def unjudged(self) -> int:
        return sum(bool(each.facts.get(UNJUDGED)) for each in self.scored)

    @cached_property
    def blocked(self) -> dict[str, int]:
        """How many items asked for each address on another host, the commonest first."""
        asked = {(address, each.item_id) for each in self.judged.verdicts for address in each.blocked}
        return dict(Counter(address for address, _ in sorted(asked)).most_common())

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

    @cached_property
    def of_item(self) -> dict[str, list[Verdict]]:
        found = defaultdict(list)
        for verdict in self.judged.verdicts:
            found[verdict.item_id].append(verdict)
        return dict(found)

    @cached_property
    def by_item(self) -> dict[str, float]:
        """The leading metric on each item alone, as a share of what that item can earn."""
        metric, values = self.benchmark.scheme.leading, {}
        for id, verdicts in self.of_item.items():
            if keys := self.covered(metric, dict.fromkeys(each.key for each in verdicts)):
                sample = self.sample(metric, keys)
                values[id] = round(sample.mean / sample.bounds[1], 9)
        return values

    def covered(self, measure: Metric, among: Iterable[str] | None = None) -> list[str]:
        """The keys that both the run and the measure cover."""
        if measure.optional and not self._has(measure):
            return []
        keys = self.verdicts if among is None else (key for key in among if key in self.verdicts)
        return [key for key in keys if measure.covers(self.benchmark.units[key])]

    def _has(self, measure: Metric) -> bool:
        own = (each for each in self.judged.verdicts if measure.covers(self.benchmark.units[each.key]))
        return all(each.tells(fact) for each in own for fact in measure.facts)

    def sample(self, measure: Metric, keys: Sequence[str], weights: Sequence[float] | None = None) -> Sample:
        return sample_of(
            measure, [self.benchmark.units[key] for key in keys], [self.tries[key] for key in keys], weights
        )

    def values(self, measure: Metric, keys: Iterable[str]) -> list[float]:
        return [float(value) for value in self.sample(measure, listed).values] if (listed := list(keys)) else []

    def sites(self, keys: Iterable[str]) -> list[str]:
        return [self.benchmark.site_of[key] for key in keys]

    def estimate(
        self, measure: Metric, among: Iterable[str] | None = None, weight_of: Mapping[str, float] | None = None
    ) -> Estimate:
        if not (keys := self.covered(measure, among)):
            return Estimate()
        sample = self.sample(measure, keys, None if weight_of is None else [weight_of[key] for key in keys])
        mean = ClusteredMean(sample.values, self.sites(keys), sample.weights, sample.bounds)
        return Estimate.of(mean, len(keys), sample.less, sample.more)

    @cached_property
    def cell_means(self) -> dict[str, Estimate]:
        """On an incomplete build: the mean over cells that count alike, and that count as their quotas do."""
        measure, units = self.benchmark.scheme.score, self.benchmark.units
        if not self.benchmark.short_cells or measure.shares:  # shares already say how much each part counts
            return {}
        quotas = {cell.name: cell.quota for cell in self.benchmark.manifest.cells}
        cells = {key: cell for key in self.covered(measure) if quotas.get(cell := units[key].get("cell", ""))}
        sizes = Counter(cells.values())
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
        if self.judged.settings.get("images") is False:
            notes.append("The images were withheld, so this is a control: it shows what the text alone earns.")
        if self.failed:
            is_partial = self.failures.get(Failure.UNRESOLVED) or any(each.timed_out for each in self.scored)
            counted = "what is missing counts as 0" if is_partial else "count as misses"
            notes.append(
                f"{self.failed:,} of {len(self.scored):,} {self.noun} failed ({self.failures_text}) and {counted}. "
                f"Had they been answered, the score could be {overall.range_text}."
            )
        if blocked := self.blocked:
            named = ", ".join(address[:200] for address in list(blocked)[:_MOST_NAMED])
            more = f" and {len(blocked) - _MOST_NAMED:,} more" if len(blocked) > _MOST_NAMED else ""
            askers = len({each.item_id for each in self.judged.verdicts if each.blocked})
            notes.append(
                f"Requests to other hosts were blocked in {askers:,} of {len(self.item_ids):,} items, "
                f"which were scored without them: {named}{more}"
            )
        if self.unjudged:
            notes.append(
                f"The judge {self.judge} failed on {self.unjudged:,} of {len(self.scored):,} {self.noun}, "
                "which were scored without it. Score again to retry."
            )
        if overall.sites == 1:
            within = self._within_site().ci_text
            narrower = f" For that site alone, clustered by page, the interval is {within}." * (
                within != overall.ci_text
            )
            notes.append(f"All items come from one site, which says next to nothing about others.{narrower}")
        elif 1 < overall.sites < _FEW_SITES:
            notes.append(f"The items come from only {overall.sites} sites, so the intervals are wide.")
        if boxes := self.judged.settings.get("boxes"):
            notes.append(
                f"Every box was read as {boxes}. That is inferred from the whole run, unless --boxes names it."
            )
        if self.unsandboxed:
            notes.append("The agent or its answer ran with no sandbox, so it could have read the answers.")
        return notes

    def _within_site(self) -> Estimate:
        keys = self.covered(self.benchmark.scheme.score)
        sample = self.sample(self.benchmark.scheme.score, keys)
        pages = [self.benchmark.units[key].get("page_id") or key for key in keys]
        return Estimate.of(ClusteredMean(sample.values, pages, sample.weights, sample.bounds), len(pages))

    def as_dict(self) -> dict[str, Any]:
        """What `score --json` prints."""
        overall, benchmark = self.overall.as_dict(), self.benchmark
        return {
            "name": self.name,
            "score": overall["value"],
            **{key: overall[key] for key in ("ci", "n", "sites")},
            "counted": self.noun,
            "subset": self.subset is not None,
            "judge": self.judge,
            "failures": self.failures,
            **({UNJUDGED: self.unjudged} if self.unjudged else {}),
            **({"blocked": self.blocked} if self.blocked else {}),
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
