"""A tiny made-up track, and ways to set agents to work on it."""

import io
import sys
import time
import uuid
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace

import psutil
from PIL import Image

from uidiff.api.agent_runs import run_agent
from uidiff.api.arguments import silent
from uidiff.core.viewport import Viewport
from uidiff.evaluate.agents.chains import folder_of
from uidiff.evaluate.agents.command import CommandAgent
from uidiff.evaluate.agents.contracts import CHAINED, AgentTask, Budget
from uidiff.evaluate.agents.turn_runner import Turn, TurnRunner
from uidiff.evaluate.runs import RunRecord
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.store.records import Record

PAGE = b"<!DOCTYPE html><body style='margin:0'><div style='height:900px;background:#00f'>Old words</div>"
OFFLINE = SandboxConfig(network=False)
PATIENCE = 120


def png(width, height, colour="red"):
    Image.new("RGB", (width, height), colour).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


@dataclass
class ToyTasks:
    mode: str = CHAINED
    needs_shell: bool = False
    more: dict = field(default_factory=dict)
    template = "Turn {turn} of {id}."

    @property
    def settings(self):
        return {"mode": self.mode}

    def task(self, worker, record, turn, earlier):
        files = {"index.html": earlier[-1]["index.html"] if earlier else PAGE, "shot.png": png(40, 30), **self.more}
        pictures = [name for name in files if name.endswith(".png")]
        return AgentTask(self.template.format(turn=turn, id=record.item["id"]), files, pictures, self.needs_shell)

    def served(self, worker, record, folder):
        return nullcontext(folder)

    def viewports(self, record):
        return [Viewport(400, 300)]


def record(id, turns=1):
    return Record({"id": id, "turns": turns}, [], {})


def sit(worker, run, agent, **tasks):
    """One turn, in this process: its answer, the folder that was kept, and the log."""
    answer = TurnRunner(ToyTasks(**tasks), agent, run)(worker, Turn(record("a"), 1, 1, [], ""))
    kept = folder_of(run, "a", 1, 1)
    return answer, kept, kept.with_suffix(".log").read_text()


def command(line, sandbox_config=OFFLINE, **budget):
    return CommandAgent(line, sandbox_config, Budget(**{"seconds": PATIENCE, **budget}))


def run_toy(out, agent, *, ids="ab", turns=3, mode=CHAINED, repeats=1, workers=1):
    """Real workers need this folder on PYTHONPATH."""
    settings = {"mode": mode, "repeats": repeats}
    wanted = RunRecord(track="toy", build_name="toy", build_hash="1", settings=settings, selections=[], items=[*ids])
    build, records = SimpleNamespace(hash="1"), [record(id, turns) for id in ids]
    return run_agent(build, Path(out), wanted, records, ToyTasks(mode), agent, workers, silent, print)


def stray():
    """A command line that sleeps, and that no other process has."""
    return f"sleep 900.{uuid.uuid4().int % 10**9}"


def running(line):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            found += [process] if process.cmdline() == line.split() else []
    return found


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


if __name__ == "__main__":
    import agent_kit  # workers cannot unpickle what `__main__` defines

    out, line, sandbox = sys.argv[1:]
    agent_kit.run_toy(out, command(line, SandboxConfig(sandbox)), ids="a")
