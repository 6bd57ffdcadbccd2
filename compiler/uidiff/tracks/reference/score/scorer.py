"""Finds answers, gives verdicts on a task and on its keypoints and cases, and lists deviations from the paper."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.files import Folder
from uidiff.evaluate.agents.contracts import of_run
from uidiff.evaluate.scoring import MEASURED, AnswerFiles, ItemScorer, JudgeConfig, ScoreContext, Submission
from uidiff.evaluate.templates import render, template_of
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.spec.models import Spec
from uidiff.store.blobs import Blobs
from uidiff.store.build import Build
from uidiff.store.records import GIVEN, Record, stored_folder
from uidiff.tracks.reference.checks.page import with_fresh_signatures
from uidiff.tracks.reference.formats.exports import published_id, sample_ids
from uidiff.tracks.reference.grading import NEEDS_A_MODEL, Grade, PageGrades, grade_page, same_grade
from uidiff.tracks.reference.item import CAPS, Task
from uidiff.tracks.reference.score.metrics import Bound, Components, case_unit, components, keypoint_unit
from uidiff.tracks.reference.score.visual_judge import VisualJudge

_LETTERS = {"keypoints": "B", "core": "C", "following": "R"}

_PAPER_TASKS = 300


@dataclass(frozen=True)
class ReferenceScorer(ItemScorer):
    spec: Spec
    blobs: Blobs
    judging: JudgeConfig

    def score(self, record: Record, submissions: Sequence[Submission], context: ScoreContext) -> Iterator[Verdict]:
        worker, model = context.worker, context.model_judge
        (answer,), task, frames = submissions, Task.of(record), stored_folder(self.blobs, record, GIVEN)
        task = with_fresh_signatures(task, frames)
        judge = VisualJudge(model, task, frames, self._prompt("plan"), self._prompt("judge")) if model else None
        if answer.failure:
            found = same_grade(task, Grade(None, answer.reason))
        else:
            found = grade_page(worker, answer.files, task, judge)
        failure = answer.failure or (Failure.BROKEN if found.broken else None)
        verdict = partial(Verdict, record.item["id"])

        def stored(caption: str, png: bytes | None) -> dict[str, str]:
            return {} if png is None else {caption: worker.blobs.put(png, "png")}

        def part_verdict(unit: str, grade: Grade, highest: int) -> Verdict:
            cause = failure or (grade.failure if grade.value is None else None)
            pictures = stored("Where it ended", grade.screenshot)
            return verdict((grade.value or 0) / highest, cause, grade.reason, unit=unit, pictures=pictures)

        pictures = stored("The answer", found.screenshot)
        for frame in task.frames:
            pictures |= stored(f"{frame.path}: reference {frame.label}, {frame.kind}", frames[frame.path])
        if failure:
            yield verdict(0.0, failure, answer.reason or str(found.broken), pictures=pictures)
        else:
            parts = components_of(found)
            bounds = {name: each for name, each in parts._asdict().items() if each is not None}
            facts = {name: float(each.lower) for name, each in bounds.items()}
            ranges = bounds | {"score": parts.task}
            ceiling = {name: float(each.upper) for name, each in ranges.items() if not each.is_exact}
            summary = ", ".join(f"{_LETTERS[name]} {_percent(each)}" for name, each in bounds.items())
            yield verdict(float(parts.task.lower), None, summary, facts=facts, ceiling=ceiling, pictures=pictures)
        yield from (part_verdict(case_unit(case), grade, 1) for case, grade in found.cases)
        yield from (part_verdict(keypoint_unit(each), grade, CAPS[each.depth]) for each, grade in found.keypoints)

    def reward(self, record: Record, verdicts: Sequence[Verdict]) -> float:
        """The task's own score. A mean with its keypoints would pay a page that only looks right."""
        if unit := next((each for each in verdicts if each.reason == NEEDS_A_MODEL), None):
            raise InputError(f"The task {unit.item_id} has no reward: {unit.unit} cannot be judged. {unit.reason}")
        return next(each.score for each in verdicts if not each.unit)

    def _prompt(self, name: str) -> str:
        given = self.judging.template if name == "judge" else None
        return render(name, given or template_of(self.spec, name, "refcraft"))


def components_of(found: PageGrades) -> Components:
    grades = [(keypoint, grade.value) for keypoint, grade in found.keypoints]
    return components(grades, [(case, grade.value) for case, grade in found.cases])


def _percent(bound: Bound) -> str:
    return " to ".join(dict.fromkeys(f"{100 * float(end):.1f}" for end in bound))


def find_answers(build: Build, path: Path, warn: Callable[[str], None]) -> AnswerFiles:
    """An id is the item's, or its number in a `refcraft` export, in any letter case."""
    if not path.is_dir():
        raise InputError(f"{path} is a file. Give the folder that holds <id>.html or <id>/index.html for each task.")
    known = {name: id for id, n in sample_ids(build).items() for name in (str(n), published_id(n), id.lower())}
    found: dict[tuple[str, int], Path] = {}
    unknown = []
    for entry in sorted(each for each in path.iterdir() if not each.name.startswith(".")):
        name, page = (entry.name, _index_in(entry)) if entry.is_dir() else (entry.stem, entry)
        if page is None or page.suffix.lower() not in (".html", ".htm"):
            continue
        if (id := known.get(name.lower()) or known.get(name.lstrip("0"))) is None:
            unknown.append(entry.name)
        elif page.is_symlink() and page.name not in Folder(page.parent):
            raise InputError(f"{page} is a link that leads out of its folder. Copy the answers with `cp -rL`.")
        elif (other := found.setdefault((id, 1), page)) != page:
            raise InputError(f"{other} and {page} both answer the task {id}. Remove one of them.")
    if not found:
        example = next(iter(known.values()), "ID")
        raise InputError(f"{path} has no answer to any task of this build. Name them as in {example}.html.")
    if unknown:
        warn(f"{len(unknown):,} pages in {path} belong to no task, such as {unknown[0]}. They are not scored.")
    return AnswerFiles(found)


def _index_in(folder: Path) -> Path | None:
    return next((each for each in sorted(folder.iterdir()) if each.name.lower() in ("index.html", "index.htm")), None)


def deviations(build: Build, judge: JudgeConfig) -> Iterator[str]:
    if not build.manifest.imported:
        yield "Tasks: compiled, with keypoints from measurements. The paper's are written for real reference pages."
        yield "Checks: they go by what the page paints. The paper's go by its markup."
    if build.manifest.items != _PAPER_TASKS:
        yield f"Tasks: {build.manifest.items:,}. The paper has {_PAPER_TASKS}."
    yield from of_run(judge.settings, "OpenCode")
    if judge.settings.get("references") is False:
        yield "References: withheld from the agent."
    if judge.name == MEASURED:
        yield "Judge: measurements of the page, with no model. The paper's is a vision model."
    else:
        author = "spec" if judge.template is None else "user"
        yield f"Judge: {judge.name}, with the {author}'s instructions, not the paper's. Exact details are measured."
    yield "Checks: a page with next to no text gets 0 in all of them."
    yield "Missing and unresolved evidence counts as 0 in the score. The paper gives only the range for such a run."
