import csv
import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kit import SMALL, run
from uidiff.cli.main import app
from uidiff.core.errors import UidiffError
from uidiff.core.paths import shipped

AWKWARD = "SELECT '=1+1' AS a, '[bold]x[/bold]' || chr(27) AS b, '-0.5px' AS c, -3 AS d, NULL AS e, 1.5 AS d"


def test_query_gives_json_and_csv_and_text_stays_text(small_build):
    rows = json.loads(run("query", small_build.path, AWKWARD, "--format", "json").stdout)
    assert rows == [{"a": "=1+1", "b": "[bold]x[/bold]\x1b", "c": "-0.5px", "d": -3, "e": None, "d_1": 1.5}]
    cells = list(csv.reader(io.StringIO(run("query", small_build.path, AWKWARD, "--format", "csv").stdout)))
    assert cells[1] == ["'=1+1", "[bold]x[/bold]\x1b", "-0.5px", "-3", "", "1.5"]
    assert r"[bold]x[/bold]\x1b" in run("query", small_build.path, AWKWARD).stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["query", "BUILD", "SELECT nope FROM items"], "The tables are items, edits"),
        (["query", "BUILD", " "], "The SQL is empty"),
        (["query", "absent", "SELECT 1"], "is not a build"),
        (["export", "BUILD", "--format", "tar", "--to", "x"], "Use --format files"),
        (["compile", "difspot"], "diffspot"),
        (["compile", "diffspot", "--limit", "0"], "--limit is 0"),
        (["compile", "diffspot", "--workers", "0"], "--workers is 0"),
        (["compile", "diffspot", "--pages", "absent"], "absent"),
        (["compile", "diffspot", "--out", "."], "working folder"),
        (["compile", "diffspot", "--set", "quota={per_cell: 0, no_diff: 0}"], "nothing to make"),
    ],
)
def test_bad_input_is_refused_with_a_remedy_and_writes_nothing(small_build, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    given = [str(small_build.path) if each == "BUILD" else each for each in arguments]
    with pytest.raises(UidiffError) as refusal:
        CliRunner().invoke(app, given, catch_exceptions=False)
    assert refusal.value.exit_status == 2
    assert words in str(refusal.value)
    assert list(tmp_path.iterdir()) == []


def test_a_refusal_exits_2_with_its_message_and_no_traceback(tmp_path):
    result = run("query", "absent", "SELECT 1", cwd=tmp_path)
    assert result.returncode == 2
    assert "is not a build" in result.stderr
    assert "Traceback" not in result.stderr


def test_check_reports_every_problem_with_its_place(tmp_path):
    (tmp_path / "a.yaml").write_text("uidiff: 1\nextends: diffspot\nsede: 1\ngates:\n  big: box.shar < 1\n")
    result = run("check", "a.yaml", cwd=tmp_path)
    assert result.returncode == 2
    assert "a.yaml:3:1" in result.stderr
    assert "a.yaml:5:8" in result.stderr


def test_without_a_browser_compile_exits_4_and_check_still_works(tmp_path):
    bare = os.environ | {"PATH": str(tmp_path), "PLAYWRIGHT_BROWSERS_PATH": str(tmp_path), "UIDIFF_CHROMIUM": ""}
    result = run("compile", "diffspot", overrides=SMALL, cwd=tmp_path, env=bare)
    assert result.returncode == 4
    assert "uidiff setup" in result.stderr
    assert run("check", "diffspot", env=bare).returncode == 0


def test_the_wheel_holds_all_that_a_compile_needs(small_build, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=shipped("specs").parent,
        check=True,
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    installed = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    where = subprocess.check_output(
        [sys.executable, "-c", "import uidiff; print(uidiff.__file__)"], env=installed, text=True
    )
    assert where.startswith(str(tmp_path))
    run("init", "mine", cwd=tmp_path, env=installed, check=True)
    schema = Path((tmp_path / "mine.yaml").read_text().partition("$schema=")[2].splitlines()[0])
    assert schema.is_file() and schema.is_relative_to(tmp_path / "site")
    result = run("compile", "diffspot", "--no-cache", overrides=SMALL, cwd=tmp_path, env=installed)
    assert small_build.hash in result.stdout, result.stderr
