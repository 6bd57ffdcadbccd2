"""What a template from a spec's folder may reach, and what markup it may produce. Anyone may have written it."""

import html
import re
from collections.abc import Mapping
from datetime import date
from typing import Any

from jinja2 import ChoiceLoader, FileSystemLoader, FunctionLoader, Undefined
from jinja2.environment import TemplateModule
from jinja2.exceptions import SecurityError
from jinja2.runtime import LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Cycler, Namespace
from pydantic import BaseModel

from uidiff.corpus.synth.catalogue import JINJA_OPTIONS, TEMPLATES
from uidiff.corpus.synth.page import Section
from uidiff.corpus.synth.scope import Link, NumberFormatter
from uidiff.corpus.synth.site import SiteDesign, Theme

_OPEN = (
    str,
    int,
    float,
    tuple,
    list,
    dict,
    LoopContext,
    Cycler,
    Namespace,
    TemplateModule,
    NumberFormatter,
    Link,
    Section,
)
_PARTLY_OPEN: dict[type, str] = {
    SiteDesign: "brand domain language traits theme header footer pages body_font heading_font",
    Theme: "dark",
    date: "day month year weekday isoformat replace",
}

# No `<` can hide in a tag of this form, so every place where a browser could start a tag is checked.
_ATTRIBUTE = re.compile(r"""\s+([\w:.-]+)(?:\s*=\s*("[^"<]*"|'[^'<]*'|[^\s"'<>]+))?""", re.ASCII)
_TAG = re.compile(
    rf"</?([a-z][\w-]*)((?:{_ATTRIBUTE.pattern})*)\s*/?>|<!--[^<]*?-->|<[\s\d=]", re.ASCII | re.IGNORECASE
)
_ACTIVE_TAG = re.compile(
    r"script|style|link|meta|base|i?frame|frameset|fencedframe|object|embed|img|(fe)?image|video|audio|source|track"
    r"|animate\w*|set|marquee|html|body"
)
_ACTIVE_ATTRIBUTE = re.compile(r"on\w+|style|src\w*|(form)?action|background|poster|ping|autofocus")
_LOCAL_LINK = re.compile(r"([\w-]+\.html)?(#[\w-]*)?")
_LOADS_A_FILE = re.compile(r"url\((?!#)|image-set\(|\\", re.IGNORECASE)
_STYLING = ("class", "fill", "stroke", "filter", "mask", "clip-path", "cursor", "marker")


class Sandbox(ImmutableSandboxedEnvironment):
    """Jinja allows any public attribute, and pydantic's include `parse_file`. This allows only listed ones."""

    def __init__(self, templates: Mapping[str, str]) -> None:
        own = FunctionLoader(lambda name: (templates[name], name, None) if name in templates else None)
        super().__init__(loader=ChoiceLoader([own, FileSystemLoader(TEMPLATES)]), finalize=_printable, **JINJA_OPTIONS)
        del self.filters["random"], self.globals["lipsum"]  # they do not follow the seed

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, BaseModel):
            return attr in type(obj).model_fields
        if type(obj) in _PARTLY_OPEN:
            return attr in _PARTLY_OPEN[type(obj)].split()
        return isinstance(obj, _OPEN) and super().is_safe_attribute(obj, attr, value)

    def unsafe_undefined(self, obj: Any, attribute: str) -> Undefined:
        raise SecurityError(f'a template may not use "{attribute}" of {type(obj).__name__}')


def _printable(value: object) -> object:
    """Other objects print as Python, often with an address that differs in each process."""
    if not isinstance(value, str | int | float | date | Undefined | None):
        raise TypeError(f"a {type(value).__name__} is printed where text is needed")
    return value


def first_active_markup(markup: str) -> str | None:
    """The first thing that could run code, load a file or move: built-in pages are used without being frozen."""
    for opening in re.finditer("<", markup):
        if not (tag := _TAG.match(markup, opening.start())):
            return markup[opening.start() :][:30]
        if _ACTIVE_TAG.fullmatch((tag[1] or "").lower()) and tag[0][1] != "/":
            return f"<{tag[1]}"
        for written, in_quotes in _ATTRIBUTE.findall(tag[2] or ""):
            name, value = written.lower(), html.unescape(in_quotes.strip("\"'"))
            if _ACTIVE_ATTRIBUTE.fullmatch(name):
                return f"{written}="
            if name == "class" and ' class="' not in tag[0]:  # the theme and the stylesheet read no other form
                return f"{written}={in_quotes}"
            if name.endswith("href") and not _LOCAL_LINK.fullmatch(value):
                return str(value)
            if name.startswith(_STYLING) and (found := _LOADS_A_FILE.search(value) or re.search(r"\banimat\w+", value)):
                return found[0]
    return None
