"""A screenshot, decoded at most once."""

from functools import cached_property

from uidiff.pixels.image import Pixels, decode, pixel_digest


class Shot:
    def __init__(self, png: bytes) -> None:
        self.png = png

    @cached_property
    def pixels(self) -> Pixels:
        return decode(self.png)

    @cached_property
    def digest(self) -> str:
        return pixel_digest(self.pixels)
