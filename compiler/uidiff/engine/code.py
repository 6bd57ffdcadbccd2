"""Which source and data files a cache key must follow, since a checkout changes while its version does not."""

import inspect
import re
from collections.abc import Collection, Iterator
from importlib.metadata import EntryPoint, entry_points
from itertools import accumulate
from pathlib import Path

from uidiff.core.hashing import digest, digest_file
from uidiff.core.paths import PACKAGE, shipped
from uidiff.spec.plugins import TRACKS_GROUP, code_digest

_ENGINE = "import uidiff.engine.compiling\nimport uidiff.engine.worker\n"
# Parsing some hundred modules would take a second. The formatter keeps imports regular enough for patterns.
_IMPORT = re.compile(r"^ *(?:import (uidiff[\w.]*)|from (uidiff[\w.]*) import (\([^)]*|.*))", re.MULTILINE)
_FOR_TYPES = re.compile(r"^if TYPE_CHECKING:\n(?: .*\n|\n)+", re.MULTILINE)
_FILE_NAME = re.compile(r'\b[\w-]+\.\w+(?=")')
_CLASS = re.compile(r"^class .*\n(?: .*\n|\n)+", re.MULTILINE)


def digest_code(track: str | None = None) -> str:
    """Of all that decides the track's builds. Without a track, of all code, which includes all that scores.

    A plug-in may load its own files in any way, and reach any of ours through `uidiff`, so all of both count.
    """
    entries = [entry for entry in entry_points(group=TRACKS_GROUP) if track in (None, entry.name)]
    plugins = sorted(code_digest(entry) for entry in entries if not entry.module.startswith("uidiff."))
    if track and entries and not plugins:
        files = generator_files(entries[0])
    else:
        files = {path for path in _files_under(PACKAGE) if not path.is_relative_to(PACKAGE / "_data")}
    names = {path: path.relative_to(PACKAGE).as_posix() if PACKAGE in path.parents else path.name for path in files}
    return digest(sorted((name, digest_file(path)) for path, name in names.items()), plugins)


def generator_files(entry: EntryPoint) -> set[Path]:
    """The modules that the engine and a built-in track's generator import, even lazily, with their data files."""
    track = entry.load()
    # A Track's other methods import its scorer and its report, so only the imports of `generator` are followed.
    track_modules = {_module_file(each.__module__) for each in track.__mro__}
    sources: dict[Path, str] = {}
    waiting = list(_imports(f"{_ENGINE}import {entry.module}\n{inspect.getsource(track.generator)}"))
    while waiting:
        if (module := waiting.pop()) not in sources:
            text = module.read_text(encoding="utf-8")
            sources[module] = _FOR_TYPES.sub("", _CLASS.sub("", text) if module in track_modules else text)
            waiting += _imports(sources[module])
    code, operators = "".join(sources.values()), shipped("operators")
    named = [path for path in _files_under(operators) if f'"{path.relative_to(operators).as_posix()}"' in code]
    folders, names = {module.parent for module in sources}, set(_FILE_NAME.findall(code))
    return {*sources, *named, *(path for folder in folders for path in _data_files(folder, sources, names))}


def _imports(source: str) -> Iterator[Path]:
    """With the packages above each module, which Python runs first."""
    for plain, package, names in _IMPORT.findall(source):
        parents = list(accumulate((plain or package).split("."), "{}.{}".format))
        # The root's own file only lists the public names, and no module of ours takes any from it.
        modules = [*parents[1:], *(f"{package}.{name}" for name in re.findall(r"\w+", names))]
        yield from filter(None, map(_module_file, modules))


def _module_file(name: str) -> Path | None:
    stem = PACKAGE.parent.joinpath(*name.split("."))
    return next((path for path in (stem.with_suffix(".py"), stem / "__init__.py") if path.is_file()), None)


def _data_files(folder: Path, modules: Collection[Path], named: Collection[str]) -> Iterator[Path]:
    """All that the folder holds, but for what only other modules than these can be shown to use."""
    others = [path for path in folder.glob("*.py") if path not in modules]
    theirs = {name for path in others for name in _FILE_NAME.findall(path.read_text(encoding="utf-8"))}
    for path in folder.iterdir():
        if path.is_dir():
            # A package with a `__main__` is a program that is copied into builds, and never imported.
            if (path / "__main__.py").exists() or not (path / "__init__.py").exists():
                yield from _files_under(path)
        elif not _is_incidental(path):
            namesake = path.with_suffix(".py")
            if path.name in named or namesake in modules or not (namesake in others or path.name in theirs):
                yield path


def _files_under(folder: Path) -> Iterator[Path]:
    return (path for path in folder.rglob("*") if not _is_incidental(path) and path.is_file())


def _is_incidental(path: Path) -> bool:
    return path.name.startswith(".") or path.parent.name == "__pycache__"
