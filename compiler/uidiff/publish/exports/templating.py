"""The text files of an export."""

import json
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from uidiff.publish.exports.source import Source


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["literal"] = json.dumps  # valid in both YAML and Python, for text and lists of it
    return environment


def render(template: str, source: Source, /, **values: object) -> str:
    return _environment().get_template(f"{template}.jinja").render(facts=source.facts(), track=source.track, **values)
