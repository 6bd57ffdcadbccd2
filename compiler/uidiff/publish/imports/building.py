"""Turns rows that a track has read from someone else's files into a build."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest_file
from uidiff.engine.compiling import Progress
from uidiff.engine.selection_state import PAGES, REJECTS
from uidiff.store.blobs import Blobs
from uidiff.store.build import BLOBS, Build
from uidiff.store.manifest import FORMAT, HASH_SCHEME, CellRecord, Imported, Manifest, write_manifest
from uidiff.store.publishing import BuildWriter, draft_beside, publish, replaceable_build
from uidiff.store.tables import Row, Table, content_hash


@dataclass(frozen=True)
class Reading:
    """A set whose files have been found and whose columns have been checked."""

    format: str
    files: Sequence[Path]
    items: int
    tables: Sequence[Table]
    """Besides `pages` and `rejects`."""
    rows: Callable[[Blobs], Iterable[Mapping[str, Sequence[Row]]]]
    """For each item, its rows by table. It stores the images, and blob columns hold their names."""
    spec: Callable[[], dict[str, Any]]
    """Asked for after the last row."""


def _digests(files: Sequence[Path]) -> dict[str, str]:
    """By path below the folder that holds them all, since several may have one name."""
    root = os.path.commonpath([file.absolute().parent for file in files])
    return {file.absolute().relative_to(root).as_posix(): digest_file(file) for file in files}


def import_build(
    reading: Reading, out: Path, licence: str | None, progress: Progress, warn: Callable[[str], None]
) -> Build:
    previous = replaceable_build(out)
    if previous and not previous.imported:
        raise InputError(f"{out} is a compiled build, which an import does not replace. Choose another --out.")
    cells = Counter[str]()
    with draft_beside(out) as draft:
        blobs = Blobs(draft / BLOBS)
        writer = BuildWriter(draft, [*reading.tables, PAGES, REJECTS], blobs, lambda items: items)
        for done, rows in enumerate(reading.rows(blobs), 1):
            (item,) = rows["items"]
            page = {"id": item["page_id"], "source": f"{reading.format}:{item['id']}", "licence": licence}
            page |= {column: item.get(column) for column in ("site_id", "domain", "language")}
            for table, own in {**rows, PAGES.name: [page | {"status": "used", "notes": [], "assets": []}]}.items():
                for row in own:
                    writer.add(table, row)
            cells[item["cell"]] += 1
            progress(done, reading.items)
        tables, spec = writer.finish(), reading.spec()
        manifest = Manifest(
            format=FORMAT,
            name=spec["name"],
            track=spec["track"],
            hash=content_hash(draft, spec["track"], tables),
            hash_scheme=HASH_SCHEME,
            items=cells.total(),
            complete=True,
            limit=None,
            cells=[
                CellRecord(name=name, quota=count, items=count, borrowed=0, tickets=0, rejects={})
                for name, count in sorted(cells.items())
            ],
            skipped_pages={},
            faults=0,
            tables=tables,
            environment={"uidiff": version("uidiff")},
            spec=spec,
            imported=Imported(format=reading.format, files=_digests(reading.files)),
        )
        write_manifest(draft, manifest)
        return Build(publish(draft, out, complete=True, warn=warn))
