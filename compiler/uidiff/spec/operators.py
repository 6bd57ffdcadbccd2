"""Operators: which property of which elements changes, and by how much in each tier."""

from typing import Literal

from uidiff.spec.base import Model, Scalar

KINDS = ("step", "shade", "offset", "swap", "text")
Table = dict[str, Scalar]


class TailwindClass(Model):
    """The utility class that sets the property, for edits made by swapping a class."""

    prefix: str
    """The class's stem: `font` for `font-bold`."""
    replaces: tuple[str, ...] = ()
    """Stems of wider classes that set the property too: `px` and `p` for `pl`."""


class Wording(Model):
    """How a sentence ends. `{old}` and `{new}` stand for the two steps' names."""

    more: str
    """For a later step, a darker shade or a positive offset; and for every swap."""
    less: str | None = None
    """For the other direction."""


class Form(Model):
    """One way to make an operator's change. It has exactly one of `step`, `shade`, `offset`, `swap` and `text`."""

    property: str | None = None
    """The CSS property. Every kind but `text` needs one."""
    where: str | None = None
    """A condition on `target` and `style`: which elements may be changed."""
    ensure: str | None = None
    """A condition that may also use `edit`: what must hold once the change is made."""
    step: str | None = None
    """Move along this table. A tier is a number of steps."""
    shade: str | None = None
    """Move along one hue of this table of `hue-shade` colours. A tier is a number of shades."""
    offset: Literal["px", "em", "deg", "number"] | None = None
    """Add or take away an amount in this unit. A tier is that amount."""
    swap: str | None = None
    """Exchange one of this table's values for another. A tier is a condition, as for `ensure`."""
    text: Literal["substitute", "delete"] | None = None
    """Change the element's words. A tier is a number of characters."""
    min: float | None = None
    """The lowest value that an `offset` may reach, in its unit."""
    max: float | None = None
    """The highest value that an `offset` may reach, in its unit."""
    write: str | None = None
    """How an `offset` is written, with `{}` for the amount: `0 {}`."""
    stop: Literal["first", "last"] | None = None
    """Which colour of a gradient a `shade` changes."""
    tailwind: TailwindClass | None = None
    tiers: dict[str, Scalar] = {}
    """For each tier, a number, a range such as `3..5`, or (for `swap`) a condition."""
    says: Wording | None = None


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


class OperatorFile(Model):
    """A file in `operators/`."""

    tables: dict[str, Table] = {}
    define: dict[str, Operator] = {}
