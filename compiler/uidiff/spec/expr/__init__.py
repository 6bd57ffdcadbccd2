"""The typed expression language of `where`, `gates` and tier ranges. Nothing here reaches `eval`."""

from uidiff.spec.expr.conditions import Condition, compile_condition
from uidiff.spec.expr.ranges import Range, parse_range
from uidiff.spec.expr.types import ExpressionError, Name, Scope, Type

__all__ = ["Condition", "ExpressionError", "Name", "Range", "Scope", "Type", "compile_condition", "parse_range"]
