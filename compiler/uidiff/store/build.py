"""A finished build, opened for reading, and the checks that its files are those it was published with."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest_file
from uidiff.store.blobs import Blobs, DamagedBlob
from uidiff.store.manifest import Manifest, read_manifest
from uidiff.store.tables import blob_paths, connect, content_hash, read_rows, relation, table_path

if TYPE_CHECKING:
    import duckdb
    import pyarrow as pa

BLOBS = "blobs"
_MOST_LINES_OF_A_MISTAKE = 6


def blob_path(name: str) -> str:
    """How tables refer to a blob."""
    return f"{BLOBS}/{name}"


def blob_at(path: str) -> str:
    return path.removeprefix(f"{BLOBS}/")


class Build:
    def __init__(self, path: Path) -> None:
        self.manifest = self._read_manifest(path)
        self.path = path.resolve()
        self.blobs = Blobs(self.path / BLOBS)
        self._attached: list[str] = []
        self._is_checked = False

    def _read_manifest(self, path: Path) -> Manifest:
        return read_manifest(path)

    def __repr__(self) -> str:
        return f"<Build {self.manifest.name}: {self.manifest.items} items, {self.hash[:12]}, at {self.path}>"

    @property
    def hash(self) -> str:
        return self.manifest.hash

    def sql(self, query: str, parameters: Sequence[object] | None = None) -> "duckdb.DuckDBPyRelation":
        """Run a query over the tables. The result is DuckDB's own, with `fetchall()`, `df()` and the rest."""
        with self._explaining_mistakes():
            return self._connection.sql(query, params=parameters)

    def stream(self, query: str) -> tuple[list[str], Iterator[tuple[Any, ...]]]:
        """A query's column names, and its rows as they come."""
        with self._explaining_mistakes():
            if not self._connection.extract_statements(query):
                raise InputError("The SQL is empty. Give a query, such as: SELECT * FROM items")
            cursor = self._connection.cursor().execute(query)

        def fetch() -> list[tuple[Any, ...]]:
            with self._explaining_mistakes():  # some, such as a bad cast, show only in later rows
                return cursor.fetchmany(1_000)

        columns = [column[0] for column in cursor.description or ()]
        return columns, chain(fetch(), chain.from_iterable(iter(fetch, []))) if columns else iter(())

    def attach(self, name: str, table: "pa.Table") -> None:
        """Let queries use an Arrow table as `name`, in place of any attached before. Nothing is written to disk."""
        if name.lower() in self.manifest.tables or not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
            raise InputError(f"A table cannot be attached as {name!r}. Use a plain word that is no table of the build.")
        # A copy, since a registered view would be hidden from the cursors that `stream` opens.
        self._connection.execute(f'DROP TABLE IF EXISTS "{name}"')
        self._connection.from_arrow(table).create(f'"{name}"')
        if name not in self._attached:
            self._attached.append(name)

    def tables(self) -> dict[str, dict[str, str]]:
        """Each table that queries may use, with its columns and their SQL types."""
        found = {name: self._connection.sql(f'FROM "{name}"') for name in [*self.manifest.tables, *self._attached]}
        return {name: dict(zip(each.columns, map(str, each.types), strict=True)) for name, each in found.items()}

    @contextmanager
    def _explaining_mistakes(self) -> Iterator[None]:
        import duckdb  # slow to import, and a worker reads no table

        try:
            yield
        except duckdb.Error as error:
            lines = [line for line in str(error).splitlines() if line.strip()][:_MOST_LINES_OF_A_MISTAKE]
            if isinstance(error, duckdb.CatalogException | duckdb.BinderException):
                names = ", ".join([*self.manifest.tables, *self._attached])
                lines.append(f"The tables are {names}. `uidiff query BUILD` lists their columns.")
            raise InputError("\n".join(line[:300] for line in lines)) from None

    def rows(self, table: str) -> Iterator[dict[str, Any]]:
        return read_rows(self.table_file(table))

    def table_file(self, name: str) -> Path:
        """Refuses tables that are not the manifest's: another build's labels would give a plausible, wrong score."""
        if not self._is_checked and (damage := "; ".join(self.damaged_tables())):
            raise InputError(f"{self.path} is damaged: {damage}. Restore it from a copy, or compile it again.")
        self._is_checked = True
        return table_path(self.path, name)

    def damaged_tables(self) -> list[str]:
        files = {table_path(self.path, name): record.sha256 for name, record in self.manifest.tables.items()}
        return [
            f"{file.name} {'does not match its digest' if file.is_file() else 'is missing'}"
            for file, expected in files.items()
            if not file.is_file() or digest_file(file) != expected
        ]

    def read(self, path: str) -> bytes:
        """The blob at a path from one of the tables. Raises DamagedBlob unless it matches its digest."""
        return self.blobs.get(blob_at(path))

    @cached_property
    def _connection(self) -> "duckdb.DuckDBPyConnection":
        connection = connect()
        for name in self.manifest.tables:
            relation(connection, self.table_file(name)).create_view(name)
        return connection


def table_problems(build: Build) -> Iterator[str]:
    manifest = build.manifest
    if damaged := build.damaged_tables():
        yield from damaged
        return
    if (found := content_hash(build.path, manifest.track, manifest.tables)) != manifest.hash:
        yield f"the tables hash to {found}, but the manifest says {manifest.hash}"
    if (count := sum(1 for _ in read_rows(table_path(build.path, "items"), ["id"]))) != manifest.items:
        yield f"there are {count} items, but the manifest says {manifest.items}"


def spec_problems(build: Build) -> Iterator[str]:
    """The hash covers the items. The manifest's spec also says how answers to them are scored."""
    if build.manifest.has_edited_spec:
        yield "the spec in the manifest was edited after compiling"


def blob_problems(build: Build) -> Iterator[str]:
    seen: set[str] = set()
    for name, record in build.manifest.tables.items():
        for row in read_rows(table_path(build.path, name), record.blobs) if record.blobs else ():
            paths = set(blob_paths([row], record.blobs))
            for path in sorted(paths - seen):
                try:
                    build.read(path)
                except DamagedBlob as damage:
                    yield f"blob {damage.args[0]}"
            seen |= paths
