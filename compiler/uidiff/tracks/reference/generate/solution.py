"""The reference solution: one page template, in any look. A look has a reading for every trait."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from PIL import ImageColor

from uidiff.pixels.image import to_lab
from uidiff.tracks.reference.checks.probes import contrast
from uidiff.tracks.reference.generate.kinds import Content
from uidiff.tracks.reference.traits.appearance import as_hex, hue_of, of_hue
from uidiff.tracks.reference.traits.catalogue import TRAITS, Reading, Readings

_TYPICAL: Mapping[str, tuple[float, ...]] = {
    "heading_offset": (0, 300),
    "content_width": (940, 1240, 1560),
    "columns": (2, 3, 4),
    "heading_stroke": (0.07, 0.17),
    "heading_size": (34, 64),
    "button_roundness": (0, 0.4, 1),
    "button_fill": (0, 1),
    "card_radius": (2, 20),
    "lightness": (10, 96),
    "vividness": (0, 0.25),
    "card_padding": (14, 32),
}
"""A number in each class."""
_FACES = {"sans": "Inter, sans-serif", "serif": '"Noto Serif", serif', "mono": '"Geist Mono", monospace'}
_HOVERS = {
    "lift": "translate: 0 -4px",
    "grow": "scale: 1.07",
    "glow": "box-shadow: 0 0 18px 4px color-mix(in srgb, var(--accent) 60%, transparent)",
    "recolour": "border-color: var(--ink); background: var(--ink); color: var(--ground)",
}
_LEGIBLE = 4.8

_TEMPLATES = Path(__file__).with_name("templates")
_JINJA = Environment(
    loader=FileSystemLoader(_TEMPLATES),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_JINJA.policies["json.dumps_kwargs"] = {"sort_keys": True, "ensure_ascii": False}


def typical(trait: str, name: str) -> Reading:
    return _TYPICAL[trait][TRAITS[trait].classes.index(name)] if trait in _TYPICAL else name


def random_look(rng: Random) -> dict[str, Reading]:
    """It has no `ground`, which then follows from its accent and lightness."""
    classes = {name: [each for each in trait.classes if each != "none"] for name, trait in TRAITS.items()}
    look = {name: typical(name, rng.choice(options)) for name, options in classes.items() if options}
    return look | {"accent": of_hue(rng.randrange(360))}


def changed(look: Readings, readings: Readings) -> dict[str, Reading]:
    """The background and the lightness must agree, so the one that is new wins."""
    new = {**look, **readings}
    if "ground" in readings:
        new["lightness"] = lightness_of(str(new["ground"]))
    elif "ground" in new and is_dark(lightness_of(str(new["ground"]))) != is_dark(new["lightness"]):
        del new["ground"]
    return new


def lightness_of(colour: str) -> int:
    return round(float(to_lab([ImageColor.getrgb(colour)])[0, 0]))


def is_dark(lightness: Reading) -> bool:
    return float(lightness) < 50


def _style(look: Readings) -> dict[str, object]:
    """What the stylesheet needs beside the look itself."""

    def leans_high(trait: str) -> bool:
        low, high = _TYPICAL[trait]
        return float(look[trait]) > low + 0.4 * (high - low)

    return {
        "colours": _colours(look),
        "is_dark": is_dark(look["lightness"]),
        "is_bold": leans_high("vividness"),
        "is_centred": float(look["heading_offset"]) < 50,
        "is_solid": leans_high("button_fill"),
        "columns": min(int(look["columns"]), 4),
        "face": _FACES[str(look["heading_face"])],
        "weight": 800 if leans_high("heading_stroke") else 300,
        "button_radius": round(24 * float(look["button_roundness"])),
        "hover": _HOVERS[str(look["hover"])],
    }


def _colours(look: Readings) -> dict[str, str]:
    dark, accent = is_dark(look["lightness"]), str(look["accent"])
    rgb = ImageColor.getrgb(accent)
    if max(rgb) < 140 or max(rgb) - min(rgb) < 90:  # too dim or too pale to fill a button
        accent = of_hue(hue_of(accent))
    background = str(look.get("ground") or _mix("#101014" if dark else "#f6f6f7", accent, 0.05))
    foreground = "#f5f5f7" if dark else "#17171c"
    is_white = min(ImageColor.getrgb(background)) > 247
    card = _mix(background, "#ffffff", 0.08) if dark else _mix("#f2f2f4", accent, 0.03) if is_white else "#ffffff"

    def legible(colour: str) -> str:
        shades = (_mix(colour, foreground, step / 10) for step in range(11))
        return next(
            (each for each in shades if min(_contrast(each, background), _contrast(each, card)) >= _LEGIBLE), foreground
        )

    return {
        "ground": background,
        "card": card,
        "field": background if dark else "#ffffff",
        "line": _mix(card, foreground, 0.25),
        "ink": foreground,
        "quiet": legible(_mix(foreground, background, 0.35)),
        "accent": accent,
        "on-accent": "#ffffff" if _contrast("#ffffff", accent) >= 4.55 else "#000000",
        "link": legible(accent),
    }


def _mix(base: str, other: str, share: float) -> str:
    return as_hex(np.array(ImageColor.getrgb(base)) * (1 - share) + np.array(ImageColor.getrgb(other)) * share)


def _contrast(first: str, second: str) -> float:
    return contrast(ImageColor.getrgb(first), ImageColor.getrgb(second))


@cache
def template_text(language: str) -> Mapping[str, Any]:
    return dict(yaml.safe_load((_TEMPLATES / "copy.yaml").read_bytes())[language])


def rendered(template: str, **values: object) -> bytes:
    return _JINJA.get_template(template).render(values).encode()


def page_for(content: Content, look: Readings) -> bytes:
    return rendered("page.html", content=content, look=look, style=_style(look), copy=template_text(content.language))
