"""The commands that look into builds."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

import uidiff
from uidiff.cli.options import Build


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def query(
    build: Build,
    sql: Annotated[str, typer.Argument(metavar="SQL", help="A DuckDB query over items, edits, pages and rejects.")],
    format: Annotated[Format, typer.Option(case_sensitive=False)] = Format.TABLE,
) -> None:
    """Run SQL over a build's tables."""
    from uidiff.cli.tables import print_table
    from uidiff.publish.results import write_csv, write_json

    columns, rows = uidiff.open(build).stream(sql)
    {Format.TABLE: print_table, Format.CSV: write_csv, Format.JSON: write_json}[format](columns, rows, sys.stdout)


COMMANDS = (query,)
