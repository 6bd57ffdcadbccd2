"""Messages, tables and progress bars. Rich is imported when it is needed, so that `check` starts quickly."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from itertools import islice
from pathlib import Path

_MOST_ROWS = 1_000
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")

_SECONDS_BETWEEN_LINES = 20


def say(message: str) -> None:
    """Tell the user something that is no part of the result."""
    print(message, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box, console, table, text

    def cell(value: object) -> text.Text:
        return text.Text("" if value is None else escaped(value))  # never markup

    shown = list(islice(rows, _MOST_ROWS + 1))
    grid = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for number, name in enumerate(columns):
        numeric = any(isinstance(row[number], int | float) for row in shown)
        grid.add_column(cell(name), justify="right" if numeric else "left", overflow="fold")
    for row in shown[:_MOST_ROWS]:
        grid.add_row(*map(cell, row))
    # In a pipe there is no width to fit, and a folded cell would defeat grep.
    console.Console(width=None if sys.stdout.isatty() else 100_000).print(grid)
    if len(shown) > _MOST_ROWS:
        print(f"Only the first {_MOST_ROWS:,} rows are shown. Use --format csv or json for all of them.")


def escaped(value: object) -> str:
    """Text from pages and manifests must not act as terminal codes."""
    return _CONTROL.sub(lambda code: repr(code[0])[1:-1], str(value))


def shown_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskID, TextColumn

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
