"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TextColumn

_SECONDS_BETWEEN_LINES = 20


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), TextColumn("{task.fields[status]}")
    tasks: dict[str, TaskID] = {}
    last_line = time.monotonic()

    with Progress(*columns, console=console, disable=not console.is_terminal, refresh_per_second=4) as bar:

        def report(stage: str, done: int, total: int) -> None:
            nonlocal last_line
            if stage not in tasks:
                tasks[stage] = bar.add_task(stage, total=total, status="")
            bar.update(tasks[stage], completed=done)
            task = bar.tasks[tasks[stage]]
            status = f"{done:,}/{total:,}"
            if task.speed:
                status += f", {task.speed:.1f} items/s, {timedelta(seconds=round((total - done) / task.speed))} left"
            bar.update(tasks[stage], status=status)
            if not console.is_terminal and (done == total or time.monotonic() - last_line > _SECONDS_BETWEEN_LINES):
                last_line = time.monotonic()
                print(stage, status, file=sys.stderr, flush=True)

        yield report
