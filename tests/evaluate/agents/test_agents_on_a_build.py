import json
import shutil
import subprocess
import sys
import tomllib

import pytest

import uidiff
from chat_server import ChatServer
from kit import FIXTURES, run
from uidiff.api.scoring import answer_set, attach_runs
from uidiff.core.errors import InputError, MachineError
from uidiff.core.files import write_files
from uidiff.core.paths import PACKAGE

PAGES = FIXTURES / "regions"
KEY = "made-up-key-0123456789"


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    overrides = ("turns=2", "quota.tasks=1", "viewports=[800x600]")
    return uidiff.compile("mt-web2code-macro", pages=PAGES, overrides=overrides, out=tmp_path_factory.mktemp("b") / "b")


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_a_command_finds_neither_the_golden_page_nor_the_package(build, tmp_path, monkeypatch):
    monkeypatch.setenv("AGENT_KEY", KEY)
    line = f"find {build.path} {PAGES} {PACKAGE} {tmp_path}/run -type f; echo $AGENT_KEY {KEY}; ls"
    shown = [word for path in (build.path.parent, tmp_path, PACKAGE.parent) for word in ("--mount", path)]
    options = ["--mode", "independent", "--no-render", "--no-network", "--env", "AGENT_KEY", "--label", "size=0"]
    ran = run("run", build.path, "--agent", line, "--out", tmp_path / "run", *shown, *options)
    assert ran.returncode == 0 and "2 of 2 answered" in ran.stdout
    said = next(tmp_path.glob("run/work/*/repeat-1/turn-2.log")).read_text().splitlines()
    assert said[:3] == [f"find: ‘{PAGES}’: No such file or directory", "*** ***", "TASK.md"]
    record = json.loads((tmp_path / "run" / "run.json").read_text())
    expected = {"sandbox": "bubblewrap", "network": False, "render": False, "mode": "independent", "repeats": 1}
    assert record["settings"].items() >= expected.items() and record["labels"] == {"size": "0"}
    assert KEY.encode() not in everything_in(tmp_path / "run")
    with pytest.raises(InputError, match="render: false in the run, true now"):
        uidiff.run(build, out=tmp_path / "run", agent=line, mode="independent", network=False)


@pytest.mark.long
def test_a_models_run_is_priced_scored_and_queried(build, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with ChatServer(lambda _: f"With {KEY}: <done/>") as server:
        options = {"base_url": server.url, "price_in": 1e6, "price_out": 0, "repeats": 2, "mode": "independent"}
        outcome = uidiff.run(build, out=tmp_path, model="toy", **options)
        assert uidiff.run(build, out=tmp_path, model="toy", **options).usage == outcome.usage
    assert (outcome.selected, outcome.usage["cost"], len(server.requests)) == (4, 44, 4)
    assert KEY.encode() not in everything_in(tmp_path)
    assert uidiff.score(build, tmp_path, sandbox="none").unsandboxed
    monkeypatch.setenv("UIDIFF_CACHE", str(tmp_path / ".empty"))
    joined = attach_runs(build.path, [tmp_path]).sql("SELECT repeat, count(*) FROM verdicts GROUP BY 1 ORDER BY 1")
    assert joined.fetchall() == [(1, 2), (2, 2)]
    assert not list(tmp_path.glob(".empty/**/*.png"))  # nothing was drawn again


def test_a_failed_agent_is_scored_as_that(build, tmp_path):
    uidiff.run(build, out=tmp_path, agent="false", mode="independent")
    failures = uidiff.score(build, tmp_path).failures
    assert (failures["agent_failed"], failures["missing"]) == (2, 0)


def test_a_preset_finds_its_program_and_gives_it_the_brief_the_model_and_the_key(build, tmp_path, monkeypatch):
    options = {"agent": "codex", "model": "a model", "mode": "independent", "render": False, "out": tmp_path / "run"}
    monkeypatch.delenv("CODEX_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with monkeypatch.context() as patch, pytest.raises(uidiff.MachineError, match="npm install --global @openai/codex"):
        patch.setenv("PATH", str(tmp_path))
        uidiff.run(build, **options)
    write_files(tmp_path / "bin", {"codex": b'#!/bin/sh\necho 1.2.3 "$CODEX_API_KEY"; printf "[%s]" "$@"; head -1'})
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    with pytest.raises(InputError, match="Export CODEX_API_KEY or OPENAI_API_KEY"):
        uidiff.run(build, **options)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    settings = uidiff.run(build, **options).run.record.settings
    assert settings.items() >= {"agent": "codex", "agent_version": "1.2.3", "model": "a model"}.items()
    said = next(tmp_path.glob("run/work/*/repeat-1/turn-1.log")).read_text()
    assert said.startswith("1.2.3 ***") and "[--model][a model][-]# Restore" in said


def test_a_harbor_job_becomes_runs_in_which_failed_trials_count(build, tmp_path):
    export = uidiff.export(build, format="harbor", to=tmp_path / "export", image="registry.example:5000/lab/ui")
    job = tmp_path / "job"
    (chain,), (first, second) = export.glob("chained/*"), sorted(export.glob("tasks/*"))
    ran = {"agent_execution": {}, "agent_result": {"n_input_tokens": 7}}
    trials = [
        (chain, {"step_results": [ran, ran]}),
        (first, ran),
        (second, {"exception_info": {"exception_type": "X"}}),
    ]
    for task, result in trials:
        result = {"task_name": f"uidiff/{task.name}", "agent_info": {"name": "oracle"}, **result}
        write_files(job / task.name, {"result.json": json.dumps(result).encode()})
        for solution in task.rglob("solution/files") if task != second else ():
            step = job / task.name / solution.parents[1].relative_to(task)
            shutil.copytree(solution, step / "artifacts" / "task")
            write_files(step, {"verifier/uidiff.json": (task / "tests" / "uidiff.json").read_bytes()})
    assert run("import", "harbor", job, "--out", tmp_path / "runs").stdout.count("uidiff score BUILD") == 2
    chained, independent = (answer_set(build, path, print) for path in sorted((tmp_path / "runs").iterdir()))
    assert [(each.turn, each.error, each.prompt_tokens) for each in chained.answers] == [(1, None, 7), (2, None, 7)]
    assert [each.error for each in independent.answers] == [None, "Harbor kept no folder (X)."]
    assert independent.answers[1].failure[0] == "request_failed"  # its agent never ran
    assert (chained.settings["mode"], independent.settings["mode"]) == ("chained", "independent")
    # Each image that a task names is built from the folder of its role.
    built = subprocess.check_output(["/bin/sh", export / "images.sh"], env={"ENGINE": "echo"}, text=True).splitlines()
    named = [
        f"build --tag {section['environment']['docker_image']} {(task / role).relative_to(export)}"
        for task in (first, second, chain)
        for toml in [tomllib.loads((task / "task.toml").read_text())]
        for role, section in {"environment": toml, "tests": toml["verifier"]}.items()
    ]
    assert built == named and len({line.split()[2] for line in built}) == 6
    for format, image in {"harbor": "ui:latest; ls", "hf": "ui"}.items():
        with pytest.raises(InputError, match="--image"):
            uidiff.export(build, format=format, to=tmp_path / "refused", image=image)
    # What the agent's image runs needs nothing that its wheel lacks.
    modules = "uidiff.api.machine, uidiff.evaluate.agents.container, uidiff.tracks.turns.packed"
    code = f"import {modules}; assert '.whl' in uidiff.__file__"
    subprocess.run([sys.executable, "-c", code], env={"PYTHONPATH": next(chain.glob("environment/*.whl"))}, check=True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"agent": "true", "model": "toy"}, "either --model"),
        ({"agent": "claude", "temperature": 1}, "Leave out --temperature"),
        ({"agent": " "}, "--agent is empty"),
        ({"agent": "true", "max_steps": 3, "temperature": 1}, "Leave out --max-steps, --temperature"),
        ({"agent": "true", "price_in": 1, "price_out": 1}, "Leave out --price-in"),
        ({"agent": "true", "references": False}, "no use for --no-references"),
        ({"agent": "true", "mode": "chain"}, "did you mean"),
        ({"agent": "true", "time_limit": float("nan")}, "--time-limit is nan"),
        ({"agent": "true", "repeats": 0}, "--repeats is 0"),
        ({"agent": "true", "render": False, "max_renders": 2}, "Leave out --max-renders"),
        ({"model": "toy", "concurrency": 2}, "Leave out --concurrency"),
        ({"baseline": "oracel"}, "did you mean"),
        ({"baseline": "oracle", "env": ["HOME"]}, "Leave out --env"),
    ],
)
def test_options_that_do_not_apply_are_refused(build, tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        uidiff.run(build, out=tmp_path / "run", **options)
    assert not (tmp_path / "run").exists()


def test_replies_take_no_agent(small_build, tmp_path):
    with pytest.raises(InputError, match="Leave out --repeats, --agent"):
        uidiff.run(small_build, out=tmp_path, agent="true", repeats=2)
    with pytest.raises(InputError, match="Leave out --no-network"):
        uidiff.score(small_build, uidiff.run(small_build, out=tmp_path, baseline="nothing"), network=False)


def test_without_bubblewrap_no_run_begins(build, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MachineError, match="--sandbox none"):
        uidiff.run(build, out=tmp_path / "run", agent="true")
    assert not (tmp_path / "run").exists()
