"""A blind trial, for a model or a person that works outside `uidiff run`.

`prepare` writes numbered task folders and a `render` command. Whoever takes the trial edits each folder, or saves
`reply.txt` in it, in order and without going back, since a turn's page holds the answer to the turn before. `collect`
turns the folders into answers for `uidiff score`.
"""

import argparse
import hashlib
import json
import random
import shlex
import shutil
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

RENDERS = ".renders"
MOST_RENDERS = 30


def prepare(build: Path, trial: Path, options: dict[str, Any]) -> None:
    import uidiff
    from uidiff.api.registry import track_of

    opened = uidiff.open(build)
    track = track_of(opened)
    (trial / "tasks").mkdir(parents=True)
    if track.takes_folders and "mode" in track.task_options:
        options = {"mode": "independent", **options}
    tasks = (_folders if track.takes_folders else _messages)(opened, trial, options)
    key = {"build": str(build), "options": options, "takes_folders": track.takes_folders, "tasks": tasks}
    _key_path(trial).write_text(json.dumps(key))
    print(f"{len(tasks)} tasks are in {trial / 'tasks'}.")


def _folders(build: Any, trial: Path, options: dict[str, Any]) -> dict[str, Any]:
    import uidiff
    from uidiff.evaluate.agents.chains import folder_of

    tasks = {}
    with TemporaryDirectory() as scratch:
        run = Path(scratch, "run")
        uidiff.run(build, out=run, agent="true", sandbox="none", workers=1, **options)
        answers = [json.loads(line) for line in (run / "answers.jsonl").read_text().splitlines()]
        ids = sorted({answer["id"] for answer in answers})
        for answer in answers:
            item, turn = answer["id"], answer.get("turn", 1)
            name = f"{ids.index(item) + 1:02}-turn-{turn}"
            folder = shutil.copytree(folder_of(run, item, answer.get("repeat", 1), turn), trial / "tasks" / name)
            tasks[name] = {"id": item, "turn": turn, "given": _fingerprint(folder)}
    (trial / "render").write_text(f'#!/bin/sh\nexec {_command("render", trial)} "$@"\n')
    (trial / "render").chmod(0o755)
    return tasks


def _messages(build: Any, trial: Path, options: dict[str, Any]) -> dict[str, Any]:
    import uidiff
    from uidiff.api.registry import track_of
    from uidiff.evaluate.runner import select

    asked = uidiff.TaskOptions(**{name: value for name, value in options.items() if name not in ("where", "limit")})
    shown, items = track_of(build).tasks(build, asked), {item["id"]: item for item in build.rows("items")}
    ids, tasks = select(build, options.get("where"), options.get("limit")), {}
    random.shuffle(ids)  # the order of a selection follows its cells
    for number, item in enumerate(ids, 1):
        (folder := trial / "tasks" / f"{number:03}").mkdir()
        parts = shown.parts(items[item])
        (folder / "TASK.md").write_text("\n\n".join(part for part in parts if isinstance(part, str)))
        for index, image in enumerate((part for part in parts if isinstance(part, bytes)), 1):
            (folder / f"image-{index}.png").write_bytes(image)
        tasks[folder.name] = {"id": item}
    return tasks


def render(trial: Path, page: str, widths: list[str]) -> None:
    import uidiff
    from uidiff.api.agent_runs import tasks_of
    from uidiff.core.files import write_files
    from uidiff.evaluate.agents.contracts import Workspace
    from uidiff.evaluate.agents.rendering import Renderer, ToolError
    from uidiff.store.cache import Cache
    from uidiff.store.records import records

    key, folder = _key(trial), Path.cwd()
    if folder.parent != trial / "tasks":
        sys.exit("Call render from the folder of a task.")
    task, build = key["tasks"][folder.name], uidiff.open(key["build"])
    record = next(each for each in records(build) if each.item["id"] == task["id"])
    tasks = tasks_of(build, uidiff.TaskOptions(key["options"].get("mode")))
    with TemporaryDirectory() as scratch, closing(uidiff.WorkerContext(Cache(Path(scratch)), "trial")) as worker:
        given = uidiff.AgentTask("", {}, max_renders=build.manifest.spec.get("max_renders"))
        workspace = Workspace(worker, tasks, record, task["turn"], given, folder, Path(scratch))
        renderer = Renderer(workspace, MOST_RENDERS)
        renderer.used = max((int(each.name.split("-")[0]) for each in folder.glob(f"{RENDERS}/*-*.png")), default=0)
        try:
            result = renderer.render(page, ",".join(widths), folder)
        except ToolError as error:
            sys.exit(str(error))
    write_files(folder, result.images)
    print(result.text)


def collect(trial: Path, out: Path) -> None:
    import uidiff

    key = _key(trial)
    if key["takes_folders"]:
        agent = _command("submit", trial)
        uidiff.run(key["build"], out=out, agent=agent, sandbox="none", workers=1, **key["options"])
        return
    replies = {task["id"]: trial / "tasks" / name / "reply.txt" for name, task in key["tasks"].items()}
    rows = [{"id": item, "prediction": path.read_text()} for item, path in replies.items() if path.exists()]
    out.write_text("".join(json.dumps(row) + "\n" for row in rows))


def submit(trial: Path) -> None:
    """The agent of `collect`. An agent is not told its item, so this recognises the files."""
    given = _fingerprint(Path.cwd())
    (name,) = (name for name, task in _key(trial)["tasks"].items() if task["given"] == given)
    for each in Path.cwd().iterdir():
        shutil.rmtree(each) if each.is_dir() else each.unlink()
    shutil.copytree(trial / "tasks" / name, Path.cwd(), dirs_exist_ok=True)


def _fingerprint(folder: Path) -> str:
    files = sorted(each for each in folder.rglob("*") if each.is_file() and each.name != "TASK.md")
    return hashlib.sha256(b"".join(each.read_bytes() for each in files)).hexdigest()


def _command(name: str, trial: Path) -> str:
    return shlex.join([sys.executable, str(Path(__file__).resolve()), name, str(trial)])


def _key_path(trial: Path) -> Path:
    """Outside the trial's folder, since it names the build."""
    return trial.with_name(f".{trial.name}.json")


def _key(trial: Path) -> Any:
    return json.loads(_key_path(trial).read_text())


def main() -> None:
    def absolute(text: str) -> Path:
        return Path(text).resolve()

    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    parsers = {name: commands.add_parser(name) for name in ("prepare", "render", "collect", "submit")}
    parsers["prepare"].add_argument("build", type=absolute)
    for each in parsers.values():
        each.add_argument("trial", type=absolute)
    for flag, kind in {"--mode": str, "--where": str, "--limit": int}.items():
        parsers["prepare"].add_argument(flag, type=kind, help="as for `uidiff run`")
    parsers["prepare"].add_argument("--no-images", dest="images", action="store_false", default=None)
    parsers["render"].add_argument("page", nargs="?", default="")
    parsers["render"].add_argument("--widths", "--width", nargs="+", default=[])
    parsers["collect"].add_argument("out", type=absolute, help="a run's folder, or a .jsonl file for replies")
    given = {name: value for name, value in vars(parser.parse_args()).items() if value is not None}
    if (command := given.pop("command")) == "prepare":
        prepare(given.pop("build"), given.pop("trial"), given)
    else:
        {"render": render, "collect": collect, "submit": submit}[command](**given)


if __name__ == "__main__":
    main()
