"""A task's checks, as graphs of functional and visual nodes."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from pydantic import Field

from uidiff.core.viewport import Viewport
from uidiff.evaluate.steps.wording import sentence
from uidiff.spec.base import Model, Scalar
from uidiff.spec.models import WindowSize
from uidiff.spec.steps import Step

if TYPE_CHECKING:
    from uidiff.store.records import Record
    from uidiff.store.tables import Row

FUNCTIONAL, VISUAL = "functional", "visual"


class Node(Model):
    """A test case; or, with `prototype`, a comparison of how the site looks once the steps are done."""

    needs: tuple[str, ...] = ()
    """Earlier nodes, as NAME or WORKFLOW/NAME. If one of them does not pass, this one is blocked."""
    objective: Scalar = ""
    function: str = "other"
    """The kind of function that it tests, such as navigation, form or authentication. Scores are split by it."""
    actions: tuple[Scalar, ...] = ()
    validations: tuple[Scalar, ...] = ()
    """Sentences, written from `steps` where they are left out. A case that checks nothing is set-up, and unscored."""
    steps: tuple[Step, ...] | None = Field(default=None, max_length=2000)
    """Without them, a model has to carry out the sentences."""
    prototype: str | None = None
    """The name of the prototype to compare with."""
    full_page: bool = True

    @property
    def kind(self) -> str:
        return FUNCTIONAL if self.prototype is None else VISUAL

    @property
    def is_scored(self) -> bool:
        return self.kind == VISUAL or bool(self.validations) or self._expects

    @property
    def needs_a_model(self) -> bool:
        """Whether it has sentences that no steps stand for."""
        if self.steps is None:
            return bool(self.actions or self.validations or (self.objective and self.kind == FUNCTIONAL))
        return bool(self.validations) and not self._expects

    @property
    def _expects(self) -> bool:
        return any(step.expect for step in self.steps or ())


class Workflow(Model):
    """It starts at the home page in a new browser. Its nodes run in order, and share that browser."""

    summary: Scalar = ""
    viewport: WindowSize = "1920x1080"
    nodes: dict[str, Node] = Field(min_length=1, max_length=200)


def full_name(workflow: str, need: str) -> tuple[str, str]:
    """The workflow and the node that an entry of `needs` names."""
    other, _, name = need.rpartition("/")
    return other or workflow, name


def device_of(viewport: str) -> str:
    width = Viewport.parse(viewport).width
    return "mobile" if width < 600 else "tablet" if width <= 1100 else "desktop"


def node_rows(item_id: str, workflows: Mapping[str, Workflow]) -> "list[Row]":
    rows: list[Row] = []
    for index, (workflow_name, workflow) in enumerate(workflows.items()):
        shared = {"item_id": item_id, "workflow_index": index, "workflow": workflow_name, "summary": workflow.summary}
        shared |= {"viewport": workflow.viewport, "device": device_of(workflow.viewport)}
        for position, (name, node) in enumerate(workflow.nodes.items()):
            steps = node.steps or ()
            dumped = [step.model_dump(mode="json", exclude_defaults=True) for step in steps]
            rows.append(
                shared
                | node.model_dump(mode="json", exclude={"steps"})
                | {"position": position, "name": name, "kind": node.kind, "scored": node.is_scored}
                | {"actions": list(node.actions or [sentence(step) for step in steps if step.do])}
                | {"validations": list(node.validations or _validations(steps))}
                | {"steps": None if node.steps is None else json.dumps(dumped, ensure_ascii=False)}
            )
    return rows


def _validations(steps: Sequence[Step]) -> Iterator[str]:
    """One that comes before the last action says when it holds, since sentences keep the two kinds apart."""
    done, actions = 0, sum(step.do is not None for step in steps)
    for step in steps:
        done += step.do is not None
        if step.expect:
            when = "" if done == actions else f"After action {done}: " if done else "At the start: "
            yield when + sentence(step)


def workflows_of(record: "Record") -> dict[str, Workflow]:
    workflows = {}
    for name, group in groupby(record.rows["nodes"], lambda row: row["workflow"]):
        rows = list(group)
        nodes = {
            row["name"]: Node.model_validate(
                {key: row[key] for key in Node.model_fields} | {"steps": json.loads(row["steps"] or "null")}
            )
            for row in rows
        }
        workflows[name] = Workflow(summary=rows[0]["summary"], viewport=rows[0]["viewport"], nodes=nodes)
    return workflows
