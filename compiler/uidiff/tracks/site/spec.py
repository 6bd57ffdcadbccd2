"""The `site` track's part of a spec."""

from typing import Literal

from uidiff.spec.models import Spec


class SiteSpec(Spec):
    track: Literal["site"]
