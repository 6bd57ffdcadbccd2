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
from uidiff.browser.installation import require_chromium
from uidiff.core.paths import tools_home

# Ray looks for a route to the internet and writes to the home folder, so it gets a network and a home of its own.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]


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

    environment = os.environ | {
        "HOME": str(tmp_path),
        "UIDIFF_WORKERS": "",
        "UIDIFF_TOOLS": str(tools_home()),
        "RAY_USAGE_STATS_ENABLED": "0",
    }
    environment |= {"RAY_TMPDIR": tempfile.mkdtemp(), "PATH": f"{require_chromium().parent}:{os.environ['PATH']}"}
    trial = [sys.executable, Path(__file__).with_name("cluster_trial.py"), tmp_path]
    arguments = [*ISOLATED, *trial, *command("compile", "diffspot", overrides=overrides)]
    result = subprocess.run(arguments, env=environment, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stderr
    killed, refused, own = (json.loads(line[7:]) for line in result.stdout.splitlines() if line.startswith("RESULT"))

    assert killed["status"] == 0, killed["output"]
    assert uidiff.open(tmp_path / "killed").hash == local.hash
    assert uidiff.verify(tmp_path / "killed", digests=True).ok
    assert not (tmp_path / "never-used").exists()
    assert refused["status"] == 4, refused["output"]
    assert "but this is Chromium 1.0" in refused["output"]
    assert own["status"] == 0, own["output"]
    assert uidiff.open(tmp_path / "own").hash == local.hash
