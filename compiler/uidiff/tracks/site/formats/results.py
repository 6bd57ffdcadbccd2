"""The verdicts that Vision2Web's own evaluator left in a project's results. A bad file costs only its own unit."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from statistics import fmean
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from uidiff.core.errors import InputError
from uidiff.core.files import Folder
from uidiff.evaluate.measured.components import Graded
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.publish.imports.sets import read_json
from uidiff.store.blobs import Blobs
from uidiff.store.build import blob_at
from uidiff.store.records import Record
from uidiff.tracks.site.formats.exports import Published, case_numbers
from uidiff.tracks.site.score.units import DEPLOYMENT, all_failed, describe_grades, units_of
from uidiff.tracks.site.workflows import VISUAL, workflows_of

EVALUATION = "evaluation_result.json"
CAPTURES = "test_results/prototypes"
_Outcome = tuple[float, Failure | None, str]
_Remark = Annotated[str, BeforeValidator(lambda value: "" if value is None else str(value))]
"""It decides nothing, so it may be anything."""


class _Evaluation(Published):
    status: str
    error: _Remark = ""


class _CaseResult(Published):
    result: str
    reasoning: _Remark = ""


class _Component(Published):
    name: _Remark = "a component"
    score: Annotated[float, Field(ge=0, le=1)] | None = None
    reason: _Remark = ""

    @model_validator(mode="wrap")
    @classmethod
    def _has_no_null_score(cls, value: object, read: Callable[[object], Self]) -> Self:
        """An entry without the key is skipped, but to skip a lost grade could raise the mean."""
        if isinstance(value, dict) and value.get("score", 0) is None:
            raise ValueError("its score is null")
        return read(value)


def recorded_verdicts(record: Record, project: Path | None, blobs: Blobs, images: Blobs) -> Iterator[Verdict]:
    """`blobs` are the build's. The images to show go into `images`."""
    if project is None:
        yield from all_failed(record, Failure.MISSING, "There is no answer.")
        return
    folder, workflows = Folder(project), workflows_of(record)
    _, failure, reason = _found(folder, EVALUATION, _deployment)
    if failure:
        yield from all_failed(record, failure, reason)
        return
    for unit in units_of(record):
        verdict = partial(Verdict, record.item["id"], unit=unit.name)
        if unit.kind == DEPLOYMENT:
            yield verdict(1.0, None, reason)
        elif unit.kind == VISUAL:
            shown = {"The prototype": images.put(blobs.get(blob_at(unit.blob)), PurePosixPath(unit.blob).suffix[1:])}
            for kind in ("jpg", "png"):
                with suppress(KeyError):
                    shown["The answer"] = images.put(folder[f"{CAPTURES}/{unit.prototype}_actual.{kind}"], kind)
            yield verdict(*_found(folder, f"{CAPTURES}/{unit.prototype}_scores.json", _grades), pictures=shown)
        elif node := unit.node:
            number = case_numbers(workflows[node["workflow"]])[node["name"]]
            place = f"test_results/workflow_{node['workflow_index']}/test_case_{number}"
            outcome = _found(folder, f"{place}/result.json", _result)
            shots = [each for each in Folder(project / place / "screenshots") if each.endswith((".png", ".jpg"))]
            last = folder.get(f"{place}/screenshots/{shots[-1]}") if shots and not outcome[0] else None
            yield verdict(*outcome, pictures={"Where it failed": images.put(last, shots[-1][-3:])} if last else {})


def _found(folder: Folder, name: str, read: Callable[[Path], _Outcome]) -> _Outcome:
    if (file := folder.file(name)) is None:
        return 0.0, Failure.UNRESOLVED, f"The evaluator left no {name}."
    try:
        return read(file)
    except InputError as error:
        return 0.0, Failure.JUDGE_FAILED, str(error)


def _deployment(file: Path) -> _Outcome:
    evaluation = read_json(_Evaluation, file)
    if evaluation.status.strip().lower() == "success":
        return 1.0, None, "The site started."
    return 0.0, Failure.BROKEN, f"The site did not start: {evaluation.error or evaluation.status}"


def _result(file: Path) -> _Outcome:
    case = read_json(_CaseResult, file)
    if (word := case.result.strip().capitalize()) not in ("Pass", "Fail", "Blocked"):
        return 0.0, Failure.JUDGE_FAILED, f"The result {case.result[:80]!r} is not Pass, Fail or Blocked."
    return float(word == "Pass"), None, f"{word}. {case.reasoning}"


def _grades(file: Path) -> _Outcome:
    listed = read_json(list[_Component], file)
    if not (grades := [Graded(each.name, each.score, each.reason) for each in listed if each.score is not None]):
        return 0.0, Failure.JUDGE_FAILED, f"{file.name} holds no grades, as when the judge gave no usable reply."
    return fmean(each.score for each in grades), None, describe_grades(grades)
