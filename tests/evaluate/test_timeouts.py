"""Whose fault a time-out is, and what becomes of its verdict."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from scoring_kit import idle_machine
from uidiff.browser import retry
from uidiff.browser.chromium import BrowserFault
from uidiff.browser.retry import retried
from uidiff.core.errors import MachineError
from uidiff.core.viewport import Viewport
from uidiff.engine.pool import WorkerDied
from uidiff.evaluate.score_workers import ScoreWorker, _after_loss
from uidiff.evaluate.scoring import ReplyScorer, ScoreJob, Submission
from uidiff.evaluate.verdicts import Failure, Verdict

SPINNING = {"index.html": b"<script>for (;;);</script>"}


def loader(live, pages):
    """Loads the next of `pages`, and says whether it came."""

    def load():
        page = pages.pop(0)
        try:
            with live.visit(page, Viewport(100, 100), seconds=0.3 if page is SPINNING else 120) as visit:
                return visit.open() == 200
        except BrowserFault:
            return False

    return load


def test_a_time_out_that_does_not_come_again_costs_nothing(worker, monkeypatch):
    idle_machine(monkeypatch)
    assert retried(worker.live, loader(worker.live, [SPINNING, {"index.html": b"Quick"}]), bool)
    assert worker.live.faults == []


def test_an_answer_is_not_blamed_where_the_control_times_out_too(worker, monkeypatch):
    idle_machine(monkeypatch)
    monkeypatch.setattr(retry, "_CONTROL_SECONDS", (0.001, 0.001))
    monkeypatch.setattr(retry, "_CONTROLS", 0)
    with pytest.raises(MachineError, match=r"too busy.*not to blame"):
        retried(worker.live, loader(worker.live, [SPINNING]), bool)


class _Accepting(ReplyScorer):
    def score_reply(self, record, reply, context):
        return Verdict("item", 1.0)


def test_an_answer_is_blamed_for_dead_workers_only_alone_and_after_a_control(worker, monkeypatch):
    idle_machine(monkeypatch)

    def failure(size, *deaths):
        dies = iter(deaths)

        def submit(job):
            if next(dies):
                raise WorkerDied
            (future := Future()).set_result(ScoreWorker(_Accepting(), None, None)(worker, job))
            return future

        job = ScoreJob(SimpleNamespace(item={"id": "item"}), 1, [Submission()])
        return _after_loss(SimpleNamespace(size=size, submit=submit), job)[0].failure

    assert (failure(2, False), failure(2, True, False)) == (None, Failure.BROKEN)
    with pytest.raises(MachineError, match="no answer is blamed"):
        failure(1, True)
    monkeypatch.setattr(retry, "_CONTROLS", 0)
    with pytest.raises(MachineError, match="not to blame"):
        failure(1, False)


PAUSED = """
import os, signal
from uidiff.browser import retry
from uidiff.browser.live import Fault, LiveBrowser

def work():
    os.kill(os.getpid(), signal.SIGSTOP)
    live.faults.append(Fault("timed out", 90))

retry._PAUSE_SECONDS = 0.25
retry.retried(live := LiveBrowser(), work, bool)
"""


def test_an_answer_is_not_blamed_for_a_pause_that_has_ended():
    with subprocess.Popen([sys.executable, "-c", PAUSED], stderr=subprocess.PIPE, text=True) as scorer:
        tries = 0
        while os.waitid(os.P_PID, scorer.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT).si_code == os.CLD_STOPPED:
            time.sleep(0.3)
            scorer.send_signal(signal.SIGCONT)
            tries += 1
        assert "uidiff was paused" in scorer.stderr.read()
    assert tries == 4
