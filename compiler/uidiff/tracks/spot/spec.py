"""The `spot` track's part of a spec."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from uidiff.spec.base import Scalar
from uidiff.spec.corpus import Endpoint
from uidiff.spec.diagnostics import Diagnostic
from uidiff.spec.models import EditSpec
from uidiff.tracks.spot.quota import Quota


def _ascending(span: str) -> str:
    if span[0] > span[-1]:
        raise ValueError(f"the range is reversed; write {span[-1]}..{span[0]}")
    return span


class SpotSpec(EditSpec):
    track: Literal["spot"]
    quota: Quota = Quota()
    changes: Annotated[Scalar, Field(pattern=r"^[1-9]( ?\.\. ?[1-9])?$"), AfterValidator(_ascending)] = "1"
    """Edits in each changed pair: a number up to 9, or a range such as `2..4`. They share a tier; boxes stay apart."""
    code_differs: float = Field(default=0, ge=0, le=1)
    """The share of unchanged pairs whose HTML differs although their pixels do not."""
    polish: Endpoint | None = None
    """A model that rewords each item's `description`. `edits.sentence` keeps the original."""

    def diagnostics(self) -> Iterable[Diagnostic]:
        for keys, name in {
            keys: name for keys, name, form in self.listed_forms() if form.borrow or form.element
        }.items():
            cause = f'"{name}" uses borrow or element, which only the repair track can make'
            yield Diagnostic(keys, "wrong-track", cause, "list another operator")
