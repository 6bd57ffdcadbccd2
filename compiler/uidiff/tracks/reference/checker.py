"""What `uidiff verify` checks of one task."""

import json
from collections.abc import Iterator

from uidiff.corpus.page import WorkerContext
from uidiff.engine.verifying import file_problems
from uidiff.pixels.image import decode, pixel_digest
from uidiff.store.build import blob_at
from uidiff.store.records import FILES, Record, stored_folder
from uidiff.tracks.reference.checks.palette import with_fresh_signatures
from uidiff.tracks.reference.designs import PREVIEW, RECORDINGS
from uidiff.tracks.reference.maker import assess_solution
from uidiff.tracks.reference.recording.recorder import record as record_again
from uidiff.tracks.reference.spec import ReferenceSpec
from uidiff.tracks.reference.task import GIVEN, SOLUTION, Task
from uidiff.tracks.reference.traits.classes import Scales


class ReferenceVerifier:
    def __init__(self, spec: ReferenceSpec) -> None:
        self._scales = Scales(spec.traits, spec.references.dominance)

    def check_stored(self, worker: WorkerContext, record: Record) -> list[str]:
        stored = _pixels(record, GIVEN)
        lacking = [
            f"{frame.path} is not among its files" for frame in Task.of(record).frames if frame.path not in stored
        ]
        return lacking + file_problems(worker.blobs, record)

    def check_rendered(self, worker: WorkerContext, record: Record) -> list[str]:
        task = with_fresh_signatures(Task.of(record), stored_folder(worker.blobs, record, GIVEN))
        problems = list(self._reference_problems(worker, record, task))
        if solution := stored_folder(worker.blobs, record, SOLUTION).get("index.html"):
            found = assess_solution(worker, solution, task)
            problems += [f"its solution fails: {flaw}" for flaw in found.flaws]
            # A user's own solution may show the time, so only a generated one has to look the same.
            is_same = found.picture and pixel_digest(decode(found.picture)) in _pixels(record, PREVIEW).values()
            if record.item["kind"] != "own" and not is_same:
                problems.append("its solution no longer gives the stored pixels")
        return problems

    def _reference_problems(self, worker: WorkerContext, record: Record, task: Task) -> Iterator[str]:
        stored = _pixels(record, GIVEN)
        for row in record.rows[RECORDINGS.name]:
            label, costume = row["label"], json.loads(row["costume"] or "null")
            again, _ = record_again(worker, blob_at(row["html"]), map(blob_at, row["assets"]), costume)
            if [shot.pixels for shot in again.shots] != [
                stored[each.path] for each in task.frames if each.label == label
            ]:
                yield f"a fresh load of reference {label} does not give the stored frames"
            if self._scales.clear(again.seen, again.at_first_sight) != json.loads(row["traits"]):
                yield f"a fresh load of reference {label} does not show the stored traits"


def _pixels(record: Record, folder: str) -> dict[str, str]:
    return {row["path"]: row["pixels"] for row in record.rows[FILES.name] if row["folder"] == folder}
