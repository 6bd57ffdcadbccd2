"""Getting this machine ready, and its cache of finished work."""

import math
import time
from collections.abc import Callable
from pathlib import Path

from uidiff.browser.chromium import Chromium
from uidiff.browser.installation import chromium_version, font_files, install_chromium
from uidiff.core.errors import InputError, MachineError
from uidiff.core.paths import cache_home
from uidiff.core.viewport import Viewport
from uidiff.corpus.tailwind import Tailwind, tailwind_version
from uidiff.evaluate.sandbox import bubblewrap
from uidiff.evaluate.sandbox.box import require_sandbox
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.store.cache import Cache, Usage, prune, usage


def setup(say: Callable[[str], None] = print) -> dict[str, str]:
    """Install whatever is missing, prove that it runs, and say what will be used."""
    executable = install_chromium(say)
    with Tailwind() as tailwind:
        tailwind.rules(["p-1"])
    with Chromium() as chromium, chromium.deadline(120):
        chromium.new_context(Viewport(100, 100)).new_page().screenshot()
    return {
        "Chromium": f"{chromium_version(executable)} at {executable}",
        "Tailwind": tailwind_version(),
        "Fonts": f"{len(font_files())} pinned files",
        "Sandbox": _sandbox(say),
    }


def _sandbox(say: Callable[[str], None]) -> str:
    """Much can be done without one, so its lack does not fail the setup."""
    try:
        bubblewrap.install(say)
        require_sandbox(SandboxConfig())
    except MachineError as error:
        return f"none. {error}"
    return f"bubblewrap at {bubblewrap.launcher()[0]}"


def cache_usage() -> tuple[Path, list[Usage]]:
    return cache_home(), usage(Cache(cache_home()))


def prune_cache(*, older_than_days: float | None = None, max_gigabytes: float | None = None) -> int:
    """Remove what was not used lately, then the least recently used until the rest fits. Returns the bytes freed."""
    days, gigabytes = (math.inf if limit is None else limit for limit in (older_than_days, max_gigabytes))
    if not (days >= 0 and gigabytes >= 0):
        raise InputError("--older-than and --max-size take a number from 0 up.")
    return prune(Cache(cache_home()), time.time() - days * 86_400, gigabytes * 1e9)
