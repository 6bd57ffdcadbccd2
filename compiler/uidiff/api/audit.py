"""Evidence that a build is sound."""

from functools import partial

from uidiff.api.arguments import Reporter, as_build, silent
from uidiff.api.registry import track_of
from uidiff.api.specs import Location, check
from uidiff.core.errors import InputError
from uidiff.engine.audit.findings import Audit
from uidiff.engine.audit.queries import run_queries
from uidiff.store.build import Build


def audit(build: Location | Build, *, spec: Location | None = None, progress: Reporter = silent) -> Audit:
    """Run the `audits` of the build's own spec, or of `spec`, and then the track's checks. It needs no browser."""
    opened = as_build(build)
    queries = opened.manifest.spec.get("audits", {}) if spec is None else check(spec).spec.audits
    if not isinstance(queries, dict) or not all(isinstance(query, str) for query in queries.values()):
        raise InputError(f"The spec in {opened.path}'s manifest is damaged at audits. Restore it.")
    of_track = track_of(opened).audits
    return Audit(opened.hash, [*run_queries(opened, queries), *of_track(opened, partial(progress, "Reading images"))])
