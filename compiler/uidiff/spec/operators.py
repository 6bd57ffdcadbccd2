"""Operators: which property of which elements changes, and by how much in each tier."""

# ruff: noqa: RUF012 (pydantic copies defaults)

from typing import Literal

from pydantic import Field

from uidiff.spec.base import Model, Scalar

OUTRIGHT = ("element", "attributes", "css")
"""The kinds that name their outcome, and so have no size."""
KINDS = ("step", "shade", "offset", "swap", "text", "plugin", "borrow", *OUTRIGHT)
COUNTED = {"step": "steps", "shade": "shades", "text": "characters"}
"""The kinds whose amounts are whole numbers, with what they count."""
Table = dict[str, Scalar]
State = Literal["none", "hover", "focus"]
RESTING = "resting"
"""In `css`, the value that the element has when it is neither hovered nor focused."""
FLAGS = ("checked", "disabled", "hidden", "multiple", "open", "readonly", "required", "reversed", "selected")
"""The attributes that are true by being present."""
EFFECTS = {
    "missing": "an element is gone",
    "duplicated": "an element appears twice",
    "swapped": "two elements have changed places",
    "replaced": "an icon or image is a different one",
    "broken-image": "an image no longer loads",
    "disabled": "a control is disabled, or no longer is",
    "checked": "a checkbox or radio button is checked, or no longer is",
    "placeholder": "a field's placeholder text is gone or different",
    "clipped": "text is cut off",
    "overlap": "an element has moved onto other text",
    "stacking": "an element is partly behind one that it was in front of",
    "focus-ring": "the focus ring is gone",
    "hover-style": "the hover style is gone",
    "font-family": "text is in another font",
}
"""The shipped values of `edits.effect`, with their meanings."""
_VANISHING = (("display", "none"), ("visibility", "hidden"), ("opacity", "0"), ("hidden", "true"))
_OF_ELEMENT = {
    "hide": "missing",
    "delete": "missing",
    "duplicate": "duplicated",
    "swap": "swapped",
    "replace": "replaced",
    "lower": "stacking",
}


class TailwindClass(Model):
    """The utility class that sets the property, for edits made by swapping a class."""

    prefix: str
    """The class's stem: `font` for `font-bold`."""
    replaces: tuple[str, ...] = ()
    """Stems of wider classes that set the property too: `px` and `p` for `pl`."""


class Wording(Model):
    """How a sentence ends. `{old}` and `{new}` stand for the two steps' names, or the two texts."""

    more: str
    """For a later step, a darker shade or a positive offset; and for every swap."""
    less: str | None = None
    """For the other direction; and for text that is simply gone."""
    part: str | None = Field(default=None, examples=["text"])
    """The part of the element that the sentence is about: `text` opens it with "The text of the"."""
    steps: dict[str, str] = {}
    """Words to use in place of a step's name."""


class Form(Model):
    """One way to make a change. It has exactly one kind: `step`, `shade`, `offset`, `swap`, `text`, and so on."""

    property: str | None = Field(default=None, pattern=r"^-{0,2}[a-z][a-z0-9-]*$", examples=["word-spacing"])
    """The CSS property. `text`, `element`, `attributes`, `css` and a `plugin` that changes text need none."""
    where: str | None = None
    """A condition on `target` and `style`: which elements may be changed."""
    ensure: str | None = None
    """A condition that may also use `edit`: what must hold once the change is made."""
    step: str | None = None
    """Move along this table. A tier is a number of steps."""
    shade: str | None = None
    """Move along one hue of this table of `hue-shade` colours. A tier is a number of shades."""
    offset: Literal["px", "em", "deg", "number", "percent", "lightness"] | None = None
    """Add or take away a tier's amount in this unit. `percent` is of the present size; `lightness` is CIELAB's L*."""
    swap: str | None = None
    """Exchange one of this table's values for another. A tier is a condition, as for `ensure`."""
    text: Literal["substitute", "delete"] | None = None
    """Change the element's words. A tier is a number of characters."""
    plugin: str | None = None
    """Ask this installed Python function, by its name in the entry point `uidiff.operators`. A tier is an amount."""
    borrow: Literal["px", "percent", "number", "delta_e"] | None = None
    """For `repair`: take a value that the page uses elsewhere. A tier is its distance from the present one."""
    cause: Literal["rule", "variable", "override", "breakpoint"] | None = None
    """For `repair`: write the defect in the stylesheet, and not as a class. It goes in the rule that the element shares
    with its peers, in a custom property, in a new and more specific rule, or behind one of the page's media queries."""
    element: Literal["hide", "delete", "duplicate", "swap", "replace", "lower"] | None = None
    """Hide the element, remove it, show it twice, exchange it with the next, show another of the page's icons or
    images in it, or put it behind what it overlaps. `repair` takes `delete` and `duplicate`."""
    attributes: dict[str, Scalar] | None = Field(default=None, min_length=1, examples=[{"disabled": "true"}])
    """Set these attributes. Those such as `disabled` and `checked` take `true` or `false`."""
    css: dict[str, Scalar] | None = Field(default=None, min_length=1, examples=[{"outline": "none"}])
    """Set these CSS properties. `resting` stands for the value without hover or focus."""
    moves: bool | None = None
    """Whether the edit may move the rest of the page. By default only `delete` and `duplicate` may."""
    effect: str | None = Field(default=None, pattern=r"^[a-z][a-z0-9-]*$", examples=["clipped"])
    """What a structured answer calls the change, where neither the kind nor the property says it."""
    measure: str | None = None
    """For a `swap`, which has no size of its own: the name of the number to store as its amount, as `edit.shift`."""
    unit: str | None = None
    """What reports call the unit of the amounts, where the kind does not say it well."""
    min: float | None = None
    """The lowest value that an `offset` may reach, in its unit."""
    max: float | None = None
    """The highest value that an `offset` may reach, in its unit."""
    write: str | None = None
    """How an `offset` is written, with `{}` for the amount: `0 {}`."""
    read: str | None = None
    """How the browser computes what `write` gives, if that differs: `matrix(1, 0, 0, 1, {}, 0)`."""
    unset: str | None = None
    """The step that a computed `normal`, `none` or `auto` counts as."""
    stop: Literal["first", "last"] | None = None
    """Which colour of a gradient a `shade`, or an `offset` in `lightness`, changes."""
    tailwind: TailwindClass | None = None
    """Swap this utility class where the element has it, in place of an inline style."""
    tiers: dict[str, Scalar] = {}
    """For each tier, a number, a range such as `3..5`, or for `swap` a condition. `element`, `attributes` and `css`
    take conditions too, and without any serve every tier."""
    sweep: Scalar | tuple[Scalar, ...] | None = Field(default=None, exclude=True)
    """Short for `tiers`: a list with an amount for each of the spec's tiers, or a range to spread over them."""
    says: Wording | None = None
    """How the sentence that describes the edit ends."""

    def kinds(self) -> list[str]:
        """Which of `KINDS` are set: exactly one, in a resolved form of a loaded spec."""
        return [kind for kind in KINDS if getattr(self, kind) is not None]

    def has_amounts(self) -> bool:
        """False if its tiers are conditions."""
        return not (self.swap or self.is_outright())

    def is_outright(self) -> bool:
        return any(getattr(self, kind) for kind in OUTRIGHT)

    def serves(self, tier: str) -> bool:
        return tier in self.tiers or (self.is_outright() and not self.tiers)

    def may_move(self) -> bool:
        return self.element in ("delete", "duplicate") if self.moves is None else self.moves

    def property_name(self) -> str:
        """For `edits.property`: the first CSS property or attribute that it sets, `element` or `text`."""
        return next(iter(self.css or self.attributes or ()), "element" if self.element else self.property or "text")

    def effect_name(self, state: str | None = None) -> str | None:
        """For `edits.effect`. None where the property says it all."""
        return self.effect or self.natural_effect(state)

    def natural_effect(self, state: str | None = None) -> str | None:
        """What its kind of edit does, whatever `effect` calls it."""
        if self.element:
            return _OF_ELEMENT[self.element]
        if any(setting in _VANISHING for setting in (self.css or self.attributes or {}).items()):
            return "missing"
        if self.attributes:
            if (source := self.attributes.get("src")) is not None:
                return "replaced" if source.startswith("data:image/") else "broken-image"
            return self.property_name()
        if not self.css or not set(self.css.values()) <= {RESTING, "none", "0"}:
            return None
        if state == "focus" and any(name.startswith(("outline", "box-shadow")) for name in self.css):
            return "focus-ring"
        return "hover-style" if state == "hover" and set(self.css.values()) == {RESTING} else None

    def amount_unit(self) -> str:
        """Empty for a swap with no `measure`. A bare number is named after its property: 0.2 `opacity`."""
        named = {"percent": "%", "lightness": "L*", "number": self.property}
        by_kind = COUNTED | {"offset": named.get(self.offset or "", self.offset), "plugin": "units"}
        return self.unit or self.measure or by_kind.get(self.kinds()[0]) or ""


class OperatorCapture(Model):
    """How this operator's items are shown, in place of the spec's `capture`."""

    state: State
    """The target's state in both screenshots."""


class Operator(Form):
    """A named change. With `forms`, its own keys are defaults for each form, and its conditions add to theirs."""

    about: str | None = None
    """One line for listings."""
    capture: OperatorCapture | None = None
    forms: dict[str, Form] = {}
    """Several ways to make the change, such as a border's width and its colour. A form may serve only some tiers."""

    def resolved_forms(self) -> dict[str, Form]:
        """Each form with the operator's keys filled in. An operator without `forms` is one form, named `main`."""
        shared = {key: getattr(self, key) for key in Form.model_fields}
        resolved = {}
        for name, form in (self.forms or {"main": Form()}).items():
            own = {key: value for key in Form.model_fields if (value := getattr(form, key)) not in (None, {})}
            for key in ("where", "ensure"):
                if shared[key] and key in own:
                    own[key] = f"({shared[key]}) and ({own[key]})"
            resolved[name] = Form(**shared | own)
        return resolved

    def table_names(self) -> list[str]:
        forms = self.resolved_forms().values()
        return [name for form in forms for name in (form.step, form.shade, form.swap) if name is not None]


class OperatorFile(Model):
    """A file in `operators/`."""

    tables: dict[str, Table] = {}
    """Step tables: names and CSS values, in ascending order."""
    define: dict[str, Operator] = {}
    """Operators, by name."""
