"""The text files of an export."""

import html
import json
import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from uidiff.publish.exports.source import Source

_MARKDOWN = re.compile(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])")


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
    environment.filters["markdown"] = _as_markdown
    return environment


def _as_markdown(text: str) -> str:
    """Shows as it was written, on one line and in a table's cell too."""
    return html.escape(_MARKDOWN.sub(r"\\\g<0>", " ".join(text.split())), quote=False)


def render(template: str, source: Source, /, **values: object) -> str:
    return _environment().get_template(f"{template}.jinja").render(facts=source.facts(), track=source.track, **values)
