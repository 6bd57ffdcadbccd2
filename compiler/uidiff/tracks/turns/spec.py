"""The part of a spec that `repair` and `rebuild` share."""

from typing import Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from uidiff.spec.base import Model
from uidiff.spec.corpus import Endpoint
from uidiff.spec.models import LONGEST_SIDE, SharedQuota, Spec, WindowSize


class TurnScoring(Model):
    """How a turn is scored. Lengths are in CSS pixels."""

    inside: float = Field(default=0.8, ge=0, le=1)
    """The weight of what was to be fixed. The rest goes to what was to be left alone."""
    seconds: float = Field(default=90, gt=0, le=3_600)
    """A page that takes longer to render counts as endless."""
    max_height: int = Field(default=12_000, ge=100, le=LONGEST_SIDE)
    """So is a taller one."""
    ssim_window: int = Field(default=7, ge=3, le=63)
    """The side of SSIM's square window. It is odd."""
    row_weight: float = Field(default=0.25, gt=0, le=1)
    """A row of pixels too many or too few counts as this share of a row that is wholly wrong."""
    row_reach: int = Field(default=32, ge=0)
    """Such a row is inside if it is this near the footprint, not counting empty rows."""
    noticed_color: float = Field(default=2, ge=0)
    """Outside, a pixel whose colour is off by no more than this (CIEDE2000) adds nothing to the penalty."""
    wrong_color: float = Field(default=10, gt=0)
    """One that is off by this much counts in full, and one in between in proportion."""
    halving_pixels: float = Field(default=50_000, gt=0)
    """With this many wrong pixels, the penalty halves `outside`."""
    least_text: float = Field(default=0.1, ge=0, le=1)
    """A page that paints less than this share of the target's letters is blank, or an image, and earns nothing."""
    forged_ink: float = Field(default=0.25, ge=0, le=1)
    """A word is forged if it is not painted as text, yet less than this share of its ink differs in the pixels."""

    @field_validator("ssim_window")
    @classmethod
    def _is_odd(cls, window: int) -> int:
        if window % 2 == 0:
            raise ValueError("give an odd number, so that the window has a middle")
        return window


class TaskQuota(SharedQuota):
    """How many tasks to make."""

    tasks: int = Field(default=50, ge=0, le=1_000_000)
    per_page: int = Field(default=1, ge=1, le=100)
    """The most tasks that one page may give."""
    even_domains: bool = False
    """Gives each domain that the `synthetic` sources name an equal share. Other sources, or `domains`, turn it off."""


class Balance(Model):
    """When `audit` finds the turns unlike. It fails if a limit is passed by more than chance explains."""

    area_ratio: float = Field(default=1.3, ge=1)
    """The most that one turn's mean damaged area may be, as a multiple of another's. The means are geometric."""
    operator_gap: float = Field(default=0.15, ge=0, le=1)
    """The most by which an operator's share of the defects may differ between two turns."""
    alpha: float = Field(default=0.01, ge=0.001, le=1)
    """The level of the permutation tests."""


class Difficulty(Model):
    """A vision model rates each turn from 1 to 5, and a task is kept if its mean lies in a range."""

    rater: Endpoint
    """The model."""
    least: float = Field(default=2, ge=1, le=5)
    """The lowest mean that is kept."""
    most: float = Field(default=5, ge=1, le=5)
    """The highest mean that is kept."""

    @model_validator(mode="after")
    def _ascends(self) -> Self:
        if self.least > self.most:
            raise ValueError("least is above most; swap them")
        return self


class TurnSpec(Spec):
    quota: TaskQuota = TaskQuota()
    turns: int = Field(default=5, ge=1, le=20)
    """Steps of damage, and so turns, in each task."""
    max_height: int = Field(default=4_000, ge=100, le=8_000)
    """A longer page is skipped, in CSS pixels."""
    extra_viewports: tuple[WindowSize, ...] = Field(default=(), max_length=6, examples=[["390x844"]])
    """Further viewports in which every turn is shown and scored. A turn's score is the mean over all of them."""
    max_renders: int | None = Field(default=None, ge=1, le=30)
    """How often an agent may call `render` in a turn. The brief says so, and `run --max-renders` can only lower it."""
    balance: Balance = Balance()
    scoring: TurnScoring = TurnScoring()
    difficulty: Difficulty | None = None
    """A model that filters tasks. Its replies are pinned, and reports name it."""

    @property
    def held_out(self) -> tuple[str, ...]:
        return ()

    @property
    def caption_model(self) -> Endpoint | None:
        return None

    @property
    def brief_variables(self) -> dict[str, object]:
        """The track's own, for the template `task`."""
        return {}

    def summary(self) -> str:
        return f"Tasks: {self.quota.tasks}, turns in each: {self.turns}."

    @field_validator("extra_viewports")
    @classmethod
    def _differ_in_width(cls, extra: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        widths = [size.partition("x")[0] for size in (*info.data.get("viewports", ()), *extra)]
        if any(widths.count(size.partition("x")[0]) > 1 for size in extra):
            raise ValueError("give each a width that no other has, here or in viewports")
        return extra

    @field_validator("quota")
    @classmethod
    def _spread(cls, quota: TaskQuota, info: ValidationInfo) -> TaskQuota:
        sources = info.data["corpus"].sources if "corpus" in info.data else ()
        named = [source.synthetic and source.synthetic.domains for source in sources]
        if quota.domains or not (quota.even_domains and all(named)):
            return quota
        return quota.model_copy(update={"domains": {name: 1.0 for names in named for name in sorted(names)}})
