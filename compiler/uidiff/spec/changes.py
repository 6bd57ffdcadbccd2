"""What two resolved specs differ in, key by key."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from uidiff.core.hashing import digest
from uidiff.spec.diagnostics import Keys

PATH_KINDS = ("folder", "parquet", "urls", "sitemap", "ranking")
"""The keys of a source that say where its pages are."""
_OUTSIDE_THE_HASH = ("name", "prompts", "audits")
_LONGEST_VALUE = 120


class Change(NamedTuple):
    keys: Keys
    what: str

    @property
    def can_move_items(self) -> bool:
        """Where pages are kept cannot; what they hold is compared apart."""
        match self.keys:
            case ("corpus", "sources", _, kind) | ("corpus", "sources", _, "synthetic", kind):
                return kind not in PATH_KINDS or self.what.startswith(("added", "removed"))
            case ("define", _, "about") | ("corpus", "crawl", "rate" | "contact"):
                return False
        return self.keys[0] not in _OUTSIDE_THE_HASH

    @property
    def can_alter_pages(self) -> bool:
        """Whether it could make one page freeze differently, or be skipped."""
        if self.keys[:2] == ("corpus", "dedupe"):
            return False
        return self.can_move_items and self.keys[0] in ("track", "corpus", "viewports", "capture")

    def __str__(self) -> str:
        return f"{'.'.join(map(str, self.keys))}: {self.what}"


def spec_changes(old: Any, new: Any, keys: Keys = ()) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from spec_changes(old.get(key), new.get(key), (*keys, key))
        if _is_ordered(keys) and [key for key in old if key in new] != [key for key in new if key in old]:
            yield Change(keys, "in another order")
    elif keys == ("corpus", "sources") and isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for number, pair in enumerate(zip(old, new, strict=True)):
            yield from spec_changes(*pair, (*keys, number))
    elif old != new and (old is None or new is None):
        value = new if old is None else old
        is_long = isinstance(value, dict) and keys[0] in ("define", "tables")
        yield Change(keys, ("added" if old is None else "removed") + ("" if is_long else f" {_shown(value)}"))
    elif old != new:
        yield Change(keys, f"{_shown(old)} -> {_shown(new)}")


def spec_digest(spec: Mapping[str, Any]) -> str:
    """It follows the order of keys, but not the spelling of numbers, or paths that were blanked before sharing."""

    def pairs(entries: list[tuple[str, object]]) -> object:
        return [[key, bool(value) if key in PATH_KINDS else value] for key, value in entries]

    decisive = {key: value for key, value in spec.items() if key not in _OUTSIDE_THE_HASH}
    return digest(repr(json.loads(json.dumps(decisive), parse_int=float, object_pairs_hook=pairs)))[:16]


def _is_ordered(keys: Keys) -> bool:
    match keys:
        case ("gates",) | ("tables", _) | ("define", _, "forms"):
            return True
    return False


def _shown(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(without_nulls(value), ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."


def without_nulls(value: object) -> object:
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    return list(map(without_nulls, value)) if isinstance(value, list) else value
