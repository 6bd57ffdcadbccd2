"""The `reference` track's part of a spec."""

# ruff: noqa: RUF012 (pydantic copies defaults)

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from uidiff.spec.base import Model
from uidiff.spec.diagnostics import Diagnostic, quoted, suggest
from uidiff.spec.models import SharedQuota, Spec, WindowSize
from uidiff.tracks.reference.own_spec import Directive, OwnTask
from uidiff.tracks.reference.traits.catalogue import TRAITS, Scale

KINDS_FOLDER = Path(__file__).parent / "kinds" / "data"
_WINDOW = "1920x1080"
_Weight = Annotated[float, Field(ge=0, le=1e9)]


class TaskQuota(SharedQuota):
    per_cell: int = Field(default=6, ge=0, le=100_000)
    """Tasks for each kind in each language. With 0, only those under `tasks` are made."""
    per_page: int = Field(default=1, ge=1, le=1_000)
    """How many tasks one page may lead."""


class Referencing(Model):
    """How a task gets its references."""

    counts: tuple[_Weight, ...] = Field(default=(2, 3, 3, 1.3, 0.7), min_length=1, max_length=5)
    """The shares of tasks with one reference, with two, and so on."""
    avoided: float = Field(default=0.4, ge=0, le=1)
    """Of the tasks with several references, the share in which one is there to be avoided."""
    candidates: int = Field(default=12, ge=0, le=100)
    """How many other pages are tried as companions of a task's lead page."""
    pool: int = Field(default=60, ge=1, le=100_000)
    """Built-in companions come from this many sites. A small pool compiles faster."""
    restyle: bool = True
    """Give each built-in page a look of its own, a hover effect and a panel that opens."""
    dominance: float = Field(default=0.55, gt=0, le=1)
    """A reference has a ground, an accent or a style of button or card only if this share of it agrees."""


class ReferenceSpec(Spec):
    track: Literal["reference"]
    viewports: tuple[WindowSize, ...] = Field(default=(_WINDOW,), min_length=1, examples=[[_WINDOW]])
    """The window of references and answers. It cannot be changed."""
    kinds: tuple[str, ...] = ()
    """The kinds of page to ask for."""
    languages: tuple[Literal["en", "zh"], ...] = Field(default=("en", "zh"), min_length=1)
    """Of the requests."""
    quota: TaskQuota = TaskQuota()
    """How many tasks to make."""
    references: Referencing = Referencing()
    directives: dict[Directive, _Weight] = {"copy": 5, "adapt": 2, "invert": 1.5, "specify": 1, "ignore": 1}
    """How often each is used."""
    traits: dict[str, Scale] = {}
    """The traits that tasks ask for, each with its cuts and margins."""
    tasks: dict[str, OwnTask] = {}
    """Tasks of your own, by name."""

    @property
    def generated_kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.kinds)) if self.quota.per_cell else ()

    def diagnostics(self) -> Iterator[Diagnostic]:
        if self.viewports != (_WINDOW,):
            yield Diagnostic(
                ("viewports",), "bad-value", f"this track draws pages at {_WINDOW} only", "remove viewports"
            )
        known = sorted(path.stem for path in KINDS_FOLDER.glob("*.yaml"))
        for n, kind in enumerate(self.kinds):
            if kind not in known:
                yield Diagnostic(("kinds", n), "unknown-kind", f"there is no kind {quoted(kind)}", suggest(kind, known))
        yield from self._scale_diagnostics()
        yield from self._mix_diagnostics()
        for name, task in self.tasks.items():
            if not re.fullmatch(r"\w[\w.-]{0,99}", name):
                remedy = "use up to 100 letters, digits, _, . and -"
                yield Diagnostic(("tasks", name), "bad-value", f"a task cannot be named {quoted(name)}", remedy)
            yield from task.diagnostics(("tasks", name))
            for n, keypoint in enumerate(task.keypoints):
                if (measure := keypoint.measure) and measure.like and measure.trait not in self.traits:
                    cause = f"like needs the cuts of {measure.trait}, which traits does not have"
                    yield Diagnostic(("tasks", name, "keypoints", n), "missing-key", cause, "add `extends: refcraft`")

    def summary(self) -> str:
        kinds = len(self.generated_kinds)
        count = kinds * len(set(self.languages)) * self.quota.per_cell
        return f"Tasks: {count:,} of {kinds} kinds, and {len(self.tasks)} of your own."

    def _scale_diagnostics(self) -> Iterator[Diagnostic]:
        known = [name for name, trait in TRAITS.items() if trait.aspect]
        for name, scale in self.traits.items():
            if name not in known:
                yield Diagnostic(
                    ("traits", name), "unknown-trait", f"there is no trait {quoted(name)}", suggest(name, known)
                )
                continue
            trait = TRAITS[name]
            cuts = len(trait.classes) - 1 if trait.form == "number" else 0
            if len(scale.cuts) != cuts or list(scale.cuts) != sorted(set(scale.cuts)):
                remedy = (
                    f"give {cuts} in ascending order, to part {', '.join(trait.classes)}" if cuts else "remove them"
                )
                yield Diagnostic(("traits", name), "bad-value", f"the cuts do not suit {name}", remedy)
            if trait.form == "colour" and scale.tolerance is None:
                yield Diagnostic(("traits", name), "missing-key", f"{name} has no tolerance", "a colour needs one")

    def _mix_diagnostics(self) -> Iterator[Diagnostic]:
        if not self.generated_kinds:
            return
        if not self.traits:
            yield Diagnostic(("kinds",), "missing-key", "kinds need traits to ask for", "add `extends: refcraft`")
        if not any(self.references.counts):
            yield Diagnostic(("references", "counts"), "bad-value", "every share is 0", "give one a share above 0")
        if not any(weight for name, weight in self.directives.items() if name in ("copy", "adapt", "invert")):
            cause = "no directive takes anything from a reference"
            yield Diagnostic(("directives",), "bad-value", cause, "give copy, adapt or invert a share above 0")
