"""Tables for a terminal."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import TextIO

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

_MOST_ROWS = 1_000
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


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
