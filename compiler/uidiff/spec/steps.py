"""One exact step on a live page: something to do, or something to expect."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from uidiff.spec.base import Model, Scalar

Action = Literal[
    "open", "click", "hover", "fill", "select", "check", "uncheck", "press", "upload", "slide", "drag", "scroll",
    "wait", "resize", "media", "back", "reload", "remember", "new_visitor", "look", "confirm", "dismiss",
]  # fmt: skip
Expectation = Literal[
    "visible", "absent", "value", "checked", "unchecked", "enabled", "disabled", "count", "order", "picture", "invalid"
]
WINDOWS = {"desktop": "1920x1080", "tablet": "1024x768", "mobile": "375x812"}

_NEED_A_TARGET = {"click", "hover", "fill", "select", "check", "uncheck", "upload", "slide", "drag", "remember"}
_NEED_A_TARGET |= {"visible", "absent", "value", "checked", "unchecked", "enabled", "disabled", "count", "invalid"}
_NEED_A_VALUE = {"open", "fill", "select", "press", "upload", "slide", "scroll", "wait", "resize", "media", "remember"}
_NEED_A_VALUE |= {"value", "count"}
_FRACTION = r"0?\.[0-9]+|[01](\.0*)?"
_VALUES = {
    "wait": (r"[0-5]?[0-9]{1,4}|60000", "milliseconds, up to 60000"),
    "scroll": (r"-?[0-9]{1,6}|top|bottom", "pixels, top or bottom"),
    "slide": (_FRACTION, "a fraction from 0 to 1"),
    "resize": (r"[1-9][0-9]{2,3}x[1-9][0-9]{2,3}|desktop|tablet|mobile", "WIDTHxHEIGHT, desktop, tablet or mobile"),
    "media": ("print|screen|dark|light", "print, screen, dark or light"),
    "count": ("[0-9]{1,6}", "a whole number"),
}


class Step(Model):
    """Its target is named as a person would: by `role` and `name`, by `label`, or by `text`."""

    do: Action | None = None
    """What to do. Give this or `expect`."""
    expect: Expectation | None = None
    """What must be so."""
    role: str | None = None
    """An ARIA role, such as button, link, heading or tab."""
    name: Scalar | None = None
    """The words on the element that has that role."""
    label: Scalar | None = None
    """The label or placeholder of a field."""
    text: Scalar | None = None
    """Visible text."""
    near: Scalar | None = None
    """Visible text in the same row or card, which tells like targets apart."""
    selector: str | None = None
    """CSS that matches one element. It ties a step to one implementation, so compiled tasks use none."""
    value: Scalar | None = None
    """What to open, type, choose, press or find. `${name}` stands for what a `remember` step read."""
    values: tuple[Scalar, ...] = Field(default=(), max_length=100)
    """For `order`, texts in reading order. For `drag`, what to drop on (text or CSS), or fractions x, y, x, y."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.do is None) == (self.expect is None):
            raise ValueError("give either do or expect")
        if self.kind in _NEED_A_TARGET and not (self.role or self.name or self.label or self.text or self.selector):
            raise ValueError(f"{self.kind} needs a target; give role and name, label or text")
        if self.kind in _NEED_A_VALUE and self.value is None:
            raise ValueError(f"{self.kind} needs a value")
        if self.kind in ("order", "drag") and not self.values:
            raise ValueError(f"{self.kind} needs values")
        if self.kind in _VALUES and not re.fullmatch(_VALUES[self.kind][0], self.value or ""):
            raise ValueError(f"the value of {self.kind} is {_VALUES[self.kind][1]}")
        are_fractions = len(self.values) == 4 and all(re.fullmatch(_FRACTION, each) for each in self.values)
        if self.kind == "drag" and len(self.values) != 1 and not are_fractions:
            raise ValueError("the values of drag are one place to drop on, or four fractions from 0 to 1")
        return self

    @property
    def kind(self) -> str:
        return str(self.do or self.expect)
