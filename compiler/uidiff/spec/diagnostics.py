"""What is wrong with a spec and where, and remedies for a name that does not exist."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from uidiff.core.errors import InputError

Keys = tuple[str | int, ...]
"""The way from a spec's root to one of its values."""

_MOST_LISTED = 20
_MOST_COMPARED = 200
_LONGEST_SHOWN = 60


class Position(NamedTuple):
    """`file` is a path or a command-line argument. Relative paths written there start from `folder`."""

    file: str
    line: int = 1
    column: int = 1
    folder: Path = Path()

    def moved(self, lines: int, columns: int) -> "Position":
        """The place that many lines down and, within that line, that many characters on."""
        return self._replace(line=self.line + lines, column=columns + (1 if lines else self.column))

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Diagnostic(NamedTuple):
    """An error in a spec, or a warning about it."""

    position: Position | Keys
    """A model does not know its file, so it gives keys. The loader turns them into a `Position`."""
    code: str
    cause: str
    remedy: str

    def under(self, *keys: str | int) -> "Diagnostic":
        """For a diagnostic whose keys start at a part of the spec: the same one, from the spec's root."""
        assert not isinstance(self.position, Position)
        return self._replace(position=(*keys, *self.position))

    def __str__(self) -> str:
        return f"{self.position} {self.code}: {self.cause}; {self.remedy}"


class SpecError(InputError):
    """Every problem that was found in a spec, one to a line."""

    def __init__(self, problems: Iterable[Diagnostic]) -> None:
        self.problems = in_reading_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def in_reading_order(problems: Iterable[Diagnostic]) -> list[Diagnostic]:
    return sorted(set(problems))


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
