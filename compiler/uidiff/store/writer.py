"""Writes a build's tables and blobs into a draft folder as they come."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from uidiff.store.blobs import Blobs
from uidiff.store.build import BLOBS, blob_path
from uidiff.store.manifest import TableRecord
from uidiff.store.tables import Row, Table, TableWriter

Finisher = Callable[[Sequence[Row]], Sequence[Row]]
_ITEMS_PER_BATCH = 64


class BuildWriter:
    def __init__(self, folder: Path, tables: Iterable[Table], source: Blobs, finish_items: Finisher) -> None:
        self._finish_items = finish_items
        self._items: list[Row] = []
        self._folder = folder
        self._source = source
        self._tables = {table.name: table for table in tables}
        self._writers = {name: TableWriter(folder, table) for name, table in self._tables.items()}

    def add(self, table: str, row: Row) -> None:
        """Blob columns hold names in `source`. The blobs are copied, so that the build outlives the cache."""
        stored = dict(row)
        for column in self._tables[table].blob_columns:
            if (value := row.get(column)) is not None:
                stored[column] = self._copy(value) if isinstance(value, str) else list(map(self._copy, value))
        if table != "items":
            self._writers[table].add(stored)
            return
        self._items.append(stored)
        if len(self._items) == _ITEMS_PER_BATCH:
            self._flush_items()

    def finish(self) -> dict[str, TableRecord]:
        self._flush_items()
        return {name: writer.finish() for name, writer in self._writers.items()}

    def _flush_items(self) -> None:
        for item in self._finish_items(self._items):
            self._writers["items"].add(item)
        self._items = []

    def _copy(self, name: str) -> str:
        copy = self._folder / BLOBS / name
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(self._source.get(name))
        return blob_path(name)
