"""The part of a quota that every track shares."""

from typing import Annotated

from pydantic import AfterValidator, Field

from uidiff.spec.base import Model

MOST_SHARES = 50


def _has_a_share(shares: dict[str, float]) -> dict[str, float]:
    if shares and not any(shares.values()):
        raise ValueError("every share is 0; give one a share above 0")
    return shares


Shares = Annotated[
    dict[str, Annotated[float, Field(ge=0, le=1e9)]], Field(max_length=MOST_SHARES), AfterValidator(_has_a_share)
]
"""Names with their weights. Only the ratios matter."""


class SharedQuota(Model):
    domains: Shares = Field(default={}, examples=[{"travel": 2, "news": 1}])
    """Divides every cell between these domains, in these ratios. Pages of other domains are passed over."""
    languages: Shares = Field(default={}, examples=[{"en": 2, "ja": 1}])
    """Divides every cell between these languages, in these ratios. Pages in other languages are passed over."""
