"""Runs a task's workflows against one deployment, for the generator, the verifier and the scorer."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from functools import partial

from uidiff.browser.gateway import Hosted
from uidiff.browser.live import Fault, Visit
from uidiff.browser.tab import ScriptError
from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.judges import JudgeFailed
from uidiff.evaluate.measured.snapshot import Snapshot, take_snapshot
from uidiff.evaluate.steps.agent import Case, GuiAgent
from uidiff.evaluate.steps.runner import Result, run_steps
from uidiff.evaluate.verdicts import Failure
from uidiff.spec.steps import Step
from uidiff.tracks.site.workflows import VISUAL, Node, Workflow, full_name

PASS, FAIL, BLOCKED, UNRESOLVED = "Pass", "Fail", "Blocked", "Unresolved"
_HOME = (Step(do="open", value="/"),)
_SETTLE = (Step(do="wait", value="1000"),)
"""In virtual time, so it costs nothing. It is enough for a splash screen to close."""
_A_DAY = 86_400


@dataclass(frozen=True)
class NodeResult:
    workflow: str
    name: str
    status: str
    reason: str = ""
    png: bytes | None = field(default=None, repr=False)
    """A screenshot of the failure."""
    snapshot: Snapshot | None = field(default=None, repr=False)
    """At a visual node that was reached."""
    failure: Failure | None = None
    """Why there is no evidence, as opposed to evidence of a fault."""
    external: tuple[str, ...] = ()
    """The blocked external URLs that its workflow had requested so far."""
    timeout: Fault | None = None
    """A wait that had timed out so far."""


def run_workflows(
    worker: WorkerContext,
    site: Hosted,
    workflows: Mapping[str, Workflow],
    agent: GuiAgent | None = None,
    *,
    seconds: float = 120,
) -> list[NodeResult]:
    """A result for every node, in order. A node that keeps the browser busy for `seconds` ends its workflow."""
    run = _Run(worker, site, agent, seconds)
    for name, workflow in workflows.items():
        run.run_workflow(name, workflow)
    return list(run.results.values())


@dataclass
class _Run:
    worker: WorkerContext
    site: Hosted
    agent: GuiAgent | None
    seconds: float
    state: dict[str, str] = field(default_factory=dict)
    results: dict[tuple[str, str], NodeResult] = field(default_factory=dict)

    def run_workflow(self, name: str, workflow: Workflow) -> None:
        try:
            for result in self._results(name, workflow):
                self.results[name, result.name] = result
        except PageSkipped as fault:
            status, reason = FAIL, f"The page ended the workflow ({fault})."
            for node in workflow.nodes:
                if (name, node) not in self.results:
                    self.results[name, node] = NodeResult(name, node, status, reason, failure=Failure.BROKEN)
                    status = BLOCKED

    def _results(self, workflow_name: str, workflow: Workflow) -> Iterator[NodeResult]:
        with self.worker.live.visit(self.site, Viewport.parse(workflow.viewport), seconds=_A_DAY) as visit:
            with self._guard():
                home = run_steps(visit, _HOME, self.state)
                unloaded = None if home.passed else _screenshot(visit)
            unresolved: NodeResult | None = None
            for name, node in workflow.nodes.items():
                result = self._blocked(workflow_name, name, node)
                if not result and not home.passed:
                    reason = f"The home page did not load. {home.reason}"
                    result = NodeResult(workflow_name, name, FAIL, reason, unloaded, failure=Failure.BROKEN)
                result = result or self._run_node(visit, workflow_name, name, node)
                # The page is not where the workflow meant it to be, so only a passed case proves anything.
                if unresolved and result.status != UNRESOLVED and (result.status == FAIL or node.kind == VISUAL):
                    result = _after(unresolved, result)
                if result.status == UNRESOLVED and (node.actions or any(step.do for step in node.steps or ())):
                    unresolved = unresolved or result
                yield replace(result, external=tuple(visit.external), timeout=result.timeout or visit.timeout)

    def _blocked(self, workflow: str, name: str, node: Node) -> NodeResult | None:
        unmet = [need for each in node.needs if (need := self.results[full_name(workflow, each)]).status != PASS]
        if failed := next((need for need in unmet if need.status != UNRESOLVED), None):
            reason = f"It needs {failed.workflow}/{failed.name}, which did not pass. {failed.reason}"
            reason = failed.reason if failed.status == BLOCKED else reason  # it names the first cause already
            return NodeResult(
                workflow, name, BLOCKED, reason, failed.png, failure=failed.failure, timeout=failed.timeout
            )
        return _after(unmet[0], NodeResult(workflow, name, UNRESOLVED)) if unmet else None

    def _run_node(self, visit: Visit, workflow: str, name: str, node: Node) -> NodeResult:
        made = partial(NodeResult, workflow, name)
        with self._guard():
            result = run_steps(visit, node.steps or (), self.state)
        if result.passed and node.needs_a_model:
            if not self.agent:
                return made(
                    UNRESOLVED, "It has only sentences, so it needs a model as judge.", failure=Failure.UNRESOLVED
                )
            case = Case(node.objective, node.actions if node.steps is None else (), node.validations)
            try:
                result = self.agent.carry_out(visit, case, self.state, self._guard)
            except JudgeFailed as error:
                return made(UNRESOLVED, str(error), failure=Failure.JUDGE_FAILED)
        with self._guard():
            if result.passed and node.kind == VISUAL:
                try:
                    if node.full_page:
                        visit.rest()  # which scrolls, and so may set timers
                    result = run_steps(visit, _SETTLE, self.state)
                    if result.passed:
                        return made(PASS, "", snapshot=take_snapshot(visit, whole_page=node.full_page))
                except ScriptError as error:
                    result = Result(False, f"The page could not be captured ({error}).")
            return made(PASS, result.reason) if result.passed else made(FAIL, result.reason, _screenshot(visit))

    def _guard(self) -> AbstractContextManager[None]:
        return self.worker.live.deadline(self.seconds)


def _after(unresolved: NodeResult, result: NodeResult) -> NodeResult:
    reason = f"It comes after {unresolved.workflow}/{unresolved.name}, which could not be carried out."
    return replace(result, status=UNRESOLVED, reason=reason, png=None, snapshot=None, failure=unresolved.failure)


def _screenshot(visit: Visit) -> bytes | None:
    with suppress(ScriptError):
        return visit.screenshot(whole_page=False)
    return None
