"""Parquet tables: written in small batches, and hashed by content."""

import glob
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from uidiff.core.hashing import canonical_json, digest_file
from uidiff.store.manifest import HASH_SCHEME, TableRecord

Row = Mapping[str, Any]
_ROWS_PER_GROUP = 1_000
_TYPES = {
    "text": pa.string(),
    "integer": pa.int64(),
    "number": pa.float64(),
    "flag": pa.bool_(),
    "texts": pa.list_(pa.string()),
    "blob": pa.string(),
    "blobs": pa.list_(pa.string()),
}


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


def connect() -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    connection.execute("SET enable_progress_bar = false")
    return connection


def relation(connection: duckdb.DuckDBPyConnection, path: Path) -> duckdb.DuckDBPyRelation:
    return connection.read_parquet(glob.escape(str(path)), hive_partitioning=False)


def read_rows(path: Path, columns: Sequence[str] | None = None) -> Iterator[dict[str, Any]]:
    with pq.ParquetFile(path) as file:
        for batch in file.iter_batches(_ROWS_PER_GROUP, columns=columns):
            yield from batch.to_pylist()


class TableWriter:
    def __init__(self, folder: Path, table: Table) -> None:
        self._table = table
        self._path = table_path(folder, table.name)
        self._schema = pa.schema({name: _TYPES[kind] for name, kind in table.columns.items()})
        self._writer = pq.ParquetWriter(self._path, self._schema, compression="zstd")
        self._pending: list[Row] = []
        self._rows = 0

    def add(self, row: Row) -> None:
        self._pending.append(row)
        self._rows += 1
        if len(self._pending) == _ROWS_PER_GROUP:
            self._flush()

    def finish(self) -> TableRecord:
        self._flush()
        self._writer.close()
        if self._table.order:
            self._sort()
        blobs = self._table.blob_columns
        hashed = [name for name in self._table.columns if self._table.hashed and name not in blobs]
        return TableRecord(rows=self._rows, sha256=digest_file(self._path), hashed=hashed, blobs=blobs)

    def _flush(self) -> None:
        if self._pending:
            self._writer.write_table(pa.Table.from_pylist(self._pending, self._schema))
            self._pending = []

    def _sort(self) -> None:
        unsorted = self._path.rename(self._path.with_suffix(".unsorted"))
        with connect() as connection, pq.ParquetWriter(self._path, self._schema, compression="zstd") as writer:
            connection.execute("SET memory_limit = '1GB'")
            connection.execute("SET temp_directory = ?", [str(self._path.with_suffix(".spill"))])
            ordered = relation(connection, unsorted).order(", ".join(self._table.order))
            for batch in ordered.to_arrow_reader(_ROWS_PER_GROUP):
                writer.write_batch(batch.cast(self._schema))
        unsorted.unlink()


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
