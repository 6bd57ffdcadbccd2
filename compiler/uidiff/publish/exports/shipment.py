"""Exports of builds whose answers are folders. No harness for replies can run those, so tracks bring their own."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from uidiff.core.errors import InputError
from uidiff.core.files import Files, write_files
from uidiff.publish.exports.contract import Options
from uidiff.spec.models import Spec
from uidiff.store.build import Build
from uidiff.store.records import FILES, Record, records


@dataclass(frozen=True)
class Shipment:
    build: Build
    spec: Spec
    options: Options
    progress: Callable[[int, int], None]
    warn: Callable[[str], None]

    @property
    def labelled(self) -> bool:
        """Whether it may hold solutions and checks."""
        return not self.options.withhold_labels

    def records(self) -> Iterator[Record]:
        split, total = self.options.split, self.build.manifest.items
        for done, record in enumerate(records(self.build), 1):
            if split in (None, record.item["split"]):
                yield record
            self.progress(done, total)


Formats = Mapping[str, Callable[[Shipment, Path], None]]
"""A track's `exports.FORMATS`. Each fills an empty folder."""


def as_json(value: Any) -> bytes:
    return (json.dumps(value, indent=2, ensure_ascii=False) + "\n").encode()


def item_folders(files_of: Callable[[Shipment, Record], Files]) -> Callable[[Shipment, Path], None]:
    """The `files` format: a folder for each item, with these files and `item.json`."""

    def write(shipment: Shipment, folder: Path) -> None:
        for record in shipment.records():
            facts = {"item.json": as_json(_facts(shipment, record))}
            write_files(folder / record.item["id"], {**files_of(shipment, record), **facts})

    return write


def writer_named(name: str, formats: Formats, track: str) -> Callable[[Shipment, Path], None]:
    if name not in formats:
        raise InputError(f"The {track} track has no export format named {name!r}. Use --format {', '.join(formats)}.")
    return formats[name]


def _facts(shipment: Shipment, record: Record) -> dict[str, Any]:
    if not shipment.labelled:
        return {column: record.item[column] for column in ("id", "split")}
    rows = {"edits": record.edits, **record.rows}
    tables = {name: each for name, each in rows.items() if each and name != FILES.name}
    return {**record.item, "source": record.page["source"], "licence": record.page["licence"], **tables}
