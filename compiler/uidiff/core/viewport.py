"""The window that a page is rendered in, and the part of the page that a screenshot shows."""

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


class View(NamedTuple):
    """Lengths are in CSS pixels."""

    viewport: Viewport
    scale: float = 1.0
    dark: bool = False
    scroll_y: int = 0
    page_height: int | None = None
    """For a screenshot of the whole page, which may reach below the window."""

    @property
    def height(self) -> int:
        return self.page_height or self.viewport.height

    @property
    def image_size(self) -> tuple[int, int]:
        return int(self.viewport.width * self.scale + 0.5), int(self.height * self.scale + 0.5)

    @property
    def is_window_sized(self) -> bool:
        """Whether the image has the window's own pixels, and so needs no clip."""
        return self.scale == 1 and self.page_height is None

    @property
    def is_first_screen(self) -> bool:
        return not self.scroll_y and self.page_height is None
