"""Measures whether a page really lays itself out again for each window."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from uidiff.browser.live import Visit
from uidiff.core.viewport import Viewport

SCRIPT = Path(__file__).with_name("page.js")
_Run = Mapping[str, Any] | None
_SLACK = 4
"""Pixels by which a text may shift and still be in the same place."""


def layout_facts(visit: Visit, windows: Iterable[Viewport]) -> dict[str, float]:
    """The values of `facts.LAYOUT` for the page that is open."""
    layouts = []
    for window in sorted(windows, reverse=True):
        visit.resize(window)
        visit.rest()
        visit.install(SCRIPT)
        layouts.append(visit.call("layout"))
    wide, narrow = layouts[0]["runs"], layouts[-1]["runs"]
    return {
        "page.overflow": max(0, *(layout["overflow"] for layout in layouts)),
        "page.clipped": _share(narrow, [bool(run and run["cut"]) for run in narrow]),
        "page.cramped": _share(narrow, [bool(run and run["cramped"]) for run in narrow]),
        "page.reflow": _share(wide, _changes(wide, narrow)),
        "page.height": max(layout["height"] for layout in layouts),
        "page.words": min(_words(layout["runs"]) for layout in layouts),
    }


def _changes(wide: Sequence[_Run], narrow: Sequence[_Run]) -> list[bool]:
    """Places count from the leftmost text, since a page of fixed width moves as a whole when it is centred."""
    margins = [min((run["left"] for run in runs if run), default=0) for runs in (wide, narrow)]
    return [
        not (before and after)
        or before["lines"] != after["lines"]
        or abs(before["top"] - after["top"]) > _SLACK
        or abs(before["left"] - margins[0] - after["left"] + margins[1]) > _SLACK
        for before, after in zip(wide, narrow, strict=True)
    ]


def _words(runs: Iterable[_Run]) -> int:
    return sum(run["words"] for run in runs if run)


def _share(runs: Sequence[_Run], chosen: Sequence[bool]) -> float:
    return round(_words(run for run, is_chosen in zip(runs, chosen, strict=True) if is_chosen) / (_words(runs) or 1), 3)
