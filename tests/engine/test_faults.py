"""Real compiles, interrupted in real ways."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil
import pytest

import uidiff
from kit import SCREEN, SMALL, command, diffspot
from uidiff.corpus.listing import list_pages
from uidiff.engine.contracts import Job
from uidiff.engine.selection_state import SelectionState
from uidiff.engine.work import TRIES, Work
from uidiff.store.build import blob_problems, table_problems
from uidiff.tracks.spot.generate import SpotGenerator

TWO = ("operators={color: [opacity]}", "tiers=[easy]", "quota={per_cell: 1, no_diff: 1}")
"""For tests that need no time in which to interrupt a compile."""


def heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell makes its background jobs ignore it


def is_whole(folder):
    build = uidiff.open(folder)
    return not [*table_problems(build), *blob_problems(build)]


class Compile:
    """A compile with a cache of its own, watched from outside."""

    def __init__(self, folder, *arguments, overrides=SMALL):
        self.cache, self.out = folder / "cache", folder / "out" / "build"
        arguments = command("compile", "diffspot", "--out", self.out, "--workers", 1, *arguments, overrides=overrides)
        environment = os.environ | {"UIDIFF_CACHE": str(self.cache)}
        self.process = subprocess.Popen(
            arguments, env=environment, preexec_fn=heed_ctrl_c, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        self.family = set()

    def attempts(self):
        return [path for path in self.cache.glob("entries/attempts/*/*") if not path.name.startswith(".")]

    def has_a_worker(self):
        with suppress(psutil.Error):
            return any("uidiff.engine.worker" in each.cmdline() for each in psutil.Process(self.process.pid).children())

    def wait_for_attempts(self, count):
        """With 0, until it has started its first worker."""
        while len(self.attempts()) < count or not self.has_a_worker():
            assert self.process.poll() is None, self.process.communicate()
            time.sleep(0.01)
        self.family |= set(psutil.Process(self.process.pid).children(recursive=True))

    def finish(self):
        _, self.errors = self.process.communicate(timeout=300)
        for survivor in psutil.wait_procs(self.family, timeout=3)[1]:
            with suppress(psutil.NoSuchProcess):
                assert survivor.status() == psutil.STATUS_ZOMBIE, survivor
        return self.process.returncode


def test_a_stopped_compile_harms_nothing_and_the_next_goes_on(tmp_path, small_build):
    shutil.copytree(small_build.path, tmp_path / "out" / "build")
    done = {}
    for stop, attempts in ((signal.SIGKILL, 0), (signal.SIGINT, 2), (signal.SIGKILL, 5)):
        first = Compile(tmp_path)
        first.wait_for_attempts(attempts)
        first.process.send_signal(stop)
        assert first.finish() != 0
        assert b"Traceback" not in first.errors
        assert is_whole(first.out)
        done = {path: path.stat().st_ino for path in first.attempts()} | done

    assert Compile(tmp_path).finish() == 0
    assert uidiff.open(first.out).hash == small_build.hash
    assert all(path.stat().st_ino == inode for path, inode in done.items())
    assert [path.name for path in first.out.parent.iterdir()] == ["build"]


def test_a_kill_at_any_write_leaves_the_old_build_or_the_new_one_whole(tmp_path, small_build):
    out = tmp_path / "out" / "build"
    old = uidiff.compile("diffspot", overrides=SMALL, out=out, limit=2)
    trial = [sys.executable, Path(__file__).with_name("kill_trial.py"), out, *SMALL]
    result = subprocess.run(trial, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stderr
    left = Counter(result.stdout.splitlines())
    assert list(left) == [f"{old.hash} 0", f"{small_build.hash} 0"]
    assert left[f"{old.hash} 0"] >= 6
    assert left[f"{small_build.hash} 0"] >= 2
    assert sorted(path.name for path in out.parent.iterdir()) == ["build", f"build.manifest-{old.hash[:12]}.json"]


@pytest.mark.parametrize("stalls", [2, 3])
def test_a_time_out_is_tried_again_and_recorded_only_if_it_stands(worker, stalls):
    spec = diffspot(*SMALL, f"seed={stalls}")
    job = Job(list_pages(spec.corpus, spec.seed).endless(0), 0, "opacity/easy")
    tries = count(1)

    class Stalling(SpotGenerator):
        def attempt(self, worker, page, job):
            if next(tries) <= stalls:
                with worker.renderer.chromium.deadline(0.2):
                    worker.renderer.show("<p>busy</p>", SCREEN).page.evaluate("for (;;);")
            return super().attempt(worker, page, job)

    work = Work(Stalling(spec), SCREEN, "tests")
    outcome = work(worker, job)
    if stalls < TRIES:
        assert outcome.attempt == SpotGenerator(spec).attempt(worker, outcome.page, job)
    else:
        selected = SelectionState(work.generator.cells, (), lambda table, row: None)
        selected.enter(job, outcome, borrowed=False)
        assert (selected.faults, selected.skipped) == (1, {job.ref.source: "timed out"})
        assert work.cached(worker.cache, job) is None


def test_a_killed_browser_or_worker_changes_nothing(tmp_path, small_build):
    running = Compile(tmp_path)
    for attempts, victim in ((1, "--remote-debugging-pipe"), (4, "uidiff.engine.worker")):
        running.wait_for_attempts(attempts)
        family = (each for each in psutil.process_iter(["cmdline"]) if each in running.family)
        lines = {each: " ".join(each.info["cmdline"] or ()) for each in family}
        next(each for each, line in lines.items() if victim in line and "--type=" not in line).kill()
    assert running.finish() == 0, running.errors
    assert uidiff.open(running.out).hash == small_build.hash


def test_two_compiles_share_a_cache_and_an_out_folder_and_damage_is_repaired(tmp_path):
    alone = uidiff.compile("diffspot", overrides=TWO, out=tmp_path / "alone")
    both = [Compile(tmp_path, overrides=TWO), Compile(tmp_path, overrides=TWO)]
    assert [each.finish() for each in both] == [0, 0]
    assert is_whole(both[0].out)

    entry, image = both[0].attempts()[0], next(both[0].cache.glob("blobs/*/*.png"))
    for path in (entry, image, *both[0].cache.glob("blobs/*/*.css")):
        path.write_bytes(path.read_bytes()[:-9])
    assert is_whole(both[0].out)
    again = Compile(tmp_path, overrides=TWO)
    assert again.finish() == 0, again.errors
    assert uidiff.open(again.out).hash == alone.hash
    assert is_whole(again.out)


@pytest.mark.parametrize("full", [pytest.param("cache", marks=pytest.mark.long), "out"])
def test_a_full_disk_is_named_and_the_next_run_finishes(tmp_path, small_build, full):
    """The disk is a small tmpfs in a private mount namespace, which is then made larger."""
    isolated = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*isolated, "true"]).returncode:
        pytest.skip("needs mount namespaces")
    (tmp_path / full).mkdir()
    script = f"""
        mount -t tmpfs -o size=700k tmpfs {full} || exit 9
        "$@"; echo "status $? with $(ls -A out | wc -l) left"
        mount -o remount,size=99m {full} && "$@"
    """
    arguments = [
        *isolated,
        "sh",
        "-c",
        script,
        "sh",
        *command("compile", "diffspot", "--out=out/build", overrides=SMALL),
    ]
    environment = os.environ | ({"UIDIFF_CACHE": str(tmp_path / "cache")} if full == "cache" else {})
    result = subprocess.run(arguments, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "status 4 with 0 left" in result.stdout, result.stderr
    assert "No space left" in result.stderr
    assert "Traceback" not in result.stderr
    assert small_build.hash in result.stdout
