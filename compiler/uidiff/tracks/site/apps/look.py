"""An application's look: a built-in site's colours and fonts, with a layout drawn for it."""

from functools import cache
from random import Random

import yaml

from uidiff.core.paths import shipped
from uidiff.corpus.synth.site import SiteDesign, paint

_LAYOUTS = {
    "shell": ("plain", "bar", "sidebar", "masthead"),
    "hero": ("split", "banner", "centred", "mirrored"),
    "listing": ("grid", "grid", "rows", "pairs"),
}
_CORNERS = ((0, 2), (6, 6), (10, 8), (16, 12), (18, 24))
# Each variable's role and shade on a light page, and then on a dark one.
_COLOURS = {
    "brand": ("brand-700", "brand-600"),
    "deep": ("brand-900", "brand-950"),
    "link": ("brand-700", "brand-300"),
    "tint": ("brand-50", "ink-800"),
    "accent": ("accent-500", "accent-500"),
    "title": ("ink-900", "ink-50"),
    "text": ("ink-700", "ink-200"),
    "muted": ("ink-500", "ink-400"),
    "line": ("ink-200", "ink-700"),
    "edge": ("ink-300", "ink-600"),
    "page": ("ink-50", "ink-950"),
    "surface": ("white", "ink-900"),
    "danger": ("red-700", "red-400"),
}


@cache
def _palette() -> dict[str, str]:
    table = yaml.load((shipped("operators") / "tables/palette.yaml").read_bytes(), Loader=yaml.CSafeLoader)
    return {**table["tables"]["palette"], "white": "#ffffff"}


def layout_for(rng: Random) -> dict[str, str]:
    return {part: rng.choice(options) for part, options in _LAYOUTS.items()}


def variables_for(site: SiteDesign, rng: Random) -> dict[str, str]:
    """The stylesheet's custom properties."""
    box, control = rng.choice(_CORNERS)
    return {
        name: _palette()[paint(f"-{shades[site.look.dark]}", site.look.colours)[1:]]
        for name, shades in _COLOURS.items()
    } | {
        "body-font": site.body_font,
        "heading-font": site.heading_font,
        "weight": rng.choice(("600", "700", "800")),
        "measure": rng.choice(("1200px", "1280px", "1400px")),
        "box": f"{box}px",
        "control": f"{control}px",
        "shadow": rng.choice(("none", "0 1px 3px #0000001a", "0 8px 24px -12px #00000033")),
    }
