"""Loading a spec. This imports nothing heavy."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from uidiff.api.registry import spec_models
from uidiff.core.errors import InputError
from uidiff.core.paths import Location
from uidiff.spec.catalogue import Catalogue, catalogue
from uidiff.spec.load import Loaded, load_spec


def check(spec: Location, *, overrides: Sequence[str] = (), pages: Location | None = None) -> Loaded:
    """Load a spec from a path or a shipped name, or raise `SpecError` with all of its problems.

    `overrides` are `KEY.PATH=YAML`, as for `--set`. `pages` replaces the spec's sources with a folder.
    """
    named = spec if isinstance(spec, str) else Path(spec)
    loaded = load_spec(named, spec_models(), overrides, None if pages is None else Path(pages))
    for source in loaded.spec.corpus.sources:
        if source.synthetic and os.path.exists(source.synthetic.folder or ""):  # noqa: PTH110 (a name may be too long)
            from uidiff.corpus.sources.builtin import check_folder

            check_folder(source, loaded.spec.corpus)
    return loaded


def operators(spec: Location | None = None) -> Catalogue:
    """The shipped operators and tables, or those of a spec; and all that expressions may use."""
    return catalogue(None if spec is None else check(spec).spec)


def as_loaded(
    spec: Location | Loaded, overrides: Sequence[str], pages: Location | None, warn: Callable[[str], None]
) -> Loaded:
    """For calls that take either a spec or what `check` returned. It passes on the spec's warnings."""
    if not isinstance(spec, Loaded):
        spec = check(spec, overrides=overrides, pages=pages)
    elif overrides or pages is not None:
        raise InputError("This spec is already loaded. Give `overrides` and `pages` to `check`.")
    for problem in spec.warnings:
        warn(str(problem))
    return spec
