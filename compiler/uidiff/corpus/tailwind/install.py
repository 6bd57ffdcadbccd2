"""Installs the pinned Tailwind packages into the user's cache."""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

from filelock import FileLock

from uidiff.core.errors import MachineError
from uidiff.core.hashing import digest_file
from uidiff.core.paths import tools_home

_HERE = Path(__file__).parent
_MANIFESTS = ("package.json", "package-lock.json")


@cache
def pinned_version(package: str) -> str:
    pin = json.loads((_HERE / "package.json").read_text(encoding="utf-8"))["dependencies"][package]
    return str(pin).rpartition("@")[2]  # an alias is pinned as npm:name@version


def tailwind_version() -> str:
    return pinned_version("tailwindcss")


def tailwind_modules() -> Path:
    """The `node_modules` folder, installed on first use."""
    folder = tools_home() / f"tailwind-{digest_file(_HERE / 'package-lock.json')[:16]}"
    finished = folder / "installed"
    if not finished.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            if not finished.exists():
                _install(folder)
                finished.touch()
    return folder / "node_modules"


def _install(folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise MachineError(
            "Tailwind is installed with npm, which is not on PATH. Install npm, then run `uidiff setup`."
        )
    for name in _MANIFESTS:
        shutil.copyfile(_HERE / name, folder / name)
    command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--omit=optional"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode:
        cause = "\n".join(result.stderr.strip().splitlines()[:6])
        raise MachineError(f"npm could not install Tailwind:\n{cause}\nCheck the network, then run `uidiff setup`.")
