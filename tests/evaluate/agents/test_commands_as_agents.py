import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from PIL import Image

import agent_kit
from agent_kit import PAGE, command, run_toy, running, sit, stray, wait_until
from uidiff.api import agent_runs
from uidiff.evaluate.agents.chains import folder_of
from uidiff.evaluate.agents.command import redacted_command
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.evaluate.verdicts import Failure

BOTH_WAYS = pytest.mark.parametrize("sandbox", ["bubblewrap", "none"])
APPEND = "cat TASK.md >> index.html"


class Threads(ThreadPoolExecutor):
    """In place of workers, which are slow to start, and whose browsers these turns do not use."""

    def __init__(self, sitting, size, *_, **__):
        super().__init__(size)
        self.size, self.submit = size, partial(super().submit, sitting, None)

    def __class_getitem__(cls, _):
        return cls


@pytest.fixture(autouse=True)
def in_threads(monkeypatch):
    monkeypatch.setattr(agent_runs, "LocalPool", Threads)


def added(run, id, turn, repeat=1):
    return (folder_of(run, id, repeat, turn) / "index.html").read_bytes().removeprefix(PAGE).decode()


@BOTH_WAYS
def test_an_agent_ends_with_all_that_it_started(tmp_path, sandbox):
    child = stray()
    answer, _, log = sit(None, tmp_path, command(f"(setsid {child} &); {APPEND}; echo bye >&2", SandboxConfig(sandbox)))
    assert (answer.failure, log, added(tmp_path, "a", 1)) == (None, "bye\n", "Turn 1 of a.")
    assert not running(child)


@BOTH_WAYS
def test_time_runs_out(tmp_path, sandbox):
    child = stray()
    answer, kept, _ = sit(None, tmp_path, command(f"(setsid {child} &); {child}", SandboxConfig(sandbox), seconds=0.5))
    assert answer.failure[0] is Failure.TIMED_OUT
    assert not running(child) and not kept.exists() and kept.with_suffix(".failed").is_dir()


def test_an_error_is_told_with_its_last_line_and_a_long_log_keeps_both_ends(tmp_path):
    answer, _, log = sit(None, tmp_path, command("echo first; yes | head -c 9000000; no-such-agent"))
    assert answer.failure[0] is Failure.AGENT_FAILED
    assert "status 127" in answer.error and "no-such-agent" in answer.error and "--mount" in answer.error
    assert log.startswith("first\n") and log.endswith("not found\n") and "left out" in log and len(log) < 2**21 + 100


@BOTH_WAYS
def test_render_draws_the_folder_and_its_screenshots_are_no_part_of_the_answer(worker, tmp_path, sandbox):
    flawed = b"<img src='https://elsewhere.invalid/a.png'><script>missing()</script>"
    line = "mkdir sub; cd sub; render && render other.html --widths 320,500 && cp ../.renders/1-400x300.png ../mine.png"
    answer, kept, log = sit(worker, tmp_path, command(line, SandboxConfig(sandbox)), more={"other.html": flawed})
    first, second = log.split("Renders left: 29.\n")
    assert first.endswith("height: 900 px\n  console errors: none\n  outside requests, which are blocked: none\n")
    assert all(words in second for words in ("2-320x300.png", "2-500x300.png", "missing is not", "elsewhere.invalid"))
    picture = Image.open(io.BytesIO((kept / "mine.png").read_bytes())).convert("RGB")
    assert (picture.size, picture.getpixel((200, 800))) == ((400, 900), (0, 0, 255))
    assert answer.error is None and not (kept / ".renders").exists()


@BOTH_WAYS
@pytest.mark.parametrize("has_profiles", [False, True])
def test_a_login_shell_finds_render(tmp_path, sandbox, has_profiles):
    (home := tmp_path / "home").mkdir()
    (shared := tmp_path / "dotfile").write_text("PATH=/usr/bin:/bin")
    if has_profiles:
        (home / ".bash_profile").write_text("PATH=/usr/bin:/bin; echo own profile")
        (home / ".profile").symlink_to(shared)
    line = "bash -lc 'render --help' && sh -lc 'render --help'"
    answer, _, log = sit(None, tmp_path / "out", command(line, SandboxConfig(sandbox, home=home)))
    assert (answer.failure, log.count("usage: render"), "own profile" in log) == (None, 2, has_profiles)
    assert shared.read_text() == "PATH=/usr/bin:/bin"


def test_render_keeps_to_the_folder_and_to_its_budget(worker, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "golden.html").write_text("golden")
    calls = [
        *("--widths 100", "--widths 400 500 600 700 800", "../golden.html", f"file://{outside}/golden.html"),
        *("//elsewhere.invalid/", "'http://[host]/'", "link.html", "linked/golden.html", "", ""),
    ]
    links = f"ln -s {outside}/golden.html link.html; ln -s {outside} linked; ln -s {outside} .renders"
    line = f"{links}; " + "; ".join(f"render {call} 2>&1 | tail -1" for call in calls)
    said = sit(worker, tmp_path, command(line, renders=3))[2].splitlines()
    expected = [*["at most 4 widths"] * 2, *["inside the work folder"] * 4, *["serves no link"] * 2, "Error", "used up"]
    assert [words in each for words, each in zip(expected, said, strict=True)] == [True] * 10
    assert [each.name for each in outside.iterdir()] == ["golden.html"]


def test_render_can_be_withheld(tmp_path):
    assert "render: command not found" in sit(None, tmp_path, command("render", renders=0))[2]


def test_a_failed_turn_is_tried_again_and_so_are_those_that_went_on_without_it(tmp_path):
    out, line = tmp_path / "run", f"{APPEND}; ! grep -q 'Turn 2 of a' TASK.md"
    first = run_toy(out, command(line))
    assert (first.selected, first.failures, first.stopped) == (6, {Failure.AGENT_FAILED: 1}, None)
    assert added(out, "a", 3) == "Turn 1 of a.Turn 3 of a."
    second = run_toy(out, command(APPEND))
    assert (second.reused, second.unanswered, len(list(second.run.attempts()))) == (5, 0, 8)
    assert added(out, "a", 3) == "Turn 1 of a.Turn 2 of a.Turn 3 of a."
    assert not list(out.glob("work/*/*/*.failed"))


def test_an_answer_whose_folder_was_overwritten_is_done_again(tmp_path):
    out = tmp_path / "run"
    run_toy(out, command(APPEND), ids="a")
    folder_of(out, "a", 1, 2).rename(tmp_path / "moved")
    run_toy(out, command(f"{APPEND}; ! grep -q 'Turn 2 of a' TASK.md"), ids="a")
    run_toy(out, command(APPEND), ids="a")
    assert added(out, "a", 3) == "Turn 1 of a.Turn 2 of a.Turn 3 of a."


def test_independent_turns_and_repeats_start_afresh_and_a_deleted_one_is_done_again(tmp_path):
    options = {"ids": "a", "turns": 2, "mode": "independent", "repeats": 2}
    assert run_toy(tmp_path, command(APPEND), workers=2, **options).selected == 4
    folder_of(tmp_path, "a", 2, 2).rename(tmp_path / "moved")
    assert run_toy(tmp_path, command(APPEND), **options).reused == 3
    assert added(tmp_path, "a", 2, repeat=2) == "Turn 2 of a."


def test_turns_in_which_nothing_was_changed_are_counted(tmp_path):
    outcomes = [run_toy(tmp_path / str(n), command(line), turns=1) for n, line in enumerate(("true", APPEND))]
    assert [(each.unanswered, each.untouched) for each in outcomes] == [(0, 2), (0, 0)]


def test_three_failures_in_a_row_stop_the_run(tmp_path):
    outcome = run_toy(tmp_path, command("false"))
    assert outcome.failures == {Failure.AGENT_FAILED: 3, Failure.MISSING: 3}
    assert outcome.stopped == "3 turns failed in a row"


@pytest.mark.parametrize("sandbox", ["bubblewrap", pytest.param("none", marks=pytest.mark.long)])
def test_agents_die_with_uidiff_and_the_run_goes_on_at_that_turn(tmp_path, monkeypatch, sandbox):
    monkeypatch.setenv("PYTHONPATH", str(Path(agent_kit.__file__).parent))
    child, out = stray(), tmp_path / "run"
    line = f"{APPEND}; if grep -q 'Turn 2' TASK.md; then (setsid {child} &); {child}; fi"
    with subprocess.Popen([sys.executable, agent_kit.__file__, out, line, sandbox]) as killed:
        try:
            wait_until(lambda: len(running(child)) == 2)
        finally:
            killed.kill()
    wait_until(lambda: not running(child))
    outcome = run_toy(out, command(APPEND), ids="a")
    assert (outcome.reused, outcome.unanswered, len(list(outcome.run.attempts()))) == (1, 0, 3)
    assert added(out, "a", 3) == "Turn 1 of a.Turn 2 of a.Turn 3 of a."


@pytest.mark.parametrize(
    ("line", "recorded"),
    [
        ("coder --auth made-up-value-of-a-key", "coder --auth ***"),
        ("API_KEY=abcdef0123456789 coder --token 'abcdef0123456789'", "API_KEY=*** coder --token '***'"),
        ("coder sk-abcdefghijklmnop --url http://me:word@localhost/v1", "coder *** --url http://***@localhost/v1"),
        ('coder --max-tokens 100000 --key "$MADE_UP_KEY" --model some-model-2', None),
    ],
)
def test_a_recorded_command_holds_no_key(monkeypatch, line, recorded):
    monkeypatch.setenv("MADE_UP_KEY", "made-up-value-of-a-key")
    assert redacted_command(line) == (recorded or line)
