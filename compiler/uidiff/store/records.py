"""An item with everything that belongs to it, read in batches."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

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
    rows: Mapping[str, list[Row]] = field(default_factory=dict)
    """Its rows in each of the track's other tables that has an `item_id`, in order of the first three columns."""


def records(build: Build) -> Iterator[Record]:
    """In order of id."""
    tables = [name for name, table in build.manifest.tables.items() if "item_id" in table.hashed]
    for items in chunked(build.rows("items"), 2_000):
        rows = {name: _by_item(build, name, [item["id"] for item in items]) for name in tables}
        edits = rows.pop("edits", defaultdict(list))
        pages = {page["id"]: page for page in _matching(build, "pages", "id", [item["page_id"] for item in items])}
        for item in items:
            own = {name: found[item["id"]] for name, found in rows.items()}
            yield Record(item, edits[item["id"]], pages[item["page_id"]], own)


def _by_item(build: Build, table: str, ids: list[str]) -> defaultdict[str, list[Row]]:
    found = defaultdict(list)
    for row in _matching(build, table, "item_id", ids):
        found[row["item_id"]].append(row)
    return found


def _matching(build: Build, table: str, column: str, values: list[str]) -> list[Row]:
    quoted = table.replace('"', '""')
    found = build.sql(f'SELECT * FROM "{quoted}" WHERE {column} IN (SELECT unnest(?)) ORDER BY 1, 2, 3', [values])
    return [dict(zip(found.columns, row, strict=True)) for row in found.fetchall()]
