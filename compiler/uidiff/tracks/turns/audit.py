"""What `uidiff audit` looks at in a set of turns: that no turn is easier than another, and no task holds a trace."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from uidiff.engine.audit.findings import Finding, Status, check_cells, fetch
from uidiff.store.build import Build
from uidiff.tracks.turns.outline import STAMP
from uidiff.tracks.turns.spec import Balance
from uidiff.tracks.turns.tables import PAGE

FEWEST = 8
"""Tasks, below which a difference between turns cannot be told from chance."""
_SHUFFLES = 2_000
Values = NDArray[np.float64]
"""By task and turn, and perhaps by operator."""


def audit(build: Build, progress: Callable[[int, int], None]) -> Iterator[Finding]:
    limits = Balance.model_validate(build.manifest.spec.get("balance", {}))
    yield check_cells(build)
    yield _domains(build)
    areas = build.sql("SELECT list(area ORDER BY turn) FROM turns GROUP BY item_id ORDER BY item_id").fetchall()
    yield area_balance(np.array([row for (row,) in areas], float), limits)
    yield operator_balance(*_operator_counts(build), limits)
    yield _traces(build, progress)


def area_balance(areas: Values, limits: Balance) -> Finding:
    if len(areas) < FEWEST:
        return Finding("turn areas", "skipped", f"it takes {FEWEST} tasks to compare the turns")
    logs = np.log(np.maximum(areas, 1))
    means = np.exp(logs.mean(axis=0))
    ratio, chance = float(means.max() / means.min()), _chance(logs)
    rows = [
        {"turn": turn, "geometric mean px": round(mean), "mean px": round(plain)}
        for turn, (mean, plain) in enumerate(zip(means, areas.mean(axis=0), strict=True), 1)
    ]
    summary = f"the most damaged turn has {ratio:.2f} times the area of the least (p = {chance:.3f})"
    return Finding("turn areas", _status(ratio > limits.area_ratio, chance < limits.alpha), summary, rows)


def operator_balance(names: list[str], counts: Values, limits: Balance) -> Finding:
    if len(counts) < FEWEST:
        return Finding("turn operators", "skipped", f"it takes {FEWEST} tasks to compare the turns")
    totals = counts.sum(axis=0)
    gap = float(np.ptp(totals / np.maximum(totals.sum(axis=1, keepdims=True), 1), axis=0).max())
    chance = _chance(counts / np.sqrt(totals.sum(axis=0)))
    rows = [
        {"operator": name} | {f"turn {turn}": int(count) for turn, count in enumerate(column, 1)}
        for name, column in zip(names, totals.T, strict=True)
    ]
    summary = f"an operator's share differs by at most {100 * gap:.0f} points between turns (p = {chance:.3f})"
    return Finding("turn operators", _status(gap > limits.operator_gap, chance < limits.alpha), summary, rows)


def _status(is_large: bool, is_beyond_chance: bool) -> Status:
    return "passed" if not is_large else "failed" if is_beyond_chance else "warning"


def _chance(values: Values) -> float:
    """That the turns differ as much as they do, if each task's turns came in a random order."""
    rng, tasks = np.random.default_rng(0), np.arange(len(values))[:, None]

    def spread(ordered: Values) -> float:
        return float(ordered.sum(axis=0).var(axis=0).sum())

    seen = spread(values)
    orders = (rng.random(values.shape[:2]).argsort(axis=1) for _ in range(_SHUFFLES))
    return (1 + sum(spread(values[tasks, order]) >= seen - 1e-9 for order in orders)) / (1 + _SHUFFLES)


def _operator_counts(build: Build) -> tuple[list[str], Values]:
    edits = build.sql("SELECT item_id, turn, operator FROM edits").fetchall()
    if not edits:
        return [], np.zeros(0)
    axes = [np.unique(column, return_inverse=True) for column in zip(*edits, strict=True)]
    counts = np.zeros([len(names) for names, _ in axes])
    np.add.at(counts, tuple(places for _, places in axes), 1)
    return list(map(str, axes[2][0])), counts


def _domains(build: Build) -> Finding:
    rows = fetch(
        build, "SELECT domain, count(*) AS tasks, count(DISTINCT site_id) AS sites FROM items GROUP BY 1 ORDER BY 1"
    )
    if not rows:
        return Finding("domains", "skipped", "the build has no tasks")
    counts = [row["tasks"] for row in rows]
    summary = f"{sum(counts):,} tasks in {len(rows)} domains, from {min(counts)} to {max(counts)} in each"
    is_lopsided = sum(counts) >= 20 and 2 * max(counts) > sum(counts)
    return Finding("domains", "warning" if is_lopsided else "passed", summary, rows)


def _traces(build: Build, progress: Callable[[int, int], None]) -> Finding:
    """`verify` looks further, for unused rules and files."""
    pages = build.sql("SELECT item_id, folder, blob FROM files WHERE path = ? ORDER BY ALL", [PAGE]).fetchall()
    rows = []
    for done, (item, folder, blob) in enumerate(pages, 1):
        html = build.read(blob)
        if STAMP.encode() in html:
            rows.append({"item": item, "folder": folder})
        progress(done, len(pages))
    summary = f"{len(rows)} of the {len(pages):,} pages that agents get hold a fingerprint"
    return Finding("traces", "failed" if rows else "passed", summary, rows[:10])
