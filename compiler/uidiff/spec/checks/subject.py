"""The parts of a spec that the checks read, each of which knows where it was written."""

from collections.abc import Mapping
from typing import NamedTuple

from uidiff.spec.diagnostics import Keys, quoted
from uidiff.spec.document import Document
from uidiff.spec.expr import ExpressionError, Scope, compile_condition
from uidiff.spec.names import GATES
from uidiff.spec.nodes import Scalar
from uidiff.spec.operators import Form, Operator
from uidiff.spec.validation import salvage


class PlacedForm(NamedTuple):
    """`form` has the operator's keys filled in, and `own` is what stands at `keys`."""

    operator: str
    keys: Keys
    form: Form
    own: Form

    def origin(self, key: str) -> Keys:
        """Where the form gets a key from: itself or its operator."""
        return (*self.keys, key) if getattr(self.own, key) not in (None, {}) else ("define", self.operator, key)

    def __str__(self) -> str:
        operator = f"operator {quoted(self.operator)}"
        return operator if len(self.keys) == 2 else f"form {quoted(self.keys[-1])} of {operator}"


class Subject:
    def __init__(self, document: Document, data: Mapping[str, object]) -> None:
        self.document = document
        self.tables = {
            name: {str(keys[-1]): value for keys, value in document.texts(("tables", name))}
            for name in _mapping(data, "tables")
        }
        self.define = {name: salvage(Operator, operator) for name, operator in _mapping(data, "define").items()}
        self.forms = {name: _placed_forms(name, operator) for name, operator in self.define.items()}
        self.tiers = {tier: keys for keys, tier in document.texts(("tiers",))}
        self.listed = [
            entry for family in _mapping(data, "operators") for entry in document.texts(("operators", family))
        ]
        self.used = {name: keys for keys, name in self.listed if name in self.define}
        self.relevant = [name for name in self.define if name in self.used or self.is_users(("define", name))]

    def is_users(self, keys: Keys) -> bool:
        """Whether anything in a value was written outside the operator library."""
        return self.document.rank(self.document.value_at(keys)) > 0


def _mapping(data: Mapping[str, object], key: str) -> Mapping[str, object]:
    value = data.get(key)
    return value if isinstance(value, dict) else {}


def _placed_forms(name: str, operator: Operator) -> list[PlacedForm]:
    resolved = operator.resolved_forms()
    if not operator.forms:
        return [PlacedForm(name, ("define", name), form, operator) for form in resolved.values()]
    return [PlacedForm(name, ("define", name, "forms", key), resolved[key], own) for key, own in operator.forms.items()]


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
