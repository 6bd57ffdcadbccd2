"""The names of the built-in drawings."""

import re
from functools import cache
from pathlib import Path

_SHEETS = Path(__file__).parents[3] / "corpus/synth/templates/pictures"
_MACRO = re.compile(r"macro (\w+)\(p\)(.*?)endmacro", re.DOTALL)


@cache
def motifs() -> list[str]:
    """Read as text, which keeps `check` from loading the page generator. Macros with no canvas are only parts."""
    sheets = (_SHEETS / f"{sheet}.svg" for sheet in ("scenes", "things", "food", "work"))
    macros = (macro for sheet in sheets for macro in _MACRO.findall(sheet.read_text("utf-8")))
    return sorted(name for name, body in macros if "{% call" in body and "caller()" not in body)
