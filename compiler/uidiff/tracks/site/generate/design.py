"""The colours, images and templates of generated front ends and websites."""

from functools import cache
from pathlib import Path
from random import Random

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from uidiff.core.paths import shipped
from uidiff.corpus.synth.catalogue import materials
from uidiff.corpus.synth.scope import SvgSampler, render_motif
from uidiff.corpus.synth.site import SiteDesign, paint

SVG = '<svg xmlns="http://www.w3.org/2000/svg"'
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


def variables_for(site: SiteDesign, rng: Random) -> dict[str, str]:
    """The stylesheet's custom properties."""
    box, control = rng.choice(_CORNERS)
    return {
        name: _palette()[paint(f"-{shades[site.theme.dark]}", site.theme.colours)[1:]]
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


@cache
def templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).with_name("templates"))
    environment = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters["cell"] = lambda text: text.replace("|", r"\|")
    return environment


def logo(colour: str, rng: Random) -> str:
    tile = f'<rect width="36" height="36" rx="{rng.choice((4, 9, 18))}" fill="{colour}"/>'
    shape = rng.choice(materials().marks)
    mark = f'<path d="{shape}" fill="#fff" fill-rule="evenodd" transform="translate(8.4 8.4)scale(.8)"/>'
    return f'{SVG} viewBox="0 0 36 36">{tile}{mark}</svg>'


def drawing(motif: str, rng: Random) -> str:
    inline = str(render_motif(motif, SvgSampler(rng, "p", "xMid")))
    return inline.replace('<svg class="block h-full w-full"', f'{SVG} width="800" height="500"', 1)
