"""Comparing builds, and making one again from its manifest."""

import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from uidiff.api.arguments import Reporter, as_path, silent
from uidiff.api.builds import compile
from uidiff.api.options import endpoint_of
from uidiff.api.registry import spec_models
from uidiff.core.errors import InputError
from uidiff.core.paths import Location
from uidiff.corpus.sources.builtin import BuiltInPages
from uidiff.engine.diffing import Difference, Side, added_file_changes, compare
from uidiff.spec.base import Access
from uidiff.spec.changes import PATH_KINDS
from uidiff.spec.load import Loaded
from uidiff.spec.models import Spec
from uidiff.store.build import Build
from uidiff.store.manifest import FILE, Manifest, read_manifest_file
from uidiff.store.tables import table_path


class Reproduction(NamedTuple):
    build: Build
    difference: Difference
    """From the manifest's build to the new one."""

    @property
    def ok(self) -> bool:
        return self.difference.same


def diff(first: Location | Build, second: Location | Build) -> Difference:
    """What changed from one build to another, and why. Either may be a lone manifest."""
    return compare(_side(first), _side(second))


def reproduce(
    manifest: Location | Build,
    *,
    pages: Location | Sequence[Location] = (),
    out: Location | None = None,
    workers: int | None = None,
    cache: bool = False,
    base_url: str | None = None,
    key_variable: str | None = None,
    storage_state: Location | None = None,
    allow_hosts: Sequence[str] = (),
    progress: Reporter = silent,
    warn: Callable[[str], None] = warnings.warn,
) -> Reproduction:
    """Compile the spec in a manifest, with its `limit`, and compare the result with it.

    `pages` says where the spec's own sources are now, one path for each. Nothing cached is used unless `cache` is set.
    The manifest's own servers, key variables, log-in and private hosts are never used. What is not pinned is asked of
    `base_url`, with the key in `key_variable`, and crawled with `storage_state` and `allow_hosts`.
    """
    original = _side(manifest)
    if original.manifest.imported:
        raise InputError(
            "This build was imported, not compiled. Import its files again, and compare with `uidiff diff`."
        )
    moved = [pages] if isinstance(pages, str | PathLike) else pages
    log_in = None if storage_state is None else str(as_path(storage_state))
    access = Access(storage_state=log_in, allow_hosts=tuple(map(str.lower, allow_hosts)))
    if base_url is not None:
        named = endpoint_of({"model": "any", "base_url": base_url, "key_variable": key_variable})
        access = access._replace(base_url=named.base_url, key_variable=named.key_variable)
    elif key_variable is not None:
        raise InputError("--key-variable goes with --base-url. Name the server that may be sent the key.")
    spec = _spec(original.manifest, _with_pages(_spec(original.manifest).model_dump(mode="json"), moved), access)
    destination = as_path(out or Path("build", f"{spec.name}-reproduced"))
    source = manifest.path if isinstance(manifest, Build) else as_path(manifest)
    if source in (destination, destination / FILE):
        raise InputError(f"{destination} is the build to reproduce, and would be replaced. Choose another --out.")
    limit = original.manifest.limit
    _warn_of_changed_files(original.manifest, spec, warn)
    build = compile(
        Loaded(spec, []), out=destination, limit=limit, workers=workers, cache=cache, progress=progress, warn=warn
    )
    return Reproduction(build, compare(original, Side(build.manifest, build)))


def _warn_of_changed_files(manifest: Manifest, spec: Spec, warn: Callable[[str], None]) -> None:
    """Said before the compile, which may be long."""
    if manifest.provenance and manifest.provenance.added_files:
        built_in = [source for source in spec.corpus.sources if source.synthetic]
        now = BuiltInPages(built_in, spec.corpus, spec.seed, spec.track).added_files()
        for change in added_file_changes(manifest.provenance.added_files, now):
            warn(f"{change}, so the build will differ. Restore the folder, or give the original with --pages.")


def _side(given: Location | Build) -> Side:
    if not isinstance(given, Build):
        path = as_path(given)
        if not path.exists():
            raise InputError(f"{given} does not exist. Give a build's folder, or its {FILE}.")
        if not path.is_dir() and path.name != FILE:
            return _described(read_manifest_file(path))
        given = Build(path if path.is_dir() else path.parent)
    if not given.damaged_tables():
        return _described(given.manifest)._replace(build=given)
    return _described(given.manifest)._replace(is_damaged=table_path(given.path, "items").exists())


def _described(manifest: Manifest) -> Side:
    is_edited = manifest.has_edited_spec
    with suppress(InputError):  # a key that a later release added, left at its default, is no change
        manifest = manifest.model_copy(update={"spec": _spec(manifest).model_dump(mode="json")})
    return Side(manifest, None, is_edited=is_edited)


def _spec(manifest: Manifest, written: dict[str, Any] | None = None, access: Access | None = None) -> Spec:
    if manifest.track not in spec_models():
        raise InputError(f"This uidiff has no track named {manifest.track!r}. Upgrade uidiff.")
    try:
        return spec_models()[manifest.track].model_validate(written or manifest.spec, context=access or Access())
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        made_with = manifest.environment.get("uidiff", "of its time")
        raise InputError(
            f"The manifest's spec cannot be read at {place}. Restore the manifest, or use uidiff {made_with}."
        ) from None


def _with_pages(spec: dict[str, Any], pages: Sequence[Location]) -> dict[str, Any]:
    """Each source keeps its other settings, such as `domain`, which are part of the hash."""
    spec = deepcopy(spec)
    sources = spec["corpus"]["sources"]
    holders = [source["synthetic"] or source for source in sources]  # built-in pages may have a folder too
    places = [(each, kind) for each in holders for kind in PATH_KINDS if "://" not in (each.get(kind) or "://")]
    if pages and not places:
        raise InputError("This build read no pages from disk, so it needs none. Leave out --pages.")
    if pages and len(pages) != len(places):
        were = ", ".join(source[kind] for source, kind in places)
        raise InputError(f"This build read its pages from {were}. Give --pages once for each, in that order.")
    for (source, kind), path in zip(places, pages, strict=False):
        source[kind] = str(as_path(path))
    for source, kind in places:
        if not Path(source[kind]).exists():
            what = "additions to the built-in pages" if "synthetic" not in source else "pages"
            raise InputError(f"{source[kind]} does not exist. Say where the build's {what} are now, with --pages PATH.")
    return spec
