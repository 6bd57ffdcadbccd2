"""The commands that look into builds."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import uidiff
from uidiff.cli.building import AsJson
from uidiff.cli.options import Build, say


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def query(
    build: Build,
    sql: Annotated[
        str | None, typer.Argument(metavar="[SQL]", help="A DuckDB query. Without one, the tables are listed.")
    ] = None,
    format: Annotated[Format, typer.Option(case_sensitive=False)] = Format.TABLE,
    runs: Annotated[
        list[Path] | None, typer.Option("--run", metavar="RUN", help="Add this run's answers and verdicts as tables.")
    ] = None,
) -> None:
    """Run SQL over a build's tables, or list them with their columns."""
    from uidiff.cli.listings import print_tables
    from uidiff.cli.terminal import print_table
    from uidiff.publish.results import write_csv, write_json

    opened = uidiff.open(build)
    if runs:
        from uidiff.api.scoring import attach_runs

        attach_runs(opened, runs, say)
    write = {Format.TABLE: print_table, Format.CSV: write_csv, Format.JSON: write_json}[format]
    if sql is not None:
        write(*opened.stream(sql), sys.stdout)
    elif format is Format.TABLE:
        print_tables(opened)
    else:
        columns = ((table, *column) for table, types in opened.tables().items() for column in types.items())
        write(["table", "column", "type"], columns, sys.stdout)


def diff(
    first: Annotated[Path, typer.Argument(metavar="BUILD", help="The earlier build, or its manifest.json.")],
    second: Annotated[Path, typer.Argument(metavar="BUILD", help="The later one.")],
    as_json: AsJson = False,
) -> None:
    """Say which items changed between two builds, and whether spec, pages or environment caused it."""
    from uidiff.cli.differences import print_difference

    difference = uidiff.diff(first, second)
    if as_json:
        print(json.dumps(difference.to_json(), indent=2))
    else:
        print_difference(difference)


COMMANDS = (query, diff)
