"""What `uidiff verify` checks of a task."""

from uidiff.corpus.page import WorkerContext
from uidiff.engine.verifying import file_problems
from uidiff.pixels.image import pixel_digest
from uidiff.store.records import FILES, Record, stored_folder
from uidiff.tracks.site.gating import Rejected, pass_task_gates
from uidiff.tracks.site.spec import SiteSpec
from uidiff.tracks.site.stored import solution_of
from uidiff.tracks.site.tables import BRIEFS, GIVEN, MEASURES, NODES
from uidiff.tracks.site.trial import Solution, try_out
from uidiff.tracks.site.workflows import workflows_of


class SiteVerifier:
    def __init__(self, spec: SiteSpec) -> None:
        self._spec = spec

    def check_stored(self, worker: WorkerContext, record: Record) -> list[str]:
        stems = {row["path"].rpartition(".")[0] for row in record.rows[FILES.name] if row["folder"] == GIVEN}
        named = [row["prototype"] for row in record.rows[NODES.name] if row["prototype"]]
        missing = [f"the prototype {name} is missing" for name in named if f"prototypes/{name}" not in stems]
        return missing + file_problems(worker.blobs, record)

    def check_rendered(self, worker: WorkerContext, record: Record) -> list[str]:
        """An imported task has no solution, and so nothing to draw."""
        if not (files := solution_of(worker.blobs, record)):
            return []
        item, workflows = record.item, workflows_of(record)
        solution = Solution(files, bool(item["static"]), bool(item["network"]))
        trial = try_out(worker, solution, workflows, self._spec.scoring)
        if trial.failures:
            return [f"its solution fails {failure}" for failure in trial.failures]
        pixels = {row["path"]: row["pixels"] for row in record.rows[FILES.name] if row["folder"] == GIVEN}
        measures = stored_folder(worker.blobs, record, MEASURES)
        problems = []
        for name, shot in trial.snapshots.items():
            if pixel_digest(shot.pixels) != pixels.get(f"prototypes/{name}.png"):
                problems.append(f"its solution does not give the pixels of the prototype {name}")
            elif shot.to_json().encode() != measures.get(f"{name}.json"):
                problems.append(f"its solution does not give the stored measures of the prototype {name}")
        brief = stored_folder(worker.blobs, record, GIVEN).get(BRIEFS.get(item["level"], ""), b"")
        try:
            pass_task_gates(self._spec.gates, item["level"], brief.decode(), workflows, trial.snapshots)
        except Rejected as rejected:
            problems.append(f"it fails the gate {rejected.gate}: {rejected.detail}")
        return problems
