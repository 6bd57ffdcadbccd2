"""The language's types, and text to a parse tree or a range, with advice for the common mistakes."""

import math
import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from uidiff.core.errors import InputError
from uidiff.core.paths import tools_home
from uidiff.spec.diagnostics import quoted

MAX_LENGTH = 2000
MAX_DEPTH = 40

Syntax = Tree[Token]

# What stands where parsing stopped, and what was probably meant.
_MISTAKES = {
    r"=[<>]": 'write ">=" or "<="',
    r"=": 'compare with "=="',
    r"&": 'write "and"',
    r"\|": 'write "or"',
    r"!": 'write "not", or "!=" for "differs from"',
    r"[\"']": "close the text with the same quote",
    r"[“”‘’]": "use straight quotes",
    r"%": "write a share as a fraction, such as 0.05",
    r"#": 'put a colour in quotes, such as "#ff0000"',
    r"(?i:and|or|not|in)\b(?<=[A-Z])": "write and, or, not and in with small letters",
    r"is\b": 'compare with "==" or "!="',
    r"(px|r?em|deg)\b": "write the number without a unit",
    r"\[": 'a list goes after "in", as in target.tag in ["p", "h1"]',
    r"\]": "a list needs at least one value, with a comma between values",
    r"\.\.": 'a range goes after "in", as in target.words in 3..4',
    r",": "write a list in square brackets, and a decimal with a point",
}

_MISSPELT_RANGE = re.compile(r"\s*([0-9]*\.?[0-9]+)\s*(?:-|–|—|to|:|…|\.\.\.)\s*([0-9]*\.?[0-9]+)\s*")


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


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    # The basic lexer reads a whole word before it asks whether the word is a keyword.
    starts, built = ["condition", "amount"], str(tools_home() / "grammar.cache")
    return Lark(grammar, parser="lalr", lexer="basic", start=starts, propagate_positions=True, cache=built)


def parse(text: str, start: Literal["condition", "amount"]) -> Syntax:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(1, f"the expression has over {MAX_LENGTH} characters", "split it into several")
    if not text.strip():
        raise ExpressionError(1, "the expression is empty", 'write a condition, or "true" to accept everything')
    try:
        tree = _parser().parse(text, start=start)
    except UnexpectedCharacters as error:
        raise _unexpected(text, error.pos_in_stream or 0, error.char) from None
    except UnexpectedToken as error:
        if error.token.type == "$END":
            remedy = "close the bracket" if _has_open_bracket(text) else "add the missing value"
            raise ExpressionError(len(text.rstrip()) + 1, "the expression ends too soon", remedy) from None
        raise _unexpected(text, error.token.start_pos or 0, error.token) from None
    _check_depth(tree)
    return tree


def column_of(node: Syntax | Token) -> int:
    return 1 + ((node.start_pos or 0) if isinstance(node, Token) else node.meta.start_pos)


def branches(node: Syntax) -> list[Syntax]:
    return [child for child in node.children if isinstance(child, Tree)]


def tokens(node: Syntax) -> list[Token]:
    return [child for child in node.children if isinstance(child, Token)]


def number_in(node: Syntax) -> float:
    number = float("".join(tokens(node)))
    if not math.isfinite(number):
        raise ExpressionError(column_of(node), "the number is too large", "keep it below 1e308")
    return number


def _has_open_bracket(text: str) -> bool:
    return text.count("(") > text.count(")") or text.count("[") > text.count("]")


def _unexpected(text: str, position: int, found: str) -> ExpressionError:
    remedy = next(
        (advice for mistake, advice in _MISTAKES.items() if re.match(mistake, text[position:])),
        'look for a missing value or operator before it, and join conditions with "and" or "or"',
    )
    return ExpressionError(position + 1, f"unexpected {quoted(found)}", remedy)


def _check_depth(tree: Syntax) -> None:
    level = [tree]
    for _ in range(MAX_DEPTH + 1):
        level = [child for node in level for child in branches(node)]
    if level:
        raise ExpressionError(column_of(level[0]), f"the expression nests over {MAX_DEPTH} deep", "simplify it")


class Range(NamedTuple):
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.low:g}" if self.low == self.high else f"{self.low:g}..{self.high:g}"


def parse_range(value: str | int | float) -> Range:
    return _parse_range(str(value))


@lru_cache(maxsize=1024)
def _parse_range(text: str) -> Range:
    if len(text) < 40 and (ends := _MISSPELT_RANGE.fullmatch(text)):
        raise ExpressionError(ends.end(1) + 1, f"{quoted(text)} is not a range", f"write {ends[1]}..{ends[2]}")
    try:
        numbers = [number_in(end) for end in branches(parse(text, "amount"))]
    except ExpressionError as error:
        remedy = "write a number without a unit, such as 2 or 0.5, or a range such as 3..4"
        raise ExpressionError(error.column, f"{quoted(text)} is not a number or a range", remedy) from None
    low, high = numbers[0], numbers[-1]
    if low > high:
        raise ExpressionError(1, f"the range {quoted(text)} is reversed", f"write {Range(high, low)}")
    return Range(low, high)
