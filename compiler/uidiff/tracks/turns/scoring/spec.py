"""The thresholds under `scoring` that `repair` and `rebuild` share."""

from pydantic import Field, field_validator

from uidiff.spec.base import Model
from uidiff.spec.models import LONGEST_SIDE, Measuring


class TurnScoring(Model):
    """How a turn is scored. Lengths are in CSS pixels."""

    inside: float = Field(default=0.8, ge=0, le=1)
    """The weight of what was to be mended. The rest goes to what was to be left alone."""
    seconds: float = Field(default=90, gt=0, le=3_600)
    """A page that takes longer to draw is endless."""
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
    """A page that paints less than this share of the target's letters is blank, or a picture, and earns nothing."""
    forged_ink: float = Field(default=0.25, ge=0, le=1)
    """A word is forged if it is not painted as text, yet less than this share of its ink is amiss in the pixels."""

    @field_validator("ssim_window")
    @classmethod
    def _is_odd(cls, window: int) -> int:
        if window % 2 == 0:
            raise ValueError("give an odd number, so that the window has a middle")
        return window


class RegionScoring(TurnScoring):
    """How a turn is scored. Lengths are in CSS pixels."""

    least_side: int = Field(default=4, ge=1)
    """A region that is narrower or lower than this has collapsed."""
    pasted_text: float = Field(default=0.5, ge=0, le=1)
    pasted_area: float = Field(default=0.3, ge=0, le=1)
    """A region is pasted if it paints less than `pasted_text` of its text, and foreign pictures cover this much."""
    measured: Measuring = Measuring()
