import os
import socket
from types import SimpleNamespace

import pytest

from agent_kit import OFFLINE, command, sit
from uidiff.api.options import sandbox_of
from uidiff.core.errors import InputError, MachineError
from uidiff.core.files import write_files
from uidiff.core.paths import PACKAGE
from uidiff.evaluate.sandbox import bubblewrap, copying
from uidiff.evaluate.sandbox.box import require_sandbox
from uidiff.evaluate.sandbox.config import SandboxConfig

GOLDEN = b"the golden page"


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A folder in which an agent's files lie among all that it must not see."""
    root = tmp_path / "project"
    secret = [
        *("build/blobs/a.html", "run/work/index.html", "pages/a.html", "pages.parquet", "own/a", "cache/a", "pins/a"),
        *("older/build/manifest.json", "older/build/items.parquet", "oracle/run.json", "oracle/answers.jsonl"),
        *("venv/uidiff/corpus/a.py", "venv/uidiff/tracks/a.py"),
    ]
    write_files(root, dict.fromkeys(secret, GOLDEN) | {"agent/my-agent": b"#!/bin/sh\necho at work\n"})
    monkeypatch.setenv("UIDIFF_CACHE", str(root / "cache"))
    monkeypatch.setenv("UIDIFF_PINS", str(root / "pins"))
    return root


def confined(project, **options):
    sources = [{"folder": str(project / "pages")}, {"parquet": str(project / "pages.parquet")}]
    spec = {"corpus": {"sources": sources}, "tasks": {"own": {"solution": str(project / "own"), "page": "/"}}}
    build = SimpleNamespace(path=project / "build", manifest=SimpleNamespace(spec=spec))
    return sandbox_of(build, project / "run", **options)


def printed(tmp_path, line, sandbox_config=OFFLINE):
    return sit(None, tmp_path / "out", command(line, sandbox_config))[2]


def test_a_mount_or_a_home_above_the_answers_shows_none_of_them(tmp_path, project):
    line = f"{project}/agent/my-agent; ~/agent/my-agent; grep -rs 'golden page' {project} ~ | wc -l"
    assert printed(tmp_path, line, confined(project, mounts=[project], home=project)) == "at work\nat work\n0\n"
    assert printed(tmp_path, f"grep -rs 'golden page' {project} | wc -l", confined(project, sandbox="none")) == "13\n"


def test_the_package_is_hidden_under_a_mount_and_out_of_sight_without_one(tmp_path, project):
    line = f"ls -A {PACKAGE} && echo empty; python3 -c 'import uidiff.api'"
    mounted = printed(tmp_path, line, confined(project, mounts=[PACKAGE.parent]))
    assert mounted.startswith("empty\n") and "No module named" in mounted
    assert printed(tmp_path, f"ls -d {PACKAGE} {project} 2>/dev/null | wc -l") == "0\n"


def test_a_mounted_link_on_the_path_is_a_command(tmp_path, project, monkeypatch):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "helper").symlink_to(project / "agent" / "my-agent")
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    assert printed(tmp_path, "helper", confined(project, mounts=[tmp_path / "bin" / "helper"])) == "at work\n"


def test_only_the_work_folder_the_home_and_tmp_can_be_written(tmp_path, project):
    line = f"for place in . ~ /tmp / /usr /etc /dev {project}/agent; do [ -w $place ] && echo $place; done"
    assert printed(tmp_path, line, confined(project, mounts=[project])).split() == [".", "/agent/home", "/tmp"]


@pytest.mark.parametrize("sandbox", ["bubblewrap", "none"])
def test_the_environment_is_clean_and_a_passed_key_stays_out_of_the_log(tmp_path, project, monkeypatch, sandbox):
    monkeypatch.setenv("PASSED_KEY", "made-up-key-0123456789")
    monkeypatch.setenv("OTHER", "private")
    monkeypatch.setenv("HTTPS_PROXY", "http://me:private@proxy.invalid")
    log = printed(tmp_path, "echo ${#PASSED_KEY}; ls -A ~; env", confined(project, env=["PASSED_KEY"], sandbox=sandbox))
    assert log.startswith("22\n") and "PASSED_KEY=***\n" in log
    assert not any(word in log for word in ("private", "UIDIFF", str(tmp_path)))


def test_the_network_is_on_unless_it_is_turned_off(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        line = f"python3 -S -c 'import socket; print(socket.socket().connect_ex({server.getsockname()}))'"
        line = line.replace("'127.0.0.1'", '"127.0.0.1"')
        assert printed(tmp_path, line, SandboxConfig()) == "0\n"
        assert printed(tmp_path, line, OFFLINE) == "111\n"


def test_uidiffs_own_python_stands_in_where_the_system_has_none(tmp_path, monkeypatch):
    monkeypatch.setattr(bubblewrap, "_SYSTEM_PYTHONS", ())
    monkeypatch.setattr(bubblewrap, "python", bubblewrap.python.__wrapped__)
    line = 'pwd; python3 -c \'import sqlite3; print(sqlite3.connect(":memory:").execute("SELECT 6").fetchone())\''
    assert printed(tmp_path, line) == "/task\n(6,)\n"


def test_a_bubblewrap_that_cannot_run_is_a_fault_of_the_machine(tmp_path, monkeypatch):
    write_files(tmp_path, {"bwrap": b"#!/bin/sh\necho no permission to make a namespace >&2; exit 1\n"})
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MachineError, match=r"no permission.*--sandbox none"):
        require_sandbox(SandboxConfig())
    require_sandbox(SandboxConfig("none"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sandbox": "docker"}, "no --sandbox"),
        ({"sandbox": "none", "network": False}, "Only the sandbox"),
        ({"env": ["KEY=made-up-value"]}, "with no value"),
        ({"env": ["NEVER_SET_ANYWHERE"]}, "NEVER_SET_ANYWHERE is not"),
        ({"mounts": ["nowhere"]}, "There is no"),
        ({"mounts": ["build/blobs"]}, "no agent may see"),
        ({"mounts": ["oracle"]}, "no agent may see"),
        ({"mounts": ["oracle/work"]}, "no agent may see"),
        ({"mounts": ["/"]}, "would cover"),
        ({"home": "agent/my-agent"}, "is a file"),
    ],
)
def test_bad_options_are_refused(project, monkeypatch, options, message):
    monkeypatch.chdir(project)
    (project / "oracle" / "work").mkdir()
    with pytest.raises(InputError, match=message) as caught:
        confined(project, **options)
    assert "made-up-value" not in str(caught.value)


def test_no_one_file_can_fill_the_disk(tmp_path):
    assert printed(tmp_path, "(truncate -s 3G /tmp/log) 2>/dev/null; stat -c %s /tmp/log").split()[-1] == "0"
    assert printed(tmp_path, "truncate -s 2G /tmp/log; stat -c %s /tmp/log") == f"{2**31}\n"


def test_what_is_kept_of_a_folder(tmp_path):
    (tmp_path / "outside").write_bytes(GOLDEN)
    line = f"mkfifo pipe; ln -s {tmp_path}/outside out; ln -s /task/index.html in; touch tool $'\\xff'; chmod +x tool"
    answer, kept, _ = sit(None, tmp_path / "out", command(line))
    assert answer.error is None
    assert sorted(each.name for each in kept.iterdir()) == ["TASK.md", "in", "index.html", "out", "shot.png", "tool"]
    assert (kept / "out").is_symlink() and os.access(kept / "tool", os.X_OK)
    assert (kept / "in").read_bytes() == (kept / "index.html").read_bytes()


@pytest.mark.parametrize("line", ["truncate -s 2G huge", "mkdir -p $(printf 'a/%.0s' {1..1500})"])
def test_a_folder_past_the_limits_fails_its_turn_and_is_cleared_away(tmp_path, monkeypatch, line):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(copying.tempfile, "tempdir", str(scratch))
    answer, kept, _ = sit(None, tmp_path / "out", command(line))
    assert "over 2 GiB" in answer.error and not kept.exists() and not any(scratch.iterdir())
