"""The `reference` track's part of a spec, including the tasks that a user writes."""

# ruff: noqa: RUF012 (pydantic copies defaults)

import re
from collections.abc import Iterator
from functools import cache
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, StringConstraints, TypeAdapter, ValidationError, model_validator

from uidiff.behaviour.library import Library, read_features
from uidiff.behaviour.spec import Difficulty, Feature
from uidiff.spec.base import Model, Scalar, SpecPath
from uidiff.spec.diagnostics import Diagnostic, Keys, quoted, suggest
from uidiff.spec.models import SharedQuota, Spec, WindowSize
from uidiff.spec.steps import Step
from uidiff.tracks.reference.traits.catalogue import TRAITS, Aspect, Label, Measure, Scale

LABELS = "ABCDE"
Directive = Literal["copy", "adapt", "invert", "specify", "ignore"]
_Words = Annotated[Scalar, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]

KIND = "kind"
"""What a feature provides to be a kind of page."""
_WINDOW = "1920x1080"
_Weight = Annotated[float, Field(ge=0, le=1e9)]


@cache
def shipped_features() -> Library:
    return read_features(sorted(Path(__file__).parent.joinpath("generate", "data").glob("*.yaml")))


class OwnReference(Model):
    page: SpecPath = Field(min_length=1)
    """An HTML file, with its assets beside it."""
    handle: _Words | None = None
    """What the request calls it. By default "reference A", and so on. Only a judge is told which one it is."""
    owns: tuple[Aspect, ...] = ()
    """The aspects that are to be taken from it."""
    avoids: tuple[Aspect, ...] = ()
    """The aspects in which the page is to be unlike it."""
    licence: _Words | None = None


class OwnKeypoint(Model):
    """With neither `probe` nor `measure`, only a model can judge it."""

    question: _Words
    """The right answer is yes."""
    depth: Literal["existence", "correctness", "precision"] = "correctness"
    aspect: Aspect | None = None
    directive: Directive | None = None
    reference: Label | None = None
    """The one that it is about. If that one owns its `aspect`, the keypoint counts towards R."""
    probe: str | None = None
    """One of the 16 programmatic checks."""
    parameters: dict[str, JsonValue] = {}
    """Of the probe."""
    measure: Measure | None = None

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if self.probe and self.measure:
            raise ValueError("it has both a probe and a measure; make two keypoints of it")
        if self.parameters and not self.probe:
            raise ValueError("it has parameters but no probe; name the probe, or remove them")
        return self


class OwnCase(Model):
    outcome: _Words
    """What the page is for. Cases that share it are scored together."""
    sentence: _Words
    """What is done, and what must then be so."""
    steps: tuple[Step, ...] | None = Field(default=None, min_length=1, max_length=100)
    """Without them, only a model can judge it."""

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if self.steps and not any(step.expect for step in self.steps):
            raise ValueError("its steps expect nothing; add one such as {expect: visible, text: Saved}")
        return self


class OwnTask(Model):
    request: _Words
    """What the model is asked to build."""
    language: str = Field(default="en", pattern="^[a-z]{2,3}$", examples=["zh"])
    """Of the request."""
    references: tuple[OwnReference, ...] = Field(min_length=1, max_length=len(LABELS))
    """They are labelled A to E, in this order."""
    keypoints: tuple[OwnKeypoint, ...] = Field(min_length=1, max_length=200)
    cases: tuple[OwnCase, ...] = Field(min_length=1, max_length=50)
    solution: SpecPath | None = None
    """One HTML file. The task is kept only if this passes all that a program can check."""

    def diagnostics(self, at: Keys) -> Iterator[Diagnostic]:
        owned: set[str] = set()
        for n, reference in enumerate(self.references):
            for aspect in sorted(set(reference.owns) & (owned | set(reference.avoids))):
                cause = f"{aspect} is given to two references, or both taken from and avoided in one"
                yield Diagnostic((*at, "references", n, "owns"), "bad-value", cause, "keep one of the two")
            owned.update(reference.owns)
        for n, keypoint in enumerate(self.keypoints):
            yield from self._label_diagnostics(keypoint, (*at, "keypoints", n))
            if clash := self._conflict_with_like(keypoint):
                remedy = "remove one of the two; to ask for a difference, give one_of, least, most, near or far_from"
                cause = f"like asks for the same as a reference has, but {clash}"
                yield Diagnostic((*at, "keypoints", n, "measure", "like"), "bad-value", cause, remedy)
            if keypoint.probe:
                yield from _probe_diagnostics(keypoint.probe, keypoint.parameters, (*at, "keypoints", n))

    def _conflict_with_like(self, keypoint: OwnKeypoint) -> str | None:
        if not keypoint.measure or not (label := keypoint.measure.like):
            return None
        if keypoint.directive in ("invert", "ignore"):
            return f"the directive is {keypoint.directive}"
        reference = dict(zip(LABELS, self.references, strict=False)).get(label)
        for aspect in reference.avoids if reference else ():
            if aspect in (keypoint.aspect, TRAITS[keypoint.measure.trait].aspect):
                return f"the {aspect} of {label} is to be avoided"
        if keypoint.reference not in (None, label):
            return f"it names {label}, and the keypoint is about {keypoint.reference}"
        return None

    def _label_diagnostics(self, keypoint: OwnKeypoint, at: Keys) -> Iterator[Diagnostic]:
        known = list(LABELS[: len(self.references)])
        named: dict[Keys, object] = {("reference",): keypoint.reference}
        named["measure", "like"] = keypoint.measure and keypoint.measure.like
        named |= {("parameters", key): keypoint.parameters.get(key) for key in ("ref", "others")}
        for keys, given in named.items():
            for label in given if isinstance(given, list) else [given]:
                if label is not None and label not in known:
                    cause = f"the task has no reference {quoted(str(label))}"
                    yield Diagnostic((*at, *keys), "unknown-reference", cause, f"it has {', '.join(known)}")


def _probe_diagnostics(probe: str, parameters: dict[str, JsonValue], at: Keys) -> Iterator[Diagnostic]:
    from uidiff.tracks.reference.checks.probes import PROBES, parameters_of  # slow, and few specs need it

    if probe not in PROBES:
        yield Diagnostic((*at, "probe"), "unknown-probe", f"there is no probe {quoted(probe)}", suggest(probe, PROBES))
        return
    known, declared = parameters_of(probe), signature(PROBES[probe]).parameters
    for key, value in parameters.items():
        if key not in known:
            cause = f"{probe} has no parameter {quoted(key)}"
            yield Diagnostic((*at, "parameters", key), "unknown-key", cause, suggest(key, known))
            continue
        try:
            TypeAdapter(declared[key].annotation).validate_python(value, strict=True)
        except ValidationError as error:
            cause = f"{key} of {probe} cannot be {quoted(str(value))}"
            yield Diagnostic((*at, "parameters", key), "bad-value", cause, error.errors()[0]["msg"].lower())
    for key in known:
        if declared[key].default is Parameter.empty and key not in parameters:
            yield Diagnostic((*at, "probe"), "missing-key", f"{probe} needs {key}", f"add parameters: {{{key}: ...}}")


class TaskQuota(SharedQuota):
    per_cell: int = Field(default=6, ge=0, le=100_000)
    """Tasks for each kind in each language. With 0, only those under `tasks` are made."""
    cells: dict[str, Annotated[int, Field(ge=0, le=100_000)]] = Field(default={}, examples=[{"booking/en": 12}])
    """Exceptions to `per_cell`, for KIND/LANGUAGE."""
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
    """A reference has a background, an accent or a style of button or card only if this share of it agrees."""


class Designs(Model):
    """References that are generated designs, of which every aspect is copied in detail. A task samples each list."""

    closeness: tuple[Annotated[float, Field(ge=0, le=0.9)], ...] = Field(default=(0.5,), min_length=1)
    """The share of its traits that a reference keeps from the design that a task's references have in common."""
    named_by: tuple[Literal["label", "description"], ...] = Field(default=("description",), min_length=1)
    """How the request names a reference: by its letter, or by two things that only it shows together."""
    hints: tuple[Literal["values", "traits", "none"], ...] = Field(default=("none",), min_length=1)
    """What the request says of an aspect: each trait that is checked with its value, the traits alone, or neither."""
    tolerance: tuple[Annotated[float, Field(ge=1, le=10)], ...] = Field(default=(1,), min_length=1)
    """Multiplies how far a size, distance or colour may be from the reference's."""


class ReferenceSpec(Spec):
    track: Literal["reference"]
    viewports: tuple[WindowSize, ...] = Field(default=(_WINDOW,), min_length=1, examples=[[_WINDOW]])
    """The window of references and answers. It cannot be changed."""
    kinds: tuple[str, ...] = ()
    """The kinds of page to ask for."""
    features: dict[str, Feature] = {}
    """Kinds of your own, and features that build on kinds, by name."""
    behaviour: Difficulty = Difficulty(walks=2, length=3)
    """How much a page does beyond its kind, and its core cases."""
    languages: tuple[Literal["en", "zh"], ...] = Field(default=("en", "zh"), min_length=1)
    """Of the requests."""
    quota: TaskQuota = TaskQuota()
    """How many tasks to make."""
    references: Referencing = Referencing()
    directives: dict[Directive, _Weight] = {"copy": 5, "adapt": 2, "invert": 1.5, "specify": 1, "ignore": 1}
    """How often each is used."""
    traits: dict[str, Scale] = {}
    """The traits that tasks ask for, each with its cuts and margins."""
    designs: Designs | None = None
    """With it, `traits`, `directives` and all of `references` but `counts` apply only to your own tasks."""
    tasks: dict[str, OwnTask] = {}
    """Tasks of your own, by name."""

    @property
    def generated_kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.kinds)) if self.quota.per_cell else ()

    @property
    def cell_quotas(self) -> dict[str, int]:
        names = (f"{kind}/{language}" for kind in self.generated_kinds for language in self.languages)
        return {name: self.quota.cells.get(name, self.quota.per_cell) for name in names}

    @property
    def library(self) -> Library:
        return {**shipped_features(), **self.features}

    def diagnostics(self) -> Iterator[Diagnostic]:
        for name in self.quota.cells:
            if name not in self.cell_quotas:
                cause, remedy = f"there is no cell {quoted(name)} in this spec", suggest(name, self.cell_quotas)
                yield Diagnostic(("quota", "cells", name), "unknown-cell", cause, remedy)
        if self.viewports != (_WINDOW,):
            cause = f"this track renders pages at {_WINDOW} only"
            yield Diagnostic(("viewports",), "bad-value", cause, "remove viewports")
        yield from self._kind_diagnostics()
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
        count = sum(self.cell_quotas.values())
        return f"Tasks: {count:,} of {kinds} kinds, and {len(self.tasks)} of your own."

    def _kind_diagnostics(self) -> Iterator[Diagnostic]:
        known = {name: feature for name, feature in self.library.items() if feature.provides == KIND}
        for n, name in enumerate(self.kinds):
            if name not in known:
                remedy = f"give it provides: {KIND}" if name in self.features else suggest(name, known)
                yield Diagnostic(("kinds", n), "unknown-kind", f"there is no kind {quoted(name)}", remedy)
            elif "page" not in (kind := known[name]).words:
                remedy = "add words: {page: a page that ...}"
                yield Diagnostic(("features", name), "missing-key", "a kind says what requests call it", remedy)
            elif self.behaviour.features and not {"measure", "figure"} <= {*kind.words, *kind.state, *kind.derived}:
                remedy = "give it a number named figure and a word named measure that describes it"
                yield Diagnostic(("features", name), "missing-key", "further features have nothing to build on", remedy)
        if self.features:
            from uidiff.behaviour.checks import feature_diagnostics  # slow, and few specs need it

            yield from (each.under("features") for each in feature_diagnostics(self.features, shipped_features()))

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
        if self.designs:
            yield from self._design_diagnostics()
        if not self.traits:
            yield Diagnostic(("kinds",), "missing-key", "kinds need traits to ask for", "add `extends: refcraft`")
        if not any(self.references.counts):
            yield Diagnostic(("references", "counts"), "bad-value", "every share is 0", "give one a share above 0")
        if not any(weight for name, weight in self.directives.items() if name in ("copy", "adapt", "invert")):
            cause = "no directive takes anything from a reference"
            yield Diagnostic(("directives",), "bad-value", cause, "give copy, adapt or invert a share above 0")

    def _design_diagnostics(self) -> Iterator[Diagnostic]:
        if set(self.languages) != {"en"}:
            yield Diagnostic(("languages",), "bad-value", "designs are in English only", "set languages: [en]")
        for n, source in enumerate(self.corpus.sources):
            if source.synthetic is None or set(source.synthetic.languages or "?") != {"en"}:
                cause = "designs take their words and images from built-in pages in English"
                remedy = "use {synthetic: {languages: {en: 1}}}, or set designs: null to use these pages as references"
                yield Diagnostic(("corpus", "sources", n), "bad-value", cause, remedy)
