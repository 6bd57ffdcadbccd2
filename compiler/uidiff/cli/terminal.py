"""Tables and progress bars for a terminal."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import TextIO

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TextColumn
from rich.table import Table
from rich.text import Text

_MOST_ROWS = 1_000
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")

_SECONDS_BETWEEN_LINES = 20


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], to: TextIO) -> None:
    shown = list(islice(rows, _MOST_ROWS + 1))
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for number, name in enumerate(columns):
        numeric = any(isinstance(row[number], int | float) for row in shown)
        table.add_column(_cell(name), justify="right" if numeric else "left", overflow="fold")
    for row in shown[:_MOST_ROWS]:
        table.add_row(*map(_cell, row))
    # In a pipe there is no width to fit, and a folded cell would defeat grep.
    Console(file=to, width=None if to.isatty() else 100_000).print(table)
    if len(shown) > _MOST_ROWS:
        print(f"Only the first {_MOST_ROWS:,} rows are shown. Use --format csv or json for all of them.", file=to)


def harmless(value: object) -> str:
    """Text from pages and manifests is never terminal codes."""
    return _CONTROL.sub(lambda code: repr(code[0])[1:-1], str(value))


def shown_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _cell(value: object) -> Text:
    """Nor is it markup."""
    return Text("" if value is None else harmless(value))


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
