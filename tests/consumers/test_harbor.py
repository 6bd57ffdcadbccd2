"""Exports in the real Harbor, and packs in a separate installation, on a tiny build of each track."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import uidiff
from chat_server import ChatServer
from pack_kit import leaks
from test_track_contract import TINY
from uidiff.core.paths import tools_home
from uidiff.publish.exports.wheel import wheel

pytestmark = pytest.mark.consumers
CODING = ["repair", "rebuild", "site", "reference"]
HOST = {"python": sys._base_executable, "prefix": sys.base_prefix, "packages": sysconfig.get_path("purelib")}


@pytest.fixture(scope="module")
def build(request, tmp_path_factory):
    spec, overrides, pages = TINY[request.param]
    more = ["seed=random", *(["turns=2"] if "turns=1" in overrides else [])]
    return uidiff.compile(spec, overrides=[*overrides, *more], pages=pages, out=tmp_path_factory.mktemp("b") / "build")


def harbor(tasks, agent, job):
    """The trials' rewards."""
    environment = {"HARBOR_TELEMETRY": "0", "PYTHONPATH": str(Path(__file__).parent)}
    environment["UIDIFF_TEST_HOST"] = json.dumps(HOST | {"tools": str(tools_home())})
    options = ["--env", "harbor_bubblewrap:Bubblewrap", "--jobs-dir", job.parent, "--job-name", job.name, "-n", "1"]
    subprocess.run(["harbor", "run", "-p", tasks, "-a", agent, *options], env=os.environ | environment, check=True)
    results = [json.loads(path.read_text()) for path in job.glob("*/result.json")]
    assert [step["exception_info"] for each in results for step in (each, *(each["step_results"] or ()))] == [
        None for each in results for _ in (each, *(each["step_results"] or ()))
    ]
    return [each["verifier_result"]["rewards"]["reward"] for each in results]


@pytest.mark.parametrize("build", CODING, indirect=True)
def test_oracle_gets_1_and_nop_0_in_harbor_and_the_same_when_imported(build, tmp_path):
    export = uidiff.export(build, format="harbor", to=tmp_path / "export")
    for script in export.rglob("solve.sh"):
        script.write_text(f"{script.read_text()}render\n")
    kinds = {"tasks": "independent", "chained": "chained"} if (export / "chained").exists() else {"tasks": None}
    for kind, mode in kinds.items():
        for agent, reward in {"oracle": 1, "nop": 0}.items():
            job, run = tmp_path / "jobs" / f"{kind}-{agent}", tmp_path / f"{kind}-{agent}"
            assert set(harbor(export / kind, agent, job)) == {reward}
            assert all("page height" in log.read_text() for log in job.rglob("oracle.txt"))
            uidiff.import_answers("harbor", job, out=run)
            score = uidiff.score(build, run)
            metrics = score.benchmark.scheme
            assert score.measures[(metrics.headline or metrics.score).name].value == pytest.approx(100 * reward)
            assert score.judged.settings.get("mode") == mode


@pytest.mark.parametrize("build", ["site"], indirect=True)
def test_a_start_script_reaches_neither_the_targets_nor_the_reward(build, tmp_path):
    export = uidiff.export(build, format="harbor", to=tmp_path / "export")
    (start,) = export.glob("tasks/*/solution/files/start.sh")
    start.write_text(f"ls /tests/build && exit 1\ntouch /logs/verifier/reward.json && exit 1\n{start.read_text()}")
    assert harbor(export / "tasks", "oracle", tmp_path / "jobs" / "job") == [1]


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """Another installation, from a wheel and with a cache of its own. It shares only the dependencies."""
    folder = tmp_path_factory.mktemp("elsewhere")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    name, content = wheel()
    (folder / name).write_bytes(content)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-index", "--no-deps", folder / name], check=True)
    (next(folder.glob("lib/*/site-packages")) / "dependencies.pth").write_text(HOST["packages"])
    environment = os.environ | {"UIDIFF_CACHE": str(folder / "cache"), "PYTHONPATH": ""}
    return lambda *words: subprocess.run([folder / "bin/uidiff", *words], env=environment, cwd=folder, check=True)


@pytest.mark.parametrize("build", ["spot", *CODING], indirect=True)
def test_a_pack_is_run_elsewhere_and_scored_by_its_owner(build, elsewhere, tmp_path):
    pack, run = uidiff.export(build, format="tasks", to=tmp_path / "pack", warn=print), tmp_path / "run"
    assert leaks(build, pack) == []
    oracle = uidiff.run(build, baseline="oracle", out=tmp_path / "oracle").run
    if build.manifest.track == "spot":
        with ChatServer(lambda request: "No differences.") as server:
            elsewhere("run", pack, "--model", "toy", "--base-url", server.url, "--out", run)
        assert uidiff.score(build, run).overall.value == 50
        return
    answers = shutil.copytree(next(oracle.path.glob("work/*/repeat-1")), tmp_path / "answers")
    agent = f"turn=$(grep -oP 'turn \\K\\d+' TASK.md || echo 1); cp -R {answers}/turn-$turn/. . && render"
    elsewhere("run", pack, "--agent", agent, "--mount", answers, "--no-network", "--out", run)
    assert uidiff.score(build, run).overall.value == 100
