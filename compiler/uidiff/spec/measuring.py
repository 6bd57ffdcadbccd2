"""The thresholds of the `measured` judge."""

from pydantic import Field

from uidiff.spec.base import Model


class Measuring(Model):
    """How `measured` compares two renders. Lengths are in CSS pixels."""

    block_gap: int = Field(default=48, ge=1)
    """A clear strip of this height parts two blocks."""
    block_height: int = Field(default=480, ge=1)
    """A taller block is parted at its widest strip, across or down."""
    reach: int = Field(default=240, ge=0)
    """How far above or below its place in a block a word or picture is looked for."""
    least_likeness: float = Field(default=0.3, ge=0, le=1)
    """A word with less than this share of the right height or contrast is not that word."""
    plain_contrast: int = Field(default=32, ge=0, le=255)
    """But this many levels of contrast are always enough."""
    layout_px: float = Field(default=48, gt=0)
    """A word or picture this far from its place earns half for layout."""
    spacing_px: float = Field(default=8, gt=0)
    """A distance between neighbours that is wrong by this much earns half for spacing."""
    color_distance: float = Field(default=10, gt=0)
    """A colour that is this far off (CIEDE2000) earns half."""
    size_error: float = Field(default=0.15, gt=0)
    """A word or picture whose size is wrong by this share earns half for its size."""
    edge_px: int = Field(default=8, ge=1)
    """The side of the cells in which the outlines of boxes are compared."""
    same_picture: float = Field(default=0.6, ge=0, le=1)
    """How alike two pictures must be to count as the same one."""
    least_found: float = Field(default=0.1, ge=0, le=1)
    """A block is absent if less than this share of its text is painted."""
    noticed_levels: int = Field(default=8, ge=1, le=255)
    """A pixel differs if a channel is this far from all the pixels beside its place in the other render."""
    noticed_pixels: int = Field(default=16, ge=1)
    """With this many pixels that differ, a copy is not the same, and its grade is at most 0.75."""
    grades: tuple[float, float, float, float] = (0.1, 0.4, 0.7, 0.97)
    """The least likeness that earns 0.25, 0.5, 0.75 and 1."""
