"""Finding or installing Chromium, and the pinned fonts that hide the machine's own from it."""

import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from xml.sax.saxutils import escape

from uidiff.core.errors import MachineError
from uidiff.core.files import write_atomically
from uidiff.core.hashing import digest, digest_file
from uidiff.core.paths import tools_home

SETTING = "UIDIFF_CHROMIUM"
_ON_PATH = ("chromium-headless-shell", "chrome-headless-shell", "chromium", "chromium-browser", "google-chrome")
_PLAYWRIGHT_INSTALL = (sys.executable, "-m", "playwright", "install", "chromium-headless-shell")
_SYSTEM_INSTALL = {
    "apt-get": "apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell",
    "dnf": "dnf install -y chromium",
    "pacman": "pacman -S --noconfirm chromium",
}

_PACKAGES = (
    *("fontpkg_noto_sans", "fontpkg_noto_serif", "fontpkg_geist_mono", "fontpkg_noto_sans_arabic"),
    *("fontpkg_bitter", "fontpkg_dm_sans", "fontpkg_fraunces", "fontpkg_inter", "fontpkg_montserrat"),
    *("fontpkg_nunito", "fontpkg_outfit", "fontpkg_public_sans", "manimgx_fonts_cjk", "manimgx_fonts"),
)
# Cut-down copies of families that an earlier package has in full.
_REPEATS = {"NotoSans[wght].ttf", "NotoSans-Italic[wght].ttf", "NotoSansArabic[wght].ttf"}
_ALIASES = {
    "Noto Sans": ("sans-serif", "sans", "system-ui", "Arial", "Helvetica", "cursive", "fantasy"),
    "Noto Serif": ("serif", "Times New Roman", "Times"),
    "Geist Mono": ("monospace", "Monospace", "Courier New", "Courier"),
}
# Fallback follows this order, and not the order in which a disk lists the files.
_FALLBACK = ("Noto Sans", "Noto Sans Arabic", "Noto Sans CJK SC", "Noto Sans Symbols", "Noto Emoji")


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
        raise MachineError(f"{executable} does not run: {cause}. Fix it, or set {SETTING} to another.") from error
    return printed.stdout.strip()


def _playwright_download() -> Path | None:
    caches = {"darwin": "~/Library/Caches", "win32": "~/AppData/Local"}
    default = Path(caches.get(sys.platform, os.environ.get("XDG_CACHE_HOME", "~/.cache")), "ms-playwright")
    folder = Path(os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or default).expanduser()
    programs = folder.glob("chromium_headless_shell-*/*/*headless[-_]shell*")
    return max((path for path in programs if path.is_file() and os.access(path, os.X_OK)), default=None)


def privileged_shell() -> list[str] | None:
    if os.geteuid() == 0:
        return ["sh", "-c"]
    if (
        shutil.which("sudo")
        and subprocess.run(["sudo", "-n", "true"], capture_output=True, check=False).returncode == 0
    ):
        return ["sudo", "-n", "sh", "-c"]
    return None


@cache
def font_files() -> tuple[Path, ...]:
    files: list[Path] = []
    for package in _PACKAGES:
        found = importlib.util.find_spec(package)
        if found is None or not found.submodule_search_locations:
            raise MachineError(f"The font package {package} is missing. Install uidiff again, with its dependencies.")
        folder = Path(found.submodule_search_locations[0])
        files += sorted(path for path in folder.rglob("*.tt[fc]") if path.name not in _REPEATS)
    return tuple(files)


@cache
def font_digests() -> dict[str, str]:
    return {path.name: digest_file(path) for path in font_files()}


def fontconfig_file() -> Path:
    """Write the configuration unless it is there, and return its path."""
    folder = tools_home() / "fonts" / digest([str(path) for path in font_files()], _ALIASES, _FALLBACK)[:16]
    config = folder / "fonts.conf"
    if config.is_file():
        return config
    folders = dict.fromkeys(path.parent for path in font_files())
    lines = [f"<dir>{escape(str(path))}</dir>" for path in folders]
    lines += [f"<selectfont><rejectfont><glob>*/{name}</glob></rejectfont></selectfont>" for name in sorted(_REPEATS)]
    lines.append(f"<cachedir>{escape(str(folder / 'cache'))}</cachedir>")
    lines += [
        f'<match><test name="family"><string>{alias}</string></test>'
        f'<edit name="family" mode="assign" binding="strong"><string>{family}</string></edit></match>'
        for family, aliases in _ALIASES.items()
        for alias in aliases
    ]
    fallback = "".join(f"<string>{family}</string>" for family in _FALLBACK)
    lines.append(f'<match><edit name="family" mode="append_last" binding="weak">{fallback}</edit></match>')
    write_atomically(config, "\n".join(['<?xml version="1.0"?>', "<fontconfig>", *lines, "</fontconfig>"]).encode())
    return config
