"""What an audit finds, and the checks that tracks share: full cells, and tiers in order."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations
from typing import Any, Literal

import numpy as np

from uidiff.store.build import Build

Status = Literal["passed", "warning", "failed", "skipped"]
"""A warning is worth a look, but may be what the spec meant. A check is skipped when the build has too little data."""

_MOST_VALUES = 20

FEWEST = 8
"""With fewer items in a tier, no order among them could be told from chance."""


@dataclass(frozen=True)
class Finding:
    name: str
    status: Status
    summary: str
    rows: Sequence[Mapping[str, Any]] = field(default_factory=list)
    """The evidence, as a table."""


@dataclass(frozen=True)
class Audit:
    hash: str
    """Of the build."""
    checks: Sequence[Finding]

    @property
    def ok(self) -> bool:
        return all(check.status != "failed" for check in self.checks)

    def __getitem__(self, name: str) -> Finding:
        return {check.name: check for check in self.checks}[name]

    def as_json(self) -> dict[str, Any]:
        return {"ok": self.ok, **asdict(self)}


def fetch(build: Build, query: str) -> list[dict[str, Any]]:
    found = build.sql(query)
    return [dict(zip(found.columns, row, strict=True)) for row in found.fetchall()]


def check_cells(build: Build) -> Finding:
    """Counts the rows themselves, not what the manifest says of them."""
    cells = build.manifest.cells
    if not cells:
        return Finding("cells", "skipped", "the build has no quotas")
    counts = dict(build.sql("SELECT cell, count(*) FROM items GROUP BY cell").fetchall())
    quotas = dict.fromkeys(counts, 0) | {cell.name: cell.quota for cell in cells}
    rows = [
        {"cell": name, "items": counts.get(name, 0), "quota": quota}
        for name, quota in quotas.items()
        if counts.get(name, 0) != quota
    ]
    if rows:
        return Finding("cells", "failed", f"{len(rows)} of {len(quotas)} cells do not hold their quota", rows)
    return Finding("cells", "passed", f"all {len(cells)} cells hold their quota")


def check_balance(build: Build, columns: Sequence[str], label: str, label_name: str) -> Finding:
    """The share of each value of each column. `label` is an SQL condition, whose rate is given beside it."""
    rows = [
        row
        for column in columns
        for row in fetch(
            build,
            f"""SELECT '{column}' AS "column", {column}::text AS value, count(*) AS items,
                round(100 * count(*) / sum(count(*)) OVER (), 1) AS "% of items",
                round(100 * avg(({label})::int), 1) AS "% {label_name}"
            FROM items WHERE {column} IS NOT NULL GROUP BY {column} ORDER BY 3 DESC, 2 LIMIT {_MOST_VALUES}""",
        )
    ]
    items, pages, sites, largest = build.sql(
        """SELECT count(*), count(DISTINCT page_id), count(DISTINCT site_id),
            (SELECT max(n) FROM (SELECT count(*) AS n FROM items WHERE site_id IS NOT NULL GROUP BY site_id))
        FROM items"""
    ).fetchall()[0]
    if not largest:
        return Finding("balance", "passed" if items else "skipped", f"{items:,} items, from unknown sites", rows)
    summary = f"items: {items:,}, pages: {pages:,}, sites: {sites:,}; the largest site gives {largest:,}"
    if items >= 20 and 2 * largest > items:
        return Finding("balance", "warning", f"{summary}, so scores say little about other sites", rows)
    return Finding("balance", "passed", summary, rows)


@dataclass(frozen=True)
class Order:
    concordance: float
    """Of two items from different tiers, how often the easier has the larger change. Ties count half."""
    p_falling: float
    """The chance of so clear a fall between some two tiers, if tiers made no difference."""
    p_rising: float


def order_of(tiers: Sequence[Sequence[float]]) -> Order | None:
    """`tiers` holds each tier's values, easiest first. None if they are too few."""
    samples = [np.asarray(values, dtype=float) for values in tiers if len(values) >= FEWEST]
    if len(samples) < 2:
        return None
    if np.ptp(np.concatenate(samples)) == 0:
        return Order(0.5, 1.0, 1.0)
    from scipy.stats import mannwhitneyu  # it takes a second, which every compile and verify would pay

    wins, comparisons, falling, rising = 0.0, 0, [], []
    for easier, harder in combinations(samples, 2):
        test = mannwhitneyu(easier, harder, method="asymptotic")
        pairs = len(easier) * len(harder)
        wins, comparisons = wins + test.statistic, comparisons + pairs
        falling.append(test.pvalue / 2 if 2 * test.statistic > pairs else 1.0)
        rising.append(test.pvalue / 2 if 2 * test.statistic < pairs else 1.0)
    # Bonferroni, over the pairs of tiers.
    p_falling, p_rising = (min(1.0, float(min(each)) * len(each)) for each in (falling, rising))
    return Order(float(wins / comparisons), p_falling, p_rising)
