"""The `rebuild` track's part of a spec."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from uidiff.core.viewport import Viewport
from uidiff.spec.base import Model
from uidiff.spec.corpus import Endpoint
from uidiff.spec.diagnostics import Diagnostic
from uidiff.spec.models import Measuring, WindowSize
from uidiff.tracks.turns.spec import TurnScoring, TurnSpec

_TAGS = ("header", "nav", "section", "article", "aside", "footer", "form", "table", "figure", "ul", "ol", "dl")


class Regions(Model):
    """What may be removed. Sizes are in CSS pixels, in the main viewport."""

    tags: tuple[Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$")], ...] = Field(default=_TAGS, min_length=1)
    """In lower case. An element with the ARIA role of a tag, such as `navigation`, counts as that tag."""
    headed_divs: bool = True
    """Whether a `div` that holds a heading may be removed too. Many pages mark their sections in no other way."""
    min_width: int = Field(default=200, ge=1)
    """The least width."""
    min_height: int = Field(default=40, ge=1)
    """The least height."""
    min_area: int = Field(default=20_000, ge=1)
    """The least area."""
    max_height: int = Field(default=1_000, ge=1)
    """The greatest height."""
    max_share: float = Field(default=0.3, gt=0, le=1)
    """The most of the golden page's area that one region may have."""
    max_total: float = Field(default=0.7, gt=0, le=1)
    """The most of it that a task's regions may have together."""
    min_words: int = Field(default=3, ge=0)
    """The fewest visible words. Chinese and Japanese characters count as one each."""
    min_elements: int = Field(default=0, ge=0)
    """The fewest elements that paint something: text, a background, a border or an image."""
    min_styles: int = Field(default=0, ge=0)
    """The fewest distinct styles among those elements."""
    max_lookalike: float = Field(default=1, ge=0, le=1)
    """The greatest share of them whose computed style, or whose tag and classes, occur elsewhere on the page."""
    prefer: Literal["any", "dense"] = "any"
    """Of the regions that pass, `any` takes a random few, and `dense` those with the most styles."""
    context: int = Field(default=0, ge=0, le=400)
    """How much of the page around the region its image shows, so that its margins can be seen."""
    anchors: Literal[1, 2] = 1
    """On how many of its sides a region must have a visible sibling that no step removes."""


class RegionScoring(TurnScoring):
    """How a turn is scored. Lengths are in CSS pixels."""

    least_side: int = Field(default=4, ge=1)
    """A region that is narrower or lower than this has collapsed."""
    pasted_text: float = Field(default=0.5, ge=0, le=1)
    pasted_area: float = Field(default=0.3, ge=0, le=1)
    """A region is pasted if it paints less than `pasted_text` of its text, and foreign images cover this much."""
    score_by: Literal["grade", "similarity"] = "grade"
    """What Total is made of: the paper's grades in quarters, or `measured`'s continuous similarity."""
    measured: Measuring = Measuring()


class RebuildSpec(TurnSpec):
    track: Literal["rebuild"]
    regions: Regions = Regions()
    scoring: RegionScoring = RegionScoring()
    held_out_viewports: tuple[WindowSize, ...] = Field(default=(), max_length=3, examples=[["400x844"]])
    """Viewports that are scored in place of `extra_viewports`, and not shown, so that tracing the images fails. Each
    lies between two shown widths, and a region that has a breakpoint between those is passed over."""
    captioner: Endpoint | None = None
    """A vision model that writes each region's caption. Without one, captions are put together from the page."""

    @property
    def held_out(self) -> tuple[str, ...]:
        return self.held_out_viewports

    @property
    def caption_model(self) -> Endpoint | None:
        return self.captioner

    @property
    def brief_variables(self) -> dict[str, object]:
        return {"context": self.regions.context, "flaw_cost": self.scoring.measured.flaw_cost}

    def diagnostics(self) -> Iterator[Diagnostic]:
        widths = [Viewport.parse(size).width for size in self.held_out]
        for main in self.viewports:
            shown = [Viewport.parse(size).width for size in (main, *self.extra_viewports)]
            if any(not min(shown) < each < max(shown) or [*shown, *widths].count(each) > 1 for each in widths):
                cause = "a held-out width is repeated, or does not lie between two widths that are shown"
                yield Diagnostic(("held_out_viewports",), "empty-range", cause, "change it, or add extra_viewports")
                break
        if self.regions.min_height > self.regions.max_height:
            cause = "regions.min_height is above regions.max_height, so no region can pass"
            yield Diagnostic(("regions", "min_height"), "empty-range", cause, "lower it, or raise max_height")
