"""What each track supplies. A part is imported when it is asked for, so that scoring never loads a browser."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from pydantic import ValidationError

from uidiff.core.errors import InputError
from uidiff.spec.base import Access
from uidiff.spec.models import Spec
from uidiff.store.build import Build
from uidiff.tracks import SPEC_MODELS


def supplied(track: str, module: str, name: str, *default: object) -> Any:
    """`name` from `uidiff.tracks.<track>.<module>`, or else the default if one is given."""
    return getattr(import_module(f"uidiff.tracks.{_known(track)}.{module}"), name, *default)


def offers(track: str, module: str) -> bool:
    return find_spec(f"uidiff.tracks.{_known(track)}.{module}") is not None


def takes_folders(track: str) -> bool:
    """Whether its answers are folders that an agent leaves, and not replies."""
    return not offers(track, "asking")


def spec_of(build: Build) -> Spec:
    try:
        return SPEC_MODELS[_known(build.manifest.track)].model_validate(build.manifest.spec, context=Access())
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise InputError(f"The spec in {build.path}'s manifest is damaged at {place}. Restore it.") from None


def _known(track: str) -> str:
    if track not in SPEC_MODELS:
        raise InputError(f"This uidiff has no track named {track!r}, only {', '.join(SPEC_MODELS)}. Upgrade uidiff.")
    return track
