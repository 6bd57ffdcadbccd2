"""The language's types, the names that an expression may use, and its one error."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from uidiff.core.errors import InputError


class Type(StrEnum):
    """Each value is the type as a message names it."""

    NUMBER = "a number"
    TEXT = "text"
    BOOL = "true or false"


class Name(NamedTuple):
    type: Type
    doc: str


Scope = Mapping[str, Name]
"""Dotted names. A key that ends in `.*` stands for any one further word."""


class ExpressionError(InputError, ValueError):
    """`column` counts characters of the expression from 1. As a ValueError, it may leave a pydantic validator."""

    def __init__(self, column: int, cause: str, remedy: str) -> None:
        super().__init__(column, cause, remedy)
        self.column = column
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"column {self.column}: {self.cause}; {self.remedy}"
