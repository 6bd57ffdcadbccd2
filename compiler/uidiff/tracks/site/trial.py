"""Runs a solution through its own workflows, which also photographs the prototypes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from uidiff.browser.gateway import Hosted
from uidiff.browser.retry import retried
from uidiff.core.files import Files
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.evaluate.sandbox.hosting import NotDeployed, deployed
from uidiff.tracks.site.graph import PASS, run_workflows
from uidiff.tracks.site.spec import Scoring
from uidiff.tracks.site.workflows import Node, Workflow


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
            yield self.files
            return
        sandbox_config = SandboxConfig(network=self.network)
        with deployed(
            self.files, sandbox_config, seconds=limits.start_seconds, memory_mb=limits.memory_mb
        ) as deployment:
            yield deployment.dial


def try_out(worker: WorkerContext, solution: Solution, workflows: Mapping[str, Workflow], limits: Scoring) -> Trial:
    """A busy machine must not reject a task, or leave an image out of a prototype."""
    once = partial(_tried, worker, solution, exact_part(workflows), limits)
    return retried(worker.live, once, lambda trial: not (trial.failures or worker.live.faults))


def _tried(worker: WorkerContext, solution: Solution, workflows: Mapping[str, Workflow], limits: Scoring) -> Trial:
    try:
        with solution.served(limits) as site:
            results = run_workflows(worker, site, workflows)
    except NotDeployed as error:
        worker.live.faults += [error.timeout] if error.timeout else []
        return Trial([f"start.sh: {error}"], {})
    failures = [f"{each.workflow}/{each.name}: {each.reason}" for each in results if each.status != PASS]
    named = ((workflows[each.workflow].nodes[each.name].prototype, each.snapshot) for each in results)
    return Trial(failures, {name: snapshot for name, snapshot in named if name and snapshot})


def exact_part(workflows: Mapping[str, Workflow]) -> dict[str, Workflow]:
    """Without the sentences, which only a model could carry out."""

    def exact(node: Node) -> Node:
        return node.model_copy(update={"actions": (), "validations": (), "steps": node.steps or ()})

    return {
        flow: workflow.model_copy(update={"nodes": {name: exact(node) for name, node in workflow.nodes.items()}})
        for flow, workflow in workflows.items()
    }
