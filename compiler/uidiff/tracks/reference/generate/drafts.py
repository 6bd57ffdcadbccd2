"""Drafts a task from recorded references: a generated one, or one that a user wrote."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from uidiff.core.errors import InputError
from uidiff.core.files import LARGEST_FILE
from uidiff.core.hashing import rng_for
from uidiff.engine.contracts import Job, Rejected
from uidiff.store.tables import Row
from uidiff.tracks.reference.generate.bundles import OWN
from uidiff.tracks.reference.generate.designs import Look, designed_page, mixed, texts_to_build
from uidiff.tracks.reference.generate.details import DetailWriter
from uidiff.tracks.reference.generate.keypoints import POSITIVE, KeypointWriter
from uidiff.tracks.reference.generate.kinds import Content, sample_kind
from uidiff.tracks.reference.generate.planning import AVOID, TAKING, Direction, ReferencePlanner
from uidiff.tracks.reference.generate.recording import RecordedPage
from uidiff.tracks.reference.generate.request import RequestWriter, text_file
from uidiff.tracks.reference.generate.solution import page_for
from uidiff.tracks.reference.item import ASPECTS, Case, Frame, Keypoint, Reference, Task
from uidiff.tracks.reference.spec import LABELS, OwnKeypoint, OwnTask, ReferenceSpec
from uidiff.tracks.reference.traits.catalogue import Measure, Readings
from uidiff.tracks.reference.traits.scales import Scales


@dataclass(frozen=True)
class Design:
    """What a generated solution is made from."""

    content: Content
    look: Look
    directions: Sequence[Direction]

    def row(self, item_id: str) -> Row:
        parts = {key: json.dumps(value, ensure_ascii=False) for key, value in asdict(self).items()}
        return {"item_id": item_id, **parts}


@dataclass(frozen=True)
class Draft:
    kind: str
    language: str
    description: str
    task: Task
    references: Sequence[RecordedPage]
    solution: bytes | None
    design: Design | None = None
    settings: Row = field(default_factory=dict)
    """Of its difficulty."""


def _reference(each: RecordedPage, label: str, handle: str, owns: Sequence[str], avoids: Sequence[str]) -> Reference:
    page = each.page
    return Reference(label, handle, owns, avoids, each.signature, page.id, page.source, page.licence)


def _frames(references: Sequence[RecordedPage]) -> list[Frame]:
    shots = [(LABELS[n], s.kind, s.scroll_y, s.note) for n, each in enumerate(references) for s in each.shots]
    return [Frame(f"reference_{n:02}.png", *shot) for n, shot in enumerate(shots, 1)]


def generated_draft(spec: ReferenceSpec, job: Job, candidates: Iterable[RecordedPage]) -> Draft:
    """`candidates` begins with the lead page, and is read only as far as it is needed."""
    kind, language = job.cell.split("/")
    rng = rng_for(spec.seed, "task", job.ref.source, job.ticket, job.cell)
    planner, tried = ReferencePlanner(spec, language, rng), list[RecordedPage]()
    scales = planner.scales

    def readings() -> Iterator[Readings]:
        for each in candidates:
            tried.append(each)
            yield each.traits

    if (plan := planner.plan(readings())) is None:
        raise Rejected("distinct traits", "the references show too few clear traits for this task's directives")
    chosen = [tried[place] for place in plan.chosen]
    sample = sample_kind(spec, kind, language, rng.choice(text_file("phrases")[language]["brands"]), rng)
    keypoints = KeypointWriter(scales, plan, [each.traits for each in chosen], sample.content).write(rng)
    writer = RequestWriter(scales, language, [len(each.shots) for each in chosen], rng)

    def aspects(source: int, directives: Sequence[str]) -> list[str]:
        return [each.aspect for each in plan.directions if each.source == source and each.directive in directives]

    references = [
        _reference(each, LABELS[n], writer.handles[n], aspects(n, TAKING), aspects(n, [AVOID]))
        for n, each in enumerate(chosen)
    ]
    request = writer.request(sample, plan.directions, keypoints)
    task = Task(request, references, _frames(chosen), keypoints, sample.cases)
    design, solution = Design(sample.content, plan.look, plan.directions), page_for(sample.content, plan.look)
    description = f"{sample.content.brand}: {sample.page}"
    return Draft(kind, language, description, task, chosen, solution, design, sample.settings)


def designed_draft(spec: ReferenceSpec, job: Job, closeness: float, members: Iterable[RecordedPage]) -> Draft:
    """`members` are a family of generated designs, and are read only as far as they are needed."""
    assert spec.designs
    kind, language = job.cell.split("/")
    rng = rng_for(spec.seed, "task", job.ref.source, job.ticket, job.cell)
    settings: dict[str, Any] = {name: rng.choice(options) for name, options in spec.designs}
    settings["closeness"] = closeness
    (count,) = rng.choices(range(1, len(spec.references.counts) + 1), spec.references.counts)
    chosen = rng.sample(list(islice(members, count)), count)
    sample = sample_kind(spec, kind, language, rng.choice(text_file("phrases")[language]["brands"]), rng)
    texts = texts_to_build(sample.content.brand, sample.content.title)
    writer = DetailWriter.sample([each.traits for each in chosen], texts, settings["tolerance"], rng)
    owners, handles = writer.owners, writer.handles(settings["named_by"], rng)
    references = [
        _reference(each, LABELS[n], handles[n], [aspect for aspect in ASPECTS if owners[aspect] == n], [])
        for n, each in enumerate(chosen)
    ]
    request = writer.request(sample, handles, settings["hints"], rng)
    task = Task(request, references, _frames(chosen), writer.keypoints(), sample.cases)
    look = mixed({aspect: (chosen[n].theme or {})["look"] for aspect, n in owners.items()})
    design = Design(sample.content, look, [Direction(aspect, "copy", n, {}) for aspect, n in owners.items()])
    solution = designed_page(look, texts, script=sample.content.script)
    description, settings = f"{sample.content.brand}: {sample.page}", settings | sample.settings
    return Draft(kind, language, description, task, chosen, solution, design, settings)


def solution_of(name: str, task: OwnTask) -> bytes | None:
    if task.solution is None:
        return None
    path = Path(task.solution)
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        raise InputError(f"tasks.{name}.solution is {path}, which is not a file of up to 64 MiB. Give one HTML file.")
    return path.read_bytes()


def own_draft(scales: Scales, name: str, own: OwnTask, chosen: Sequence[RecordedPage]) -> Draft:
    references = {
        label: _reference(each, label, given.handle or f"reference {label}", given.owns, given.avoids)
        for label, each, given in zip(LABELS, chosen, own.references, strict=False)
    }
    traits = {label: each.traits for label, each in zip(LABELS, chosen, strict=False)}
    keypoints = [
        _keypoint(n, each, references, each.measure and _resolved(scales, each.measure, each.directive, traits))
        for n, each in enumerate(own.keypoints, 1)
    ]
    task = Task(own.request, list(references.values()), _frames(chosen), keypoints, list(_cases(own)))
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
