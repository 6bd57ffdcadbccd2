"""What operators and functions do. None of them can fail on values of the right type."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from uidiff.spec.expr.types import Type

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"


class Function(NamedTuple):
    parameters: tuple[Type, ...]
    result: Type
    apply: Callable[..., object]
    example: str
    takes_more: bool = False


def first_number(text: str) -> float:
    found = re.search(NUMBER, text)
    return float(found[0]) if found else 0.0


def divide(dividend: float, divisor: float) -> float:
    """0/0 is 0, and any other number over 0 is infinite, so that an empty box cannot stop a build."""
    if divisor:
        return dividend / divisor
    return math.copysign(math.inf, dividend) if dividend else 0.0


ARITHMETIC: dict[str, Callable[[Any, Any], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
}

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

FUNCTIONS = {
    "abs": Function((Type.NUMBER,), Type.NUMBER, abs, "abs(-2)"),
    "min": Function((Type.NUMBER, Type.NUMBER), Type.NUMBER, min, "min(2, 3)", takes_more=True),
    "max": Function((Type.NUMBER, Type.NUMBER), Type.NUMBER, max, "max(2, 3)", takes_more=True),
    "len": Function((Type.TEXT,), Type.NUMBER, lambda text: float(len(text)), 'len("text")'),
    "number": Function((Type.TEXT,), Type.NUMBER, first_number, 'number("16px")'),
    "lower": Function((Type.TEXT,), Type.TEXT, str.lower, 'lower("Text")'),
    "startswith": Function((Type.TEXT, Type.TEXT), Type.BOOL, str.startswith, 'startswith("text", "te")'),
    "endswith": Function((Type.TEXT, Type.TEXT), Type.BOOL, str.endswith, 'endswith("text", "xt")'),
}
