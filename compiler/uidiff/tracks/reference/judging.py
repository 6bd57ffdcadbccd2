"""Verdicts on a task, on each of its keypoints and on each of its cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from uidiff.evaluate.scoring import ItemScorer, JudgeConfig, ScoreContext, Submission
from uidiff.evaluate.templates import render, template_of
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.spec.models import Spec
from uidiff.store.blobs import Blobs
from uidiff.store.records import Record, stored_folder
from uidiff.tracks.reference.assessing import Assessment, Mark, alike, assess
from uidiff.tracks.reference.checks.palette import with_fresh_signatures
from uidiff.tracks.reference.measures import case_unit, keypoint_unit
from uidiff.tracks.reference.model_judge import ModelGrader
from uidiff.tracks.reference.task import CAPS, GIVEN, Task

_LETTERS = {"keypoints": "B", "core": "C", "following": "R"}


@dataclass(frozen=True)
class ReferenceScorer(ItemScorer):
    spec: Spec
    blobs: Blobs
    judging: JudgeConfig

    def score(self, record: Record, submissions: Sequence[Submission], context: ScoreContext) -> Iterator[Verdict]:
        worker, model_judge = context.worker, context.model_judge
        (answer,), task, frames = submissions, Task.of(record), stored_folder(self.blobs, record, GIVEN)
        task = with_fresh_signatures(task, frames)
        judge = (
            ModelGrader(model_judge, task, frames, self._prompt("plan"), self._prompt("judge")) if model_judge else None
        )
        found = alike(task, Mark(None, answer.reason)) if answer.failure else assess(worker, answer.files, task, judge)
        failure = answer.failure or (Failure.BROKEN if found.broken else None)
        verdict = partial(Verdict, record.item["id"])

        def kept(caption: str, png: bytes | None) -> dict[str, str]:
            return {} if png is None else {caption: worker.blobs.put(png, "png")}

        def on_part(unit: str, mark: Mark, highest: int) -> Verdict:
            lack = failure or (mark.lack if mark.grade is None else None)
            pictures = kept("Where it ended", mark.picture)
            return verdict((mark.grade or 0) / highest, lack, mark.reason, unit=unit, pictures=pictures)

        pictures = kept("The answer", found.picture)
        for frame in task.frames:
            caption = f"{frame.path}: reference {frame.label}, {frame.kind}"
            pictures |= kept(caption, frames[frame.path])
        if failure:
            yield verdict(0.0, failure, answer.reason or str(found.broken), pictures=pictures)
        else:
            bounds = {name: each for name, each in found.components._asdict().items() if each is not None}
            facts = {name: float(each.lower) for name, each in bounds.items()}
            whole = found.components.task
            ceiling = {
                name: float(each.upper) for name, each in {**bounds, "score": whole}.items() if not each.is_exact
            }
            yield verdict(float(whole.lower), None, _summary(found), facts=facts, ceiling=ceiling, pictures=pictures)
        yield from (on_part(case_unit(case), mark, 1) for case, mark in found.cases)
        yield from (on_part(keypoint_unit(each), mark, CAPS[each.depth]) for each, mark in found.keypoints)

    def _prompt(self, name: str) -> str:
        given = self.judging.template if name == "judge" else None
        return render(name, given or template_of(self.spec, name, "refcraft"))


def _summary(found: Assessment) -> str:
    return ", ".join(
        f"{_LETTERS[name]} " + " to ".join(dict.fromkeys(f"{100 * float(end):.1f}" for end in bound))
        for name, bound in found.components._asdict().items()
        if bound is not None
    )
