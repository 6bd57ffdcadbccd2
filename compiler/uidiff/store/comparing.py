"""Which items two builds differ in: exactly from their tables, or by the digests in their manifests."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import duckdb

from uidiff.store.build import Build
from uidiff.store.manifest import Manifest
from uidiff.store.sketches import Drift, drift
from uidiff.store.tables import connect, relation, table_path


@dataclass(frozen=True)
class ItemChanges:
    drift: Drift
    cells: dict[str, Drift | None]
    """The cells that differ; with their own counts, if both builds' tables were read."""
    columns: dict[str, int] = field(default_factory=dict)
    """For each column, or further table, how many of the changed items differ in it."""


def has_whole_tables(build: Build) -> bool:
    return not build.damaged_tables()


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
