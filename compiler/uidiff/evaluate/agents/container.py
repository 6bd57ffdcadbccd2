"""What runs in an agent's own container, as Harbor starts one: the `render` command, and the change of turn."""

import json
import shutil
import sys
from importlib import import_module
from pathlib import Path

from uidiff.core.files import Folder, write_files
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.agents import render_client
from uidiff.evaluate.agents.contracts import BRIEF, RENDERS, AgentTask, Budget, Workspace, scratch_worker
from uidiff.evaluate.agents.packed import PackedTasks
from uidiff.evaluate.agents.rendering import Renderer, ToolError
from uidiff.evaluate.sandbox.config import NONE, WORK, SandboxConfig
from uidiff.evaluate.sandbox.copying import copy_folder, remove
from uidiff.store.blobs import Blobs
from uidiff.store.records import Record

HOME = Path("/opt/uidiff")
ITEM, FACTS = "item", "item.json"
"""The folder in HOME that has the turns so far, as blobs and this file."""
ARRIVAL = ".uidiff-turn"
"""The folder in the work folder in which Harbor leaves the next turn."""
_USED = HOME / "renders-used"


def _tasks() -> tuple[PackedTasks, Record]:
    facts = json.loads((HOME / ITEM / FACTS).read_bytes())
    kind: type[PackedTasks] = getattr(import_module(facts["module"]), facts["class"])
    # The container is the sandbox, and a start.sh is the agent's own.
    return kind(Blobs(HOME / ITEM), sandbox_config=SandboxConfig(NONE)), Record({"tasks": facts["tasks"]}, [], {})


def render(worker: WorkerContext, arguments: list[str]) -> int:
    page, widths = render_client.parsed(arguments)
    task = AgentTask("", {}, max_renders=json.loads((HOME / ITEM / FACTS).read_bytes())["max_renders"])
    workspace = Workspace(worker, *_tasks(), 1, task, WORK, HOME / "log")
    renderer = Renderer(workspace, Budget.renders)
    renderer.used = int(_USED.read_text()) if _USED.exists() else 0
    try:
        result = renderer.render(page, widths)
    except ToolError as error:
        print(error, file=sys.stderr)
        return 1
    finally:
        _USED.write_text(str(renderer.used))
    write_files(WORK, result.images)
    print(result.text)
    return 0


def next_turn(worker: WorkerContext) -> int:
    """Keep what the agent left, and lay out the turn that has arrived in its place."""
    shutil.copytree(WORK / ARRIVAL, HOME / ITEM, dirs_exist_ok=True)
    tasks, record = _tasks()
    turn = len(tasks.turns(record))
    kept = [HOME / "answers" / str(number) for number in range(1, turn)]
    copy_folder(WORK, kept[-1], {WORK / RENDERS, WORK / ARRIVAL})
    task = tasks.task(worker, record, turn, list(map(Folder, kept)))
    for entry in WORK.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            remove(entry)
        else:
            entry.unlink()
    write_files(WORK, {**task.files, BRIEF: task.brief.encode()})
    _USED.unlink(missing_ok=True)
    return 0


if __name__ == "__main__":
    with scratch_worker() as tools:
        sys.exit(render(tools, sys.argv[2:]) if sys.argv[1] == "render" else next_turn(tools))
