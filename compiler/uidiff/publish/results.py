"""Query results as CSV and JSON."""

import csv
import json
import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import TextIO

Rows = Iterable[Sequence[object]]
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@]")
_PLAIN_NUMBER = re.compile(r"-?\d+(\.\d+)?(px|em|%)?")


def write_csv(columns: Sequence[str], rows: Rows, to: TextIO) -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    writer = csv.writer(to)
    writer.writerow(map(_inert, columns))
    writer.writerows(map(_inert, row) for row in rows)


def write_json(columns: Sequence[str], rows: Rows, to: TextIO) -> None:
    """An array of objects. A repeated column name gets a number, so that no value is lost."""
    keys: list[str] = []
    for column in columns:
        keys.append(
            next(key for key in (column, *(f"{column}_{n}" for n in range(1, len(columns)))) if key not in keys)
        )
    to.write("[")
    for number, row in enumerate(rows):
        record = dict(zip(keys, map(_plain, row), strict=True))
        to.write(("," if number else "") + "\n" + json.dumps(record, ensure_ascii=False, default=str))
    to.write("\n]\n")


def _plain(value: object) -> object:
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value


def _inert(value: object) -> object:
    if isinstance(value, list | dict):
        return json.dumps(_plain(value), ensure_ascii=False, default=str)
    risky = isinstance(value, str) and _FORMULA.match(value) and not _PLAIN_NUMBER.fullmatch(value)
    return f"'{value}" if risky else value
