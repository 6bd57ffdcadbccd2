"""From a command's options to what untrusted commands may see."""

from collections.abc import Sequence
from pathlib import Path

from uidiff.api.arguments import as_path
from uidiff.api.specs import Location
from uidiff.core.errors import InputError
from uidiff.evaluate.confinement import BUBBLEWRAP, NONE, Confinement
from uidiff.spec.suggest import quoted, suggest
from uidiff.store.build import Build


def confinement_of(
    build: Build,
    answers: Path,
    *,
    sandbox: str | None = None,
    network: bool = True,
    env: Sequence[str] = (),
    mounts: Sequence[Location] = (),
    home: Location | None = None,
) -> Confinement:
    kind = (sandbox or BUBBLEWRAP).lower()
    if kind not in (BUBBLEWRAP, NONE):
        raise InputError(f"There is no --sandbox {quoted(kind)}; {suggest(kind, (BUBBLEWRAP, NONE))}")
    sources = (build.manifest.spec.get("corpus") or {}).get("sources") or ()
    hidden = [build.path, answers, *(Path(s[key]) for s in sources for key in ("folder", "parquet") if s.get(key))]
    shown = tuple(map(as_path, mounts))
    return Confinement(kind, network, tuple(env), shown, None if home is None else as_path(home), tuple(hidden))
