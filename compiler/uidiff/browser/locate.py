"""Finding Chromium, and installing it where there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from uidiff.core.errors import MachineError

SETTING = "UIDIFF_CHROMIUM"
_ON_PATH = ("chromium-headless-shell", "chrome-headless-shell", "chromium", "chromium-browser", "google-chrome")
_PLAYWRIGHT_INSTALL = (sys.executable, "-m", "playwright", "install", "chromium-headless-shell")
_SYSTEM_INSTALL = {
    "apt-get": "apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell",
    "dnf": "dnf install -y chromium",
    "pacman": "pacman -S --noconfirm chromium",
}


def find_chromium() -> Path | None:
    """From the setting, from Playwright's downloads or from PATH, in that order."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return Path(found)
        raise MachineError(f"{SETTING} is {chosen!r}, which is not a program. Point it at Chromium, or unset it.")
    on_path = (Path(found) for name in _ON_PATH if (found := shutil.which(name)))
    return _playwright_download() or next(on_path, None)


def require_chromium() -> Path:
    if found := find_chromium():
        return found
    raise MachineError(f"Chromium was not found. Run `uidiff setup`, or set {SETTING} to its path.")


def install_chromium(say: Callable[[str], None]) -> Path:
    if found := find_chromium():
        return found
    say("No Chromium found; trying Playwright's download.")
    subprocess.run(_PLAYWRIGHT_INSTALL, capture_output=True, check=False)
    if found := find_chromium():
        return found
    command = next((command for manager, command in _SYSTEM_INSTALL.items() if shutil.which(manager)), None)
    if command and (shell := privileged_shell()):
        say("The download failed; installing the system's package.")
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run([*shell, command], stdout=sys.stderr, env=environment, check=False)
        if found := find_chromium():
            return found
    remedy = f"sudo sh -c '{command}'" if command else " ".join(_PLAYWRIGHT_INSTALL)
    raise MachineError(f"Chromium could not be installed. Run this, then `uidiff setup` again:\n  {remedy}")


@cache
def chromium_version(executable: Path) -> str:
    try:
        printed = subprocess.run([executable, "--version"], capture_output=True, text=True, timeout=60, check=True)
    except (OSError, subprocess.SubprocessError) as error:
        cause = getattr(error, "stderr", None) or error
        raise MachineError(f"{executable} does not run: {cause}. Mend it, or set {SETTING} to another.") from error
    return printed.stdout.strip()


def _playwright_download() -> Path | None:
    caches = {"darwin": "~/Library/Caches", "win32": "~/AppData/Local"}
    default = Path(caches.get(sys.platform, os.environ.get("XDG_CACHE_HOME", "~/.cache")), "ms-playwright")
    folder = Path(os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or default).expanduser()
    programs = folder.glob("chromium_headless_shell-*/*/*headless[-_]shell*")
    return max((path for path in programs if path.is_file() and os.access(path, os.X_OK)), default=None)


def privileged_shell() -> list[str] | None:
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        return ["sh", "-c"]
    if (
        shutil.which("sudo")
        and subprocess.run(["sudo", "-n", "true"], capture_output=True, check=False).returncode == 0
    ):
        return ["sudo", "-n", "sh", "-c"]
    return None
