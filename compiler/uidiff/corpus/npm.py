"""Runs the user's npm, which knows their registries, proxies and tokens. No package's script is ever run."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from uidiff.core.errors import InputError, MachineError

_CONNECTION = ("registry", "proxy", "https-proxy", "noproxy", "ca", "cafile", "strict-ssl", "offline", "fetch-retries")
_DENIED = ("E401", "E403", "ENEEDAUTH")
_MISSING = ("E404", "ETARGET", "ENOVERSIONS")


def run_npm(
    arguments: Sequence[str], needed_for: str, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    npm = shutil.which("npm")
    if npm is None:
        raise MachineError(f"{needed_for} is fetched with npm, which is not on PATH. Install npm, and try again.")
    command = [npm, *arguments, "--ignore-scripts", "--no-update-notifier"]
    return subprocess.run(
        command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    )


def download(package: str, scratch: Path, *, anonymous: bool) -> Path:
    """The archive of NAME@VERSION, in an empty folder. npm has checked it against the registry's hash."""
    arguments = ["pack", package, f"--pack-destination={scratch}", "--json", "--no-dry-run"]
    if anonymous:
        result = run_npm([*arguments, f"--prefix={scratch}"], package, scratch, _without_tokens(package, scratch))
    else:
        result = run_npm(arguments, package)  # in the working folder, which may have an .npmrc
    if not result.returncode and (archive := next(scratch.glob("*.tgz"), None)):
        return archive
    code = found[1] if (found := re.search(r'"code": "(\w+)"', result.stdout + result.stderr)) else ""
    if code == "EINTEGRITY":
        raise InputError(
            f"The archive of {package} does not have the integrity hash that the registry gives for it, so it was "
            "not used. Try again, and tell the registry's owner if it stays so."
        )
    if anonymous and code in (*_DENIED, *_MISSING):
        raise InputError(
            f"Your npm registry does not give {package} without a log-in ({code}), and a manifest alone never has a "
            "token sent. If it is a private package and you trust the manifest, fetch it first with: "
            f"uidiff plan diffspot --set 'corpus.sources=[{{package: \"{package}\"}}]'"
        )
    if code in _MISSING:
        name = package.rpartition("@")[0]
        raise InputError(f"Your npm registry has no {package}. Check the name, and see `npm view {name} versions`.")
    if code in _DENIED:
        raise InputError(
            f"Your npm registry refused {package} ({code}). Run `npm login`, or check the token in .npmrc."
        )
    cause = "\n".join(result.stderr.strip().splitlines()[:6])
    raise MachineError(f"npm could not fetch {package}:\n{cause}\nCheck the network and `npm config get registry`.")


def _without_tokens(package: str, scratch: Path) -> dict[str, str]:
    """An environment in which npm reaches the user's registry, but reads none of their files or cached packages."""
    result = run_npm(["config", "list", "--json"], package)
    if result.returncode:
        raise MachineError("npm cannot read its settings. Run `npm config list`, and fix what it reports.")
    settings = json.loads(result.stdout)
    registry = settings.get(f"{package.partition('/')[0]}:registry") or settings["registry"]
    settings["registry"] = re.sub(r"(?<=//)[^/]*@", "", registry)  # the address may hold a password
    kept = {name: settings[name] for name in _CONNECTION if settings.get(name) not in (None, "", [], [""])}
    kept |= {name: str(scratch / name) for name in ("userconfig", "globalconfig", "cache")}
    return {name: value for name, value in os.environ.items() if not name.lower().startswith("npm_config_")} | {
        f"npm_config_{name}": "\n\n".join(value) if isinstance(value, list) else _as_text(value)
        for name, value in kept.items()
    }


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)
