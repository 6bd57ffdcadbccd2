"""Reports an expression's fault at the character where it lies."""

from uidiff.spec.document import Document
from uidiff.spec.expr import ExpressionError, Scope, compile_condition
from uidiff.spec.names import GATES
from uidiff.spec.nodes import Scalar
from uidiff.spec.problems import Keys
from uidiff.spec.suggest import quoted


def check_condition(document: Document, keys: Keys, scope: Scope) -> None:
    node = document.node(keys)
    if not isinstance(node, Scalar) or document.is_damaged(keys):
        return
    try:
        compile_condition(node.text, scope)
    except ExpressionError as error:
        document.reject_expression(keys, "bad-expression", _known_only_later(error) or error)


def _known_only_later(error: ExpressionError) -> ExpressionError | None:
    """A name that exists, but not yet at this stage, needs other advice than a misspelt one."""
    for name in GATES:
        if error.cause == f"unknown name {quoted(name)}":
            place = "gates" if name.startswith("diff.") else "ensure or gates"
            return ExpressionError(error.column, f"{quoted(name)} is not known at this stage", f"use it in {place}")
    return None
