"""The `repair` track's part of a spec."""

from collections import defaultdict
from collections.abc import Iterable
from typing import ClassVar, Literal

from pydantic import Field

from uidiff.spec.base import Model
from uidiff.spec.diagnostics import Diagnostic, Keys
from uidiff.spec.expr import Scope
from uidiff.spec.models import Capture, EditSpec, Search
from uidiff.spec.names import REPAIR_GATES
from uidiff.tracks.turns.spec import TurnSpec

_MOST_CLASS_DEFECTS = 6


class Tolerance(Model):
    """How near to the target a defect must be brought to count as fixed."""

    pixels: float = Field(default=0.75, gt=0, le=20)
    """A distance must be out by less than this, in CSS pixels."""
    levels: int = Field(default=2, ge=0, le=64)
    """Each channel of a colour may be out by this many of its 255 levels."""
    share: float = Field(default=0, ge=0, le=0.45)
    """With a `cause`, either may also be out by this share of what the defect changed."""


class RepairSpec(TurnSpec, EditSpec):
    gate_names: ClassVar[Scope] = REPAIR_GATES

    track: Literal["repair"]
    defects: int = Field(default=3, ge=1, le=100)
    """Defects in each turn: at most 6, unless the operators have a `cause`."""
    show_target: bool = False
    """Gives each turn an image of its target, in every viewport."""
    placeholders: bool = False
    """The target's images have other words, as a mock-up does, so that no render can equal them."""
    told: Literal["sentences", "boxes", "nothing"] = "sentences"
    """What else a turn tells: a red box and a sentence for each defect, the boxes alone, or neither."""
    clustering: float = Field(default=0, ge=0, le=1)
    """The chance that a defect with a `cause` is sought near another of its turn, so that the two interact."""
    restyled: int = Field(default=0, ge=0, le=200)
    """Up to so many changes with a `cause` are made first, and are right. The last turn's defects undo them where they
    can, so a value that looks odd is no sign of a defect."""
    unfixed_cost: float = Field(default=0, ge=0, le=1)
    """Each defect that is left takes this share of what remains of `inside`, however few pixels it changes. With a
    `cause`, so does each kind of harm to what was right."""
    require_fix: bool = False
    """A page that fixes no defect earns no more of `inside` than the untouched page. Otherwise it may: if all peers are
    made wrong alike, their rows line up with the target's."""
    witnesses: int = Field(default=2, ge=1, le=10)
    """How many of a defect's peers its sentence names at most. Nothing that follows may damage them."""
    spread: float = Field(default=0, ge=0, le=1)
    """The chance that a style defect is made on two or three peers alike, so that the odd one out may be right."""
    exceptions: int = Field(default=0, ge=0, le=10)
    """A built-in page needs so many elements that differ from their siblings on purpose, as an active tab does."""
    tolerance: Tolerance = Tolerance()
    search: Search = Search()
    """How hard to try one page for one defect."""

    @property
    def edits_stylesheet(self) -> bool:
        return any(form.cause for _, _, form in self.listed_forms())

    def diagnostics(self) -> Iterable[Diagnostic]:
        yield from super().diagnostics()
        if self.capture != Capture():
            yield Diagnostic(
                ("capture",), "no-effect", "repair always shows the whole page, in light mode", "remove capture"
            )
        yield from self._evidence_diagnostics()
        lacking, foreign = {}, {}
        for keys, name, form in self.listed_forms():
            if (form.is_outright() and form.element not in ("delete", "duplicate")) or self.define[name].capture:
                foreign[keys] = f'"{name}" makes an edit that only the spot track can make'
            elif self.edits_stylesheet and not (form.cause and form.property):
                lacking[keys] = (name, "cause", "and a property, as the other operators have", "rule")
            elif form.property and form.tailwind is None and not form.cause:
                lacking[keys] = (name, "tailwind", "since defects are written as classes", "{prefix: mt}")
            elif form.says is None:
                lacking[keys] = (name, "says", "to tell the agent what is wrong", "{more: is too wide}")
        for keys, cause in foreign.items():
            yield Diagnostic(keys, "wrong-track", cause, "list another operator")
        for keys, (name, key, purpose, example) in lacking.items():
            yield Diagnostic(keys, "missing-key", f'"{name}" needs {key}, {purpose}', f"add it, as in {key}: {example}")

    def _evidence_diagnostics(self) -> Iterable[Diagnostic]:
        if not self.show_target and (self.told != "sentences" or self.placeholders or self.edits_stylesheet):
            cause = "only an image of the target would tell the agent the right values"
            yield Diagnostic(("show_target",), "bad-value", cause, "set show_target: true")
        if self.placeholders and not self.edits_stylesheet:
            cause = "other words would hide defects of wording, and missing elements"
            yield Diagnostic(("placeholders",), "bad-value", cause, "remove it, or list operators that have a cause")
        if self.restyled and not self.edits_stylesheet:
            cause = "only operators that have a cause can restyle a page"
            yield Diagnostic(("restyled",), "no-effect", cause, "remove it, or list such operators")
        if self.defects > _MOST_CLASS_DEFECTS and not self.edits_stylesheet:
            cause = "every subset of a turn's defects is checked, unless the operators have a cause"
            yield Diagnostic(("defects",), "bad-value", cause, f"give at most {_MOST_CLASS_DEFECTS}")
        causes: dict[tuple[Keys, str], set[bool]] = defaultdict(set)
        for keys, name, form in self.listed_forms():
            causes[keys, name].add(form.cause == "breakpoint")
        for (keys, name), found in causes.items():
            if len(found) > 1:
                cause = f'only some forms of "{name}" have cause: breakpoint'
                yield Diagnostic(keys, "bad-value", cause, "move them to an operator of their own")
            elif True in found and not self.extra_viewports:
                cause = f'"{name}" would show in no viewport'
                yield Diagnostic(keys, "no-effect", cause, "add extra_viewports: [390x844], or remove the operator")

    def summary(self) -> str:
        operators = sum(map(len, self.operators.values()))
        return f"{super().summary()} Defects in a turn: {self.defects}, operators: {operators}."
