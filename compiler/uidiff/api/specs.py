"""Loading a spec. This imports nothing heavy."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from uidiff.spec.load import Loaded, load_spec
from uidiff.tracks import SPEC_MODELS

Location = str | PathLike[str]


def check(spec: Location, *, overrides: Sequence[str] = (), pages: Location | None = None) -> Loaded:
    """Load a spec from a path or a shipped name, or raise `SpecError` with all of its problems.

    `overrides` are `KEY.PATH=YAML`, as for `--set`. `pages` replaces the spec's sources with a folder.
    """
    named = spec if isinstance(spec, str) else Path(spec)
    return load_spec(named, SPEC_MODELS, overrides, None if pages is None else Path(pages))
