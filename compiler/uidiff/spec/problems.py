"""What is wrong with a spec, and where."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from uidiff.core.errors import InputError

Keys = tuple[str | int, ...]
"""The way from a spec's root to one of its values."""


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


class Problem(NamedTuple):
    position: Position
    code: str
    cause: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.position} {self.code}: {self.cause}; {self.remedy}"


class SpecError(InputError):
    """Every problem that was found in a spec, one to a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_reading_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def in_reading_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(set(problems))
