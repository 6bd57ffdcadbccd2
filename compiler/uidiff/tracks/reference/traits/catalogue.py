"""The traits by name, and how a keypoint asks for one. Specs use this module, so it stays light."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from uidiff.spec.base import Model, Scalar
from uidiff.spec.diagnostics import quoted, suggest

Aspect = Literal["layout", "palette", "typography", "component", "interaction", "atmosphere"]
Label = Literal["A", "B", "C", "D", "E"]
Reading = float | str
"""A number, one of a trait's names, or a colour as #rrggbb."""
Readings = Mapping[str, Reading]
"""By trait. One that a page does not show is left out."""


class Trait(NamedTuple):
    aspect: Aspect | None
    form: Literal["number", "name", "colour", "text"]
    classes: tuple[str, ...] = ()
    """Its names. A number's lie in ascending order, between the spec's cuts."""
    opposites: tuple[str, str] | None = None
    needs_latin: bool = False
    """Chinese is rendered in one typeface, and has no capitals."""


TRAITS: Mapping[str, Trait] = {
    "navigation": Trait("layout", "name", ("top", "side"), ("top", "side")),
    "heading_offset": Trait("layout", "number", ("centred", "left"), ("centred", "left")),
    "content_width": Trait("layout", "number", ("narrow", "medium", "wide")),
    "columns": Trait("layout", "number", ("two", "three", "four")),
    "accent": Trait("palette", "colour"),
    "ground": Trait("palette", "colour"),
    "heading_face": Trait("typography", "name", ("sans", "serif", "mono"), ("sans", "serif"), needs_latin=True),
    "heading_stroke": Trait("typography", "number", ("light", "heavy"), ("light", "heavy")),
    "heading_size": Trait("typography", "number", ("modest", "large"), ("modest", "large")),
    "heading_case": Trait("typography", "name", ("mixed", "capitals"), ("mixed", "capitals"), needs_latin=True),
    "button_roundness": Trait("component", "number", ("square", "rounded", "pill"), ("square", "pill")),
    "button_fill": Trait("component", "number", ("outline", "solid"), ("outline", "solid")),
    "card_radius": Trait("component", "number", ("sharp", "soft"), ("sharp", "soft")),
    "card_edge": Trait("component", "name", ("flat", "outlined", "shadowed")),
    "hover": Trait("interaction", "name", ("none", "lift", "grow", "glow", "recolour")),
    "menu_on_scroll": Trait("interaction", "name", ("leaves", "stays"), ("leaves", "stays")),
    "opening": Trait("interaction", "name", ("dialog", "drawer", "toast")),
    "lightness": Trait("atmosphere", "number", ("dark", "light"), ("dark", "light")),
    "vividness": Trait("atmosphere", "number", ("restrained", "bold"), ("restrained", "bold")),
    "card_padding": Trait("atmosphere", "number", ("dense", "airy"), ("dense", "airy")),
    "text": Trait(None, "text"),
}

_Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$", examples=["#1d4ed8"])]
_CONDITIONS = {"number": ("least", "most"), "name": ("one_of",), "colour": ("near", "far_from"), "text": ("has",)}


class Scale(Model):
    """How finely one trait is told apart, in its own unit."""

    cuts: tuple[float, ...] = ()
    """For a number: where one class ends and the next begins."""
    margin: float = Field(default=0, ge=0)
    """How far a reference must lie from a cut, or another reference's colour beyond `tolerance`."""
    tolerance: float | None = Field(default=None, gt=0)
    """How near to the reference an exact copy must be. Without it, only the class is asked for."""


class Condition(Model):
    """What one trait must be."""

    trait: str
    """Its name."""
    least: float | None = None
    """For a number."""
    most: float | None = None
    """For a number."""
    one_of: tuple[str, ...] | None = Field(default=None, min_length=1)
    """For a trait with names."""
    near: _Colour | None = None
    """For a colour: it lies within `by` of this one."""
    far_from: _Colour | None = None
    """For a colour: it lies at least `by` from this one."""
    by: float = Field(default=10, gt=0)
    """Degrees of hue for `accent`, and CIEDE2000 for `ground`."""
    has: Scalar | None = Field(default=None, min_length=1)
    """For `text`: words that can be read on the page."""
    slack: float = Field(default=0, ge=0)
    """Each miss of this size costs one grade. With 0, any miss costs them all."""


class Details(Model):
    """How a keypoint on a generated design is measured: several fine traits that make up one thing."""

    details: tuple[Condition, ...]
    texts: dict[str, str] = {}  # noqa: RUF012 (pydantic copies defaults)
    """The words by which a page's parts are found. One keypoint of a task has them."""


class Measure(Condition):
    """A condition on one trait of what is painted."""

    like: Label | None = None
    """In place of a condition: the same class or colour as this reference has."""
    control: Scalar | None = None
    """For `opening`: the words on the control to click. By default it is the main button."""

    @model_validator(mode="after")
    def _suits_its_trait(self) -> Self:
        if (trait := TRAITS.get(self.trait)) is None:
            raise ValueError(f"there is no trait {quoted(self.trait)}; {suggest(self.trait, TRAITS)}")
        own = _CONDITIONS[trait.form]
        given = [key for keys in _CONDITIONS.values() for key in keys if getattr(self, key) is not None]
        if bool(given) == bool(self.like) or not set(given) <= set(own) or (self.like and not trait.aspect):
            raise ValueError(f"give {self.trait} {' or '.join(own)}" + (", or else like" if trait.aspect else ""))
        if unknown := [name for name in self.one_of or () if name not in trait.classes]:
            raise ValueError(f"{self.trait} is never {quoted(unknown[0])}; {suggest(unknown[0], trait.classes)}")
        if self.least is not None and self.most is not None and self.least > self.most:
            raise ValueError("least is above most; swap them")
        return self
