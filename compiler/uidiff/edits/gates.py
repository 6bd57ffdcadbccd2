"""The spec's gates, in two rounds: those that the page can answer, then those that need pixels."""

from collections.abc import Mapping
from typing import NamedTuple

from uidiff.edits.model import Facts
from uidiff.pixels.difference import Difference
from uidiff.spec import names
from uidiff.spec.expr import Condition, Scope, compile_condition


class Failure(NamedTuple):
    gate: str
    detail: str


class Gates:
    def __init__(self, gates: Mapping[str, str], scope: Scope = names.GATES) -> None:
        self.all = {name: compile_condition(text, scope) for name, text in gates.items()}
        self.before_capture = {name: gate for name, gate in self.all.items() if gate.names.isdisjoint(names.DIFF)}


def first_failure(conditions: Mapping[str, Condition], facts: Facts) -> Failure | None:
    for name, condition in conditions.items():
        if not condition(facts):
            measured = ", ".join(f"{key} = {_brief(facts[key])}" for key in sorted(condition.names))
            return Failure(name, f"needs {' '.join(condition.text.split())}; got {measured}")
    return None


def difference_facts(difference: Difference) -> Facts:
    return {"diff.inside": difference.inside, "diff.outside": difference.outside, "diff.delta_e": difference.delta_e}


def _brief(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.6g}" if isinstance(value, float) else repr(value)[:60]
