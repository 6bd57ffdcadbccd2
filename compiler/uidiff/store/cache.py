"""Finished work, kept by content key, and pruning it. Any part may be deleted or damaged at any time."""

import json
import os
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from uidiff.core.errors import InputError
from uidiff.core.files import locked, write_atomically
from uidiff.store.blobs import Blobs

_OURS = re.compile(r"[0-9a-f]{64}(\.[a-z0-9]+)?|\.[0-9a-f]{32}\.tmp")


def read_entry(path: Path) -> Any | None:
    try:
        return json.loads(zlib.decompress(path.read_bytes()))
    except (FileNotFoundError, zlib.error, ValueError):  # zlib's checksum finds damage
        return None


class Cache:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.blobs = Blobs(root / "blobs")
        self.entries = root / "entries"
        """This is what gets locked, since publishing locks a build's parent folder, which may be `root`."""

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
        return self.entries / kind / key[:2] / key


class Usage(NamedTuple):
    kind: str
    files: int
    size: int


@contextmanager
def in_use(cache: Cache) -> Iterator[None]:
    """Held for a whole compile, so that pruning cannot take a blob from under it."""
    cache.entries.mkdir(parents=True, exist_ok=True)
    with locked(cache.entries, shared=True):
        yield


def usage(cache: Cache) -> list[Usage]:
    files, sizes = Counter[str](), Counter[str]()
    for path in [*_entries(cache), *_blobs(cache)]:
        files[kind := path.parent.parent.name] += 1
        sizes[kind] += path.stat().st_size
    return [Usage(kind, files[kind], size) for kind, size in sizes.most_common()]


def prune(cache: Cache, used_since: float, most_bytes: float) -> int:
    """Keep the most recently used entries that fit, with their blobs. Returns the bytes freed."""
    if not cache.entries.is_dir():
        return 0
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(cache.entries, wait=False))
        except BlockingIOError:
            raise InputError("A compile is using the cache. Prune it when that has finished.") from None
        sizes = {path: path.stat().st_size for path in [*_entries(cache), *_blobs(cache)]}
        kept: set[Path] = set()
        total = 0
        for path in sorted(_entries(cache), key=lambda path: -path.stat().st_mtime):
            if (entry := read_entry(path)) is None:
                continue
            needed = {path, *(cache.blobs.root / name for name in entry["blobs"])} - kept
            total += sum(sizes.get(each, 0) for each in needed)
            if total > most_bytes or path.stat().st_mtime < used_since:
                break
            kept |= needed
        for path in sizes.keys() - kept:
            path.unlink()
        return sum(size for path, size in sizes.items() if path not in kept)


def _entries(cache: Cache) -> list[Path]:
    return [path for path in cache.entries.glob("*/??/*") if _OURS.fullmatch(path.name)]


def _blobs(cache: Cache) -> list[Path]:
    # A build has a folder of blobs too, but no entries.
    found = cache.blobs.root.glob("??/*") if cache.entries.is_dir() else ()
    return [path for path in found if _OURS.fullmatch(path.name)]
