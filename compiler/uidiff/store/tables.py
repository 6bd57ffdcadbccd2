"""Parquet tables: their columns, how they are read, and their hash."""

import glob
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uidiff.core.hashing import canonical_json
from uidiff.store.manifest import HASH_SCHEME, TableRecord

if TYPE_CHECKING:
    import duckdb

Row = Mapping[str, Any]
ROWS_PER_GROUP = 1_000


@dataclass(frozen=True)
class Table:
    name: str
    columns: Mapping[str, str]
    """Each column's type. A `blob` is a path within the build."""
    order: Sequence[str] = ()
    """The columns to sort by. Without any, rows stay as they came."""
    hashed: bool = False
    """Whether the build's hash covers it, apart from its paths."""

    @property
    def blob_columns(self) -> list[str]:
        return [name for name, kind in self.columns.items() if kind.startswith("blob")]


def table_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.parquet"


def connect() -> "duckdb.DuckDBPyConnection":
    import duckdb  # slow to import, and a worker reads no table

    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    connection.execute("SET enable_progress_bar = false")
    return connection


def relation(connection: "duckdb.DuckDBPyConnection", path: Path) -> "duckdb.DuckDBPyRelation":
    return connection.read_parquet(glob.escape(str(path)), hive_partitioning=False)


def read_rows(path: Path, columns: Sequence[str] | None = None) -> Iterator[dict[str, Any]]:
    import pyarrow.parquet as pq  # a third of the time that `query` takes to start

    with pq.ParquetFile(path) as file:
        for batch in file.iter_batches(ROWS_PER_GROUP, columns=columns):
            yield from batch.to_pylist()


def content_hash(folder: Path, track: str, tables: Mapping[str, TableRecord]) -> str:
    """Covers the hashed columns of every row, in order. Images are there as digests of their decoded pixels."""
    content = hashlib.sha256(canonical_json([HASH_SCHEME, track]))
    for name, record in sorted(tables.items()):
        if record.hashed:
            content.update(canonical_json(name))
            for row in read_rows(table_path(folder, name), record.hashed):
                content.update(canonical_json(row))
    return content.hexdigest()


def columns(kind: str, names: str) -> dict[str, str]:
    """Several columns of one type, named with spaces between."""
    return dict.fromkeys(names.split(), kind)


ITEM_COLUMNS = columns("text", "id split page_id site_id domain language viewport cell description")
"""What `items` has in every track."""


def blob_paths(rows: Iterable[Row], columns: Iterable[str]) -> Iterator[str]:
    for value in (row.get(column) for column in columns for row in rows):
        yield from [value] if isinstance(value, str) else value or ()
