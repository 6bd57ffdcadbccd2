"""The `reference` track's part of a spec."""

from typing import Literal

from uidiff.spec.models import Spec


class ReferenceSpec(Spec):
    track: Literal["reference"]
