"""The names of the built-in drawings."""

import re
from functools import cache
from pathlib import Path

_SHEETS = Path(__file__).parents[3] / "corpus/synth/templates/pictures"
_PARTS = {"garden", "office", "table"}
"""Backdrops of other drawings, with no canvas of their own."""


@cache
def motifs() -> list[str]:
    """Read as text, which keeps `check` from loading the page generator."""
    sheets = (_SHEETS / f"{sheet}.svg" for sheet in ("scenes", "things", "food", "work"))
    return sorted(
        {name for sheet in sheets for name in re.findall(r"macro (\w+)\(p\)", sheet.read_text("utf-8"))} - _PARTS
    )
