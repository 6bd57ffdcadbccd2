"""The `inspect` export: samples in Inspect's own JSON Lines form. Writing them does not need Inspect."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from uidiff.publish.exports.hf import plain_row
from uidiff.publish.exports.source import Source, image_file
from uidiff.store.records import Record

SAMPLES = "samples.jsonl"


def sample_of(source: Source, record: Record, images: Iterable[str]) -> dict[str, Any]:
    row = plain_row(source, record) | {"split": record.item["split"]}
    content = [*({"type": "image", "image": image} for image in images), {"type": "text", "text": row.pop("prompt")}]
    sample = {"id": row.pop("id"), "input": [{"role": "user", "content": content}], "target": row.pop("truth", "")}
    return sample | {"metadata": row}


def write(source: Source, folder: Path) -> dict[str, Any]:
    (folder / "images").mkdir()
    with (folder / SAMPLES).open("w", encoding="utf-8") as file:
        for record in source.records():
            images = {
                f"images/{image_file(record.item, name)}": png for name, png in source.images(record.item).items()
            }
            for path, png in images.items():
                (folder / path).write_bytes(png)
            file.write(json.dumps(sample_of(source, record, images)) + "\n")
    return {}
