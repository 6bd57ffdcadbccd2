"""The `files` export: a folder for each item."""

from pathlib import Path
from typing import Any

from uidiff.publish.exports.source import Source


def write(source: Source, folder: Path) -> dict[str, Any]:
    for record in source.records():
        home = folder / record.item["id"]
        home.mkdir()
        for name, content in source.track.files(source, record).items():
            (home / name).write_bytes(content)
    return {}
