"""A look of its own for a built-in page. Left as they are, most are white, sans-serif and still."""

from collections.abc import Mapping, Sequence
from typing import Any

from uidiff.core.hashing import rng_for
from uidiff.corpus.page import Page

Costume = Mapping[str, Any]
"""What costume.js takes. No keypoint is derived from it: the page is measured afterwards, like any other."""

_CHOICES: Mapping[str, Sequence[object]] = {
    "dark": (False, False, False, True, True),
    "tint": (None, 25, 75, 95, 150, 195, 250, 300, 350),
    "side_bar": (None, None, None, None, "plain", "brand"),
    "width": (960, 960, 1280, 1280, 1760),
    "centred": (False, True),
    "face": ("Noto Serif", "Fraunces", "Bitter", "Inter", "Montserrat", "Outfit", "Geist Mono"),
    "weight": (300, 400, 800, 900),
    "size": (30, 36, 60, 72),
    "capitals": (False, False, False, True),
    "button_radius": (0, 9, 999),
    "outline": (False, False, True),
    "card_radius": (0, 2, 18, 26),
    "card_edge": ("flat", "outlined", "shadowed"),
    "card_padding": (12, 32),
    "hover": ("lift", "grow", "glow", "recolour"),
    "sticky": (False, True),
    "opening": ("dialog", "drawer", "toast"),
}


def costume_for(page: Page) -> Costume:
    """It follows from the page alone, so its frames serve every task that uses the page."""
    rng = rng_for(0, "costume", page.id)
    return {name: rng.choice(options) for name, options in _CHOICES.items()}
