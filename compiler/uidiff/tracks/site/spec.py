"""The `site` track's part of a spec, and the checks between its values."""

# ruff: noqa: RUF012 (pydantic copies defaults)

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from uidiff.behaviour.spec import Difficulty, Feature
from uidiff.spec.base import Model, Scalar, SpecPath
from uidiff.spec.diagnostics import Diagnostic, Keys, quoted, suggest
from uidiff.spec.expr import Name, Scope, Type, compile_condition
from uidiff.spec.models import Measuring, SharedQuota, Spec, WindowSize
from uidiff.tracks.site.apps.checks import application_diagnostics
from uidiff.tracks.site.apps.spec import Application
from uidiff.tracks.site.workflows import Node, Workflow, full_name

LAYOUT: Scope = {
    "page.overflow": Name(Type.NUMBER, "the most by which the page is wider than a device's window, in pixels"),
    "page.clipped": Name(Type.NUMBER, "the share of its text that lies past the edge of the narrowest window"),
    "page.cramped": Name(Type.NUMBER, "the share of its text that the narrowest window squeezes to a word a line"),
    "page.reflow": Name(Type.NUMBER, "the share of its text that moves, wraps or hides between widest and narrowest"),
    "page.height": Name(Type.NUMBER, "its greatest height on any device, in pixels"),
    "page.words": Name(Type.NUMBER, "the fewest words that it shows on any device"),
}
"""Of a `webpage`, before its prototypes are captured."""
TASK: Scope = {
    "task.level": Name(Type.TEXT, "`webpage`, `frontend` or `website`"),
    "task.prototypes": Name(Type.NUMBER, "its prototypes"),
    "task.cases": Name(Type.NUMBER, "its scored test cases"),
    "task.unshown": Name(Type.NUMBER, "texts that a step names, and that neither the brief nor a prototype shows"),
    "task.selectors": Name(Type.NUMBER, "steps that name their target by a CSS selector"),
}
"""Of a task whose solution has passed every node."""

_FILE_NAME = re.compile(r"\w(?:[\w .-]{0,78}\w)?")
_FILE_NAME_REMEDY = "it names a file, so use up to 80 letters, digits, spaces, _, . and -"
_VARIABLE = re.compile(r"\$\{(\w+)\}")

Count = Annotated[int, Field(ge=0, le=1_000_000)]
LayoutGate = Annotated[str, AfterValidator(lambda text: compile_condition(text, LAYOUT).text)]
TaskGate = Annotated[str, AfterValidator(lambda text: compile_condition(text, TASK).text)]


_PLAIN_SITE = ("catalogue", "teaser", "information", "form")


class SiteQuota(SharedQuota):
    webpage: Count = 0
    """Single pages, each with a prototype for every device."""
    frontend: Count = 0
    """Front ends of several pages. Without built-in pages, each site of linked pages gives one at most."""
    website: Count = 0
    """Full-stack sites, shared evenly between `applications`. Without built-in pages there are none."""


class Webpage(Model):
    devices: dict[str, WindowSize] = Field(
        default={"desktop": "1920x1080", "tablet": "1024x768", "mobile": "375x812"}, min_length=1, max_length=10
    )
    """Each prototype's name, with its window."""
    gates: dict[str, LayoutGate] = {}
    """Named conditions on `page`, which a page must meet to become a task."""


class Frontend(Model):
    viewport: WindowSize = "1920x1080"
    """The viewport of its prototypes and tests."""
    pages: int = Field(default=6, ge=2, le=40)
    """The most pages to take from a site of your own, nearest to its home page first."""
    links: int = Field(default=12, ge=1, le=150)
    """The most navigation cases to derive from such a site's links."""
    wanted: tuple[str, ...] = Field(default=_PLAIN_SITE, min_length=1)
    """The features that every built-in front end has, by their names or by what they provide."""
    difficulty: Difficulty = Difficulty(walks=14, length=4)
    """How many more it has, how they are tied together, and how it is tested."""
    stored: bool = False
    """Whether its state must outlast a change of page, Back and a reload. Walks then make those moves."""
    examples: int = Field(default=3, ge=0, le=40)
    """Prototypes that show the screen after some moves, which the brief lists."""
    example_length: int = Field(default=3, ge=1, le=40)
    """The most moves of an example, besides a last change of page."""
    devices: dict[str, WindowSize] = Field(default={}, max_length=10)
    """Further windows, by name, in each of which two of its pages are prototypes too."""
    least_caught: float = Field(default=0.5, ge=0, le=1)
    """The share of the mutants of its rules that its walks must catch."""

    @property
    def is_plain(self) -> bool:
        return self.wanted == _PLAIN_SITE


class OwnTask(Model):
    level: Literal["webpage", "frontend", "website"]
    solution: SpecPath = Field(min_length=1)
    """A folder with the working site: `start.sh` or `index.html`. Agents are given what is in its `resources/`."""
    brief: Scalar = ""
    """What to build. It must give every text that a step names and that no prototype shows."""
    category: Scalar = "other"
    subcategory: Scalar = "other"
    workflows: dict[str, Workflow] = Field(default={}, max_length=100)
    """Its checks. A `webpage` without any gets a prototype for each device."""
    network: bool = False
    """Whether its `start.sh` may use the network while it is compiled or verified, as it must to install packages."""


class Floor(Model):
    tasks: Count = 0
    """A build with fewer tasks, as from a smaller quota or other pages, is not held to the rest."""
    prototypes: Count = 0
    cases: Count = 0
    """Scored test cases."""


class Scoring(Model):
    start_seconds: float = Field(default=600, gt=0, le=7200)
    """How long `start.sh` may take to answer on its port."""
    memory_mb: int = Field(default=2048, ge=64, le=1_000_000)
    """The most memory that it may use."""
    node_seconds: float = Field(default=120, ge=1, le=3600)
    """A page that keeps the browser busy for longer at one node has hung, which ends its workflow."""
    verifier_turns: int = Field(default=15, ge=1, le=200)
    """How often a model may look at the page to carry out one case that has only sentences."""
    least_words: int = Field(default=5, ge=0, le=1000)
    """A page that renders fewer words as real text, and fewer than its prototype, is blank or an image, and gets 0."""
    score_by: Literal["grade", "similarity"] = "grade"
    """What a prototype adds to Overall: the paper's grade in quarters, or `measured`'s continuous similarity."""
    measured: Measuring = Measuring()
    """How `measured` grades a prototype's components."""


class SiteSpec(Spec):
    track: Literal["site"]
    quota: SiteQuota = SiteQuota()
    """How many tasks to make."""
    max_renders: int | None = Field(default=None, ge=1, le=30)
    """How often an agent may call `render` in a turn. The brief says so, and `run --max-renders` can only lower it."""
    categories: dict[str, tuple[str, ...]] = {}
    """Each category with its sub-categories, which are the pages' domains. Any other domain is in `other`."""
    webpage: Webpage = Webpage()
    """How a page becomes a task of the first level."""
    frontend: Frontend = Frontend()
    """How linked pages, or features, become a task of the second."""
    features: dict[str, Feature] = Field(default={}, max_length=200)
    """Your own features of front ends, beside the built-in ones. One with a built-in name replaces that."""
    applications: dict[str, Application] = {}
    """The families of the third level, each described by its entities and flows."""
    tasks: dict[str, OwnTask] = Field(default={}, max_length=1_000)
    """Tasks for sites of your own, by name. Each becomes one item, beside the quota."""
    resource_names: Literal["descriptive", "opaque"] = "descriptive"
    """With `opaque`, a resource's file name says nothing about what it shows."""
    gates: dict[str, TaskGate] = {}
    """Named conditions on `task`, which every task must meet."""
    at_least: Floor = Floor()
    """What `audit` expects of a whole build."""
    scoring: Scoring = Scoring()
    """How answers are started and scored."""

    def diagnostics(self) -> Iterable[Diagnostic]:
        quota = self.quota
        if not (quota.webpage or quota.frontend or quota.website or self.tasks):
            yield Diagnostic(
                ("quota",), "no-items", "the spec asks for no task", "give a level a quota, or write `tasks`"
            )
        if quota.website and not self.applications:
            cause = "websites are made from `applications`, and there is none"
            yield Diagnostic(("quota", "website"), "no-applications", cause, "extend vision2web, or set this to 0")
        yield from application_diagnostics(self.applications)
        if self.features or not self.frontend.is_plain:
            from uidiff.tracks.site.generate.frontend import frontend_diagnostics  # it takes a while to load

            yield from frontend_diagnostics(self.frontend, self.features)
        for name, application in self.applications.items():
            if application.category not in self.categories:
                cause = f"there is no category {quoted(application.category)}"
                remedy = suggest(application.category, self.categories)
                yield Diagnostic(("applications", name, "category"), "unknown-category", cause, remedy)
        homes: dict[str, str] = {}
        for category, domains in self.categories.items():
            for place, domain in enumerate(domains):
                if homes.setdefault(domain, category) != category:
                    cause = f"{quoted(domain)} is in {quoted(homes[domain])} already"
                    yield Diagnostic(("categories", category, place), "repeated", cause, "keep it in one category")
        for keys in (
            *(("webpage", "devices", name) for name in self.webpage.devices),
            *(("frontend", "devices", name) for name in self.frontend.devices),
            *(("tasks", n) for n in self.tasks),
        ):
            if not _FILE_NAME.fullmatch(keys[-1]):
                yield Diagnostic(keys, "bad-name", f"{quoted(keys[-1])} cannot be used as a name", _FILE_NAME_REMEDY)
        for name, task in self.tasks.items():
            yield from _task_diagnostics(("tasks", name), task)

    def summary(self) -> str:
        quota = self.quota
        counts = f"{quota.webpage} webpage, {quota.frontend} frontend, {quota.website} website"
        if all(source.synthetic is None for source in self.corpus.sources):
            counts = f"{quota.webpage} webpage, up to {quota.frontend} frontend (one for each site of linked pages)"
        return f"Tasks: {counts}, {len(self.tasks)} own."


def _task_diagnostics(keys: Keys, task: OwnTask) -> Iterator[Diagnostic]:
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
        cause = "a webpage is scored by its appearance alone, and this one has test cases"
        yield Diagnostic((*keys, "level"), "bad-value", cause, "make it a frontend")
    for flow, workflow in task.workflows.items():
        is_exact = True
        for name, node in workflow.nodes.items():
            is_exact &= node.steps is not None or not node.actions
            if node.prototype and not is_exact:
                cause = "a prototype cannot be captured after actions that are only sentences"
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
