"""The pinned fonts, behind a private fontconfig file that hides the machine's own."""

import importlib.util
from functools import cache
from pathlib import Path
from xml.sax.saxutils import escape

from uidiff.core.errors import MachineError
from uidiff.core.files import write_atomically
from uidiff.core.hashing import digest, digest_file
from uidiff.core.paths import tools_home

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
