"""A vision model that plans scenarios for what has no exact steps, and grades the evidence that they give."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from uidiff.core.errors import PageSkipped
from uidiff.core.files import Files
from uidiff.evaluate.judges import JudgeFailed, ModelJudge, ask_json
from uidiff.evaluate.steps.runner import run_steps
from uidiff.evaluate.steps.wording import sentence
from uidiff.evaluate.verdicts import Failure
from uidiff.spec.steps import Step
from uidiff.tracks.reference.checks.page import DESKTOP, MOBILE, AnswerPage, call
from uidiff.tracks.reference.grading import Grade
from uidiff.tracks.reference.item import CAPS, Case, Keypoint, Task

_MOST_STEPS, _MOST_WAIT_MS = 24, 20_000
_MOST_MARKUP, _MOST_SCREENSHOTS, _TALLEST, _LONGEST_DIALOG = 120_000, 6, 6_000, 200
_NOT_FOR_THE_PLANNER = re.compile(r"<!--.*?-->|(?<=;base64,)[A-Za-z0-9+/=]{200,}", re.DOTALL)
_STEPS = TypeAdapter(list[Step])

Part = str | bytes


class _ScenarioFailed(Exception):
    """A planned scenario gave no evidence. That is the plan's fault as likely as the page's."""


@dataclass(frozen=True)
class VisualJudge:
    model_judge: ModelJudge
    task: Task
    frames: Files
    planning: str
    grading: str
    """Its instructions."""

    def __call__(self, answer: AnswerPage, keypoints: Sequence[Keypoint], cases: Sequence[Case]) -> dict[object, Grade]:
        asked: dict[str, Keypoint | Case] = {f"k{n}": each for n, each in enumerate(keypoints, 1)}
        asked |= {f"c{n}": each for n, each in enumerate(cases, 1)}
        if not asked:
            return {}
        try:
            plans = self._plan(answer, asked)
        except JudgeFailed as error:
            unplanned = Grade(None, f"The judge made no plan: {error}", failure=Failure.JUDGE_FAILED)
            return dict.fromkeys(map(_key, asked.values()), unplanned)
        at_rest = {name: each for name, each in asked.items() if isinstance(each, Keypoint) and not plans.get(name)}
        grades = self._graded(answer, at_rest, []) if at_rest else {}
        for name in asked.keys() - at_rest.keys():
            grades |= self._graded(answer, {name: asked[name]}, plans.get(name))
        return grades

    def _plan(self, answer: AnswerPage, asked: Mapping[str, Keypoint | Case]) -> dict[str, Any]:
        def read(reply: Mapping[str, Any]) -> dict[str, Any]:
            if not isinstance(scenarios := reply.get("scenarios"), dict):
                raise JudgeFailed("The judge's reply has no scenarios.")
            return scenarios

        markup = _NOT_FOR_THE_PLANNER.sub("", answer.html.decode(errors="replace"))[:_MOST_MARKUP]
        facts = {"request": self.task.request, "to_check": {name: _question(each) for name, each in asked.items()}}
        return ask_json(self.model_judge, self.planning, [_as_data(facts | {"html": markup})], read)

    def _graded(self, answer: AnswerPage, asked: Mapping[str, Keypoint | Case], plan: object) -> dict[object, Grade]:
        usable: dict[object, Grade] = {}
        """Of the last reply. One grade that is wrong on every try costs only its own keypoint."""

        def read(reply: Mapping[str, Any]) -> dict[object, Grade]:
            usable.clear()
            for name, each in asked.items():
                with suppress(JudgeFailed):
                    usable[_key(each)] = _read_grade(reply.get("grades"), name, each)
            return {_key(each): _read_grade(reply.get("grades"), name, each) for name, each in asked.items()}

        try:
            evidence = _evidence(answer, _steps(plan)) if plan != [] else _screenshots_at_rest(answer)
            facts = {"request": self.task.request, "to_grade": {name: _question(each) for name, each in asked.items()}}
            parts = [_as_data(facts), *self._references(asked), *evidence]
            grades = ask_json(self.model_judge, self.grading, parts, read)
        except JudgeFailed as error:
            failed = Grade(None, str(error), failure=Failure.JUDGE_FAILED)
            return dict.fromkeys(map(_key, asked.values()), failed) | usable
        except (_ScenarioFailed, PageSkipped) as error:
            return dict.fromkeys(map(_key, asked.values()), Grade.from_error(error))
        last = next(part for part in reversed(evidence) if isinstance(part, bytes)) if plan else None
        return {key: grade._replace(screenshot=last) for key, grade in grades.items()}

    def _references(self, asked: Mapping[str, Keypoint | Case]) -> list[Part]:
        """Only those that are asked about, since servers limit the images in a request. None stands for any."""
        labels = {each.reference for each in asked.values() if isinstance(each, Keypoint) and each.aspect}
        handles = {each.label: each.handle for each in self.task.references}
        parts: list[Part] = []
        for each in (frame for frame in self.task.frames if labels & {frame.label, None}):
            caption = f"Reference {each.label} ({handles.get(each.label, '')}), {each.kind}. {each.note}"
            parts += [caption, self.frames[each.path]]
        return parts


def _key(each: Keypoint | Case) -> object:
    return each.id if isinstance(each, Keypoint) else each.key


def _question(each: Keypoint | Case) -> dict[str, object]:
    if isinstance(each, Keypoint):
        basis = {"basis": each.basis} if each.basis else {}
        return {"keypoint": each.question, **basis, "highest_grade": CAPS[each.depth]}
    return {"case": each.sentence, "outcome": each.endpoint, "highest_grade": 1}


def _as_data(facts: Mapping[str, object]) -> str:
    """As JSON, so that nothing in a page can pass for the end of its own quotation."""
    return json.dumps(facts, ensure_ascii=False, indent=1)


def _read_grade(grades: Any, name: str, asked: Keypoint | Case) -> Grade:
    entry = grades.get(name) if isinstance(grades, dict) else None
    if not isinstance(entry, dict) or "grade" not in entry:
        raise JudgeFailed(f"The judge's reply has no grade for {name}.")
    grade, highest = entry["grade"], CAPS[asked.depth] if isinstance(asked, Keypoint) else 1
    if grade is not None and (type(grade) is not int or not 0 <= grade <= highest):
        raise JudgeFailed(f"The judge gave {name} a grade that is not from 0 to {highest}.")
    return Grade(grade, str(entry.get("reason") or "")[:1_000])


def _steps(plan: object) -> list[Step]:
    try:
        steps = _STEPS.validate_python(plan)
        waited = sum(float(step.value or 0) for step in steps if step.do == "wait")
    except (ValidationError, ValueError):
        raise _ScenarioFailed("The judge planned no valid steps for it.") from None
    if len(steps) > _MOST_STEPS or not waited <= _MOST_WAIT_MS:
        raise _ScenarioFailed(
            f"The judge planned over {_MOST_STEPS} steps, or over {_MOST_WAIT_MS // 1000} s of waiting."
        )
    return steps


def _screenshots_at_rest(answer: AnswerPage) -> list[Part]:
    parts: list[Part] = []
    for viewport in (DESKTOP, MOBILE):
        with answer.opened(viewport) as visit:
            call(visit, "muteAppeals")
            parts += [f"The answer at {viewport}.", visit.screenshot(most=_TALLEST)]
    return [*parts, _as_data({"font_sizes_px": sorted({text["size"] for text in answer.facts()["texts"]})})]


def _evidence(answer: AnswerPage, steps: Sequence[Step]) -> list[Part]:
    """What was done, and the window before it and after the last few actions."""
    shown = [index for index, step in enumerate(steps) if step.do][-_MOST_SCREENSHOTS:]
    with answer.opened(for_steps=True) as visit:
        parts: list[Part] = []

        def capture(caption: str) -> None:
            call(visit, "muteAppeals")
            parts.extend([caption, visit.screenshot(whole_page=False)])
            call(visit, "unmuteAppeals")

        def after(index: int) -> None:
            caption = f"Step {index + 1} {'was done' if steps[index].do else 'held'}: {sentence(steps[index])}"
            capture(f"{caption} The answer after it:") if index in shown else parts.append(caption)

        capture("The answer as it loads.")
        result = run_steps(visit, steps, {}, after)
        if result.failed_at is not None:
            if steps[result.failed_at].do:
                raise _ScenarioFailed(f"A planned step could not be done: {result.reason}")
            capture(f"Step {result.failed_at + 1} did not hold: {result.reason}")
        dialogs = [each[:_LONGEST_DIALOG] for each in call(visit, "withoutAppeals", visit.dialogs[-_MOST_SCREENSHOTS:])]
        return [*parts, _as_data({"dialogs": dialogs, "uncaught_errors": len(visit.errors)})]
