"""An item with its rows in the other tables, and the folders that the `files` table gives it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from more_itertools import chunked

from uidiff.core.files import Files
from uidiff.store.blobs import Blobs
from uidiff.store.build import Build, blob_at
from uidiff.store.tables import Row, Table

SAFE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,199}")
"""An id that can be the name of a file."""

FILES = Table(
    "files",
    {"item_id": "text", "folder": "text", "path": "text", "blob": "blob", "sha256": "text", "pixels": "text"},
    order=("item_id", "folder", "path"),
    hashed=True,
)
"""A screenshot has a digest of its `pixels`, since its bytes depend on the encoder. Any other file has `sha256`."""
GIVEN, SOLUTION = "given", "solution"
"""Folders in `files`: what an agent is given, and an answer that scores 100."""


@dataclass(frozen=True)
class Record:
    item: Row
    edits: list[Row]
    page: Row
    rows: Mapping[str, list[Row]] = field(default_factory=dict)
    """Its rows in each of the track's other tables that has an `item_id`, in order of the first three columns."""

    @property
    def turns(self) -> range:
        """An item has as many as its column `turns` says, or one."""
        return range(1, (self.item.get("turns") or 1) + 1)


def records(build: Build, ids: Iterable[str] | None = None) -> Iterator[Record]:
    """In order of id: all of them, or those of `ids` that the build has."""
    tables = [name for name, table in build.manifest.tables.items() if "item_id" in table.hashed]
    chosen = build.rows("items") if ids is None else _matching(build, "items", "id", list(ids))
    for items in chunked(chosen, 2_000):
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


def file_rows(
    blobs: Blobs, item_id: str, folder: str, files: Files, pixels: Mapping[str, str] | None = None
) -> Iterator[Row]:
    """Store the files. `pixels` has the digest of each that is a screenshot."""
    for path, content in files.items():
        extension = PurePosixPath(path).suffix[1:].lower()
        blob = blobs.put(content, extension if re.fullmatch("[a-z0-9]{1,8}", extension) else "bin")
        pixel_digest = (pixels or {}).get(path)
        digests = {"sha256": None if pixel_digest else PurePosixPath(blob).stem, "pixels": pixel_digest}
        yield {"item_id": item_id, "folder": folder, "path": path, "blob": blob, **digests}


def stored_folder(blobs: Blobs, record: Record, folder: str) -> dict[str, bytes]:
    """From a build's blobs. It is empty if the item has no such folder."""
    return {row["path"]: blobs.get(blob_at(row["blob"])) for row in record.rows[FILES.name] if row["folder"] == folder}


def stored_pixels(record: Record, folder: str) -> dict[str, str]:
    """The pixel digests of a folder's screenshots, by path."""
    return {row["path"]: row["pixels"] for row in record.rows[FILES.name] if row["folder"] == folder and row["pixels"]}
