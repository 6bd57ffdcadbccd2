"""The `repair` track's part of a spec."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from pydantic import Field

from uidiff.spec.base import Model
from uidiff.spec.diagnostics import Diagnostic
from uidiff.spec.expr import Scope
from uidiff.spec.models import Capture, EditSpec, Search
from uidiff.spec.names import REPAIR_GATES
from uidiff.tracks.turns.spec import TurnSpec


class Tolerance(Model):
    """How near to the target a defect must be brought to count as fixed."""

    pixels: float = Field(default=0.75, gt=0, le=20)
    """A distance must be out by less than this, in CSS pixels."""
    levels: int = Field(default=2, ge=0, le=64)
    """Each channel of a colour may be out by this many of its 255 levels."""


class RepairSpec(TurnSpec, EditSpec):
    gate_names: ClassVar[Scope] = REPAIR_GATES

    track: Literal["repair"]
    defects: int = Field(default=3, ge=1, le=6)
    """Defects in each turn."""
    witnesses: int = Field(default=2, ge=1, le=10)
    """How many of a defect's peers its sentence names. Nothing that follows may damage them."""
    tolerance: Tolerance = Tolerance()
    search: Search = Search()
    """How hard to try one page for one defect."""

    def diagnostics(self) -> Iterable[Diagnostic]:
        yield from super().diagnostics()
        if self.capture != Capture():
            yield Diagnostic(
                ("capture",), "no-effect", "repair always shows the whole page, in light mode", "remove capture"
            )
        lacking, foreign = {}, {}
        for keys, name, form in self.listed_forms():
            if (form.is_outright() and form.element not in ("delete", "duplicate")) or self.define[name].capture:
                foreign[keys] = f'"{name}" makes an edit that only the spot track can make'
            elif form.property and form.tailwind is None:
                lacking[keys] = (name, "tailwind", "since defects are written as classes", "{prefix: mt}")
            elif form.says is None:
                lacking[keys] = (name, "says", "to tell the agent what is wrong", "{more: is too wide}")
        for keys, cause in foreign.items():
            yield Diagnostic(keys, "wrong-track", cause, "list another operator")
        for keys, (name, key, purpose, example) in lacking.items():
            yield Diagnostic(keys, "missing-key", f'"{name}" needs {key}, {purpose}', f"add it, as in {key}: {example}")

    def summary(self) -> str:
        operators = sum(map(len, self.operators.values()))
        return f"{super().summary()} Defects in a turn: {self.defects}, operators: {operators}."
