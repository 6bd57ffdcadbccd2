"""Edits as data, apart from how they are written into a page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels, decode, pixel_digest

Facts = Mapping[str, Any]
"""Values for expressions, by dotted name."""


@dataclass(frozen=True)
class Target:
    selector: str
    facts: Facts
    text: str | None
    """Its text, if that is all in one text node."""
    is_wrapper: bool = False
    """It renders nothing and holds one thing, so only a selector can ask for it."""

    def style(self, property: str) -> str:
        return str(self.facts[style_name(property)])


@dataclass(frozen=True)
class Targets:
    """What can be edited on a page's screen."""

    targets: list[Target]
    root_font_size: float
    computed: Mapping[tuple[str, str], str]
    """How the browser writes a table's value, by property and value."""


@dataclass(frozen=True)
class Change:
    """A new value for one property of one element, or new text."""

    value: str
    direction: int = 0
    """1 for more, -1 for less, and 0 for a change that has no order."""
    amount: float = 0
    old_step: str = ""
    new_step: str = ""
    class_values: tuple[str, ...] = ()
    """Ways to end a Tailwind class that gives the value, best first: `bold`, `[700]`."""
    arguments: Mapping[str, object] = field(default_factory=dict)
    """For an edit of scripts/outright.js, in place of a value."""


@dataclass(frozen=True)
class Edit:
    """A change as it is written into a page. `mechanism` names a function in scripts/write.js."""

    selector: str
    property: str | None
    mechanism: str
    arguments: Mapping[str, object] = field(default_factory=dict)

    def for_page(self) -> dict[str, object]:
        return {"selector": self.selector, "property": self.property, "mechanism": self.mechanism, **self.arguments}


@dataclass(frozen=True)
class Measurement:
    """What the browser says that an edit did."""

    old: str
    new: str
    fault: str | None
    """Why it cannot be an item, whatever the gates say."""
    facts: Facts = field(default_factory=dict)
    box: Box = Box(0, 0, 0, 0)  # noqa: RUF009 (a tuple)
    shown: tuple[str, str] = ("", "")
    """The target's text as it is displayed, before and after."""
    other: Mapping[str, Any] | None = None
    """The landmarks and kind of the element that it swapped places with."""
    other_text: str | None = None
    """That element's text, or else a field's label or an image's `alt`."""


def style_name(property: str, prefix: str = "style") -> str:
    return f"{prefix}." + property.replace("-", "_")


class Screenshot:
    def __init__(self, png: bytes) -> None:
        self.png = png

    @cached_property
    def pixels(self) -> Pixels:
        return decode(self.png)

    @cached_property
    def digest(self) -> str:
        return pixel_digest(self.pixels)
