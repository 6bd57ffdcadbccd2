"""The checks that a task must pass: its solution's own workflows, and the spec's gates."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType

from uidiff.browser.gateway import Hosted
from uidiff.browser.retry import retried
from uidiff.core.files import Files
from uidiff.corpus.page import WorkerContext
from uidiff.engine.contracts import Rejected
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.evaluate.sandbox.hosting import NotDeployed, deployed
from uidiff.pixels.difference import Box
from uidiff.spec.expr import Scope, compile_condition
from uidiff.spec.steps import Step
from uidiff.tracks.site.runner import PASS, run_workflows
from uidiff.tracks.site.spec import TASK, Scoring
from uidiff.tracks.site.workflows import Node, Workflow

_TOKEN = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|\d+(?:[.,]\d+)*|[^\W\d_\u3040-\u30ff\u3400-\u9fff]+")
_REMEMBERED = re.compile(r"\$\{\w+\}")
_TYPING = ("fill", "upload")


@dataclass(frozen=True)
class Trial:
    failures: list[str]
    snapshots: Mapping[str, Snapshot]
    """By prototype."""


@dataclass(frozen=True)
class Solution:
    files: Files
    """With the resources."""
    is_static: bool
    network: bool = False

    @contextmanager
    def served(self, limits: Scoring) -> Iterator[Hosted]:
        if self.is_static:
            yield MappingProxyType(self.files)
            return
        sandbox_config = SandboxConfig(network=self.network)
        with deployed(
            self.files, sandbox_config, seconds=limits.start_seconds, memory_mb=limits.memory_mb
        ) as deployment:
            yield deployment.dial


def run_solution(
    worker: WorkerContext, solution: Solution, workflows: Mapping[str, Workflow], limits: Scoring
) -> Trial:
    """A busy machine must not reject a task, or leave an image out of a prototype."""
    once = partial(_run_once, worker, solution, _without_sentences(workflows), limits)
    return retried(worker.live, once, lambda trial: not (trial.failures or worker.live.faults))


def _run_once(worker: WorkerContext, solution: Solution, workflows: Mapping[str, Workflow], limits: Scoring) -> Trial:
    try:
        with solution.served(limits) as site:
            results = run_workflows(worker, site, workflows)
    except NotDeployed as error:
        worker.live.faults += [error.timeout] if error.timeout else []
        return Trial([f"start.sh: {error}"], {})
    failures = [f"{each.workflow}/{each.name}: {each.reason}" for each in results if each.status != PASS]
    named = ((workflows[each.workflow].nodes[each.name].prototype, each.snapshot) for each in results)
    return Trial(failures, {name: snapshot for name, snapshot in named if name and snapshot})


def _without_sentences(workflows: Mapping[str, Workflow]) -> dict[str, Workflow]:
    """Without the sentences, which only a model could carry out."""

    def exact(node: Node) -> Node:
        return node.model_copy(update={"actions": (), "validations": (), "steps": node.steps or ()})

    return {
        flow: workflow.model_copy(update={"nodes": {name: exact(node) for name, node in workflow.nodes.items()}})
        for flow, workflow in workflows.items()
    }


def unshown_texts(workflows: Mapping[str, Workflow], brief: str, snapshots: Iterable[Snapshot]) -> list[str]:
    """Letter case and punctuation aside. A figure among words may be any figure, since sites work those out."""
    written, indexes = [_tokens(brief)], [_WordIndex(snapshot) for snapshot in snapshots]
    missing = []
    for step in (step for flow in workflows.values() for node in flow.nodes.values() for step in node.steps or ()):
        for text in (part for named in _texts_of(step) for part in _REMEMBERED.split(named)):
            wanted = _tokens(text)
            is_written = any(_contains(each, wanted) for each in written)
            if wanted and not is_written and not any(index.shows(wanted) for index in indexes):
                missing.append(text)
        if step.do in _TYPING and step.value:
            written.append(_tokens(step.value))
    return list(dict.fromkeys(missing))


def _texts_of(step: Step) -> Iterator[str]:
    value = step.value if step.kind in ("select", "value", "invalid", "open") else None
    values = step.values if step.kind == "order" else ()
    yield from filter(None, (step.name, step.label, step.text, step.near, value, *values))


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.upper().casefold())


def _matches(wanted: list[str], place: int, token: str) -> bool:
    is_free = wanted[place][0].isdigit() and not all(each[0].isdigit() for each in wanted)
    return token == wanted[place] or (is_free and token[0].isdigit())


def _contains(tokens: list[str], wanted: list[str]) -> bool:
    starts = range(len(tokens) - len(wanted) + 1)
    return any(all(_matches(wanted, at, tokens[start + at]) for at in range(len(wanted))) for start in starts)


class _WordIndex:
    """A snapshot has words and no sentences, so a phrase is a chain of words that lie next to each other."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._boxes: dict[str, list[Box]] = defaultdict(list)
        for word in snapshot.words:
            for token in _tokens(word.text):
                self._boxes[token].append(word.box)

    def shows(self, wanted: list[str]) -> bool:
        ends: list[Box] = []
        for place in range(len(wanted)):
            boxes = [box for token, found in self._boxes.items() if _matches(wanted, place, token) for box in found]
            ends = [box for box in boxes if place == 0 or any(_follows(end, box) for end in ends)]
            if not ends:
                return False
        return True


def _follows(first: Box, second: Box) -> bool:
    """On its line, in either direction, or on the next one."""
    size, drop = max(first.height, second.height, 10), second.y - first.y
    gap = max(second.x - first.x - first.width, first.x - second.x - second.width)
    return gap <= 4 * size if abs(drop) < size else 0 < drop <= 4 * size


def check_gates(
    gates: Mapping[str, str], scope: Scope, facts: Mapping[str, object], notes: Mapping[str, str] | None = None
) -> None:
    """`notes` say more about some of the facts."""
    for name, text in gates.items():
        condition = compile_condition(text, scope)
        if not condition(facts):
            seen = (f"{fact} is {facts[fact]}{(notes or {}).get(fact, '')}" for fact in sorted(condition.names))
            raise Rejected(name, "; ".join(seen))


def check_task_gates(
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
    check_gates(gates, TASK, facts, {"task.unshown": f": the brief and prototypes lack {named}" if unshown else ""})


def count_cases(workflows: Mapping[str, Workflow]) -> int:
    return sum(node.is_scored and not node.prototype for flow in workflows.values() for node in flow.nodes.values())
