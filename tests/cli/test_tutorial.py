"""Follows docs/getting-started.md: runs its commands, makes its edit, and looks for the output that it shows."""

import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

import uidiff
from uidiff.cli.main import app
from uidiff.core.paths import shipped


def test_the_tutorial_can_be_followed(tmp_path, monkeypatch):
    page = (shipped("docs") / "getting-started.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0}, raising=False)  # one browser is enough
    printed = {}
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if language == "yaml":
            spec = Path("word-gaps.yaml")
            spec.write_text(spec.read_text().partition("\noperators:")[0] + "\n" + block)
        elif language == "text":
            assert list(printed.values())[-1].endswith(block)
        else:
            for line in block.splitlines():
                program, *arguments = shlex.split(line)
                result = CliRunner().invoke(app, arguments, catch_exceptions=False)
                assert (program, result.exit_code) == ("uidiff", 0), result.output
                printed[arguments[0]] = result.stdout

    assert "Items: 7 of 7" in printed["plan"].replace("about ", "")
    assert uidiff.open("build/word-gaps-preview").sql(
        "SELECT count(*), count(DISTINCT cell) FROM items"
    ).fetchall() == [(4, 4)]
    assert all(Path(path).is_file() for path in re.findall(r"`(build/\S+\.html)`", page))
    assert printed["query"].count("gaps between its words") == 6
    assert list(uidiff.diff("build/word-gaps", "build/narrower").items.cells) == ["word_spacing/hard"]
    assert uidiff.open("build/word-gaps").hash in printed["reproduce"]
