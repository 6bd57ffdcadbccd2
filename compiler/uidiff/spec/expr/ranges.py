"""A tier's amount: one number, or an inclusive range such as `3..4`."""

import re
from functools import lru_cache
from typing import NamedTuple

from uidiff.spec.expr.syntax import branches, number_in, parse
from uidiff.spec.expr.types import ExpressionError
from uidiff.spec.suggest import quoted

_MISSPELT_RANGE = re.compile(r"\s*([0-9]*\.?[0-9]+)\s*(?:-|–|—|to|:|…|\.\.\.)\s*([0-9]*\.?[0-9]+)\s*")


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
