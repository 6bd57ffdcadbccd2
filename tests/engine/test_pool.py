import os
from pathlib import Path

import psutil
import pytest

import kit
from uidiff.core.errors import InputError
from uidiff.engine.pool import LocalPool, WorkerDied, worker_count


def test_a_task_that_kills_its_worker_costs_only_itself_unless_all_do(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(kit.__file__).parent), prepend=os.pathsep)
    with LocalPool(kit.echo_or_die, 1, tmp_path, "", lost="lost") as pool:
        assert [pool.submit(task).result() for task in ("die", "a", "die", "die")] == ["lost", "a", "lost", "lost"]
        with pytest.raises(WorkerDied):
            pool.submit("die").result()


def test_a_worker_is_replaced_after_its_most_tasks(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(kit.__file__).parent), prepend=os.pathsep)
    with LocalPool(kit.process_id, 1, tmp_path, "", most_tasks=2) as pool:
        first, second, third = (pool.submit(None).result() for _ in range(3))
    assert first == second != third and not psutil.pid_exists(first)


def test_the_number_of_workers_comes_from_the_flag_and_then_the_environment(monkeypatch):
    monkeypatch.setenv("UIDIFF_WORKERS", "7")
    assert (worker_count(None), worker_count(3)) == (7, 3)
    monkeypatch.setenv("UIDIFF_WORKERS", "many")
    with pytest.raises(InputError, match="UIDIFF_WORKERS is many"):
        worker_count(None)
