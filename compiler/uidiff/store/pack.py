"""A task pack: what a build's models are shown, and nothing else of it. `run` takes one in place of the build."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from uidiff.core.errors import InputError
from uidiff.store.build import Build
from uidiff.store.manifest import FORMAT, HASH_SCHEME, PACK_FILE, Manifest, TableRecord
from uidiff.store.publishing import TableWriter
from uidiff.store.tables import Row, Table, columns

_ITEMS = Table("items", columns("text", "id split page_id tasks") | {"turns": "integer"})
"""`tasks` is JSON. All items name one blank page, so that they can be read as a build's are."""
_PAGES = Table("pages", columns("text", "id source licence"))


class Variant(BaseModel):
    """One choice of the options of `run` that change a task. Each item has its tasks in every variant."""

    mode: str | None = None
    references: bool = True
    render: bool = True
    template: str
    settings: dict[str, Any]


class PackRecord(BaseModel):
    format: Literal[1] = 1
    name: str
    track: str
    build_hash: str
    selection: str | None = None
    """How its items were picked, unless they are the whole build."""
    variants: list[Variant]
    """The default is the first."""
    tables: dict[str, TableRecord] = {}


class Pack(Build):
    """It has the hash of its build, so that the build's owner can score its runs."""

    def _read_manifest(self, path: Path) -> Manifest:
        try:
            self.record = record = PackRecord.model_validate_json((path / PACK_FILE).read_bytes())
            facts = {"name": record.name, "track": record.track, "hash": record.build_hash, "tables": record.tables}
            blank: dict[str, object] = {"limit": None, "cells": [], "skipped_pages": {}, "environment": {}, "spec": {}}
            fixed = {"format": FORMAT, "hash_scheme": HASH_SCHEME, "complete": True, "faults": 0}
            return Manifest.model_validate({**facts, **blank, **fixed, "items": record.tables[_ITEMS.name].rows})
        except (ValidationError, KeyError):
            raise InputError(
                f"{path / PACK_FILE} is damaged, or is from a later uidiff. Get the pack again, or upgrade uidiff."
            ) from None


def write_pack(folder: Path, record: PackRecord, items: Iterable[Row]) -> None:
    """The items' blobs are the caller's to write."""
    tables = {}
    for table, rows in ((_ITEMS, ({**item, "page_id": ""} for item in items)), (_PAGES, [{"id": ""}])):
        writer = TableWriter(folder, table)
        for row in rows:
            writer.add(row)
        tables[table.name] = writer.finish()
    text = record.model_copy(update={"tables": tables}).model_dump_json(indent=2)
    (folder / PACK_FILE).write_text(f"{text}\n", encoding="utf-8")
