"""The size of the window that a page is drawn in."""

from typing import NamedTuple


class Viewport(NamedTuple):
    width: int
    height: int

    @classmethod
    def parse(cls, text: str) -> "Viewport":
        width, height = text.lower().split("x")
        return cls(int(width), int(height))

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"
