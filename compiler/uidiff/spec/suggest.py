"""Remedies for a name that does not exist."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 20
_LONGEST_SHOWN = 60


def quoted(value: object) -> str:
    """A user's value as it appears in a message: in quotes, short and on one line."""
    text = str(value)
    if len(text) > _LONGEST_SHOWN:
        text = text[:_LONGEST_SHOWN] + "..."
    return '"' + "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text) + '"'


def suggest(word: object, known: Iterable[str], otherwise: str = "remove it") -> str:
    """The nearest known name if one is near, else the names to choose from, else `otherwise`."""
    names = {name.lower(): name for name in known}
    if near := get_close_matches(str(word)[:_LONGEST_SHOWN].lower(), names, n=1):
        return f"did you mean {quoted(names[near[0]])}?"
    if not names:
        return otherwise
    more = ", ..." if len(names) > _MOST_LISTED else ""
    return "use one of " + ", ".join(list(names.values())[:_MOST_LISTED]) + more
