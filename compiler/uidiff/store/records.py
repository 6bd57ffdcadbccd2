"""An item with everything that belongs to it, read in batches."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from more_itertools import chunked

from uidiff.store.build import Build
from uidiff.store.tables import Row

SAFE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,199}")
"""An id that can be the name of a file."""


@dataclass(frozen=True)
class Record:
    item: Row
    edits: list[Row]
    page: Row


def records(build: Build) -> Iterator[Record]:
    """In order of id."""
    for items in chunked(build.rows("items"), 2_000):
        edits = defaultdict(list)
        for edit in _matching(build, "edits", "item_id", [item["id"] for item in items]):
            edits[edit["item_id"]].append(edit)
        pages = {page["id"]: page for page in _matching(build, "pages", "id", [item["page_id"] for item in items])}
        yield from (Record(item, edits[item["id"]], pages[item["page_id"]]) for item in items)


def _matching(build: Build, table: str, column: str, values: list[str]) -> list[Row]:
    found = build.sql(f"SELECT * FROM {table} WHERE {column} IN (SELECT unnest(?)) ORDER BY 1, 2, 3", [values])
    return [dict(zip(found.columns, row, strict=True)) for row in found.fetchall()]
