"""The `files` table: the folders that belong to an item, such as what an agent is given, and the solution."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from uidiff.core.folders import Files
from uidiff.store.blobs import Blobs
from uidiff.store.build import blob_at
from uidiff.store.records import Record
from uidiff.store.tables import Row, Table

FILES = Table(
    "files",
    {"item_id": "text", "folder": "text", "path": "text", "blob": "blob", "sha256": "text", "pixels": "text"},
    order=("item_id", "folder", "path"),
    hashed=True,
)
"""A screenshot has a digest of its `pixels`, since its bytes depend on the encoder. Any other file has `sha256`."""


def file_rows(
    blobs: Blobs, item_id: str, folder: str, files: Files, pixels: Mapping[str, str] | None = None
) -> Iterator[Row]:
    """Store the files. `pixels` has the digest of each that is a screenshot."""
    for path, content in files.items():
        extension = PurePosixPath(path).suffix[1:].lower()
        blob = blobs.put(content, extension if re.fullmatch("[a-z0-9]{1,8}", extension) else "bin")
        drawn = (pixels or {}).get(path)
        digests = {"sha256": None if drawn else PurePosixPath(blob).stem, "pixels": drawn}
        yield {"item_id": item_id, "folder": folder, "path": path, "blob": blob, **digests}


def stored_folder(blobs: Blobs, record: Record, folder: str) -> dict[str, bytes]:
    """From a build's blobs. It is empty if the item has no such folder."""
    return {row["path"]: blobs.get(blob_at(row["blob"])) for row in record.rows[FILES.name] if row["folder"] == folder}
