"""One turn from start to end: lay out a fresh folder, let the agent work, and keep what it left."""

import os
import shutil
import stat
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from uidiff.core.folders import Folder, digest_files, write_files
from uidiff.corpus.page import Workshop
from uidiff.evaluate.agents.chains import folder_of
from uidiff.evaluate.agents.contracts import BRIEF, Agent, Desk, Ending, Tasks
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.verdicts import Failure
from uidiff.store.records import Record

MOST_BYTES, MOST_FILES = 2 * 2**30, 200_000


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
        return Answer.model_validate({**place, **fault, **ending.tokens, **more})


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
        task, kept = self.tasks.task(workshop, record, turn.number, earlier), folder_of(*place, turn.number)
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            folder = Path(scratch, "work")
            write_files(folder, {**task.files, BRIEF: task.brief.encode()})
            started = time.monotonic()
            ending = self.agent.work(
                Desk(workshop, self.tasks, record, turn.number, task, folder, kept.with_suffix(".log"))
            )
            seconds = round(time.monotonic() - started, 1)
            shutil.rmtree(kept, ignore_errors=True)
            if not _keep(folder, kept) and not ending.failure:
                reason = f"The agent left over {MOST_BYTES // 2**30} GiB or {MOST_FILES:,} files."
                ending = Ending(Failure.AGENT_FAILED, reason, ending.tokens)
        return turn.answer(ending, digest=digest_files(Folder(kept)), seconds=seconds)


def _keep(folder: Path, kept: Path) -> bool:
    """Copy plain files, folders and links, without following any. Whether they were within the limits."""
    kept.mkdir()
    size = count = 0
    for parent, folders, files in os.walk(folder) if not folder.is_symlink() else ():
        for source in (Path(parent, name) for name in (*folders, *files)):
            facts, target = source.lstat(), kept / source.relative_to(folder)
            size, count = size + facts.st_size, count + 1
            if size > MOST_BYTES or count > MOST_FILES:
                return False
            if stat.S_ISLNK(facts.st_mode):
                target.symlink_to(source.readlink())
            elif stat.S_ISDIR(facts.st_mode):
                source.chmod(0o700)
                target.mkdir()
            elif stat.S_ISREG(facts.st_mode):
                source.chmod(0o600)
                shutil.copyfile(source, target)
                target.chmod(0o755 if facts.st_mode & stat.S_IXUSR else 0o644)
    return True
