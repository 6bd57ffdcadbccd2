"""The part of a spec that every track shares."""

# ruff: noqa: RUF012 (pydantic copies defaults)

import re
from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from uidiff.spec.base import Model
from uidiff.spec.capture import Capture
from uidiff.spec.corpus import Corpus
from uidiff.spec.expr import Scope
from uidiff.spec.names import GATES
from uidiff.spec.operators import Form, Operator, Table
from uidiff.spec.problems import Keys
from uidiff.spec.quota import SharedQuota, Shares


def tidy_size(value: object) -> object:
    return re.sub(r" ?[xX×] ?", "x", value) if isinstance(value, str) else value


WindowSize = Annotated[str, Field(pattern=r"^[1-9][0-9]{2,3}x[1-9][0-9]{2,3}$"), BeforeValidator(tidy_size)]
Family = Annotated[tuple[str, ...], Field(min_length=1)]


class Patience(Model):
    """How long to look for pages that serve a cell."""

    patience: int = Field(default=60, ge=1, le=100_000)
    """Built-in pages never run out, so a cell is given up after this many of them fail it in a row."""


class Search(Patience):
    """How hard to try one page for one cell."""

    candidates: int = Field(default=60, ge=1, le=10_000)
    """The most edits to try on a page."""
    captures: int = Field(default=6, ge=1, le=1_000)
    """The most of those to photograph."""


class Flaw(NamedTuple):
    """What is wrong at one place in a spec whose values are each sound."""

    keys: Keys
    code: str
    cause: str
    remedy: str


class Spec(Model):
    uidiff: Literal[1]
    """The version of the spec language."""
    name: str = Field(pattern=r"^\w[\w.-]*$", max_length=100, examples=["word-gaps"])
    """Names the build's folder, in letters, digits, `_`, `.` and `-`."""
    track: str
    """The kind of benchmark."""
    seed: int | Literal["random"] = 0
    """Decides every random choice. With `random`, each compile draws a secret one, and records it in the manifest."""
    corpus: Corpus = Corpus()
    """Where pages come from, and which are kept."""
    viewports: tuple[WindowSize, ...] = Field(default=("1280x800",), min_length=1, examples=[["1280x800"]])
    """Window sizes, as WIDTHxHEIGHT, each from 100 to 9999. With several, each item is drawn in one of them."""
    search: Patience = Patience()
    """How long to look for pages that serve a cell."""
    quota: SharedQuota = SharedQuota()
    """How many items to make."""
    splits: Shares = Field(default={}, examples=[{"train": 8, "validation": 1, "test": 1}])
    """Divides the sites, and every cell, between these splits in these ratios. Without any, every item is in `test`."""
    prompts: dict[str, str] = {}
    """What a model and its judge are asked, as templates by name. They are no part of the build's hash."""
    audits: dict[str, str] = {}
    """Named SQL queries over the finished build. `uidiff audit` fails if one returns a row."""
    exclude: tuple[str, ...] = ()
    """Ids of items to leave out. Their cells are filled with others."""

    def flaws(self) -> Iterable[Flaw]:
        """A track's own checks between values. The loader adds their positions."""
        return ()

    def summary(self) -> str:
        """What `check` says of a sound spec."""
        return f"Track: {self.track}."


class EditSpec(Spec):
    """For tracks that change pages with operators."""

    gate_names: ClassVar[Scope] = GATES

    capture: Capture = Capture()
    """Device scale, dark mode, and which part of a page is shown."""
    tables: dict[str, Table] = {}
    """Step tables: names and CSS values, in ascending order."""
    define: dict[str, Operator] = {}
    """New operators, and changes to shipped ones."""
    operators: dict[str, Family] = Field(min_length=1)
    """Each family with its operators."""
    tiers: tuple[str, ...] = Field(min_length=1)
    """Difficulties, easiest first."""
    gates: dict[str, str] = {}
    """Named conditions that every edit must meet."""
    search: Search = Search()
    """How hard to try one page for one cell."""

    def listed_forms(self) -> Iterable[tuple[Keys, str, Form]]:
        """Each form of each operator in use, with the place where the operator is listed, and its name."""
        for family, names in self.operators.items():
            for at, name in enumerate(names):
                yield from (
                    (("operators", family, at), name, form) for form in self.define[name].resolved_forms().values()
                )

    def summary(self) -> str:
        return f"Operators: {sum(map(len, self.operators.values()))}, tiers: {len(self.tiers)}."
