"""The `hf` export: Parquet with Image features."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uidiff.publish.exports.shards import TYPES, image_cell, write_shards
from uidiff.publish.exports.source import Source
from uidiff.store.records import Record
from uidiff.store.tables import Row


def columns_of(source: Source) -> dict[str, str]:
    columns = {"id": "text"} | dict.fromkeys(source.track.images, "image") | {"prompt": "text"}
    if source.labelled:
        columns |= {**source.track.labels, "site_id": "text", "licence": "text", "truth": "text"}
        columns |= {} if source.options.public else {"source": "text"}
    return columns | ({"canary": "text"} if source.canary else {})


def plain_row(source: Source, record: Record) -> dict[str, Any]:
    """Every column but the images."""
    values = {**record.page, **record.item, "prompt": source.prompt(record.item), "canary": source.canary}
    values |= {"truth": source.track.truth(record)} if source.labelled else {}
    return {name: values.get(name) for name, kind in columns_of(source).items() if kind != "image"}


def write_data(source: Source, folder: Path, *, as_split: str | None = None) -> dict[str, list[str]]:
    def rows() -> Iterator[tuple[str, Row]]:
        for record in source.records():
            images = {name: image_cell(png) for name, png in source.images(record.item).items()}
            yield as_split or record.item["split"], plain_row(source, record) | images

    columns = {name: TYPES[kind] for name, kind in columns_of(source).items()}
    return write_shards(folder, columns, rows(), source.canary)


def write(source: Source, folder: Path) -> dict[str, Any]:
    return {"shards": write_data(source, folder), "columns": columns_of(source)}
