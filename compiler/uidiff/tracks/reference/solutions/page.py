"""Writes a task's page as one HTML file."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from uidiff.tracks.reference.kinds.drawing import Content
from uidiff.tracks.reference.solutions.looks import Style
from uidiff.tracks.reference.traits.catalogue import Readings

_HERE = Path(__file__).parent
_JINJA = Environment(
    loader=FileSystemLoader(_HERE), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_JINJA.policies["json.dumps_kwargs"] = {"sort_keys": True, "ensure_ascii": False}


@cache
def stock_words(language: str) -> Mapping[str, Any]:
    return dict(yaml.safe_load((_HERE / "copy.yaml").read_bytes())[language])


def page_for(content: Content, look: Readings) -> bytes:
    template = _JINJA.get_template("page.html")
    return template.render(
        content=content, look=look, style=Style.of(look), copy=stock_words(content.language)
    ).encode()
