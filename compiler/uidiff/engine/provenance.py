"""Writes the digests of items and pages that a manifest carries."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from uidiff.core.hashing import digest
from uidiff.corpus.listing import Listing
from uidiff.engine.environment import current_software
from uidiff.spec.changes import spec_digest
from uidiff.spec.models import Spec
from uidiff.store.manifest import Provenance, Sketch, TableRecord
from uidiff.store.sketches import sketch
from uidiff.store.tables import read_rows, table_path

_BUILT_IN = "builtin:"
_FAULTS = ("browser error", "crashed", "not copied", "not drawn", "timed out")


def provenance(
    folder: Path, tables: Mapping[str, TableRecord], listing: Listing, spec: Spec | None = None
) -> Provenance:
    items = _item_digests(folder, tables)
    cells = Counter[str]()
    if "cell" in tables["items"].hashed:
        for row in read_rows(table_path(folder, "items"), ["id", "cell"]):
            cells[row["cell"] or ""] += items[row["id"]]
    return Provenance(
        software=current_software(),
        spec=spec and spec_digest(spec.model_dump(mode="json")),
        cells={name: f"{total % 2**64:016x}" for name, total in sorted(cells.items())},
        items=sketch(items.items()),
        listed=sketch([(ref.source, 0) for ref in listing.finite]),
        opened=opened_pages(folder),
    )


def opened_pages(folder: Path) -> Sketch:
    return sketch(list(_page_digests(folder)))


def _item_digests(folder: Path, tables: Mapping[str, TableRecord]) -> Counter[str]:
    """For each id, the sum of the digests of its rows, over the columns that the build's hash covers."""
    items = Counter[str]()
    for name, record in tables.items():
        if (key := "id" if name == "items" else "item_id") in record.hashed:
            for row in read_rows(table_path(folder, name), record.hashed):
                items[row[key]] += _number(name, row)
    return items


def _page_digests(folder: Path) -> Iterator[tuple[str, int]]:
    """Only what the page itself decided. Being a duplicate or timing out says nothing of its content."""
    for page in read_rows(table_path(folder, "pages"), ["id", "source", "status", "reason", "site_id"]):
        if page["source"].startswith(_BUILT_IN):
            continue
        if page["status"] != "skipped":
            yield page["source"], _number(page["id"])  # the id covers the frozen page and its files
        elif page["site_id"] is None and (reason := page["reason"].partition(":")[0]) not in _FAULTS:
            yield page["source"], _number(reason)


def _number(*values: object) -> int:
    return int(digest(*values)[:16], 16)
