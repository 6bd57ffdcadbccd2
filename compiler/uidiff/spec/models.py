"""The parts of a spec that tracks share."""

# ruff: noqa: RUF012 (pydantic copies defaults)

import re
from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from uidiff.spec.base import Model
from uidiff.spec.corpus import Corpus
from uidiff.spec.diagnostics import Diagnostic, Keys
from uidiff.spec.expr import Scope
from uidiff.spec.names import GATES
from uidiff.spec.operators import Form, Operator, State, Table

LONGEST_SIDE = 16_000
"""In image pixels. Chromium renders no larger surface."""

MOST_SHARES = 50
Family = Annotated[tuple[str, ...], Field(min_length=1)]


class Capture(Model):
    scale: float = Field(default=1, ge=1, le=4)
    """Image pixels for each CSS pixel: 2 or 3 for a phone."""
    color_scheme: Literal["light", "dark", "either"] = "light"
    """What the page is told that its reader prefers. With `either`, each item is rendered in one of the two."""
    area: Literal["top", "scrolled", "page"] = "top"
    """The first screen; a screen at a seeded distance down the page; or the whole page."""
    max_height: int = Field(default=6_000, ge=100, le=LONGEST_SIDE)
    """With `area: page`, a longer page is cut off here, in CSS pixels."""
    state: State = "none"
    """The target's state in both screenshots. An operator may have its own."""


def _has_a_share(shares: dict[str, float]) -> dict[str, float]:
    if shares and not any(shares.values()):
        raise ValueError("every share is 0; give one a share above 0")
    return shares


Shares = Annotated[
    dict[str, Annotated[float, Field(ge=0, le=1e9)]], Field(max_length=MOST_SHARES), AfterValidator(_has_a_share)
]
"""Names with their weights. Only the ratios matter."""


class SharedQuota(Model):
    domains: Shares = Field(default={}, examples=[{"travel": 2, "news": 1}])
    """Divides every cell between these domains, in these ratios. Pages of other domains are passed over."""
    languages: Shares = Field(default={}, examples=[{"en": 2, "ja": 1}])
    """Divides every cell between these languages, in these ratios. Pages in other languages are passed over."""


class Measuring(Model):
    """How `measured` compares two renders. Lengths are in CSS pixels."""

    block_gap: int = Field(default=48, ge=1)
    """A clear strip of this height parts two blocks."""
    block_height: int = Field(default=480, ge=1)
    """A taller block is parted at its widest strip, across or down."""
    reach: int = Field(default=240, ge=0)
    """How far above or below its place in a block a word or image is looked for."""
    least_likeness: float = Field(default=0.3, ge=0, le=1)
    """A word with less than this share of the right height or contrast is not that word."""
    plain_contrast: int = Field(default=32, ge=0, le=255)
    """But this many levels of contrast are always enough."""
    layout_px: float = Field(default=48, gt=0)
    """A word or image this far from its place earns half for layout."""
    spacing_px: float = Field(default=8, gt=0)
    """A distance between neighbours that is wrong by this much earns half for spacing."""
    color_distance: float = Field(default=10, gt=0)
    """A colour that is this far off (CIEDE2000) earns half."""
    size_error: float = Field(default=0.15, gt=0)
    """A word or image whose size is wrong by this share earns half for its size."""
    edge_px: int = Field(default=8, ge=1)
    """The side of the cells in which the outlines of boxes are compared."""
    same_picture: float = Field(default=0.6, ge=0, le=1)
    """How alike two images must be to count as the same one."""
    least_found: float = Field(default=0.1, ge=0, le=1)
    """A block is absent if less than this share of its text is painted."""
    noticed_levels: int = Field(default=8, ge=1, le=255)
    """A pixel differs if a channel is this far from all the pixels beside its place in the other render."""
    noticed_pixels: int = Field(default=16, ge=1)
    """With this many pixels that differ, a copy is not the same, and its grade is at most 0.75."""
    flaw_cost: float = Field(default=0, ge=0, lt=1)
    """Each place that visibly differs takes this share of what remains of similarity. Grades ignore it."""
    flaw_levels: float = Field(default=16, gt=0)
    """A flaw counts in full if its `noticed_pixels` worst pixels are off by this much more than `noticed_levels`."""
    grades: tuple[float, float, float, float] = (0.1, 0.4, 0.7, 0.97)
    """The lowest similarity that earns 0.25, 0.5, 0.75 and 1."""


def tidy_size(value: object) -> object:
    return re.sub(r" ?[xX×] ?", "x", value) if isinstance(value, str) else value


WindowSize = Annotated[str, Field(pattern=r"^[1-9][0-9]{2,3}x[1-9][0-9]{2,3}$"), BeforeValidator(tidy_size)]


class Patience(Model):
    """How long to look for pages that serve a cell."""

    patience: int = Field(default=60, ge=1, le=100_000)
    """Built-in pages never run out, so a cell is given up after this many of them fail it in a row."""


class Search(Patience):
    """How hard to try one page for one cell."""

    candidates: int = Field(default=60, ge=1, le=10_000)
    """The most edits to try on a page."""
    captures: int = Field(default=6, ge=1, le=1_000)
    """The most of those to take a screenshot of."""


class Spec(Model):
    uidiff: Literal[1]
    """The version of the spec language."""
    name: str = Field(pattern=r"^\w[\w.-]*$", max_length=100, examples=["word-gaps"])
    """Names the build's folder, in letters, digits, `_`, `.` and `-`."""
    track: str
    """The kind of benchmark."""
    seed: int | Literal["random"] = 0
    """Decides every random choice. With `random`, each compile picks a secret one, and records it in the manifest."""
    corpus: Corpus = Corpus()
    """Where pages come from, and which are kept."""
    viewports: tuple[WindowSize, ...] = Field(default=("1280x800",), min_length=1, examples=[["1280x800"]])
    """Window sizes, as WIDTHxHEIGHT, each from 100 to 9999. With several, each item is rendered in one of them."""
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

    def diagnostics(self) -> Iterable[Diagnostic]:
        """A track's own checks between values. Each gives its position as keys, which the loader looks up."""
        return ()

    def summary(self) -> str:
        """What `check` says of a valid spec."""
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

    def state_of(self, operator: str) -> str | None:
        state = (self.define[operator].capture or self.capture).state
        return None if state == "none" else state

    def listed_forms(self) -> Iterable[tuple[Keys, str, Form]]:
        """Each form of each operator in use, with the place where the operator is listed, and its name."""
        for family, names in self.operators.items():
            for at, name in enumerate(names):
                yield from (
                    (("operators", family, at), name, form) for form in self.define[name].resolved_forms().values()
                )

    def summary(self) -> str:
        return f"Operators: {sum(map(len, self.operators.values()))}, tiers: {len(self.tiers)}."
