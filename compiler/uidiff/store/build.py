"""A finished build, opened for reading."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

import duckdb

from uidiff.core.errors import InputError
from uidiff.store.blobs import Blobs
from uidiff.store.manifest import read_manifest
from uidiff.store.tables import connect, read_rows, relation, table_path

BLOBS = "blobs"


def blob_path(name: str) -> str:
    """How tables refer to a blob."""
    return f"{BLOBS}/{name}"


def blob_at(path: str) -> str:
    return path.removeprefix(f"{BLOBS}/")


class Build:
    def __init__(self, path: Path) -> None:
        self.manifest = read_manifest(path)
        self.path = path.resolve()
        self.blobs = Blobs(self.path / BLOBS)

    def __repr__(self) -> str:
        return f"<Build {self.manifest.name}: {self.manifest.items} items, {self.hash[:12]}, at {self.path}>"

    @property
    def hash(self) -> str:
        return self.manifest.hash

    def sql(self, query: str, parameters: object = None) -> duckdb.DuckDBPyRelation:
        """Run a query over the tables. The result is DuckDB's own, with `fetchall()`, `df()` and the rest."""
        try:
            result = self._connection.sql(query, params=parameters)
        except duckdb.Error as error:
            raise self._mistake(error) from None
        if result is None:
            raise InputError("That SQL returns no rows or columns. Give a query, such as: SELECT * FROM items")
        return result

    def stream(self, query: str) -> tuple[list[str], Iterator[tuple[Any, ...]]]:
        """A query's column names, and its rows as they come."""
        cursor: Any = self.sql(query)

        def fetch() -> list[tuple[Any, ...]]:
            try:
                return list(cursor.fetchmany(1_000))
            except duckdb.Error as error:  # some mistakes, such as a bad cast, show only when the query runs
                raise self._mistake(error) from None

        return cursor.columns, chain(fetch(), chain.from_iterable(iter(fetch, [])))

    def _mistake(self, error: duckdb.Error) -> InputError:
        return InputError(f"{str(error).strip()}\nThe tables are {', '.join(self.manifest.tables)}.")

    def rows(self, table: str) -> Iterator[dict[str, Any]]:
        return read_rows(table_path(self.path, table))

    def read(self, path: str) -> bytes:
        """The blob at a path from one of the tables. Raises DamagedBlob unless it matches its digest."""
        return self.blobs.get(blob_at(path))

    @cached_property
    def _connection(self) -> duckdb.DuckDBPyConnection:
        connection = connect()
        for name in self.manifest.tables:
            try:
                relation(connection, table_path(self.path, name)).create_view(name)
            except duckdb.Error:
                raise InputError(f"{table_path(self.path, name)} is missing or damaged. Compile again.") from None
        return connection
