"""Getting this machine ready."""

from collections.abc import Callable

from uidiff.browser.chromium import Chromium
from uidiff.browser.fonts import font_files
from uidiff.browser.locate import chromium_version, install_chromium
from uidiff.core.errors import MachineError
from uidiff.core.viewport import Viewport
from uidiff.corpus.tailwind import Tailwind
from uidiff.corpus.tailwind.install import tailwind_version
from uidiff.evaluate.confinement import Confinement
from uidiff.evaluate.sandbox import bubblewrap
from uidiff.evaluate.sandbox.box import require_sandbox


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
        require_sandbox(Confinement())
    except MachineError as error:
        return f"none. {error}"
    return f"bubblewrap at {bubblewrap.launcher()[0]}"
