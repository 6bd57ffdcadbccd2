"""The `spot` track's part of a spec."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from uidiff.spec.base import Model, Scalar
from uidiff.spec.corpus import Endpoint
from uidiff.spec.diagnostics import Diagnostic
from uidiff.spec.models import EditSpec, SharedQuota
from uidiff.spec.operators import RESTING

_Count = Annotated[int, Field(ge=0, le=10_000_000)]


class Quota(SharedQuota):
    """How many pairs to make."""

    per_cell: _Count = 100
    """Changed pairs for each operator and tier."""
    cells: dict[str, _Count] = Field(default={}, examples=[{"color/hard": 200, "gradient": 20}])
    """Exceptions to `per_cell`: for OPERATOR/TIER, or for each tier of an OPERATOR."""
    no_diff: _Count = 0
    """Unchanged pairs."""
    per_page: int = Field(default=1, ge=1, le=1_000)
    """The most items that one page may give."""

    def of_cell(self, operator: str, tier: str) -> int:
        return self.cells.get(f"{operator}/{tier}", self.cells.get(operator, self.per_cell))


class Ignore(Model):
    """Differences that every pair has, unchanged ones too. The prompt says to ignore them."""

    text: float = Field(default=0, ge=0, le=1)
    """The share of texts, edited or not, that get other words in the second screenshot, where some fit."""
    shrink: float = Field(default=0, ge=0, le=0.5)
    """The second screenshot is smaller by half of this share or more, up to all of it, inside a grey margin."""
    offset: int = Field(default=0, ge=0, le=500)
    """It lies half of this many pixels or more to the right and down, and shrinks as far as it must to stay whole."""

    def names(self) -> list[str]:
        return [name for name, value in self if value]


class Scoring(Model):
    """What a right answer is."""

    require: Literal["one", "all"] = "one"
    """One of a pair's changes, as in DiffSpot; or all of them, with none invented."""
    mode: Literal["open", "structured"] = "open"
    """The default `--mode` of runs and exports."""
    box_slack: int = Field(default=0, ge=0, le=100)
    """Image pixels by which `exact` lets a box be off. Above 0, a box inside the element or just round it fits too."""


def _ascending(span: str) -> str:
    ends = [int(end) for end in span.split("..")]
    if ends[0] > ends[-1]:
        raise ValueError(f"the range is reversed; write {ends[-1]}..{ends[0]}")
    return span


class SpotSpec(EditSpec):
    track: Literal["spot"]
    quota: Quota = Quota()
    changes: Annotated[Scalar, Field(pattern=r"^[1-9]\d?( ?\.\. ?[1-9]\d?)?$"), AfterValidator(_ascending)] = "1"
    """Edits in each changed pair: up to 99, or a range such as `2..4`. They share a tier; boxes stay apart."""
    ignore: Ignore = Ignore()
    scoring: Scoring = Scoring()
    code_differs: float = Field(default=0, ge=0, le=1)
    """The share of unchanged pairs whose HTML differs although their pixels do not."""
    polish: Endpoint | None = None
    """A model that rewords each item's `description`. `edits.sentence` keeps the original."""

    def diagnostics(self) -> Iterable[Diagnostic]:
        found = {}
        for keys, name, form in self.listed_forms():
            if form.borrow or form.cause:
                cause = f'"{name}" uses {"borrow" if form.borrow else "cause"}, which only the repair track can make'
                found[keys] = Diagnostic(keys, "wrong-track", cause, "list another operator")
            elif form.text and self.ignore.text:
                cause = f'"{name}" changes wording, which ignore.text tells a model to ignore'
                found[keys] = Diagnostic(keys, "no-effect", cause, "leave the operator out, or set ignore.text to 0")
            elif RESTING in (form.css or {}).values() and not self.state_of(name):
                cause = f'"{name}" sets a {RESTING} value, but its target is in no state'
                found[keys] = Diagnostic(keys, "no-effect", cause, "give it capture: {state: focus}, or hover")
        return found.values()


def unit_of(spec: EditSpec, operator: str, form: str) -> str:
    """The unit of an edit's amount, such as `steps`, `em` or `px`, from its `operator` and `form` columns.

    It is empty where amounts have no scale, as for a swap, and where the spec has no such form.
    """
    forms = spec.define[operator].resolved_forms() if operator in spec.define else {}
    return forms[form].amount_unit() if form in forms else ""
