"""What an untrusted command may see and reach."""

import fnmatch
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from uidiff.core.paths import PACKAGE, cache_home, pins_home, shipped, tools_home

BUBBLEWRAP, NONE = "bubblewrap", "none"
NOBODY = "nobody"
"""For root in a container of its own: commands run as that user, so file permissions are all that holds them."""

WORK, OWN = Path("/task"), Path("/agent")
"""Where a command finds its work folder; and its home and tools."""
SYSTEM = tuple(map(Path, ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix/store")))
RESERVED = (WORK, OWN, Path("/proc"), Path("/dev"))
_ROOTS_SECRETS = ("shadow", "shadow-", "gshadow", "gshadow-", "ssh", "ssl/private", "sudoers.d")
_OF_A_CHECKOUT = (".git", "build", "dist", "docs", "tests")
_SIGNS = (("manifest.json", "items.parquet"), ("pack.json", "items.parquet"), ("run.json", "answers.jsonl"))
_KEPT_MANIFEST = "*.manifest-*.json"


@dataclass(frozen=True)
class SandboxConfig:
    sandbox: str = BUBBLEWRAP
    network: bool = True
    env: tuple[str, ...] = ()
    """Names of variables to pass in."""
    mounts: tuple[Path, ...] = ()
    """Shown read-only, where they are."""
    home: Path | None = None
    """Copied into each fresh home."""
    hidden: tuple[Path, ...] = ()
    """The build, the run and the sources. They stay hidden even if they lie in a folder that is shown."""


def lies_in(path: Path, folders: Iterable[Path]) -> bool:
    return any(map(path.is_relative_to, folders))


def outermost(paths: Iterable[Path]) -> list[Path]:
    kept: list[Path] = []
    for path in sorted(set(paths)):
        if not lies_in(path, kept):
            kept.append(path)
    return kept


def always_hidden() -> list[Path]:
    """What could make a golden page again, and what only a command that root started could read."""
    data = [shipped(name) for name in ("specs", "operators", "schemas")]
    checkout = [] if data[0].is_relative_to(PACKAGE) else [data[0].with_name(name) for name in _OF_A_CHECKOUT]
    secrets = [Path("/etc", name) for name in _ROOTS_SECRETS]
    return [PACKAGE, *data, *checkout, cache_home(), pins_home(), tools_home(), *secrets]


def leaks_answers(folder: Path) -> bool:
    """Whether it is a build, a pack, a run, a copy of uidiff, or a replaced build's manifest, which has its seed."""
    if folder.match(_KEPT_MANIFEST):
        return True
    signs = (*_SIGNS, ("corpus", "tracks")) if folder.name == PACKAGE.name else _SIGNS
    return any(all(os.access(folder / name, os.F_OK) for name in sign) for sign in signs)


def answer_leaks(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        if leaks_answers(Path(parent)):
            folders.clear()
            yield Path(parent)
        else:
            yield from (Path(parent, name) for name in fnmatch.filter(files, _KEPT_MANIFEST))
