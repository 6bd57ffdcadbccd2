"""Finished work, kept by content key. Any part of it may be deleted or damaged at any time."""

import json
import os
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from uidiff.core.files import write_atomically
from uidiff.store.blobs import Blobs


def read_entry(path: Path) -> Any | None:
    try:
        return json.loads(zlib.decompress(path.read_bytes()))
    except (FileNotFoundError, zlib.error, ValueError):  # zlib's checksum finds damage
        return None


class Cache:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.blobs = Blobs(root / "blobs")

    def get(self, kind: str, key: str) -> Any | None:
        """The stored JSON value, or None unless it and all of its blobs are whole."""
        path = self._path(kind, key)
        entry = read_entry(path)
        if entry is None or entry["key"] != key or not all(map(self.blobs.holds, entry["blobs"])):
            return None
        with suppress(OSError):
            os.utime(path)  # pruning goes by last use
        return entry["value"]

    def put(self, kind: str, key: str, value: object, blobs: Iterable[str] = ()) -> None:
        """Store a JSON value, with the names of the blobs that it needs."""
        entry = {"key": key, "value": value, "blobs": sorted(set(blobs))}
        write_atomically(self._path(kind, key), zlib.compress(json.dumps(entry).encode(), 1))

    def _path(self, kind: str, key: str) -> Path:
        return self.root / "entries" / kind / key[:2] / key
