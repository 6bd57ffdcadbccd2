"""Grades one page against one task. The generator checks solutions with it, and the scorer grades answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from uidiff.browser.chromium import BrowserFault
from uidiff.core.errors import PageSkipped
from uidiff.core.files import Files
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.steps.runner import run_steps
from uidiff.evaluate.verdicts import Failure
from uidiff.tracks.reference.checks.page import LEAST_LETTERS, Subject, load
from uidiff.tracks.reference.checks.probes import BLOCKED, PASS, Probes, run_probe
from uidiff.tracks.reference.checks.published import probes_for
from uidiff.tracks.reference.item import CAPS, Case, Keypoint, Task
from uidiff.tracks.reference.traits import interaction
from uidiff.tracks.reference.traits.appearance import at_rest
from uidiff.tracks.reference.traits.catalogue import Measure, Reading
from uidiff.tracks.reference.traits.paint import Paint
from uidiff.tracks.reference.traits.scales import explain, grade

_NEEDS_A_MODEL = "It has no measured form, so it needs a model as judge."


class Mark(NamedTuple):
    grade: int | None
    """For a case, 1 or 0. None is unresolved."""
    reason: str
    picture: bytes | None = None
    lack: Failure = Failure.UNRESOLVED
    """Why there is no grade, if so. A fault of the browser or the judge is tried again at the next scoring."""

    @classmethod
    def lost(cls, fault: Exception) -> "Mark":
        return cls(None, str(fault), lack=Failure.BROKEN if isinstance(fault, BrowserFault) else Failure.UNRESOLVED)


Judge = Callable[[Subject, Sequence[Keypoint], Sequence[Case]], Mapping[object, Mark]]
"""Grades what no program can decide, by a keypoint's id or a case's `key`."""


@dataclass(frozen=True)
class Assessment:
    keypoints: Sequence[tuple[Keypoint, Mark]]
    cases: Sequence[tuple[Case, Mark]]
    picture: bytes | None = field(default=None, repr=False)
    broken: str | None = None
    """Why the page could not be drawn."""

    @property
    def flaws(self) -> list[str]:
        short = [f"{each.question} {mark.reason}" for each, mark in self.keypoints if mark.grade != CAPS[each.depth]]
        return short + [f"{case.sentence} {mark.reason}" for case, mark in self.cases if not mark.grade]


def alike(task: Task, mark: Mark, picture: bytes | None = None, broken: str | None = None) -> Assessment:
    """The same mark for everything."""
    keypoints = [(each, mark) for each in task.keypoints if each.is_scored]
    return Assessment(keypoints, [(case, mark) for case in task.cases], picture, broken)


def assess(worker: WorkerContext, files: Files, task: Task, judge: Judge | None = None) -> Assessment:
    """Without `judge`, keypoints are measured. Checks and exact steps never need it."""
    try:
        if (html := files.get("index.html")) is None:
            raise PageSkipped("no page", "there is no index.html")
        subject = Subject(worker.live, html)
    except PageSkipped as fault:
        return alike(task, Mark(0, str(fault)), broken=str(fault))
    if not subject.shows_text:
        # An empty page would pass the checks that ask for the absence of something.
        reason = f"The page paints under {LEAST_LETTERS} letters as text, so it counts as blank or only a picture."
        return alike(task, Mark(0, reason), subject.picture)

    keypoints = [each for each in task.keypoints if each.is_scored]
    marks: dict[object, Mark] = {
        each.id: _checked(probes, each) for each, probes in probes_for(subject, task, keypoints)
    }
    marks |= {case.key: _played(subject, case) for case in task.cases if case.steps is not None}
    by_eye = [each for each in keypoints if not each.probe]
    if judge:
        marks |= judge(subject, by_eye, [case for case in task.cases if case.steps is None])
    else:
        marks |= _measured(subject, [each for each in by_eye if each.measure])
    unresolved = Mark(None, _NEEDS_A_MODEL)
    return Assessment(
        [(each, marks.get(each.id, unresolved)) for each in keypoints],
        [(case, marks.get(case.key, unresolved)) for case in task.cases],
        subject.picture,
    )


def _checked(probes: Probes, keypoint: Keypoint) -> Mark:
    status, why, may_pass = run_probe(probes, str(keypoint.probe), keypoint.parameters)
    if status == BLOCKED:
        return Mark(None, why, lack=Failure.BROKEN if may_pass else Failure.UNRESOLVED)
    return Mark(CAPS[keypoint.depth] * (status == PASS), why)


def _played(subject: Subject, case: Case) -> Mark:
    try:
        with subject.opened(for_steps=True) as visit:
            result = run_steps(visit, case.steps or (), {})
            picture = None if result.passed else visit.screenshot(whole_page=False)
            if visit.timeout and not result.passed:
                return Mark(None, f"{result.reason} It {visit.timeout.reason}.", picture, Failure.TIMED_OUT)
            return Mark(int(result.passed), result.reason, picture)
    except PageSkipped as fault:
        return Mark.lost(fault)


def _measured(subject: Subject, keypoints: Sequence[Keypoint]) -> Mapping[object, Mark]:
    if not keypoints:
        return {}
    try:
        with subject.opened() as visit:
            return grade_traits(Paint(visit), keypoints)
    except PageSkipped as fault:
        return {each.id: Mark.lost(fault) for each in keypoints}


def grade_traits(paint: Paint, keypoints: Sequence[Keypoint]) -> dict[object, Mark]:
    marks: dict[object, Mark] = {}
    asked = []
    for keypoint in keypoints:
        try:
            asked.append((keypoint, Measure.model_validate(keypoint.measure)))
        except ValueError:  # an imported set may hold anything
            marks[keypoint.id] = Mark(None, "Its measured form is not one that uidiff knows.")
    traits = {measure.trait for _, measure in asked}
    seen = at_rest(paint)
    if "menu_on_scroll" in traits and (on_scroll := interaction.menu_on_scroll(paint)):
        seen.append(on_scroll)
    if "hover" in traits and (hovered := interaction.hover(paint)):
        seen.append(hovered[0])
    readings = {each.trait: each.reading for each in seen}
    opened = _openings(paint, list(dict.fromkeys(m.control for _, m in asked if m.trait == "opening")))
    for keypoint, measure in asked:
        reading = opened[measure.control] if measure.trait == "opening" else readings.get(measure.trait)
        marks[keypoint.id] = Mark(grade(measure, reading, CAPS[keypoint.depth]), explain(measure, reading))
    return marks


def _openings(paint: Paint, controls: Sequence[str | None]) -> dict[str | None, Reading | None]:
    found: dict[str | None, Reading | None] = {}
    for control in controls:
        if found:  # what the last click opened is in the way
            load(paint.visit)
            paint = Paint(paint.visit)
        seen = interaction.opening(paint, next(iter(interaction.main_buttons(paint)), None), control)
        found[control] = seen and seen.reading
    return found
