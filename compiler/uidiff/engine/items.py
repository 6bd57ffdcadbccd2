"""Items that are some images and some columns, which is all that a simple track needs.

The image with the role R is two columns of `items`: the blob `R_image`, and the digest `R_pixels` that the hash covers.
"""

from collections.abc import Mapping, Sequence

from uidiff.core.hashing import digest
from uidiff.corpus.page import Page, WorkerContext
from uidiff.engine.contracts import Attempt, Job
from uidiff.engine.verifying import file_problems
from uidiff.pixels.image import decode, pixel_digest
from uidiff.store.blobs import Blobs
from uidiff.store.build import blob_at
from uidiff.store.records import FILES, Record
from uidiff.store.tables import ITEM_COLUMNS, Table


def item_table(images: Sequence[str], **columns: str) -> Table:
    """`items`, with the columns of every track, those of each image's role, and `columns` with their types."""
    blobs, digests = {f"{role}_image": "blob" for role in images}, {f"{role}_pixels": "text" for role in images}
    return Table("items", ITEM_COLUMNS | columns | blobs | digests, order=("id",), hashed=True)


def item_attempt(
    worker: WorkerContext, page: Page, job: Job, images: Mapping[str, bytes], **columns: object
) -> Attempt:
    """One row of `item_table`. It stores the images, which are PNGs by role."""
    blobs = {f"{role}_image": worker.blobs.put(png, "png") for role, png in images.items()}
    digests = {f"{role}_pixels": pixel_digest(decode(png)) for role, png in images.items()}
    item = {"id": digest(page.id, job.ticket, job.cell, columns)[:20], "split": "test", "cell": job.cell}
    item |= {"page_id": page.id, "site_id": page.site_id, "domain": page.domain, "language": page.language}
    shown = digest(digests or page.id, columns)
    return Attempt([], {"items": [{**item, **columns, **blobs, **digests}]}, list(blobs.values()), shown)


class ImageVerifier:
    """Checks stored images against their digests. Extend it with a `check_rendered` of the track's own."""

    def check_stored(self, worker: WorkerContext, record: Record) -> list[str]:
        item = record.item
        roles = [name.removesuffix("_pixels") for name in item if name.endswith("_pixels")]
        problems = [
            f"the {role} image does not have the pixels that the build's hash covers"
            for role in roles
            if f"{role}_image" in item and _pixels(worker.blobs, item[f"{role}_image"]) != item[f"{role}_pixels"]
        ]
        return problems + (file_problems(worker.blobs, record) if FILES.name in record.rows else [])

    def check_rendered(self, worker: WorkerContext, record: Record) -> list[str]:
        return ["its track's verifier has no check_rendered, so it was not rendered again; use --digests"]


def _pixels(blobs: Blobs, path: str | None) -> str | None:
    return path and pixel_digest(decode(blobs.get(blob_at(path))))
