"""A build cut down to some of its items, which is what an export carries to score answers with."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from more_itertools import chunked

from uidiff.core.files import write_files
from uidiff.core.hashing import digest_file
from uidiff.store.build import Build
from uidiff.store.manifest import write_manifest
from uidiff.store.records import Record
from uidiff.store.tables import Row, blob_paths, content_hash, table_path


def write_subset(
    build: Build, records: Iterable[Record], folder: Path, *, blobs: bool = True, spec: dict[str, Any] | None = None
) -> None:
    """Write a build of these records, which come in order of id. It has a hash of its own.

    A column that a record lacks is null. `spec` takes the place of the build's, which holds its seed and its sources.
    """
    folder.mkdir(parents=True, exist_ok=True)
    tables = build.manifest.tables
    writers = {
        name: pq.ParquetWriter(table_path(folder, name), pq.read_schema(build.table_file(name))) for name in tables
    }
    counts, pages = dict.fromkeys(tables, 0), set[str]()
    for batch in chunked(records, 200):
        for name, rows in _rows_by_table(batch, pages).items():
            if name in tables and rows:
                writers[name].write_table(pa.Table.from_pylist(rows, writers[name].schema))
                counts[name] += len(rows)
                for path in blob_paths(rows, tables[name].blobs) if blobs else ():
                    if not (folder / path).exists():
                        write_files(folder, {path: build.read(path)})
    for writer in writers.values():
        writer.close()
    written = {
        name: table.model_copy(update={"rows": counts[name], "sha256": digest_file(table_path(folder, name))})
        for name, table in tables.items()
    }
    facts = {"hash": content_hash(folder, build.manifest.track, written), "tables": written, "items": counts["items"]}
    facts |= {"cells": [], "skipped_pages": {}, "provenance": None}
    facts |= {} if spec is None else {"spec": spec, "imported": None}
    write_manifest(folder, build.manifest.model_copy(update=facts))


def files_of(build: Build, record: Record) -> set[str]:
    """The paths of the blobs that a record refers to."""
    rows, tables = _rows_by_table([record], set()), build.manifest.tables
    return {path for name in rows.keys() & tables.keys() for path in blob_paths(rows[name], tables[name].blobs)}


def _rows_by_table(records: Iterable[Record], pages: set[str]) -> dict[str, list[Row]]:
    """Those in `pages` have been written, and the rest are added to it."""
    found: dict[str, list[Row]] = {}
    for record in records:
        id = record.item["page_id"]
        page = [] if id in pages else [{**record.page, "id": id}]
        pages.add(id)
        own: dict[str, Iterable[Row]] = {"items": [record.item], "edits": record.edits, "pages": page, **record.rows}
        for name, rows in own.items():
            found.setdefault(name, []).extend(rows)
    return found
