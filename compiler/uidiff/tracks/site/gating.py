"""How a task is turned away."""

from collections.abc import Mapping

from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.spec.expr import Scope, compile_condition
from uidiff.tracks.site.facts import TASK
from uidiff.tracks.site.shown import unshown_texts
from uidiff.tracks.site.workflows import Workflow


class Rejected(Exception):
    def __init__(self, gate: str, detail: str) -> None:
        super().__init__(gate, detail)
        self.gate, self.detail = gate, detail


def pass_gates(
    gates: Mapping[str, str], scope: Scope, facts: Mapping[str, object], notes: Mapping[str, str] | None = None
) -> None:
    """`notes` say more about some of the facts."""
    for name, text in gates.items():
        condition = compile_condition(text, scope)
        if not condition(facts):
            seen = (f"{fact} is {facts[fact]}{(notes or {}).get(fact, '')}" for fact in sorted(condition.names))
            raise Rejected(name, "; ".join(seen))


def pass_task_gates(
    gates: Mapping[str, str], level: str, brief: str, workflows: Mapping[str, Workflow], shots: Mapping[str, Snapshot]
) -> None:
    unshown = unshown_texts(workflows, brief, shots.values())
    steps = [step for flow in workflows.values() for node in flow.nodes.values() for step in node.steps or ()]
    facts = {
        "task.level": level,
        "task.prototypes": len(shots),
        "task.cases": count_cases(workflows),
        "task.unshown": len(unshown),
        "task.selectors": sum(step.selector is not None for step in steps),
    }
    named = ", ".join(map(repr, unshown[:10]))
    pass_gates(gates, TASK, facts, {"task.unshown": f": the brief and prototypes lack {named}" if unshown else ""})


def count_cases(workflows: Mapping[str, Workflow]) -> int:
    return sum(node.is_scored and not node.prototype for flow in workflows.values() for node in flow.nodes.values())
