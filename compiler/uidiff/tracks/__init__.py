"""One package for each kind of benchmark."""

from collections.abc import Mapping

from uidiff.spec.models import Spec
from uidiff.tracks.rebuild.spec import RebuildSpec
from uidiff.tracks.reference.spec import ReferenceSpec
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.site.spec import SiteSpec
from uidiff.tracks.spot.spec import SpotSpec

SPEC_MODELS: Mapping[str, type[Spec]] = {
    "spot": SpotSpec,
    "repair": RepairSpec,
    "rebuild": RebuildSpec,
    "site": SiteSpec,
    "reference": ReferenceSpec,
}
