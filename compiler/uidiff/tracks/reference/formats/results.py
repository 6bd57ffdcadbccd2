"""RefCraft's own result files: scores.csv, scores.json and summary.json."""

import csv
import io
import json
import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from uidiff.core.files import write_atomically
from uidiff.evaluate.verdicts import Judged, Verdict
from uidiff.publish.exports.context import as_json
from uidiff.store.build import Build
from uidiff.store.publishing import refuse_to_lose
from uidiff.store.records import records
from uidiff.tracks.reference.formats.exports import sample_ids
from uidiff.tracks.reference.item import CAPS, Task
from uidiff.tracks.reference.score.metrics import Bound, case_unit, components, keypoint_unit, mean

_POLICY = "release-v2-depth-normalized"
_NAMES = ("B", "C", "R", "Overall")
_COLUMNS = ("sample_id", *_NAMES, "lower", "upper")
_SUMMARY_KEYS = (
    "model judge policy tasks evaluated_tasks missing_results unresolved_keypoints unresolved_core_cases "
    "all_evidence_resolved components complete status"
)


def require_replaceable(folder: Path) -> None:
    paths = (folder / name for name in ("summary.json", "scores.json", "scores.csv"))
    foreign = (path.name for path in paths if os.path.lexists(path) and not _is_ours(path))
    refuse_to_lose(folder, foreign, "uidiff's results", "Move it away, or give another folder as --to.")


def _is_ours(path: Path) -> bool:
    """By its exact keys or columns. RefCraft's own summary lacks `judge`, and its table has other line ends."""
    try:
        if path.is_symlink() or not path.is_file():
            return False
        if path.suffix == ".csv":
            return path.read_bytes().startswith(",".join(_COLUMNS).encode() + b"\n")
        content = json.loads(path.read_bytes())
        if path.name == "summary.json":
            return " ".join(content) == _SUMMARY_KEYS
        return {(*row,) for row in content} == {("sample_id", *_NAMES)}
    except (OSError, ValueError, TypeError, RecursionError):
        return False


def write(build: Build, judged: Judged, folder: Path) -> None:
    """They cover every task of the build. As in the paper, one with no verdict is unresolved."""
    by_item = defaultdict[str, defaultdict[int, dict[str, Verdict]]](lambda: defaultdict(dict))
    for verdict in judged.verdicts:
        by_item[verdict.item_id][verdict.repeat][verdict.unit] = verdict
    numbers = sample_ids(build)
    tasks = {
        numbers[record.item["id"]]: _bounds(Task.of(record), list(by_item[record.item["id"]].values()) or [{}])
        for record in records(build)
    }
    tasks = dict(sorted(tasks.items()))
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for number, bounds in tasks.items():
        exact = (_as_json(bounds[name])["score"] if name in bounds else None for name in _NAMES)
        writer.writerow([number, *exact, *(float(100 * end) for end in bounds["Overall"])])
    listed = [
        {"sample_id": n, **dict.fromkeys(_NAMES), **{k: _as_json(b) for k, b in each.items()}}
        for n, each in tasks.items()
    ]
    require_replaceable(folder)
    write_atomically(folder / "scores.csv", table.getvalue().encode())
    write_atomically(folder / "scores.json", as_json(listed))
    write_atomically(folder / "summary.json", as_json(_summary(judged, list(tasks.values()))))


def _bounds(task: Task, repeats: Sequence[Mapping[str, Verdict]]) -> dict[str, Bound]:
    def grade(verdict: Verdict | None, highest: int) -> int | None:
        if verdict is None or verdict.failure:
            return None
        return round(verdict.score * highest)

    found = defaultdict[str, list[Bound]](list)
    for verdicts in repeats:
        grades = [(each, grade(verdicts.get(keypoint_unit(each)), CAPS[each.depth])) for each in task.keypoints]
        passes = [(case, grade(verdicts.get(case_unit(case)), 1)) for case in task.cases]
        parts = components(grades, [(case, None if passed is None else bool(passed)) for case, passed in passes])
        for name, bound in zip(_NAMES, (*parts, parts.task), strict=True):
            found[name] += [] if bound is None else [bound]
    return {name: mean(bounds) for name, bounds in found.items() if bounds}


def _summary(judged: Judged, tasks: Sequence[Mapping[str, Bound]]) -> dict[str, Any]:
    unresolved = [each.unit.partition("/")[0] for each in judged.verdicts if each.failure]
    evaluated = {each.item_id for each in judged.verdicts if not each.unit and not each.failure}
    is_complete = len(evaluated) == len(tasks) and all(each["Overall"].is_exact for each in tasks)
    means = {name: [each[name] for each in tasks if name in each] for name in _NAMES}
    return {
        "model": judged.settings.get("model") or judged.name,
        "judge": judged.judge,
        "policy": _POLICY,
        "tasks": len(tasks),
        "evaluated_tasks": len(evaluated),
        "missing_results": len(tasks) - len(evaluated),
        "unresolved_keypoints": unresolved.count("keypoint"),
        "unresolved_core_cases": unresolved.count("case"),
        "all_evidence_resolved": not unresolved and len(evaluated) == len(tasks),
        "components": {name: _as_json(mean(each)) | {"n": len(each)} if each else None for name, each in means.items()},
        "complete": is_complete,
        "status": "complete" if is_complete else "incomplete",
    }


def _as_json(bound: Bound) -> dict[str, Any]:
    lower, upper = (Fraction(100) * end for end in bound)
    ends = {"lower": float(lower), "upper": float(upper), "exact": bound.is_exact}
    return ends | {"score": float(lower) if bound.is_exact else None, "rational": [str(lower), str(upper)]}
