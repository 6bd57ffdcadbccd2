"""Measuring and pruning the cache. Only files that are named as the cache names them are ever removed."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from uidiff.core.errors import InputError
from uidiff.core.files import locked
from uidiff.store.cache import Cache, read_entry

_OURS = re.compile(r"[0-9a-f]{64}(\.[a-z0-9]+)?|\.[0-9a-f]{32}\.tmp")


class Usage(NamedTuple):
    kind: str
    files: int
    size: int


@contextmanager
def in_use(cache: Cache) -> Iterator[None]:
    """Held for a whole compile, so that pruning cannot take a blob from under it."""
    cache.root.mkdir(parents=True, exist_ok=True)
    with locked(cache.root, shared=True):
        yield


def usage(cache: Cache) -> list[Usage]:
    files, sizes = Counter[str](), Counter[str]()
    for path in [*_entries(cache), *_blobs(cache)]:
        files[kind := path.parent.parent.name] += 1
        sizes[kind] += path.stat().st_size
    return [Usage(kind, files[kind], size) for kind, size in sizes.most_common()]


def prune(cache: Cache, used_since: float, most_bytes: float) -> int:
    """Keep the most recently used entries that fit, with their blobs. Returns the bytes freed."""
    if not cache.root.is_dir():
        return 0
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(cache.root, wait=False))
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
    return [path for path in cache.root.glob("entries/*/??/*") if _OURS.fullmatch(path.name)]


def _blobs(cache: Cache) -> list[Path]:
    # A build has a folder of blobs too, but no entries.
    found = cache.blobs.root.glob("??/*") if (cache.root / "entries").is_dir() else ()
    return [path for path in found if _OURS.fullmatch(path.name)]
