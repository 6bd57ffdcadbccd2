"""What `uidiff verify` checks of a task, and `uidiff audit` of a set."""

import json
from collections.abc import Callable, Iterator

from uidiff.corpus.page import WorkerContext
from uidiff.engine.audit.findings import Finding, check_balance, check_cells, fetch
from uidiff.engine.verifying import file_problems
from uidiff.pixels.image import pixel_digest
from uidiff.store.build import Build, blob_at
from uidiff.store.records import GIVEN, SOLUTION, Record, records, stored_folder, stored_pixels
from uidiff.tracks.reference.checks.page import first_screen, with_fresh_signatures
from uidiff.tracks.reference.checks.probes import PROBES
from uidiff.tracks.reference.generate.details import loses_a_keypoint
from uidiff.tracks.reference.generate.generator import grade_solution
from uidiff.tracks.reference.generate.planning import targets
from uidiff.tracks.reference.generate.recording import record as record_again
from uidiff.tracks.reference.item import CAPS, PREVIEW, RECORDINGS, Keypoint, Task
from uidiff.tracks.reference.spec import ReferenceSpec
from uidiff.tracks.reference.traits.catalogue import Measure, Readings
from uidiff.tracks.reference.traits.scales import Scales, grade_reading

_FEWEST_TASKS, _MOST_SHOWN = 100, 20


class ReferenceVerifier:
    def __init__(self, spec: ReferenceSpec) -> None:
        self._scales = Scales(spec.traits, spec.references.dominance)

    def check_stored(self, worker: WorkerContext, record: Record) -> list[str]:
        stored, frames = stored_pixels(record, GIVEN), Task.of(record).frames
        missing = [f"{frame.path} is not among its files" for frame in frames if frame.path not in stored]
        return missing + file_problems(worker.blobs, record)

    def check_rendered(self, worker: WorkerContext, record: Record) -> list[str]:
        task = with_fresh_signatures(Task.of(record), stored_folder(worker.blobs, record, GIVEN))
        problems = list(self._reference_problems(worker, record, task))
        if solution := stored_folder(worker.blobs, record, SOLUTION).get("index.html"):
            found = grade_solution(worker, solution, task)
            problems += [f"its solution fails: {failure}" for failure in found.failures]
            # A user's own solution may show the time, so only a generated one has to look the same.
            stored = stored_pixels(record, PREVIEW).values()
            is_same = found.screenshot and pixel_digest(first_screen(found.screenshot)) in stored
            if record.item["kind"] != "own" and not is_same:
                problems.append("its solution no longer gives the stored pixels")
        return problems

    def _reference_problems(self, worker: WorkerContext, record: Record, task: Task) -> Iterator[str]:
        stored = stored_pixels(record, GIVEN)
        for row in record.rows[RECORDINGS.name]:
            label, theme = row["label"], json.loads(row["costume"] or "null")
            again, _ = record_again(worker, blob_at(row["html"]), map(blob_at, row["assets"]), theme)
            expected = [stored[each.path] for each in task.frames if each.label == label]
            if [shot.pixels for shot in again.shots] != expected:
                yield f"a fresh load of reference {label} does not give the stored frames"
            if again.traits(self._scales) != json.loads(row["traits"]):
                yield f"a fresh load of reference {label} does not show the stored traits"


def audit(build: Build, progress: Callable[[int, int], None]) -> Iterator[Finding]:
    yield check_cells(build)
    yield check_balance(build, ("split", "language", "n_references", "domain"), "n_references > 1", "with several")
    yield _directives(build)
    yield _probes(build)
    yield _without_a_model(build)
    yield _attribution(build)


def _directives(build: Build) -> Finding:
    rows = fetch(
        build,
        """SELECT aspect, if(kind = 'avoidance', 'avoid', directive) AS directive,
            count(DISTINCT item_id) AS tasks, count(*) AS keypoints
        FROM keypoints WHERE aspect IS NOT NULL GROUP BY ALL ORDER BY 1, 2""",
    )
    if not rows:
        return Finding("directives", "skipped", "no keypoint has an aspect")
    return Finding("directives", "passed", f"{len(rows)} pairs of an aspect and a directive are used", rows)


def _probes(build: Build) -> Finding:
    used = dict(build.sql("SELECT probe, count(DISTINCT item_id) FROM keypoints GROUP BY 1").fetchall())
    rows = [{"probe": name, "tasks": used.get(name, 0)} for name in PROBES]
    count = sum(name in used for name in PROBES)
    is_narrow = count < len(PROBES) and build.manifest.items >= _FEWEST_TASKS and not build.manifest.spec.get("designs")
    return Finding("probes", "warning" if is_narrow else "passed", f"{count} of {len(PROBES)} checks are used", rows)


def _without_a_model(build: Build) -> Finding:
    rows = fetch(
        build,
        """SELECT item_id, count(*) AS "need a model" FROM (
            SELECT item_id FROM keypoints WHERE probe IS NULL AND measure IS NULL AND importance <> 'zero'
            UNION ALL SELECT item_id FROM cases WHERE steps IS NULL) GROUP BY 1 ORDER BY 1""",
    )
    if rows:
        summary = f"{len(rows):,} tasks have keypoints or cases that `measured` leaves unresolved"
        return Finding("measured", "warning", summary, rows[:_MOST_SHOWN])
    return Finding("measured", "passed", "every keypoint and case can be scored with no model")


def _attribution(build: Build) -> Finding:
    """Grades each other reference's stored traits against the keypoints of an aspect's owner."""
    if RECORDINGS.name not in build.manifest.tables:
        return Finding("attribution", "skipped", "the references of an imported set have no measured traits")
    spec = ReferenceSpec.model_validate(build.manifest.spec)
    scales, pairs, rows = Scales(spec.traits, spec.references.dominance), 0, []
    for record in records(build):
        item, task, traits = record.item, Task.of(record), traits_of(record)
        for group in sorted({each.following for each in task.keypoints if each.following and each.measure}):
            members = [each for each in task.keypoints if each.following == group and each.measure]
            for label in sorted(traits.keys() - {group.partition("/")[2]}):
                pairs += 1
                if not any(_fails(scales, each, traits[label]) for each in members):
                    rows.append({"item_id": item["id"], "kind": item["kind"], "group": group, "like": label})
    if not pairs:
        return Finding("attribution", "skipped", "no task has a measured aspect and a second reference")
    summary = f"following the wrong reference gets 0 for a keypoint in {pairs - len(rows):,} of {pairs:,} cases"
    if any(row["kind"] != "own" for row in rows):
        return Finding("attribution", "failed", summary, rows[:_MOST_SHOWN])
    return Finding("attribution", "warning" if rows else "passed", summary, rows[:_MOST_SHOWN])


def traits_of(record: Record) -> dict[str, Readings]:
    """What each reference shows clearly, by label."""
    return {row["label"]: json.loads(row["traits"]) for row in record.rows.get(RECORDINGS.name, ())}


def _fails(scales: Scales, keypoint: Keypoint, other: Readings) -> bool:
    if keypoint.has_details:
        return loses_a_keypoint([keypoint], other)
    measure = Measure.model_validate(keypoint.measure)
    reading = targets(scales, keypoint.directive or "copy", other).get(measure.trait)
    return reading is not None and not grade_reading(measure, reading, CAPS[keypoint.depth])
