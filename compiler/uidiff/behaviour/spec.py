"""A feature of an application as it is written in YAML, and the settings of difficulty."""

# ruff: noqa: RUF012 (pydantic copies defaults)

from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from uidiff.spec.base import Model, Scalar

VIEW_KINDS = ("page", "box", "dialog", "list", "text", "field", "button", "link", "picture", "bar")


class Input(Model):
    """A field. Its value is state, unless an action `takes` it."""

    label: Scalar
    type: Literal["text", "number", "email", "password", "textarea", "checkbox", "select"] = "text"
    """A `number` field reads as 0 while it is empty. Text is trimmed."""
    options: Scalar | None = None
    """An expression for the texts that a `select` offers."""
    start: Scalar | None = None
    """An expression for its first value. By default it is empty, or has its first option."""
    good: Scalar | None = None
    """An expression for the values that walks enter. By default, the options."""
    bad: Scalar = "[]"
    """An expression for values that should be refused, which walks enter less often."""

    @model_validator(mode="after")
    def _has_values(self) -> Self:
        if (self.type == "select") != (self.options is not None):
            raise ValueError("a select needs options, and no other field takes them")
        if self.good is None and self.type not in ("select", "checkbox"):
            raise ValueError("walks need values to type; list them under good")
        return self


class Action(Model):
    """What a button does."""

    label: Scalar
    takes: tuple[str, ...] = ()
    """The fields of its form."""
    do: Scalar = "pass"
    """Statements. They see the fields that it takes, and the variable of the list that the button is in."""
    say: Scalar = ""
    """The message after it is done."""
    enabled: Scalar = "True"
    """The button is disabled unless this holds."""
    every: bool = False
    """Whether all refusals that apply must be shown. Otherwise no walk meets two at once."""
    weight: float = Field(default=1, gt=0, le=100)
    """How often walks choose it."""
    about: Scalar = ""
    """Its line in the brief, after its label."""


class Rule(Model):
    """A refusal of actions, or a further effect of them. The actions may be another feature's."""

    actions: tuple[str, ...] = ()
    """Actions, or fields whose change counts as one. Without any, it follows every one that is not refused."""
    refuse: Scalar | None = None
    """If this holds, nothing changes and `say` is shown."""
    say: Scalar = ""
    do: Scalar | None = None
    """Statements that run after the action's own. `action` is its name, and `before` the earlier `state`."""
    about: Scalar = ""
    """For the brief: the condition of a refusal, as in "if the cart is empty", or a sentence about an effect."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.refuse is None) == (self.do is None):
            raise ValueError("give either refuse or do")
        if self.refuse is not None and not (self.actions and self.say and self.about):
            raise ValueError("a refusal needs actions, say and about")
        return self


class View(Model):
    """Something on the screen. Give one of the keys from `page` to `bar`."""

    page: Scalar | None = None
    """A page's name. The first page is the home page, and the others are reached by `link`."""
    box: Scalar | None = None
    """A group's heading, or "" for none."""
    dialog: Scalar | None = None
    """The heading of a modal dialog, which is open while `when` holds."""
    list: Scalar | None = None
    """`NAME in EXPRESSION`. The views inside it are repeated for each row."""
    text: Scalar | None = None
    field: str | None = None
    button: str | None = None
    """An action, which is drawn with the fields that it takes."""
    link: str | None = None
    """The view of a page."""
    picture: Scalar | None = None
    """An expression for an image's address."""
    bar: Scalar | None = None
    """An expression from 0 to 100."""
    title: Scalar | None = None
    """A row's heading, by which steps tell rows apart. A list without it is only shown."""
    escape: str | None = None
    """The action that the Escape key runs in a dialog."""
    at: str | None = None
    """The view that it is in. By default it is on every page."""
    when: Scalar = "True"
    order: int = 0
    """Lower comes first. Equal ones are in the order of their features."""
    look: Scalar = ""
    """Class names for the stylesheet."""
    about: Scalar = ""
    """Its line in the brief, after its text or label."""

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in VIEW_KINDS) != 1:
            raise ValueError(f"give exactly one of {', '.join(VIEW_KINDS)}")
        if self.dialog is not None and self.when == "True":
            raise ValueError("a dialog needs `when`, or it would never close")
        return self

    @cached_property
    def kind(self) -> str:
        return next(kind for kind in VIEW_KINDS if getattr(self, kind) is not None)


class Feature(Model):
    """A part of an application. All features of one application share their names."""

    title: Scalar
    """Its heading in the brief."""
    provides: str | None = None
    """A name under which it can be needed. An application has one provider of a name at most."""
    needs: tuple[str, ...] = ()
    """The features that it builds on, by their own names or by what they provide."""
    link: bool = False
    """Whether it only ties its `needs` together. `coupling` decides on those, and `features` on the rest."""
    words: dict[str, Scalar] = {}
    """Constant texts."""
    data: dict[str, Scalar] = {}
    """Constants that are sampled for each task, in order."""
    numbers: dict[str, tuple[int, ...]] = {}
    """Constants that take one of the listed values."""
    choices: dict[str, dict[str, Scalar]] = {}
    """Constants that take one of the keys. The brief prints that key's phrase."""
    state: dict[str, Scalar] = {}
    """Variables with their first values. They survive a reload, and `restore` puts them back."""
    settings: dict[str, Scalar] = {}
    """Variables that survive a reload, and that `restore` leaves alone."""
    transient: dict[str, Scalar] = {}
    """Variables that a reload or another page resets."""
    derived: dict[str, Scalar] = {}
    """Values, or functions such as `left(p)`. A later feature may redefine one in terms of its earlier meaning."""
    fields: dict[str, Input] = {}
    actions: dict[str, Action] = {}
    rules: tuple[Rule, ...] = ()
    views: dict[str, View] = {}
    brief: tuple[Scalar, ...] = ()
    """Lines for the brief, before those that come from each `about`."""


class Difficulty(Model):
    features: int = Field(default=0, ge=0, le=100)
    """How many features are added to those that an application needs, if there are that many."""
    coupling: float = Field(default=0, ge=0, le=1)
    """The share of the links between its features that are in force."""
    walks: int = Field(default=8, ge=1, le=100)
    """Test cases. Each starts as a new visitor, and passes only if every step holds."""
    length: int = Field(default=6, ge=1, le=100)
    """The moves of a walk: clicks, forms, changes of page and reloads."""
