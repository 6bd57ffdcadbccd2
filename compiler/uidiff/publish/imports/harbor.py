"""A Harbor job on one of our exports, as runs: one for each build, mode, agent and model in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from more_itertools import map_reduce
from pydantic import BaseModel, Field, ValidationError

from uidiff.core.errors import InputError
from uidiff.core.files import Folder, digest_files
from uidiff.evaluate.agents.chains import Chain, folder_of
from uidiff.evaluate.agents.contracts import CHAINED, RENDERS
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.runs import ANSWERS, RunRecord
from uidiff.evaluate.sandbox.config import WORK
from uidiff.evaluate.sandbox.copying import TooLarge, copy_folder, remove
from uidiff.evaluate.verdicts import Failure
from uidiff.store.publishing import draft_beside

FACTS = "uidiff.json"
"""What a verifier leaves in its logs to say which build it scored against."""
_RESULT = "result.json"
_NAME = re.compile(rf"uidiff/(\w+-[0-9a-f]{{8}})-([A-Za-z0-9][\w.-]*?)(?:\.turn-([1-9]\d?)|\.({CHAINED}))?")
M = TypeVar("M", bound=BaseModel)


def task_name(track: str, build_hash: str, item_id: str, part: int | str | None) -> str:
    """It says enough to count a trial that failed before it left any file. `part` is a turn, or CHAINED."""
    ending = f".turn-{part}" if isinstance(part, int) else f".{part}" if part else ""
    return f"{track}-{build_hash[:8]}-{item_id}{ending}"


class _Facts(BaseModel):
    track: str
    build_name: str
    build_hash: str
    settings: dict[str, Any]


class _Named(BaseModel):
    name: str
    version: str | None = None
    model_info: "_Named | None" = None


class _Timing(BaseModel):
    started_at: datetime | None = None
    finished_at: datetime | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = Field(default=None, alias="n_input_tokens")
    cached_tokens: int | None = Field(default=None, alias="n_cache_tokens")
    completion_tokens: int | None = Field(default=None, alias="n_output_tokens")


class _Step(BaseModel):
    exception_info: dict[str, Any] | None = None
    agent_execution: _Timing | None = None
    agent_result: _Usage | None = None


class _Result(_Step):
    task_name: str
    agent_info: _Named
    step_results: list[_Step] | None = None


@dataclass(frozen=True)
class _Trial:
    path: Path
    result: _Result
    build: str
    item_id: str
    turn: int
    is_chained: bool

    @property
    def run_name(self) -> str:
        agent = self.result.agent_info
        model = agent.model_info.name if agent.model_info else ""
        words = [self.build, CHAINED if self.is_chained else "", agent.name, model]
        return re.sub(r"[^\w.-]", "_", "-".join(word for word in words if word))

    def steps(self) -> Iterator[tuple[int, _Step, Path]]:
        if not (self.is_chained and self.result.step_results):
            yield self.turn, self.result, self.path
        for turn, step in enumerate(self.result.step_results or (), 1):
            yield turn, step, self.path / "steps" / f"turn-{turn}"


def import_job(job: Path, out: Path) -> list[Answer]:
    """A job with several runs in it gets a folder in `out` for each."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} is there already. Give --out a new folder, such as runs/harbor.")
    if not (runs := map_reduce(_trials(job), lambda trial: trial.run_name)):
        raise InputError(f"{job} has no finished trial of a uidiff task. Give a job's folder, such as jobs/NAME.")
    with draft_beside(out) as draft:
        places = {name: draft / name if len(runs) > 1 else draft for name in runs}
        answers = [answer for name, trials in runs.items() for answer in _write_run(trials, places[name])]
        draft.rename(out)
    return answers


def _trials(job: Path) -> Iterator[_Trial]:
    for path in sorted(job.glob(f"*/{_RESULT}")):
        result = _read(_Result, path)
        if named := _NAME.fullmatch(result.task_name):
            yield _Trial(path.parent, result, named[1], named[2], int(named[3] or 1), bool(named[4]))


def _read(model: type[M], path: Path) -> M:
    try:
        return model.model_validate_json(path.read_bytes())
    except ValidationError:
        raise InputError(
            f"{path} is not what a Harbor trial writes. Give one job's folder, such as jobs/NAME."
        ) from None


def _write_run(trials: Sequence[_Trial], run: Path) -> list[Answer]:
    logs = (path / "verifier" / FACTS for trial in trials for _, _, path in trial.steps())
    if not (found := next(filter(Path.is_file, logs), None)):
        raise InputError(f"No verifier ran for {trials[0].run_name}, so its build is unknown. See {trials[0].path}.")
    facts, agent, answers = _read(_Facts, found), trials[0].result.agent_info, []
    attempts = map_reduce(trials, lambda trial: (trial.item_id, trial.turn)).values()
    for repeat, trial in (pair for same in attempts for pair in enumerate(same, 1)):
        chain = Chain(trial.item_id, repeat, len(list(trial.steps())), trial.is_chained)
        for turn, step, path in trial.steps():
            place = {"id": trial.item_id, "repeat": repeat, "turn": turn, "follows": chain.before(turn)[1]}
            kept = _keep(step, path / "artifacts" / WORK.name, folder_of(run, trial.item_id, repeat, turn))
            chain.attempts.append(Answer.model_validate(place | kept))
        answers += chain.attempts
    who = {"agent": f"{agent.name} in Harbor", "agent_version": agent.version or "unknown"}
    model = {"model": agent.model_info.name} if agent.model_info else {}
    RunRecord(
        **facts.model_dump(exclude={"settings"}),
        settings={**who, **model, **facts.settings, "repeats": max(map(len, attempts))},
        selections=["the tasks of a Harbor job"],
        items=sorted({trial.item_id for trial in trials}),
    ).write(run)
    lines = (f"{answer.model_dump_json(exclude_defaults=True)}\n" for answer in answers)
    (run / ANSWERS).write_text("".join(lines), encoding="utf-8")
    return answers


def _keep(step: _Step, left: Path, kept: Path) -> dict[str, Any]:
    """Harbor scores whatever an agent left, even one that failed or ran out of time. So that is its answer here too."""
    fields, timing = step.agent_result.model_dump() if step.agent_result else {}, step.agent_execution
    if timing and timing.started_at and timing.finished_at:
        fields["seconds"] = round((timing.finished_at - timing.started_at).total_seconds(), 1)
    why = f"Harbor kept no folder ({(step.exception_info or {}).get('exception_type', 'it gave no reason')})."
    if timing and left.is_dir() and not left.is_symlink():
        try:
            copy_folder(left, kept, {left / RENDERS})
            return fields | {"digest": digest_files(Folder(kept))}
        except TooLarge as error:
            remove(kept)
            why = f"The agent left {error}."
    # An agent that never ran, as when its image could not be built, is not to blame.
    return fields | {"error": why, "finish_reason": Failure.AGENT_FAILED.value if timing else None}
