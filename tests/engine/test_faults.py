"""Real compiles, interrupted in real ways."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import suppress

import psutil
import pytest

import uidiff
from kit import SMALL, command


def heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell makes its background jobs ignore it


class Compile:
    """A compile with a cache of its own, watched from outside."""

    def __init__(self, folder, *arguments):
        self.cache, self.out = folder / "cache", folder / "out" / "build"
        arguments = command("compile", "diffspot", "--out", self.out, "--workers", 1, *arguments, overrides=SMALL)
        environment = os.environ | {"UIDIFF_CACHE": str(self.cache)}
        self.process = subprocess.Popen(
            arguments, env=environment, preexec_fn=heed_ctrl_c, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        self.family = set()

    def attempts(self):
        return [path for path in self.cache.glob("entries/attempts/*/*") if not path.name.startswith(".")]

    def wait_for_attempts(self, count):
        while len(self.attempts()) < count:
            assert self.process.poll() is None, self.process.communicate()
            time.sleep(0.01)
        self.family |= set(psutil.Process(self.process.pid).children(recursive=True))

    def finish(self):
        _, self.errors = self.process.communicate(timeout=300)
        for survivor in psutil.wait_procs(self.family, timeout=3)[1]:
            with suppress(psutil.NoSuchProcess):
                assert survivor.status() == psutil.STATUS_ZOMBIE, survivor
        return self.process.returncode


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_compile_harms_nothing_and_the_next_goes_on(tmp_path, small_build, stop):
    shutil.copytree(small_build.path, tmp_path / "out" / "build")
    first = Compile(tmp_path)
    first.wait_for_attempts(2)
    first.process.send_signal(stop)
    assert first.finish() != 0
    assert b"Traceback" not in first.errors
    assert uidiff.verify(first.out, digests=True).ok

    done = {path: path.stat().st_ino for path in first.attempts()}
    assert Compile(tmp_path).finish() == 0
    assert uidiff.open(first.out).hash == small_build.hash
    assert all(path.stat().st_ino == inode for path, inode in done.items())
    assert [path.name for path in first.out.parent.iterdir()] == ["build"]


@pytest.mark.parametrize("victim", ["--remote-debugging-pipe", "uidiff.engine.worker"])
def test_a_killed_browser_or_worker_changes_nothing(tmp_path, small_build, victim):
    running = Compile(tmp_path)
    running.wait_for_attempts(2)
    family = (each for each in psutil.process_iter(["cmdline"]) if each in running.family)
    lines = {each: " ".join(each.info["cmdline"] or ()) for each in family}
    next(each for each, line in lines.items() if victim in line and "--type=" not in line).kill()
    assert running.finish() == 0, running.errors
    assert uidiff.open(running.out).hash == small_build.hash


def test_two_compiles_share_a_cache_and_an_out_folder_and_damage_is_mended(tmp_path, small_build):
    both = [Compile(tmp_path), Compile(tmp_path)]
    assert [each.finish() for each in both] == [0, 0]
    assert uidiff.verify(both[0].out, digests=True).ok

    entry, image = both[0].attempts()[0], next(both[0].cache.glob("blobs/*/*.png"))
    for path in (entry, image, *both[0].cache.glob("blobs/*/*.css")):
        path.write_bytes(path.read_bytes()[:-9])
    again = Compile(tmp_path)
    assert again.finish() == 0, again.errors
    assert uidiff.open(again.out).hash == small_build.hash
    assert uidiff.verify(again.out, digests=True).ok


@pytest.mark.parametrize("full", ["cache", "out"])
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
