"""Drafts a task that a user wrote."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.files import LARGEST_FILE
from uidiff.tracks.reference.bundles import OWN
from uidiff.tracks.reference.drafts import Draft, Rejected, clear_traits, frames_of, reference_of
from uidiff.tracks.reference.own_spec import LABELS, OwnKeypoint, OwnTask
from uidiff.tracks.reference.recording.recorder import Recorded
from uidiff.tracks.reference.requests.keypoints import POSITIVE
from uidiff.tracks.reference.task import Case, Keypoint, Reference, Task
from uidiff.tracks.reference.traits.catalogue import Measure, Readings
from uidiff.tracks.reference.traits.classes import Scales


def solution_of(name: str, task: OwnTask) -> bytes | None:
    if task.solution is None:
        return None
    path = Path(task.solution)
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        raise InputError(f"tasks.{name}.solution is {path}, which is not a file of up to 64 MiB. Give one HTML file.")
    return path.read_bytes()


def own_draft(scales: Scales, name: str, own: OwnTask, chosen: Sequence[Recorded]) -> Draft:
    references = {
        label: reference_of(each, label, given.handle or f"reference {label}", given.owns, given.avoids)
        for label, each, given in zip(LABELS, chosen, own.references, strict=False)
    }
    traits = {label: clear_traits(scales, each) for label, each in zip(LABELS, chosen, strict=False)}
    keypoints = [
        _keypoint(n, each, references, each.measure and _resolved(scales, each.measure, each.directive, traits))
        for n, each in enumerate(own.keypoints, 1)
    ]
    task = Task(own.request, list(references.values()), frames_of(chosen), keypoints, list(_cases(own)))
    return Draft(OWN, own.language, name, task, chosen, solution_of(name, own))


def _resolved(scales: Scales, measure: Measure, directive: str | None, traits: Mapping[str, Readings]) -> Measure:
    if measure.like is None:
        return measure
    if (reading := traits[measure.like].get(measure.trait)) is None:
        shown = ", ".join(traits[measure.like]) or "none"
        raise Rejected("clear trait", f"reference {measure.like} has no clear {measure.trait}; it has {shown}")
    like = scales.like(measure.trait, reading, loosely=directive == "adapt")
    return like.model_copy(update={"control": measure.control})


def _keypoint(number: int, own: OwnKeypoint, references: Mapping[str, Reference], measure: Measure | None) -> Keypoint:
    owner = next((label for label, each in references.items() if own.aspect in each.owns), None)
    owner = None if own.directive in ("specify", "ignore") else owner
    label = own.reference or (own.measure.like if own.measure else None) or owner
    is_taken = label is not None and label == owner
    is_avoided = label is not None and own.aspect in references[label].avoids
    return Keypoint(
        id=number,
        question=own.question,
        depth=own.depth,
        aspect=own.aspect,
        directive=own.directive,
        reference=label,
        kind=POSITIVE if is_taken else "avoidance" if is_avoided else "spec" if own.directive == "specify" else None,
        following=f"{own.aspect}/{label}" if is_taken else None,
        probe=own.probe,
        parameters=own.parameters,
        measure=measure.model_dump(mode="json", exclude_defaults=True) if measure else None,
    )


def _cases(own: OwnTask) -> Iterator[Case]:
    counts = Counter[str]()
    for case in own.cases:
        yield Case(case.outcome, counts[case.outcome], case.outcome, case.sentence, case.steps)
        counts[case.outcome] += 1
