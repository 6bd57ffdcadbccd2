import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import uidiff
from kit import FIXTURES, command
from test_track_contract import compiled
from uidiff.api.scoring import judged
from uidiff.browser.installation import require_chromium
from uidiff.core.files import write_files
from uidiff.core.paths import tools_home
from uidiff.store.records import records
from uidiff.tracks.turns.item import Turn

# Ray looks for a route to the internet and writes to the home folder, so it gets a network and a home of its own.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]


def results_of(script, arguments, home):
    environment = os.environ | {
        "HOME": str(home),
        "UIDIFF_WORKERS": "",
        "UIDIFF_TOOLS": str(tools_home()),
        "RAY_USAGE_STATS_ENABLED": "0",
    }
    environment |= {"RAY_TMPDIR": tempfile.mkdtemp(), "PATH": f"{require_chromium().parent}:{os.environ['PATH']}"}
    trial = [*ISOLATED, sys.executable, Path(__file__).with_name(script), *arguments]
    result = subprocess.run(trial, env=environment, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stderr
    return [json.loads(line[7:]) for line in result.stdout.splitlines() if line.startswith("RESULT")]


@pytest.mark.cluster
def test_a_cluster_gives_the_local_scores_with_no_shared_disk_through_a_lost_node(tmp_path):
    build = compiled("rebuild", tmp_path / "build")
    turn = Turn(build.blobs, record := next(records(build)), 1)
    page = turn.target.files["index.html"].replace(b"</body>", b"<style>p, a { color: #d0f !important }</style></body>")
    write_files(
        folder := tmp_path / "answers" / record.item["id"] / "turn-1", {**turn.target.files, "index.html": page}
    )
    scores = [each.score for each in judged(build, tmp_path / "answers", warn=print).verdicts]
    with uidiff.Scorer(build) as scorer:
        reward = scorer.score(record.item["id"], folder).reward
    assert 0 < reward < 1
    (private := tmp_path / "private").mkdir()
    (remote,) = results_of("score_cluster_trial.py", [build.path, tmp_path / "answers", private], tmp_path)
    assert remote == {"scores": scores, "rewards": [reward] * 6}


@pytest.mark.cluster
def test_a_cluster_gives_the_local_hash_through_a_lost_node_and_refuses_another_browser(tmp_path):
    (tmp_path / "pages").mkdir()
    for name in ("canvas-drawing", "rtl-arabic", "blank"):
        shutil.copy(FIXTURES / "awkward" / f"{name}.html", tmp_path / "pages")
    overrides = [
        "operators={a: [font_weight, opacity]}",
        "quota={per_cell: 4, no_diff: 4}",
        f"corpus.sources=[{{folder: '{tmp_path / 'pages'}'}}, {{synthetic: {{}}}}]",
    ]
    local = uidiff.compile("diffspot", overrides=overrides, out=tmp_path / "local")
    assert local.sql("SELECT * FROM pages WHERE status = 'used' AND source LIKE '%.html'").fetchall()

    arguments = [tmp_path, *command("compile", "diffspot", overrides=overrides)]
    killed, refused, own = results_of("cluster_trial.py", arguments, tmp_path)

    assert killed["status"] == 0, killed["output"]
    assert uidiff.open(tmp_path / "killed").hash == local.hash
    assert uidiff.verify(tmp_path / "killed", digests=True).ok
    assert not (tmp_path / "never-used").exists()
    assert refused["status"] == 4, refused["output"]
    assert "but this is Chromium 1.0" in refused["output"]
    assert own["status"] == 0, own["output"]
    assert uidiff.open(tmp_path / "own").hash == local.hash
