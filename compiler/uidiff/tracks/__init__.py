"""One package for each kind of benchmark."""

from collections.abc import Mapping

from uidiff.spec.models import Spec
from uidiff.tracks.spot.spec import SpotSpec

SPEC_MODELS: Mapping[str, type[Spec]] = {"spot": SpotSpec}
