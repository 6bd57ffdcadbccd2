"""Dense sections: panels of data that share no markup and no style with the rest of their page.

A panel is a main component, a control, a strip and two insets from templates/dense/, and no page has one of them twice.
Those templates carry their own CSS, with three additions: a class `_name` gets the panel's prefix, `8~12` is a random
whole number of pixels, and `@tablet` and `@phone` are media queries.
"""

import re
from collections.abc import Iterator
from colorsys import hls_to_rgb
from functools import cache
from random import Random
from typing import Any, NamedTuple

from markupsafe import Markup

from uidiff.corpus.synth.catalogue import TEMPLATES, environment, styles
from uidiff.corpus.synth.charts import draw_charts
from uidiff.corpus.synth.site import CLASS_ATTRIBUTE

_PARTS = {"main": 1, "control": 1, "strip": 1, "inset": 2}
_STYLE = re.compile(r"<style>(.*?)</style>", re.DOTALL)
_OWN_CLASS = re.compile(r'(?<=[\s".])_(?=[a-z])')
_RANGE = re.compile(r"(\d+)~(\d+)")
_QUERIES = {"@tablet": "@media (max-width: 1199px)", "@phone": "@media (max-width: 639px)"}
_STATUS_HUES = (150, 36, 354)
"""Good, waiting and bad."""


class Panel(NamedTuple):
    name: str
    html: Markup
    css: str


@cache
def parts_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (TEMPLATES / "dense" / folder).glob("*.jinja")))


def panels(scope: dict[str, Any], rng: Random, count: int, charts: int) -> Iterator[Panel]:
    decks = {folder: rng.sample(parts_in(folder), count * each) for folder, each in _PARTS.items()}
    theme = scope["site"].theme
    for _ in range(count):
        parts = {folder: [decks[folder].pop() for _ in range(each)] for folder, each in _PARTS.items()}
        own = scope | _type_scale(rng) | {"parts": parts, "charts": draw_charts(rng, charts)}
        own["palette"] = _palette(rng, styles().hue_angles[theme.colours["brand"]])
        own["atoms"] = environment().get_template("dense/atoms.jinja").make_module(own)
        yield _panel(parts["main"][0], environment().get_template("dense/panel.jinja").render(own), rng)


def _panel(name: str, written: str, rng: Random) -> Panel:
    css = _RANGE.sub(lambda span: f"{rng.randint(int(span[1]), int(span[2]))}px", "".join(_STYLE.findall(written)))
    for short, query in _QUERIES.items():
        css = css.replace(short, query)
    html = CLASS_ATTRIBUTE.sub(lambda names: _OWN_CLASS.sub(f"{name}-", names[0]), _STYLE.sub("", written))
    return Panel(name, Markup(html), _OWN_CLASS.sub(f"{name}-", css))


def _type_scale(rng: Random) -> dict[str, str]:
    """Declarations for each role of text. Lines are whole pixels high, so that no box begins inside a pixel."""

    def font(size: int, *more: str) -> str:
        return ";".join([f"font-size:{size}px", f"line-height:{size + rng.randint(4, 7)}px", *more])

    size, bold = rng.randint(13, 15), f"font-weight:{rng.choice((500, 600, 700))}"
    capitals = ("text-transform:uppercase", f"letter-spacing:{rng.choice((0.3, 0.5, 0.8, 1))}px")
    return {
        "bold": bold,
        "body": font(size),
        "small": font(size - rng.randint(1, 2)),
        "tiny": font(rng.randint(10, 11)),
        "label": font(rng.randint(10, 11), bold, *capitals) if rng.random() < 0.6 else font(size - 1, bold),
        "heading": font(rng.randint(17, 22), f"font-weight:{rng.choice((600, 700, 800))}"),
        "figure": font(rng.randint(19, 26), f"font-weight:{rng.choice((400, 600, 700))}"),
    }


def _palette(rng: Random, brand: int) -> str:
    """Custom properties: surfaces and text, and five colours, each with a tint and a shade to write on that."""
    is_inverse = rng.random() < 0.15

    def colour(hue: float, saturation: float, light: float, dark: float) -> str:
        nudge = rng.uniform(-1, 1) * min(3, (100 - light) / 3)
        shades = (hls_to_rgb(hue / 360 % 1, (each + nudge) / 100, saturation / 100) for each in (light, dark))
        on_light, on_dark = ("#" + bytes(round(255 * channel) for channel in shade).hex() for shade in shades)
        return on_dark if is_inverse else f"light-dark({on_light},{on_dark})"

    accent, grey = brand + rng.uniform(-22, 22), rng.uniform(8, 24)
    greys = {"bg": (rng.choice((100, 100, 99)), 11), "soft": (96, 16), "line": (88, 25)}
    greys |= {"muted": (46, 63), "text": (28, 80), "ink": (12, 94)}
    colours = {name: colour(accent, grey, *levels) for name, levels in greys.items()}
    hues = (accent, rng.choice([hue for hue in (190, 215, 265, 310) if abs(hue - brand) > 45]), *_STATUS_HUES)
    for number, hue in enumerate(hues, 1):
        own, saturation = hue + rng.uniform(-8, 8), rng.uniform(52, 78)
        light = 38 if 55 < own % 360 < 195 else 52  # greens and cyans look lighter than they are
        colours[f"c{number}"] = colour(own, saturation, light, light + 10)
        colours[f"t{number}"] = colour(own, saturation - 8, 92, 20)
        colours[f"s{number}"] = colour(own, saturation, light - 14, 76)
    return "".join(f"--{name}:{value};" for name, value in colours.items())
