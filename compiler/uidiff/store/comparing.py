"""Which items two builds differ in: exactly from their tables, or by the short digests in their manifests."""

import base64
import hashlib
import heapq
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import duckdb

from uidiff.store.build import Build
from uidiff.store.manifest import Manifest, Sketch
from uidiff.store.tables import connect, relation, table_path

MOST_ENTRIES = 50_000
"""600 kB. Up to here a comparison counts; past it, it estimates from the same sample of names on both sides."""
_NAME_BYTES, _CONTENT_BYTES = 6, 3
_ENTRY_BYTES = _NAME_BYTES + _CONTENT_BYTES


class Drift(NamedTuple):
    """From a first set to a second."""

    same: int
    changed: int
    """The same name, with other content."""
    removed: int
    added: int
    exact: bool = True
    """False if the figures are scaled up from a sample."""


def sketch(things: Collection[tuple[str, int]], most: int = MOST_ENTRIES) -> Sketch:
    """`things` are names, each with a digest of its content."""
    entries: Iterable[bytes] = (
        _name_digest(name) + (content % 256**_CONTENT_BYTES).to_bytes(_CONTENT_BYTES) for name, content in things
    )
    return Sketch(count=len(things), entries=base64.b64encode(b"".join(heapq.nsmallest(most, entries))).decode())


def drift(first: Sketch, second: Sketch) -> Drift:
    old, new = _entries(first), _entries(second)
    # A sample says nothing of names above its last, so neither side is read past there.
    ends = [max(entries) for whole, entries in ((first, old), (second, new)) if entries and _is_sample(whole)]
    if ends:
        end = min(ends)
        old, new = ({name: content for name, content in side.items() if name <= end} for side in (old, new))
    shared = old.keys() & new.keys()
    changed, removed = sum(old[name] != new[name] for name in shared), len(old) - len(shared)
    if not ends:
        return Drift(len(shared) - changed, changed, removed, len(new) - len(shared))
    scale = first.count / max(len(old), 1)
    changed = round(changed * scale)
    removed = min(max(round(removed * scale), first.count - second.count), first.count - changed)
    kept = first.count - removed
    return Drift(kept - changed, changed, removed, second.count - kept, exact=False)


def _name_digest(name: str) -> bytes:
    return hashlib.sha256(name.encode(errors="surrogatepass")).digest()[:_NAME_BYTES]


def _is_sample(whole: Sketch) -> bool:
    return len(whole.entries) * 3 // 4 < whole.count * _ENTRY_BYTES


def _entries(whole: Sketch) -> dict[bytes, bytes]:
    data = base64.b64decode(whole.entries)
    starts = range(0, len(data), _ENTRY_BYTES)
    return {data[at : at + _NAME_BYTES]: data[at + _NAME_BYTES : at + _ENTRY_BYTES] for at in starts}


@dataclass(frozen=True)
class ItemChanges:
    drift: Drift
    cells: dict[str, Drift | None]
    """The cells that differ; with their own counts, if both builds' tables were read."""
    columns: dict[str, int] = field(default_factory=dict)
    """For each column, or further table, how many of the changed items differ in it."""


def changes_by_digest(first: Manifest, second: Manifest) -> ItemChanges | None:
    if first.provenance is None or second.provenance is None:
        return None
    old, new = first.provenance.cells, second.provenance.cells
    cells = dict.fromkeys(name for name in sorted(old | new) if old.get(name) != new.get(name))
    return ItemChanges(drift(first.provenance.items, second.provenance.items), cells)


def changes_by_table(first: Build, second: Build) -> ItemChanges:
    with connect() as connection:
        tests = dict(_tests(connection, first, second))
        cell = "coalesce(a.cell, b.cell)" if "cell" in tests else "NULL"
        both = "a.id IS NOT NULL AND b.id IS NOT NULL"
        changed = " OR ".join(tests.values())
        counts = [f"{both} AND NOT ({changed})", f"{both} AND ({changed})", "b.id IS NULL", "a.id IS NULL"]
        counts += [f"{both} AND {test}" for test in tests.values()]
        rows = connection.sql(
            f"SELECT {cell}, {', '.join(f'count(*) FILTER ({count})' for count in counts)} "
            "FROM a_items a FULL JOIN b_items b ON a.id = b.id GROUP BY 1 ORDER BY 1"
        ).fetchall()
    same, differing, removed, added, *by_test = (sum(row[at + 1] for row in rows) for at in range(len(counts)))
    return ItemChanges(
        Drift(same, differing, removed, added),
        {row[0]: Drift(*row[1:5]) for row in rows if row[0] and any(row[2:5])},
        {name: count for name, count in zip(tests, by_test, strict=True) if count},
    )


def _tests(connection: duckdb.DuckDBPyConnection, first: Build, second: Build) -> Iterator[tuple[str, str]]:
    """SQL that is true where items `a` and `b` differ, for each column and table that both hashes cover."""
    for table in sorted(first.manifest.tables.keys() & second.manifest.tables.keys()):
        columns = [name for name in first.manifest.tables[table].hashed if name in second.manifest.tables[table].hashed]
        if table != "items" and "item_id" not in columns:
            continue
        old, new = _quoted(f"a_{table}"), _quoted(f"b_{table}")
        relation(connection, table_path(first.path, table)).create_view(f"a_{table}")
        relation(connection, table_path(second.path, table)).create_view(f"b_{table}")
        if table == "items":
            yield from ((name, f"(a.{_quoted(name)} IS DISTINCT FROM b.{_quoted(name)})") for name in columns or ["id"])
            continue
        old, new = (f"SELECT {', '.join(map(_quoted, columns))} FROM {side}" for side in (old, new))
        unmatched = _quoted(f"unmatched_{table}")
        connection.execute(f"CREATE TABLE {unmatched} AS ({old} EXCEPT ALL {new}) UNION ALL ({new} EXCEPT ALL {old})")
        yield f"rows of {table}", f"(a.id IN (SELECT item_id FROM {unmatched}))"


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
