"""One turn from start to end: lay out a fresh folder, let the agent work, and keep what it left."""

import shutil
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from uidiff.core.errors import PageSkipped
from uidiff.core.folders import Folder, digest_files, write_files
from uidiff.corpus.page import Workshop
from uidiff.evaluate.agents.chains import folder_of
from uidiff.evaluate.agents.contracts import BRIEF, RENDERS, Agent, Desk, Ending, Tasks
from uidiff.evaluate.answers import UNTOUCHED, Answer
from uidiff.evaluate.sandbox.copying import TooLarge, copy_folder, remove, scratch_folder
from uidiff.evaluate.verdicts import Failure
from uidiff.store.records import Record


@dataclass(frozen=True)
class Turn:
    record: Record
    repeat: int
    number: int
    earlier: Sequence[int]
    follows: str

    def answer(self, ending: Ending, **more: object) -> Answer:
        place = {"id": self.record.item["id"], "repeat": self.repeat, "turn": self.number, "follows": self.follows}
        fault = {"error": ending.reason, "finish_reason": ending.failure.value} if ending.failure else {}
        asked = {**ending.tokens, "temperature_refused": ending.temperature_refused}
        return Answer.model_validate({**place, **fault, **asked, **more})


@dataclass(frozen=True)
class Baseline:
    name: str

    def work(self, desk: Desk) -> Ending:
        files = desk.tasks.baseline(self.name, desk.workshop, desk.record, desk.turn, desk.task)
        shutil.rmtree(desk.folder)
        write_files(desk.folder, files)
        return Ending()


@dataclass(frozen=True)
class Sitting:
    tasks: Tasks
    agent: Agent
    run: Path

    def __call__(self, workshop: Workshop, turn: Turn) -> Answer:
        record, place = turn.record, (self.run, turn.record.item["id"], turn.repeat)
        earlier = [Folder(folder_of(*place, number)) for number in turn.earlier]
        kept = folder_of(*place, turn.number)
        try:
            task = self.tasks.task(workshop, record, turn.number, earlier)
        except PageSkipped as error:
            return turn.answer(Ending(Failure.AGENT_FAILED, f"The turn could not be laid out ({error})."))
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_suffix(".failed")  # until it is whole, so that a kill leaves no half of an answer
        with scratch_folder() as scratch:
            desk = Desk(workshop, self.tasks, record, turn.number, task, scratch / "task", kept.with_suffix(".log"))
            write_files(desk.folder, given := {**task.files, BRIEF: task.brief.encode()})
            started = time.monotonic()
            ending = self.agent.work(desk)
            seconds = round(time.monotonic() - started, 1)
            remove(draft)
            try:
                copy_folder(desk.folder, draft, {desk.folder / RENDERS})
            except TooLarge as error:
                remove(draft)
                ending = Ending(Failure.AGENT_FAILED, f"The agent left {error}.", ending.tokens)
        if ending.failure:
            return turn.answer(ending, seconds=seconds)
        remove(kept)
        draft.rename(kept)
        digest = digest_files(Folder(kept))
        is_idle = digest == digest_files(given) and not isinstance(self.agent, Baseline)
        return turn.answer(ending, digest=digest, seconds=seconds, finish_reason=UNTOUCHED if is_idle else None)
