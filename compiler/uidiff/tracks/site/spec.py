"""The `site` track's part of a spec."""

# ruff: noqa: RUF012 (pydantic copies defaults)

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from uidiff.spec.base import Model, Scalar, SpecPath
from uidiff.spec.diagnostics import Diagnostic
from uidiff.spec.expr import compile_condition
from uidiff.spec.models import Measuring, SharedQuota, Spec, WindowSize
from uidiff.tracks.site.apps.spec import Application
from uidiff.tracks.site.facts import LAYOUT, TASK
from uidiff.tracks.site.flaws import spec_diagnostics
from uidiff.tracks.site.workflows import Workflow

Count = Annotated[int, Field(ge=0, le=1_000_000)]
LayoutGate = Annotated[str, AfterValidator(lambda text: compile_condition(text, LAYOUT).text)]
TaskGate = Annotated[str, AfterValidator(lambda text: compile_condition(text, TASK).text)]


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
    """The window that it is photographed and tested in."""
    pages: int = Field(default=6, ge=2, le=40)
    """The most pages to take from a site of your own, nearest to its home page first."""
    links: int = Field(default=12, ge=1, le=150)
    """The most navigation cases to derive from such a site's links."""


class OwnTask(Model):
    level: Literal["webpage", "frontend", "website"]
    solution: SpecPath = Field(min_length=1)
    """A folder with the working site: `start.sh` or `index.html`. Agents are given what is in its `resources/`."""
    brief: Scalar = ""
    """What to build. It must give every text that a step names and that no prototype shows."""
    category: Scalar = "other"
    subcategory: Scalar = "other"
    workflows: dict[str, Workflow] = Field(default={}, max_length=100)
    """Its checks. A `webpage` without any is photographed on each device."""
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
    """A page that paints fewer words as real text, and fewer than its prototype, is blank or a picture, and gets 0."""
    measured: Measuring = Measuring()
    """How `measured` grades a prototype's components."""


class SiteSpec(Spec):
    track: Literal["site"]
    quota: SiteQuota = SiteQuota()
    """How many tasks to make."""
    categories: dict[str, tuple[str, ...]] = {}
    """Each category with its sub-categories, which are the pages' domains. Any other domain is in `other`."""
    webpage: Webpage = Webpage()
    """How a page becomes a task of the first level."""
    frontend: Frontend = Frontend()
    """How linked pages become a task of the second."""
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
    """How answers are started and marked."""

    def diagnostics(self) -> Iterable[Diagnostic]:
        return spec_diagnostics(self)

    def summary(self) -> str:
        quota = self.quota
        counts = f"{quota.webpage} webpage, {quota.frontend} frontend, {quota.website} website"
        if all(source.synthetic is None for source in self.corpus.sources):
            counts = f"{quota.webpage} webpage, up to {quota.frontend} frontend (one for each site of linked pages)"
        return f"Tasks: {counts}, {len(self.tasks)} own."
