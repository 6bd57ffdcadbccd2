"""Writes a build into a draft folder, and puts that in place in one step, never deleting what is not ours."""

import ctypes
import os
import shutil
import sys
import uuid
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from shlex import quote

import pyarrow as pa
import pyarrow.parquet as pq
from filelock import FileLock, Timeout

from uidiff.core.errors import InputError
from uidiff.core.files import clone_file, locked
from uidiff.core.hashing import digest_file
from uidiff.store.blobs import NAME, Blobs
from uidiff.store.build import BLOBS, blob_path
from uidiff.store.manifest import FILE, Manifest, TableRecord, read_manifest
from uidiff.store.tables import ROWS_PER_GROUP, Row, Table, connect, relation, table_path

Finisher = Callable[[Sequence[Row]], Sequence[Row]]
_ITEMS_PER_BATCH = 64

SYSTEM_FILES = {".DS_Store", "Thumbs.db"}
_DRAFT = ".uidiff-draft-"
_TYPES = {
    "text": pa.string(),
    "integer": pa.int64(),
    "number": pa.float64(),
    "flag": pa.bool_(),
    "texts": pa.list_(pa.string()),
    "blob": pa.string(),
    "blobs": pa.list_(pa.string()),
}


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
        if len(self._pending) == ROWS_PER_GROUP:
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
            for batch in ordered.to_arrow_reader(ROWS_PER_GROUP):
                writer.write_batch(batch.cast(self._schema))
        unsorted.unlink()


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
            if not (clone_file(self._source.root / name, copy) and Blobs(self._folder / BLOBS).holds(name)):
                copy.write_bytes(self._source.get(name))
        return blob_path(name)


@contextmanager
def draft_beside(destination: Path) -> Iterator[Path]:
    """An empty, hidden folder on the destination's disk. It is removed afterwards; a killed run's, by the next run."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    home = destination.parent / f"{_DRAFT}{uuid.uuid4().hex[:12]}"
    with locked(destination.parent):
        _remove_abandoned_drafts(destination.parent)
        (home / "draft").mkdir(parents=True)
        in_use = FileLock(home / "lock")
        in_use.acquire()
    try:
        yield home / "draft"
    finally:
        shutil.rmtree(home, ignore_errors=True)
        in_use.release()


def refuse_to_lose(folder: Path, foreign: Iterable[str], kind: str, remedy: str) -> None:
    """Called before anything is replaced, with the files in the way that uidiff did not write."""
    for name in foreign:
        raise InputError(f"{folder} holds {name}, which is no part of {kind} and would be lost. {remedy}")


def replaceable_build(out: Path) -> Manifest | None:
    """The build that a new one would replace, if any. Raises InputError if anything else would be lost."""
    remedy = "Choose another --out, or move it away."
    if Path.cwd().is_relative_to(out):
        raise InputError(
            f"{out} is the working folder or holds it, and a build replaces its folder. Choose another --out."
        )
    if not out.exists():
        return None
    if not out.is_dir():
        raise InputError(f"{out} is a file, not a folder. {remedy}")
    present = {entry.name for entry in out.iterdir()} - SYSTEM_FILES
    if not present:
        return None
    try:
        manifest = read_manifest(out)
    except InputError:
        raise InputError(f"{out} is not empty and is not a build that this uidiff can read. {remedy}") from None
    foreign = sorted(present - {FILE, BLOBS, *(table_path(out, name).name for name in manifest.tables)})
    for folder, _, files in os.walk(out / BLOBS):
        names = (Path(folder, file).relative_to(out / BLOBS).as_posix() for file in files if file not in SYSTEM_FILES)
        foreign += [blob_path(name) for name in names if not NAME.fullmatch(name)]
    refuse_to_lose(out, foreign, "the build", remedy)
    return manifest


def publish(draft: Path, out: Path, *, complete: bool, warn: Callable[[str], None] = warnings.warn) -> Path:
    """Move a finished build to `out`; or to `<out>.partial`, if it is incomplete and would replace a complete one."""
    with locked(out.parent):
        previous = replaceable_build(out)
        if previous and previous.complete and not complete:
            out = out.with_name(f"{out.name}.partial")
            previous = replaceable_build(out)
        kept = previous and _keep_manifest(out, previous, draft)
        if not out.exists():
            draft.rename(out)
        elif not _exchange(draft, out):
            aside = out.rename(out.with_name(f"{out.name}.previous-{uuid.uuid4().hex[:6]}"))
            draft.rename(out)
            shutil.rmtree(aside)
    if previous and kept:
        remedy = "To bring that build back, " + (
            "import the files that it names again."
            if previous.imported
            else f"run: uidiff reproduce {quote(str(kept))}"
        )
        warn(f"The build that was in {out} has been replaced. Its manifest is kept as {kept}\n{remedy}")
    return out


def _keep_manifest(out: Path, previous: Manifest, draft: Path) -> Path | None:
    """It may hold the only copy of a secret seed. The same manifest is kept once, and no other file is replaced."""
    if (content := (out / FILE).read_bytes()) == (draft / FILE).read_bytes():
        return None
    stem = f"{out.name}.manifest-{previous.hash[:12]}"
    names = (out.with_name(f"{stem}{f'-{number}' * (number > 1)}.json") for number in count(1))
    kept = next(
        path for path in names if not os.path.lexists(path) or (path.is_file() and path.read_bytes() == content)
    )
    Path(shutil.copy(out / FILE, draft.parent)).replace(kept)  # by way of the draft's folder, which a kill may leave
    return kept


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders atomically, where the system can."""
    library, paths = ctypes.CDLL(None), (os.fsencode(first), os.fsencode(second))
    swap, working_folder = 2, -100
    if sys.platform == "darwin":
        return bool(library.renamex_np(*paths, swap) == 0)
    if not hasattr(library, "renameat2"):
        return False
    return bool(library.renameat2(working_folder, paths[0], working_folder, paths[1], swap) == 0)


def _remove_abandoned_drafts(folder: Path) -> None:
    for home in folder.glob(f"{_DRAFT}*"):
        with suppress(Timeout, OSError), FileLock(home / "lock", blocking=False):
            shutil.rmtree(home, ignore_errors=True)
