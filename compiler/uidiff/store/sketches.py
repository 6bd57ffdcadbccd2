"""Short digests of many named things, small enough for a manifest, and what two sets of them differ in."""

import base64
import hashlib
import heapq
from collections.abc import Collection, Iterable
from typing import NamedTuple

from uidiff.store.manifest import Sketch

MOST_ENTRIES = 50_000
"""600 kB. Up to here a comparison counts; past it, it estimates from the same sample of names on both sides."""
_NAME_BYTES, _CONTENT_BYTES = 6, 3
_ENTRY_BYTES = _NAME_BYTES + _CONTENT_BYTES


class Drift(NamedTuple):
    """From a first set to a second."""

    same: int
    changed: int
    """The same name, with other content."""
    removed: int
    added: int
    exact: bool = True
    """False if the figures are scaled up from a sample."""


def sketch(things: Collection[tuple[str, int]], most: int = MOST_ENTRIES) -> Sketch:
    """`things` are names, each with a digest of its content."""
    entries: Iterable[bytes] = (
        _name_digest(name) + (content % 256**_CONTENT_BYTES).to_bytes(_CONTENT_BYTES) for name, content in things
    )
    return Sketch(count=len(things), entries=base64.b64encode(b"".join(heapq.nsmallest(most, entries))).decode())


def drift(first: Sketch, second: Sketch) -> Drift:
    old, new = _entries(first), _entries(second)
    # A sample says nothing of names above its last, so neither side is read past there.
    ends = [max(entries) for whole, entries in ((first, old), (second, new)) if entries and _is_sample(whole)]
    if ends:
        end = min(ends)
        old, new = ({name: content for name, content in side.items() if name <= end} for side in (old, new))
    shared = old.keys() & new.keys()
    changed, removed = sum(old[name] != new[name] for name in shared), len(old) - len(shared)
    if not ends:
        return Drift(len(shared) - changed, changed, removed, len(new) - len(shared))
    scale = first.count / max(len(old), 1)
    changed = round(changed * scale)
    removed = min(max(round(removed * scale), first.count - second.count), first.count - changed)
    kept = first.count - removed
    return Drift(kept - changed, changed, removed, second.count - kept, exact=False)


def _name_digest(name: str) -> bytes:
    return hashlib.sha256(name.encode(errors="surrogatepass")).digest()[:_NAME_BYTES]


def _is_sample(whole: Sketch) -> bool:
    return len(whole.entries) * 3 // 4 < whole.count * _ENTRY_BYTES


def _entries(whole: Sketch) -> dict[bytes, bytes]:
    data = base64.b64decode(whole.entries)
    starts = range(0, len(data), _ENTRY_BYTES)
    return {data[at : at + _NAME_BYTES]: data[at + _NAME_BYTES : at + _ENTRY_BYTES] for at in starts}
