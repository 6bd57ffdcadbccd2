"""What `verify` checks in each item, and `audit` in the whole set, for both tracks."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from uidiff.corpus.page import WorkerContext
from uidiff.corpus.work_folder import trimmed
from uidiff.engine.audit.findings import Finding, Status, check_cells, fetch
from uidiff.engine.verifying import file_problems
from uidiff.pixels.image import decode, pixel_digest
from uidiff.store.build import Build
from uidiff.store.records import FILES, Record
from uidiff.tracks.turns.boxes import Placement, boxes_of, with_red_boxes
from uidiff.tracks.turns.damage import without_stamps
from uidiff.tracks.turns.item import State, Turn, stored_state
from uidiff.tracks.turns.page import STAMP, Outline, RenderConfig, render_page
from uidiff.tracks.turns.spec import Balance, TurnSpec
from uidiff.tracks.turns.tables import CROP, PAGE, SCORER, SCREENSHOT, TURNS, turn_folder

FEWEST = 8
"""Tasks, below which a difference between turns cannot be told from chance."""
_SHUFFLES = 2_000
Values = NDArray[np.float64]
"""By task and turn, and perhaps by operator."""


class TurnVerifier(ABC):
    def __init__(self, spec: TurnSpec) -> None:
        self.spec = spec

    @abstractmethod
    def turn_problems(self, worker: WorkerContext, turn: Turn) -> list[str]:
        """A track's own gates. The stored states are already known to match a fresh render."""

    def check_stored(self, worker: WorkerContext, record: Record) -> list[str]:
        blobs = {(row["folder"], row["path"]): row["blob"] for row in record.rows[FILES.name]}
        problems = file_problems(worker.blobs, record)
        if record.item["golden_image"] != blobs.get((SCORER, "0.png")):
            problems.append("golden_image is not the image that the build's hash covers")
        for row in record.rows[TURNS.name]:
            left, folder = record.item["turns"] - row["turn"], turn_folder(row["turn"])
            files = {"start_image": (SCORER, f"{left + 1}.png"), "target_image": (SCORER, f"{left}.png")}
            files |= {"screenshot": (folder, SCREENSHOT), "crop": (folder, CROP)}
            problems += [
                f"turn {row['turn']}: {column} is not the image that the build's hash covers"
                for column, file in files.items()
                if row[column] != blobs.get(file)
            ]
        return problems

    def check_rendered(self, worker: WorkerContext, record: Record) -> list[str]:
        config, turns = RenderConfig.of(record.item), record.item["turns"]
        problems = [
            f"state {number}: {problem}"
            for number in range(turns + 1)
            for problem in self._state_problems(worker, stored_state(worker.blobs, record, number), config)
        ]
        for number in () if problems else range(1, turns + 1):
            turn = Turn(worker.blobs, record, number)
            problems += [
                f"turn {number}: {each}" for each in list(_box_problems(turn)) or self.turn_problems(worker, turn)
            ]
        return problems

    def _state_problems(self, worker: WorkerContext, state: State, config: RenderConfig) -> Iterator[str]:
        fresh, stored = render_page(worker, state.files, config), state.rendered
        if fresh.digest != stored.digest:
            yield "a fresh load gives other pixels than the stored ones"
        if _shape(fresh.outline) != _shape(stored.outline):
            yield "a fresh load gives other elements or boxes than the stored ones"
        for viewport, kept in state.extra.items():
            again = render_page(worker, state.files, config.at(viewport))
            if again.digest != kept.digest or _shape(again.outline) != _shape(kept.outline):
                yield f"a fresh load in {viewport} gives other pixels or boxes than the stored ones"
        if fresh.height > self.spec.max_height:
            yield f"it is longer than {self.spec.max_height} px"
        if without_stamps(state.stamped).encode() != state.files[PAGE]:
            yield "the agent's page is not the scorer's page without its fingerprints"
        if len(stored.outline.stamped) != len(stored.outline.nodes):
            yield "an element has no fingerprint of its own"
        if trimmed(worker, state.files, config.tailwind, config.tailwind_config) != state.files:
            yield "it has a rule or a file that it does not use, or lacks a rule that it does"


def _shape(outline: Outline) -> list[object]:
    return [(node.parent, node.tag, node.text, node.box) for node in outline.nodes]


def _box_problems(turn: Turn) -> Iterator[str]:
    start, target = turn.start.rendered, turn.target.rendered
    extra = (each.digest == turn.target.extra[viewport].digest for viewport, each in turn.start.extra.items())
    if start.digest == target.digest and all(extra):
        yield "its start looks like its target"
    for defect in turn.defects:
        if not any(defect.fingerprint in side.outline.stamped for side in (start, target)):
            yield f"no element has the fingerprint of box {defect.row['seq']}"
        elif not Placement.of(defect.fingerprint, start, target).columns.items() <= defect.row.items():
            yield f"box {defect.row['seq']} or its anchors are not where the element is"
    outlined = with_red_boxes(start.pixels, [[each.box, *boxes_of(each.alike, start)] for each in turn.boxed])
    if pixel_digest(outlined) != pixel_digest(decode(turn.given[SCREENSHOT])):
        yield "its screenshot is not its start with its red boxes"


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
    ratio, chance = float(means.max() / means.min()), _p_value(logs)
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
    chance = _p_value(counts / np.sqrt(totals.sum(axis=0)))
    rows = [
        {"operator": name} | {f"turn {turn}": int(count) for turn, count in enumerate(column, 1)}
        for name, column in zip(names, totals.T, strict=True)
    ]
    summary = f"an operator's share differs by at most {100 * gap:.0f} points between turns (p = {chance:.3f})"
    return Finding("turn operators", _status(gap > limits.operator_gap, chance < limits.alpha), summary, rows)


def _status(is_large: bool, is_beyond_chance: bool) -> Status:
    return "passed" if not is_large else "failed" if is_beyond_chance else "warning"


def _p_value(values: Values) -> float:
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
