"""What `uidiff verify` checks in a task, and `uidiff audit` in a build."""

from collections.abc import Callable, Iterator

from uidiff.corpus.page import WorkerContext
from uidiff.engine.audit.findings import Finding, check_balance, check_cells, fetch
from uidiff.engine.contracts import Rejected
from uidiff.engine.verifying import file_problems
from uidiff.pixels.image import pixel_digest
from uidiff.store.build import Build
from uidiff.store.records import FILES, GIVEN, Record, stored_folder, stored_pixels
from uidiff.tracks.site.generate.gates import Solution, check_task_gates, run_solution
from uidiff.tracks.site.spec import SiteSpec
from uidiff.tracks.site.tables import BRIEFS, MEASURES, NODES, solution_of
from uidiff.tracks.site.workflows import workflows_of

_GROUPS = ("split", "level", "category", "subcategory", "family", "language")


class SiteVerifier:
    def __init__(self, spec: SiteSpec) -> None:
        self._spec = spec

    def check_stored(self, worker: WorkerContext, record: Record) -> list[str]:
        stems = {row["path"].rpartition(".")[0] for row in record.rows[FILES.name] if row["folder"] == GIVEN}
        named = [row["prototype"] for row in record.rows[NODES.name] if row["prototype"]]
        missing = [f"the prototype {name} is missing" for name in named if f"prototypes/{name}" not in stems]
        return missing + file_problems(worker.blobs, record)

    def check_rendered(self, worker: WorkerContext, record: Record) -> list[str]:
        """An imported task has no solution, and so nothing to render."""
        if not (files := solution_of(worker.blobs, record)):
            return []
        item, workflows = record.item, workflows_of(record)
        solution = Solution(files, bool(item["static"]), bool(item["network"]))
        trial = run_solution(worker, solution, workflows, self._spec.scoring)
        if trial.failures:
            return [f"its solution fails {failure}" for failure in trial.failures]
        pixels = stored_pixels(record, GIVEN)
        measures = stored_folder(worker.blobs, record, MEASURES)
        problems = []
        for name, shot in trial.snapshots.items():
            if pixel_digest(shot.pixels) != pixels.get(f"prototypes/{name}.png"):
                problems.append(f"its solution does not give the pixels of the prototype {name}")
            elif shot.to_json().encode() != measures.get(f"{name}.json"):
                problems.append(f"its solution does not give the stored measures of the prototype {name}")
        brief = stored_folder(worker.blobs, record, GIVEN).get(BRIEFS.get(item["level"], ""), b"")
        try:
            check_task_gates(self._spec.gates, item["level"], brief.decode(), workflows, trial.snapshots)
        except Rejected as rejected:
            problems.append(f"it fails the gate {rejected.gate}: {rejected.detail}")
        return problems


def audit(build: Build, progress: Callable[[int, int], None]) -> Iterator[Finding]:
    yield check_cells(build)
    yield check_balance(build, _GROUPS, "cases > 0", "with cases")
    yield _size(build)
    yield _functions(build)
    yield _repeats(build)


def _size(build: Build) -> Finding:
    """Counts the nodes themselves, not what `items` says of them."""
    rows = fetch(
        build,
        """SELECT level, count(DISTINCT id) AS tasks, count(prototype) AS prototypes,
            count(*) FILTER (scored AND prototype IS NULL) AS cases
        FROM items LEFT JOIN nodes ON id = item_id GROUP BY 1 ORDER BY 1""",
    )
    totals = {name: sum(row[name] for row in rows) for name in ("prototypes", "cases")}
    summary = f"{totals['prototypes']:,} prototypes and {totals['cases']:,} scored test cases"
    manifest = build.manifest
    floor = manifest.spec.get("at_least") or {}
    if not any(floor.values()):
        return Finding("size", "passed", summary, rows)
    tasks = floor.get("tasks", 0)
    if manifest.limit is not None or manifest.items < tasks:
        return Finding("size", "skipped", f"{summary}; `at_least` is for builds of {tasks:,} tasks or more", rows)
    short = [f"{floor[name]:,} {name}" for name, total in totals.items() if total < floor.get(name, 0)]
    if short:
        return Finding("size", "failed", f"{summary}, where the spec asks for at least {' and '.join(short)}", rows)
    return Finding("size", "passed", summary, rows)


def _functions(build: Build) -> Finding:
    rows = fetch(
        build,
        """SELECT function, count(*) AS cases, count(DISTINCT item_id) AS tasks,
            count(*) FILTER (steps IS NULL) AS "without steps"
        FROM nodes WHERE scored AND prototype IS NULL GROUP BY 1 ORDER BY 2 DESC, 1""",
    )
    if not rows:
        return Finding("functions", "skipped", "the build has no test case")
    if loose := sum(row["without steps"] for row in rows):
        summary = f"{loose:,} cases are only sentences: no solution was tried on them, and scoring them takes a model"
        return Finding("functions", "warning", summary, rows)
    return Finding("functions", "passed", f"the cases test {len(rows)} kinds of function, all by exact steps", rows)


def _repeats(build: Build) -> Finding:
    rows = fetch(
        build,
        """SELECT item_id, list(path ORDER BY path)::text AS prototypes FROM files
        WHERE folder = 'given' AND pixels IS NOT NULL GROUP BY item_id, pixels HAVING count(*) > 1 ORDER BY ALL""",
    )
    if rows:
        return Finding("prototypes", "warning", f"in {len(rows):,} places, a task's prototypes are the same", rows)
    return Finding("prototypes", "passed", "no task has two prototypes that are the same")
