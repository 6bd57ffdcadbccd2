"""Red boxes and crops. They are made with array operations alone, so no library's version can move a pixel."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels, to_rgb

RED, _WHITE = np.uint32(0xFF0000FF), np.uint32(0xFFFFFFFF)
_MARGIN, _LINE, _DOT = 3, 3, 3
_DIGITS = (0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717)
"""Five rows of three dots each."""


def as_png(pixels: Pixels) -> bytes:
    Image.fromarray(to_rgb(pixels)).save(png := io.BytesIO(), "PNG", compress_level=3)
    return png.getvalue()


def with_red_boxes(pixels: Pixels, boxes: Sequence[Box]) -> Pixels:
    """Each line runs outside its box, so that it hides nothing of the element. Several boxes are numbered."""
    marked = pixels.copy()
    height, width = pixels.shape
    reach = _MARGIN + _LINE
    corners = [(max(box.x - reach, 0), max(box.y - reach, 0)) for box in boxes]
    frames = [
        marked[top : box.y + box.height + reach, left : box.x + box.width + reach]
        for box, (left, top) in zip(boxes, corners, strict=True)
    ]
    for edge in (edge for frame in frames for edge in _edges(frame, _LINE + 2)):
        red, green, blue = (edge >> shift & 255 for shift in (0, 8, 16))
        edge[(red > 150) & (green < 100) & (blue < 150)] = _WHITE  # on a red ground, the line needs a lining
    for edge in (edge for frame in frames for edge in _edges(frame, _LINE)):
        edge[:] = RED
    placed: list[Box] = []
    for number, (box, (left, top)) in enumerate(zip(boxes, corners, strict=True), 1) if len(boxes) > 1 else ():
        label = _label(number)
        tall, wide = label.shape
        right, bottom = box.x + box.width + reach, box.y + box.height + reach
        spots = [(left, top - tall), (left - wide, top), (right, top), (left, bottom), (right - wide, top - tall)]
        options = [Box(min(max(x, 0), width - wide), min(max(y, 0), height - tall), wide, tall) for x, y in spots]
        placed.append(min(options, key=lambda spot: sum(map(spot.overlaps, [*placed, *placed, *boxes]))))
        marked[placed[-1].window] = label
    return marked


def _edges(frame: Pixels, thickness: int) -> tuple[Pixels, ...]:
    return frame[:thickness], frame[-thickness:], frame[:, :thickness], frame[:, -thickness:]


def _label(number: int) -> Pixels:
    dots = [
        [[_DIGITS[int(digit)] >> 14 - 3 * row - column & 1 for column in range(3)] + [0] for digit in str(number)]
        for row in range(5)
    ]
    glyphs = np.pad(np.array(dots).reshape(5, -1), ((1, 1), (1, 0)))
    return np.where(glyphs.repeat(_DOT, 0).repeat(_DOT, 1), _WHITE, RED).astype(np.uint32)
