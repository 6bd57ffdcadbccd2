"""What the runner asks of a track whose answers are folders, and of whoever works in them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from uidiff.browser.gateway import Hosted
from uidiff.core.files import Files, Folder
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.runner import EVERYTHING
from uidiff.evaluate.sandbox.copying import scratch_folder
from uidiff.evaluate.verdicts import Failure
from uidiff.store.cache import Cache
from uidiff.store.records import Record

BRIEF = "TASK.md"
RENDERS = ".renders"
"""Holds the screenshots that `render` made, and is no part of the answer."""
BLANK_PAGE = b'<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8"><title></title></html>\n'
"""What the `nothing` baseline submits."""
CHAINED, INDEPENDENT = "chained", "independent"


@dataclass(frozen=True)
class AgentTask:
    brief: str
    """It becomes TASK.md."""
    files: Files
    """The rest of the work folder, named by role."""
    pictures: Sequence[str] = ()
    """Those of `files` that show what to do: the built-in agent sees them, and `--no-images` withholds them."""
    needs_shell: bool = False
    """Whether the built-in agent may run commands, as it must to try out a server."""
    max_renders: int | None = None
    """The task's own limit on calls of `render`, which a run can only lower."""

    def renders(self, allowed: int) -> int:
        return min(allowed, self.max_renders or allowed)


class AgentTasks(Protocol):
    """Tasks that an agent answers with a folder. It is pickled to reach workers.

    An item has as many turns as its column `turns` says, or one.
    """

    @property
    def template(self) -> str: ...

    @property
    def settings(self) -> Mapping[str, Any]:
        """All that decides a task beside the build, flat. With `mode` as CHAINED, a turn waits for the one before."""

    def task(self, worker: WorkerContext, record: Record, turn: int, earlier: Sequence[Folder]) -> AgentTask:
        """Turns count from 1. In a chained run, `earlier` has what the agent left in the turns that it finished."""

    def baseline(self, name: str, worker: WorkerContext, record: Record, turn: int, task: AgentTask) -> Files:
        """The whole folder that one of BASELINES submits."""

    def served(self, worker: WorkerContext, record: Record, folder: Folder) -> AbstractContextManager[Hosted]:
        """A work folder as the scorer will serve it, for `render`. It raises PageSkipped if it cannot."""

    def viewports(self, record: Record) -> Sequence[Viewport]:
        """What `render` renders unless it is told otherwise."""


@contextmanager
def scratch_worker() -> Iterator[WorkerContext]:
    """For laying out tasks. It keeps no cache, and its browsers start only if a track asks for them."""
    with scratch_folder() as cache, closing(WorkerContext(Cache(cache), "")) as worker:
        yield worker


def start_folder(tasks: AgentTasks, worker: WorkerContext, record: Record, turn: int, task: AgentTask) -> Files:
    """What a reply edits: the task's files, and what `nothing` submits, which in `site` has a script to serve them."""
    return {**task.files, **tasks.baseline("nothing", worker, record, turn, task)}


@dataclass(frozen=True)
class Workspace:
    """One turn, laid out for an agent."""

    worker: WorkerContext
    tasks: AgentTasks
    record: Record
    turn: int
    task: AgentTask
    folder: Path
    log: Path
    """Where the agent's output goes. It lies outside the folder."""


@dataclass(frozen=True)
class AgentResult:
    failure: Failure | None = None
    """AGENT_FAILED, TIMED_OUT, REQUEST_FAILED or CUT_OFF."""
    reason: str = ""
    tokens: Mapping[str, int | None] = field(default_factory=dict)
    temperature_refused: bool = False


@dataclass(frozen=True)
class Budget:
    """For one turn."""

    seconds: float = 1_800.0
    memory_mb: int = 8_192
    renders: int = 30
    steps: int = 40
    """The built-in agent's replies."""

    @property
    def timed_out(self) -> AgentResult:
        return AgentResult(Failure.TIMED_OUT, f"The agent was still at work after {self.seconds:g} s (--time-limit).")


class Agent(Protocol):
    """It is pickled to reach the workers."""

    def work(self, workspace: Workspace) -> AgentResult:
        """What is left in `workspace.folder` is the answer. Nothing that it started may outlive the call."""


def of_run(settings: Mapping[str, Any], papers_agent: str) -> Iterator[str]:
    if settings.get("selection", EVERYTHING) != EVERYTHING:
        yield f"Items: only a part of the build ({settings['selection']})."
    if "baseline" in settings:
        yield f"Answers: the {settings['baseline']} baseline's, with no agent and no brief."
    elif "agent" in settings or "model" in settings:
        who = "the user's command" if "agent" in settings else "uidiff's built-in one"
        if "agent_version" in settings:
            who = f"{settings['agent']} {settings['agent_version']}"
        yield f"Agent: {who}, with a brief that is not the paper's. The paper's is {papers_agent}."
        if settings.get("render") is False:
            yield "Rendering: withheld from the agent."
    else:
        yield "Agent: unknown, as are its settings, since the answers come from a folder."
