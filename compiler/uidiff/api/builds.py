"""Making, checking and exporting builds."""

import warnings
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from uidiff.api import reading
from uidiff.api.registry import track_named
from uidiff.api.specs import Location, check
from uidiff.core.errors import InputError
from uidiff.engine.compiling import Settings, compile_build
from uidiff.engine.pool import worker_count
from uidiff.engine.verifying import Verdict, check_digests, check_rendering
from uidiff.publish.files import export_files
from uidiff.store.build import Build
from uidiff.tracks import SPEC_MODELS

Reporter = Callable[[str, int, int], None]
"""Told what is being done, and how many of how many are finished."""


def _silent(stage: str, done: int, total: int) -> None:
    """The default reporter."""


def compile(
    spec: Location,
    *,
    out: Location | None = None,
    pages: Location | None = None,
    overrides: Sequence[str] = (),
    limit: int | None = None,
    workers: int | None = None,
    executor: str = "local",
    address: str | None = None,
    cache: bool = True,
    progress: Reporter = _silent,
    warn: Callable[[str], None] = warnings.warn,
) -> Build:
    """Compile a spec. If a quota cannot be met, the build is still returned, and `manifest.complete` is false."""
    loaded = check(spec, overrides=overrides, pages=pages)
    for problem in loaded.warnings:
        warn(str(problem))
    _require_positive("--limit", limit)
    default = Path("build", loaded.spec.name + ("" if limit is None else "-sample"))
    worker_count(workers)
    if executor not in ("local", "ray") or (address and executor != "ray"):
        raise InputError("--executor is local or ray, and --address goes with --executor ray.")
    settings = Settings(_path(out or default), limit, workers, executor, address, cache, partial(progress, "Compiling"))
    maker = track_named(loaded.spec.track).maker(loaded.spec)
    if not any(cell.quota for cell in maker.cells):
        raise InputError("Every quota is 0, so there is nothing to make. Raise one under `quota`.")
    return compile_build(loaded.spec, maker, settings)


def verify(
    build: Location | Build,
    *,
    digests: bool = False,
    sample: int | None = None,
    workers: int | None = None,
    progress: Reporter = _silent,
) -> Verdict:
    """Check the digests; then, unless `digests` is set, load every item afresh, or a `sample` of them."""
    _require_positive("--sample", sample)
    opened, size = _opened(build), worker_count(workers)
    track = track_named(opened.manifest.track)
    try:
        checker = track.checker(SPEC_MODELS[opened.manifest.track].model_validate(opened.manifest.spec))
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise InputError(f"The spec in {opened.path}'s manifest is damaged at {place}. Restore it.") from None
    verdict = check_digests(opened, checker, size, partial(progress, "Checking digests"))
    if digests or not verdict.ok:
        return verdict
    return check_rendering(opened, checker, sample, size, partial(progress, "Rendering afresh"))


def export(build: Location | Build, *, format: str, to: Location, progress: Reporter = _silent) -> Path:
    if format != "files":
        raise InputError(f"There is no export format named {format!r}. Use --format files.")
    opened, destination = _opened(build), _path(to)
    export_files(opened, destination, track_named(opened.manifest.track).files, partial(progress, "Exporting"))
    return destination


def _opened(build: Location | Build) -> Build:
    return build if isinstance(build, Build) else reading.open(build)


def _path(location: Location) -> Path:
    return reading.user_path(location).resolve()


def _require_positive(flag: str, value: int | None) -> None:
    if value is not None and value < 1:
        raise InputError(f"{flag} is {value}. Give a number from 1 up, or leave it out.")
