"""Getting this machine ready."""

from collections.abc import Callable

from uidiff.browser.chromium import Chromium
from uidiff.browser.fonts import font_files
from uidiff.browser.locate import chromium_version, install_chromium
from uidiff.core.viewport import Viewport
from uidiff.corpus.tailwind import Tailwind
from uidiff.corpus.tailwind.install import tailwind_version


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
    }
