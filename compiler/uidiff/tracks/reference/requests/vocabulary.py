"""The words for aspects, traits, checks and requests."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from uidiff.tracks.reference.traits.colours import hue_of


@cache
def _read(name: str) -> Mapping[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes()))


def _said(text: str, language: str) -> str:
    return text.split(" || ")[language == "zh"]


def phrases(language: str) -> Mapping[str, Any]:
    return dict(_read("phrases")[language])


def checks() -> Mapping[str, Mapping[str, Any]]:
    return _read("checks")


def aspect_name(aspect: str, language: str = "en") -> str:
    return _said(_read("traits")["aspects"][aspect], language)


def trait_words(trait: str, key: str, language: str = "en", number: object = "") -> str:
    """`key` is `about`, `poles`, `exactly` or a class."""
    return _said(_read("traits")["traits"][trait][key], language).format(N=number)


def trait_about(trait: str, language: str = "en") -> str:
    return trait_words(trait, "about", language)


def trait_poles(trait: str, language: str = "en") -> str:
    """With both ends named, where an opposite is open to doubt: that of a menu at the top might be at the bottom."""
    return trait_words(trait, "poles" if "poles" in _read("traits")["traits"][trait] else "about", language)


def hue_name(colour: str) -> str:
    return next((str(name) for name, most in _read("traits")["hues"].items() if hue_of(colour) <= most), "red")
