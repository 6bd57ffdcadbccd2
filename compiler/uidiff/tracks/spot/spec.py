"""The `spot` track's part of a spec."""

from typing import Literal

from uidiff.spec.corpus import Endpoint
from uidiff.spec.models import Spec
from uidiff.tracks.spot.quota import Quota


class SpotSpec(Spec):
    track: Literal["spot"]
    quota: Quota = Quota()
    polish: Endpoint | None = None
    """A model that rewords each item's `description`. `edits.sentence` keeps the original."""
