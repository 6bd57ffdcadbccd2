"""Remedies for a name that does not exist."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

_MOST_LISTED = 20
_MOST_COMPARED = 200
_LONGEST_SHOWN = 60


def quoted(value: object) -> str:
    """A user's value as it appears in a message: in quotes, short and on one line."""
    text = str(value)
    if len(text) > _LONGEST_SHOWN:
        text = text[:_LONGEST_SHOWN] + "..."
    return '"' + "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text) + '"'


def nearest(word: object, known: Iterable[str]) -> str | None:
    names = {name.lower(): name for name in islice(known, _MOST_COMPARED)}
    near = get_close_matches(str(word)[:_LONGEST_SHOWN].lower(), names, n=1)
    return names[near[0]] if near else None


def suggest(word: object, known: Iterable[str], otherwise: str = "remove it") -> str:
    """The nearest known name if one is near, else the names to choose from, else `otherwise`."""
    names = list(known)
    if near := nearest(word, names):
        return f"did you mean {quoted(near)}?"
    if not names:
        return otherwise
    if len(names) == 1:
        return f"use {names[0]}"
    more = ", ..." if len(names) > _MOST_LISTED else ""
    return "use one of " + ", ".join(names[:_MOST_LISTED]) + more
