"""What can be wrong between the values of a `site` spec."""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from uidiff.spec.diagnostics import Diagnostic, Keys, quoted, suggest
from uidiff.tracks.site.apps.flaws import diagnostics as application_diagnostics
from uidiff.tracks.site.workflows import Node, Workflow, full_name

if TYPE_CHECKING:
    from uidiff.tracks.site.spec import OwnTask, SiteSpec

_FILE_NAME = re.compile(r"\w(?:[\w .-]{0,78}\w)?")
_FILE_NAME_REMEDY = "it names a file, so use up to 80 letters, digits, spaces, _, . and -"
_VARIABLE = re.compile(r"\$\{(\w+)\}")


def spec_diagnostics(spec: "SiteSpec") -> Iterator[Diagnostic]:
    quota = spec.quota
    if not (quota.webpage or quota.frontend or quota.website or spec.tasks):
        yield Diagnostic(("quota",), "no-items", "the spec asks for no task", "give a level a quota, or write `tasks`")
    if quota.website and not spec.applications:
        cause = "websites are made from `applications`, and there is none"
        yield Diagnostic(("quota", "website"), "no-applications", cause, "extend vision2web, or set this to 0")
    yield from application_diagnostics(spec.applications)
    for name, application in spec.applications.items():
        if application.category not in spec.categories:
            cause = f"there is no category {quoted(application.category)}"
            remedy = suggest(application.category, spec.categories)
            yield Diagnostic(("applications", name, "category"), "unknown-category", cause, remedy)
    homes: dict[str, str] = {}
    for category, domains in spec.categories.items():
        for place, domain in enumerate(domains):
            if homes.setdefault(domain, category) != category:
                cause = f"{quoted(domain)} is in {quoted(homes[domain])} already"
                yield Diagnostic(("categories", category, place), "repeated", cause, "keep it in one category")
    for keys in (*(("webpage", "devices", name) for name in spec.webpage.devices), *(("tasks", n) for n in spec.tasks)):
        if not _FILE_NAME.fullmatch(keys[-1]):
            yield Diagnostic(keys, "bad-name", f"{quoted(keys[-1])} cannot be used as a name", _FILE_NAME_REMEDY)
    for name, task in spec.tasks.items():
        yield from _task_diagnostics(("tasks", name), task)


def _task_diagnostics(keys: Keys, task: "OwnTask") -> Iterator[Diagnostic]:
    if task.level != "webpage" and not task.brief.strip():
        yield Diagnostic(keys, "no-brief", f"a {task.level} needs a brief", "say under `brief` what is to be built")
    if task.level == "webpage" and task.brief.strip():
        yield Diagnostic((*keys, "brief"), "no-brief", "a webpage is given by its prototypes alone", "remove the brief")
    nodes = [node for workflow in task.workflows.values() for node in workflow.nodes.values()]
    if (nodes or task.level != "webpage") and not any(node.prototype for node in nodes):
        remedy = "add a workflow with a node such as home: {prototype: home}"
        yield Diagnostic((*keys, "workflows"), "no-prototype", "the task has no prototype", remedy)
    elif task.level != "webpage" and not any(map(_checks_something, nodes)):
        remedy = "add a node with an `expect` step or with `validations`, or make it a webpage"
        yield Diagnostic((*keys, "workflows"), "no-case", f"a {task.level} needs a test case", remedy)
    elif task.level == "webpage" and any(map(_checks_something, nodes)):
        cause = "a webpage is scored by its looks alone, and this one has test cases"
        yield Diagnostic((*keys, "level"), "bad-value", cause, "make it a frontend")
    for flow, workflow in task.workflows.items():
        is_exact = True
        for name, node in workflow.nodes.items():
            is_exact &= node.steps is not None or not node.actions
            if node.prototype and not is_exact:
                cause = "a prototype cannot be photographed after actions that are only sentences"
                remedy = "give those actions `steps`, or move this node above them"
                yield Diagnostic((*keys, "workflows", flow, "nodes", name), "inexact-prototype", cause, remedy)
    yield from workflow_diagnostics((*keys, "workflows"), task.workflows)


def _checks_something(node: Node) -> bool:
    return node.prototype is None and bool(node.validations or any(step.expect for step in node.steps or ()))


def workflow_diagnostics(keys: Keys, workflows: Mapping[str, Workflow]) -> Iterator[Diagnostic]:
    """Nodes run in the order in which they are written, so a need must point back. That rules out cycles too."""
    nodes = {(flow, name): node for flow, workflow in workflows.items() for name, node in workflow.nodes.items()}
    needs = {key: [full_name(key[0], need) for need in node.needs] for key, node in nodes.items()}
    earlier: set[tuple[str, str]] = set()
    prototypes: set[str] = set()
    remembered: set[str] = set()
    for (flow, name), node in nodes.items():
        at = (*keys, flow, "nodes", name)
        if "/" in flow + name:
            yield Diagnostic(
                at, "bad-name", "in `needs`, / stands between a workflow and a node", "name both without it"
            )
        for place, need in enumerate(needs[flow, name]):
            written, where = quoted(node.needs[place]), (*at, "needs", place)
            if need not in nodes:
                known = [other if own == flow else f"{own}/{other}" for own, other in nodes]
                yield Diagnostic(
                    where, "unknown-node", f"there is no node {written}", suggest(node.needs[place], known)
                )
            elif need not in earlier and _reaches(needs, need, (flow, name)):
                yield Diagnostic(where, "cyclic-needs", f"through {written}, this node needs itself", "remove one need")
            elif need not in earlier:
                yield Diagnostic(where, "later-node", f"{written} runs after this node", "move it above this one")
        earlier.add((flow, name))
        yield from _node_diagnostics(at, node, prototypes, remembered)


def _node_diagnostics(at: Keys, node: Node, prototypes: set[str], remembered: set[str]) -> Iterator[Diagnostic]:
    if node.prototype is None:
        if not (node.steps or node.actions or node.validations):
            yield Diagnostic(at, "empty-node", "the node does nothing", "give it steps, sentences or a prototype")
    elif not _FILE_NAME.fullmatch(node.prototype):
        yield Diagnostic(
            (*at, "prototype"), "bad-name", f"{quoted(node.prototype)} cannot be its name", _FILE_NAME_REMEDY
        )
    elif node.prototype.casefold() in prototypes:
        cause = f"an earlier prototype is named {quoted(node.prototype)}"
        yield Diagnostic((*at, "prototype"), "repeated", cause, "give each its own name")
    else:
        prototypes.add(node.prototype.casefold())
    for place, step in enumerate(node.steps or ()):
        for used in _VARIABLE.findall(step.model_dump_json()):
            if used not in remembered:
                cause = f"no earlier step remembers {quoted(used)}"
                yield Diagnostic((*at, "steps", place), "unknown-name", cause, "add a `remember` step with that value")
        if step.do == "remember" and step.value:
            remembered.add(step.value)


def _reaches(needs: Mapping[tuple[str, str], list[tuple[str, str]]], start: tuple[str, str], goal: object) -> bool:
    seen, waiting = {start}, [start]
    while waiting:
        new = set(needs.get(waiting.pop(), ())) - seen
        seen |= new
        waiting += new
    return goal in seen
