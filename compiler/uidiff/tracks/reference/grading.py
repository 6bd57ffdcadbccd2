"""Grades one page against one task. The generator checks solutions with it, and the scorer grades answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import ValidationError

from uidiff.browser.chromium import BrowserFault
from uidiff.browser.live import Visit
from uidiff.core.errors import PageSkipped
from uidiff.core.files import Files
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.evaluate.steps.runner import run_steps
from uidiff.evaluate.verdicts import Failure
from uidiff.tracks.reference.checks.page import LEAST_LETTERS, AnswerPage, load
from uidiff.tracks.reference.checks.probes import BLOCKED, PASS, Probes, run_probe
from uidiff.tracks.reference.checks.published import probes_for
from uidiff.tracks.reference.item import CAPS, Case, Keypoint, Task
from uidiff.tracks.reference.traits import interaction
from uidiff.tracks.reference.traits.appearance import at_rest
from uidiff.tracks.reference.traits.catalogue import Details, Measure, Reading
from uidiff.tracks.reference.traits.paint import PaintedPage
from uidiff.tracks.reference.traits.scales import explain, grade_details, grade_reading
from uidiff.tracks.reference.traits.tour import Tour

NEEDS_A_MODEL = "It has no measured form, so it needs a model as judge."
_UNKNOWN_FORM = "Its measured form is not one that uidiff knows."


class Grade(NamedTuple):
    value: int | None
    """For a case, 1 or 0. None is unresolved."""
    reason: str
    screenshot: bytes | None = None
    failure: Failure = Failure.UNRESOLVED
    """Why there is no grade, if so. A fault of the browser or the judge is tried again at the next scoring."""

    @classmethod
    def from_error(cls, fault: Exception) -> "Grade":
        return cls(None, str(fault), failure=Failure.BROKEN if isinstance(fault, BrowserFault) else Failure.UNRESOLVED)


Judge = Callable[[AnswerPage, Sequence[Keypoint], Sequence[Case]], Mapping[object, Grade]]
"""Grades what no program can decide, by a keypoint's id or a case's `key`."""


@dataclass(frozen=True)
class PageGrades:
    keypoints: Sequence[tuple[Keypoint, Grade]]
    cases: Sequence[tuple[Case, Grade]]
    screenshot: bytes | None = field(default=None, repr=False)
    broken: str | None = None
    """Why the page could not be rendered."""

    @property
    def failures(self) -> list[str]:
        short = [f"{each.question} {grade.reason}" for each, grade in self.keypoints if grade.value != CAPS[each.depth]]
        return short + [f"{case.sentence} {grade.reason}" for case, grade in self.cases if not grade.value]


def same_grade(task: Task, grade: Grade, screenshot: bytes | None = None, broken: str | None = None) -> PageGrades:
    """The same grade for everything."""
    keypoints = [(each, grade) for each in task.keypoints if each.is_scored]
    return PageGrades(keypoints, [(case, grade) for case in task.cases], screenshot, broken)


def grade_page(worker: WorkerContext, files: Files, task: Task, judge: Judge | None = None) -> PageGrades:
    """Without `judge`, keypoints are measured. Checks, exact steps and details never need it."""
    with worker.live.one_tab():
        return _grade_page(worker, files, task, judge)


def _grade_page(worker: WorkerContext, files: Files, task: Task, judge: Judge | None) -> PageGrades:
    keypoints, grades = [each for each in task.keypoints if each.is_scored], dict[object, Grade]()
    visual = [each for each in keypoints if not each.probe]
    measured = [each for each in visual if each.measure and not each.has_details and not judge]

    def measure(visit: Visit, snapshot: Snapshot) -> None:
        grades.update(grade_traits(PaintedPage(visit, snapshot), measured))

    try:
        if (html := files.get("index.html")) is None:
            raise PageSkipped("no page", "there is no index.html")
        answer = AnswerPage(worker.live, html, measure if measured else None)
    except PageSkipped as fault:
        return same_grade(task, Grade(0, str(fault)), broken=str(fault))
    if not answer.shows_text:
        # An empty page would pass the checks that ask for the absence of something.
        reason = f"The page paints under {LEAST_LETTERS} letters as text, so it counts as blank or only an image."
        return same_grade(task, Grade(0, reason), answer.screenshot)

    if answer.fault:
        grades |= {each.id: Grade.from_error(answer.fault) for each in measured}
    grades |= {each.id: _run_check(probes, each) for each, probes in probes_for(answer, task, keypoints)}
    grades |= {case.key: _run_case(answer, case) for case in task.cases if case.steps is not None}
    # No model can read a colour or a size to a detail's tolerance from a screenshot.
    grades |= _detailed(answer, [each for each in visual if each.has_details])
    if judge:
        open_ended = [each for each in visual if not each.has_details]
        grades |= judge(answer, open_ended, [case for case in task.cases if case.steps is None])
    unresolved = Grade(None, NEEDS_A_MODEL)
    return PageGrades(
        [(each, grades.get(each.id, unresolved)) for each in keypoints],
        [(case, grades.get(case.key, unresolved)) for case in task.cases],
        answer.screenshot,
    )


def _run_check(probes: Probes, keypoint: Keypoint) -> Grade:
    status, why, is_transient = run_probe(probes, str(keypoint.probe), keypoint.parameters)
    if status == BLOCKED:
        return Grade(None, why, failure=Failure.BROKEN if is_transient else Failure.UNRESOLVED)
    return Grade(CAPS[keypoint.depth] * (status == PASS), why)


def _run_case(answer: AnswerPage, case: Case) -> Grade:
    try:
        with answer.opened(for_steps=True) as visit:
            result = run_steps(visit, case.steps or (), {})
            screenshot = None if result.passed else visit.screenshot(whole_page=False)
            if visit.timeout and not result.passed:
                return Grade(None, f"{result.reason} It {visit.timeout.reason}.", screenshot, Failure.TIMED_OUT)
            return Grade(int(result.passed), result.reason, screenshot)
    except PageSkipped as fault:
        return Grade.from_error(fault)


def _detailed(answer: AnswerPage, keypoints: Sequence[Keypoint]) -> Mapping[object, Grade]:
    if not keypoints:
        return {}
    try:
        asked = [(each, Details.model_validate(each.measure)) for each in keypoints]
        with answer.opened(for_steps=True) as visit:
            texts = {name: text for _, measure in asked for name, text in measure.texts.items()}
            readings = {trait: reading for trait, reading, _ in Tour(visit, texts).observations()}
    except PageSkipped as fault:
        return {each.id: Grade.from_error(fault) for each in keypoints}
    except ValidationError:  # an imported set may contain anything
        return {each.id: Grade(None, _UNKNOWN_FORM) for each in keypoints}
    return {each.id: Grade(*grade_details(measure, readings, CAPS[each.depth])) for each, measure in asked}


def grade_traits(paint: PaintedPage, keypoints: Sequence[Keypoint]) -> dict[object, Grade]:
    grades: dict[object, Grade] = {}
    asked = []
    for keypoint in keypoints:
        try:
            asked.append((keypoint, Measure.model_validate(keypoint.measure)))
        except ValueError:  # an imported set may contain anything
            grades[keypoint.id] = Grade(None, _UNKNOWN_FORM)
    traits = {measure.trait for _, measure in asked}
    observed = at_rest(paint)
    if "menu_on_scroll" in traits and (on_scroll := interaction.menu_on_scroll(paint)):
        observed.append(on_scroll)
    if "hover" in traits and (hovered := interaction.hover(paint)):
        observed.append(hovered[0])
    readings = {each.trait: each.reading for each in observed}
    opened = _openings(paint, list(dict.fromkeys(m.control for _, m in asked if m.trait == "opening")))
    for keypoint, measure in asked:
        reading = opened[measure.control] if measure.trait == "opening" else readings.get(measure.trait)
        grades[keypoint.id] = Grade(grade_reading(measure, reading, CAPS[keypoint.depth]), explain(measure, reading))
    return grades


def _openings(paint: PaintedPage, controls: Sequence[str | None]) -> dict[str | None, Reading | None]:
    found: dict[str | None, Reading | None] = {}
    for control in controls:
        if found:  # what the last click opened is in the way
            load(paint.visit)
            paint = PaintedPage(paint.visit)
        observed = interaction.opening(paint, next(iter(interaction.main_buttons(paint)), None), control)
        found[control] = observed and observed.reading
    return found
