"""Checks an item's rows in `files` against the blobs that they name."""

from pathlib import PurePosixPath

from uidiff.core.folders import is_inside
from uidiff.pixels.image import decode, pixel_digest
from uidiff.store.blobs import Blobs
from uidiff.store.build import blob_at
from uidiff.store.item_files import FILES
from uidiff.store.records import Record


def file_problems(blobs: Blobs, record: Record) -> list[str]:
    """The build's hash covers the digests and not the blobs' names, so the two must agree."""
    problems = []
    for row in record.rows[FILES.name]:
        if row["pixels"]:
            agrees = pixel_digest(decode(blobs.get(blob_at(row["blob"])))) == row["pixels"]
        else:
            agrees = PurePosixPath(row["blob"]).stem == row["sha256"]
        if not agrees or not is_inside(row["path"]):
            problems.append(f"{row['folder']}/{row['path']} is not the file that the build's hash covers")
    return problems
