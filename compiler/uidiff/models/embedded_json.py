"""JSON objects among the words of a reply."""

import json
import re
from typing import Any

_START = re.compile(r'\{\s*"')
_LAST_CHARACTERS = 100_000
_MOST_FALSE_STARTS = 500  # each can cost a pass over the text


def json_objects(text: str) -> list[dict[str, Any]]:
    """The outermost whole objects, in order, with their own keys in lower case."""
    text, decoder = text[-_LAST_CHARACTERS:], json.JSONDecoder(strict=False)
    found, position, false_starts = [], 0, 0
    while start := _START.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
            found.append(lower_keys(value))
        except (ValueError, RecursionError):
            position, false_starts = start.end(), false_starts + 1
            if false_starts > _MOST_FALSE_STARTS:
                return []  # the last object is out of reach, and an earlier one must not stand in for it
    return found


def lower_keys(value: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): each for key, each in value.items()}
