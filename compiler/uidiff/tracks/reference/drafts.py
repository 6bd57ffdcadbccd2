"""A task before it is stored, and how a generated one is drafted."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from uidiff.core.hashing import rng_for
from uidiff.engine.contracts import Job
from uidiff.tracks.reference.designs import Design
from uidiff.tracks.reference.kinds.drawing import draw
from uidiff.tracks.reference.own_spec import LABELS
from uidiff.tracks.reference.recording.recorder import Recorded
from uidiff.tracks.reference.requests.directing import AVOID, TAKING, Director
from uidiff.tracks.reference.requests.keypoints import KeypointWriter
from uidiff.tracks.reference.requests.vocabulary import phrases
from uidiff.tracks.reference.requests.writing import Writer
from uidiff.tracks.reference.spec import ReferenceSpec
from uidiff.tracks.reference.task import Frame, Reference, Task
from uidiff.tracks.reference.traits.catalogue import Readings
from uidiff.tracks.reference.traits.classes import Scales


class Rejected(Exception):
    def __init__(self, gate: str, detail: str) -> None:
        super().__init__(gate, detail)
        self.gate, self.detail = gate, detail


@dataclass(frozen=True)
class Draft:
    kind: str
    language: str
    description: str
    task: Task
    references: Sequence[Recorded]
    solution: bytes | None
    design: Design | None = None


def clear_traits(scales: Scales, each: Recorded) -> Readings:
    return scales.clear(each.recording.seen, each.recording.at_first_sight)


def reference_of(each: Recorded, label: str, handle: str, owns: Sequence[str], avoids: Sequence[str]) -> Reference:
    page = each.page
    return Reference(label, handle, owns, avoids, each.recording.signature, page.id, page.source, page.licence)


def frames_of(references: Sequence[Recorded]) -> list[Frame]:
    shots = [(label, shot) for label, each in zip(LABELS, references, strict=False) for shot in each.recording.shots]
    return [
        Frame(f"reference_{n:02}.png", label, shot.kind, shot.scroll_y, shot.note)
        for n, (label, shot) in enumerate(shots, 1)
    ]


def generated(spec: ReferenceSpec, job: Job, candidates: Iterable[Recorded]) -> Draft:
    """`candidates` begins with the lead page, and is read only as far as it is needed."""
    kind, language = job.cell.split("/")
    rng = rng_for(spec.seed, "task", job.ref.source, job.ticket, job.cell)
    director, seen = Director(spec, language, rng), list[Recorded]()
    scales = director.scales

    def readings() -> Iterator[Readings]:
        for each in candidates:
            seen.append(each)
            yield clear_traits(scales, each)

    if (plan := director.plan(readings())) is None:
        raise Rejected("distinct traits", "the references show too few clear traits for this task's directives")
    chosen = [seen[place] for place in plan.chosen]
    drawn = draw(kind, language, rng.choice(phrases(language)["brands"]), rng)
    asked = KeypointWriter(scales, plan, [clear_traits(scales, each) for each in chosen], drawn.content).ask(rng)
    writer = Writer(scales, language, [len(each.frames) for each in chosen], rng)

    def aspects(source: int, directives: Sequence[str]) -> list[str]:
        return [each.aspect for each in plan.directions if each.source == source and each.directive in directives]

    references = [
        reference_of(each, LABELS[n], writer.handles[n], aspects(n, TAKING), aspects(n, [AVOID]))
        for n, each in enumerate(chosen)
    ]
    request = writer.request(drawn, plan.directions, asked.checks)
    task = Task(request, references, frames_of(chosen), asked.keypoints, drawn.cases)
    design = Design(drawn.content, plan.look, plan.directions)
    return Draft(kind, language, f"{drawn.content.brand}: {drawn.page}", task, chosen, design.page(), design)
