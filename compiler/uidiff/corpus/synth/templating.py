"""The Jinja environment, and where each section's template lives."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

TEMPLATES = Path(__file__).parent / "templates"


@cache
def environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )


@cache
def expression(source: str) -> Callable[..., Any]:
    return environment().compile_expression(source, undefined_to_none=False)


@cache
def templates_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (TEMPLATES / folder).glob("*.html")))


@cache
def section_folders() -> dict[str, str]:
    """Bands span the window, blocks fill whatever column they are put in, and widgets suit a side column."""
    return {name: folder for folder in ("bands", "blocks", "widgets") for name in templates_in(folder)}
