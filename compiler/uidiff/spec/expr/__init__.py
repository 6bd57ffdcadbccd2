"""The typed expression language of `where`, `gates` and tier ranges. Nothing here reaches `eval`."""

from uidiff.spec.expr.conditions import Condition, compile_condition
from uidiff.spec.expr.syntax import ExpressionError, Name, Range, Scope, Type, parse_range

__all__ = ["Condition", "ExpressionError", "Name", "Range", "Scope", "Type", "compile_condition", "parse_range"]
