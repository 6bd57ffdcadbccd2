"""Compiling, verifying and auditing builds."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from uidiff.api.arguments import Reporter, Warn, as_build, as_path, require_positive, silent, warn_in_python
from uidiff.api.registry import spec_of, track_named, track_of
from uidiff.api.specs import as_loaded, check
from uidiff.core.errors import InputError
from uidiff.core.files import locked, write_atomically
from uidiff.core.hashing import DRAWN, digest
from uidiff.core.paths import Location, cache_home
from uidiff.engine.audit.findings import Audit
from uidiff.engine.audit.queries import run_queries
from uidiff.engine.compiling import Settings, compile_build
from uidiff.engine.contracts import ItemGenerator
from uidiff.engine.items import ImageVerifier
from uidiff.engine.pool import require_executor, worker_count
from uidiff.engine.verifying import Verification, check_digests, check_rendering, checkers
from uidiff.spec.load import Loaded
from uidiff.spec.models import Spec
from uidiff.store.build import Build


def compile(
    spec: Location | Loaded,
    *,
    out: Location | None = None,
    pages: Location | None = None,
    overrides: Sequence[str] = (),
    limit: int | None = None,
    workers: int | None = None,
    executor: str = "local",
    address: str | None = None,
    cache: bool = True,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
) -> Build:
    """Compile a spec, or what `check` returned.

    If a quota cannot be met, the build is still returned, and `manifest.complete` is false.
    """
    loaded = as_loaded(spec, overrides, pages, warn)
    require_positive("--limit", limit)
    worker_count(workers)
    require_executor(executor, address)
    folder = as_path(out or default_out(loaded.spec, limit))
    settings = Settings(folder, limit, workers, executor, address, cache, partial(progress, "Compiling"), warn)
    resolved = seeded(loaded.spec, folder)
    build = compile_build(resolved, generator_for(resolved), settings)
    if loaded.spec.seed == "random":
        _seed_file(folder).unlink(missing_ok=True)
    return build


def default_out(spec: Spec, limit: int | None) -> Path:
    return as_path(Path("build", spec.name + ("" if limit is None else "-sample")))


def seeded(spec: Spec, out: Path) -> Spec:
    """Picks a `random` seed. It is kept with the cached work, which needs it, until a compile into `out` finishes."""
    if spec.seed != "random":
        return spec
    file = _seed_file(out)
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with locked(file.parent):
        if not (file.is_file() and file.read_bytes().isdigit()):
            write_atomically(file, b"%d" % secrets.choice(DRAWN))
        return spec.model_copy(update={"seed": int(file.read_bytes())})


def _seed_file(out: Path) -> Path:
    return cache_home() / "seeds" / digest(str(out))


def generator_for(spec: Spec) -> ItemGenerator:
    generator = track_named(spec.track).generator(spec)
    if not any(cell.quota for cell in generator.cells):
        raise InputError("Every quota is 0, so there is nothing to make. Raise one under `quota`.")
    return generator


def verify(
    build: Location | Build,
    *,
    digests: bool = False,
    sample: int | None = None,
    workers: int | None = None,
    progress: Reporter = silent,
) -> Verification:
    """Check the digests; then, unless `digests` is set, render every item again, or a `sample` of them.

    A track that has no verifier renders none. `rendered` in the result says how many were.
    """
    require_positive("--sample", sample)
    opened, size = as_build(build), worker_count(workers)
    verifier = track_of(opened).verifier(spec_of(opened))
    with checkers(opened, verifier or ImageVerifier(), size) as pool:
        verdict = check_digests(opened, pool, partial(progress, "Checking digests"))
        if digests or verifier is None or not verdict.ok:
            return verdict
        if opened.manifest.imported:
            raise InputError(
                "The digests are right, but this build was imported: it has no pages, so it cannot be rendered again. "
                "Use --digests."
            )
        return check_rendering(opened, pool, sample, partial(progress, "Rendering again"))


def audit(build: Location | Build, *, spec: Location | None = None, progress: Reporter = silent) -> Audit:
    """Run the `audits` of the build's own spec, or of `spec`, and then the track's checks."""
    opened = as_build(build)
    queries = opened.manifest.spec.get("audits", {}) if spec is None else check(spec).spec.audits
    if not isinstance(queries, dict) or not all(isinstance(query, str) for query in queries.values()):
        raise InputError(f"The spec in {opened.path}'s manifest is damaged at audits. Restore it.")
    of_track = track_of(opened).audits
    return Audit(opened.hash, [*run_queries(opened, queries), *of_track(opened, partial(progress, "Reading images"))])
