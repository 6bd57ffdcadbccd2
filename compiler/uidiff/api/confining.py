"""From a command's options to what untrusted commands may see."""

import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from uidiff.api import reading
from uidiff.api.arguments import as_path
from uidiff.api.specs import Location
from uidiff.core.errors import InputError
from uidiff.evaluate.confinement import BUBBLEWRAP, NONE, Confinement
from uidiff.evaluate.sandbox.sight import RESERVED, SYSTEM, always_hidden, giveaways, is_giveaway, lies_in, outermost
from uidiff.spec.suggest import quoted, suggest
from uidiff.store.build import Build

_OF_SOURCES = ("folder", "parquet", "solution", "page")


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
    if kind == NONE and not network:
        raise InputError("Only the sandbox can turn the network off. Leave out --no-network or --sandbox none.")
    hidden = [build.path.resolve(), answers, *_sources(build.manifest.spec)]
    shown = [path for each in mounts for path in _mount(each, hidden)]
    settings = None if home is None else _visible("--home", home, hidden)
    if settings and not settings.is_dir():
        raise InputError(f"--home {settings} is a file. Give the folder that is to be copied into each fresh home.")
    # Other builds and runs give answers away too. In the system's folders, they are looked for where the user works.
    nearby = [path for path in (build.path.parent, answers.parent, Path.cwd()) if lies_in(path, SYSTEM)]
    searched = outermost([*map(Path.resolve, shown), *nearby, *filter(None, [settings])])
    hidden += [path for folder in searched for path in giveaways(folder)]
    return Confinement(kind, network, tuple(map(_variable, env)), tuple(shown), settings, tuple(hidden))


def _sources(value: object, key: str = "") -> Iterator[Path]:
    """The pages that a spec was compiled from, and the solutions of its user's own tasks."""
    if isinstance(value, dict | list):
        for inner, each in value.items() if isinstance(value, dict) else ((key, each) for each in value):
            yield from _sources(each, inner)
    elif key in _OF_SOURCES and isinstance(value, str) and value.startswith("/") and os.access(value, os.F_OK):
        is_on_a_site = any(each.is_relative_to(value) for each in SYSTEM)  # such as "/"
        yield from () if is_on_a_site else [Path(value).resolve()]


def _variable(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*", name):  # it may hold a key, so it is not repeated
        raise InputError("--env takes the name of a variable, with no value. Export the variable, and give its name.")
    if name not in os.environ:
        which = name if name.isupper() else "one of them"
        raise InputError(f"--env passes in variables that are set, and {which} is not. Export it, or leave it out.")
    return name


def _mount(location: Location, hidden: Sequence[Path]) -> list[Path]:
    """Where it truly lies, and where it was said to, since programs on PATH are often links."""
    real = _visible("--mount", location, hidden)
    scratch = (Path("/tmp"), Path(tempfile.gettempdir()).resolve())  # other tasks' work folders lie there
    if lies_in(real, RESERVED) or any(each.is_relative_to(real) for each in (*RESERVED, *scratch)):
        raise InputError(f"--mount {real} would cover one of the sandbox's own folders. Give the agent's folder.")
    return [real, Path(os.path.normpath(reading.user_path(location).absolute()))]


def _visible(flag: str, location: Location, hidden: Sequence[Path]) -> Path:
    if not (path := as_path(location)).exists():
        raise InputError(f"There is no {path}. Give {flag} a path that exists.")
    if lies_in(path, (*hidden, *always_hidden())) or any(map(is_giveaway, (path, *path.parents))):
        what = "a build, a run, the sources or uidiff's own files"
        raise InputError(f"{flag} {path} lies in {what}, which no agent may see. Keep the agent's files elsewhere.")
    return path
