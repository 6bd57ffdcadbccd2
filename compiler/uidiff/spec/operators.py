"""Operators: which property of which elements changes, and by how much in each tier."""

# ruff: noqa: RUF012 (pydantic copies defaults)

from typing import Literal

from pydantic import Field

from uidiff.spec.base import Model, Scalar

KINDS = ("step", "shade", "offset", "swap", "text", "plugin", "borrow", "element")
COUNTED = {"step": "steps", "shade": "shades", "text": "characters"}
"""The kinds whose amounts are whole numbers, with what they count."""
Table = dict[str, Scalar]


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
    """The CSS property. Every kind needs one, but for `text`, `element` and a `plugin` that changes text."""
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
    element: Literal["delete", "duplicate"] | None = None
    """For `repair`: take the element out, or show it twice. A tier is a condition, as for `ensure`."""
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
    """For each tier, a number, a range such as `3..5`, or (for `swap` and `element`) a condition."""
    sweep: Scalar | tuple[Scalar, ...] | None = Field(default=None, exclude=True)
    """Short for `tiers`: a list with an amount for each of the spec's tiers, or a range to spread over them."""
    says: Wording | None = None
    """How the sentence that describes the edit ends."""

    def kinds(self) -> list[str]:
        """Which of `KINDS` are set: exactly one, in a resolved form of a loaded spec."""
        return [kind for kind in KINDS if getattr(self, kind) is not None]

    def has_amounts(self) -> bool:
        """False if its tiers are conditions."""
        return not (self.swap or self.element)

    def amount_unit(self) -> str:
        """Empty for a swap with no `measure`. A bare number is named after its property: 0.2 `opacity`."""
        named = {"percent": "%", "lightness": "L*", "number": self.property}
        by_kind = COUNTED | {"offset": named.get(self.offset or "", self.offset), "plugin": "units"}
        return self.unit or self.measure or by_kind.get(self.kinds()[0]) or ""


class Operator(Form):
    """A named change. With `forms`, its own keys are defaults for each form, and its conditions add to theirs."""

    about: str | None = None
    """One line for listings."""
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
