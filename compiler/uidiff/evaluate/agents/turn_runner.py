"""Runs each turn in a fresh folder, and hands a run's open turns to the workers, in order within a chain."""

import shutil
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from pathlib import Path

from uidiff.core.errors import PageSkipped
from uidiff.core.files import Folder, digest_files, write_files
from uidiff.corpus.page import WorkerContext
from uidiff.engine.pool import LocalPool
from uidiff.evaluate.agents.chains import Chain, folder_of
from uidiff.evaluate.agents.contracts import BRIEF, RENDERS, Agent, AgentResult, AgentTasks, Workspace
from uidiff.evaluate.answers import UNTOUCHED, Answer
from uidiff.evaluate.sandbox.copying import TooLarge, copy_folder, remove, scratch_folder
from uidiff.evaluate.verdicts import Failure
from uidiff.models.errors import MODERATED
from uidiff.store.records import Record

FAILURES_IN_A_ROW = 3
_LOST = AgentResult(Failure.AGENT_FAILED, "The worker died on every try, as when memory runs out.")


@dataclass(frozen=True)
class Turn:
    record: Record
    repeat: int
    number: int
    earlier: Sequence[int]
    follows: str

    def answer(self, ending: AgentResult, **more: object) -> Answer:
        place = {"id": self.record.item["id"], "repeat": self.repeat, "turn": self.number, "follows": self.follows}
        fault = {"error": ending.reason, "finish_reason": ending.failure.value} if ending.failure else {}
        asked = {**ending.tokens, "temperature_refused": ending.temperature_refused}
        return Answer.model_validate({**place, **fault, **asked, **more})


@dataclass(frozen=True)
class BaselineAgent:
    name: str

    def work(self, workspace: Workspace) -> AgentResult:
        files = workspace.tasks.baseline(self.name, workspace.worker, workspace.record, workspace.turn, workspace.task)
        shutil.rmtree(workspace.folder)
        write_files(workspace.folder, files)
        return AgentResult()


@dataclass(frozen=True)
class TurnRunner:
    tasks: AgentTasks
    agent: Agent
    run: Path

    def __call__(self, worker: WorkerContext, turn: Turn) -> Answer:
        record, place = turn.record, (self.run, turn.record.item["id"], turn.repeat)
        earlier = [Folder(folder_of(*place, number)) for number in turn.earlier]
        kept = folder_of(*place, turn.number)
        try:
            task = self.tasks.task(worker, record, turn.number, earlier)
        except PageSkipped as error:
            return turn.answer(AgentResult(Failure.AGENT_FAILED, f"The turn could not be laid out ({error})."))
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_suffix(".failed")  # until it is whole, so that a kill leaves no half of an answer
        with scratch_folder() as scratch:
            workspace = Workspace(
                worker, self.tasks, record, turn.number, task, scratch / "task", kept.with_suffix(".log")
            )
            write_files(workspace.folder, given := {**task.files, BRIEF: task.brief.encode()})
            started = time.monotonic()
            ending = self.agent.work(workspace)
            seconds = round(time.monotonic() - started, 1)
            remove(draft)
            try:
                copy_folder(workspace.folder, draft, {workspace.folder / RENDERS})
            except TooLarge as error:
                remove(draft)
                ending = AgentResult(Failure.AGENT_FAILED, f"The agent left {error}.", ending.tokens)
        if ending.failure:
            return turn.answer(ending, seconds=seconds)
        remove(kept)
        draft.rename(kept)
        digest = digest_files(Folder(kept))
        is_idle = digest == digest_files(given) and not isinstance(self.agent, BaselineAgent)
        return turn.answer(ending, digest=digest, seconds=seconds, finish_reason=UNTOUCHED if is_idle else None)


def answered(chains: Sequence[Chain]) -> int:
    return sum(each.error is None for chain in chains for each in chain.valid_answers().values())


def run_chains(
    chains: Sequence[Chain],
    records: Mapping[str, Record],
    pool: LocalPool[Turn, Answer | bool],
    save: Callable[[Answer], None],
    progress: Callable[[int, int], None],
) -> str | None:
    """Each open turn is tried once. Says why, if it stopped early. The pool gives False for a lost turn."""
    total, done = sum(chain.turns for chain in chains), answered(chains)
    # Those that have failed least come first, so that a few hopeless items cannot stop every run.
    waiting = deque(
        (chain, 0) for chain in sorted(chains, key=lambda chain: sum(bool(a.error) for a in chain.attempts))
    )
    running: dict[Future[Answer | bool], tuple[Chain, Turn]] = {}
    failures, stopped = 0, None
    progress(done, total)
    while running or (waiting and not stopped):
        while waiting and not stopped and len(running) < pool.size:
            chain, after = waiting.popleft()
            if number := chain.next_turn(after):
                turn = Turn(records[chain.item_id], chain.repeat, number, *chain.before(number))
                running[pool.submit(turn)] = chain, turn
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            chain, turn = running.pop(future)
            result = future.result()
            answer = result if isinstance(result, Answer) else turn.answer(_LOST)
            save(answer)
            done -= answered([chain])
            chain.attempts.append(answer)
            done += answered([chain])
            waiting.appendleft((chain, turn.number))
            # A filter or a long reply says nothing of the other tasks.
            if answer.finish_reason != Failure.CUT_OFF and not (answer.error or "").endswith(MODERATED):
                failures = failures + 1 if answer.error else 0
            if failures >= FAILURES_IN_A_ROW:
                stopped = stopped or f"{failures} turns failed in a row"
            progress(done, total)
    return stopped
