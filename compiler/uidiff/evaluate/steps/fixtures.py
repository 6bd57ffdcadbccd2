"""The files that an `upload` step can hand to a page."""

import io
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

PICTURE_SIZE = (230, 130)
"""An unusual shape, by which the picture is known again even after a site has scaled it."""
_NAMES = {"png": "picture.png", "picture": "picture.png", "receipt_png": "receipt.png", "text": "notes.txt"}


class Fixture(NamedTuple):
    name: str
    media_type: str
    content: bytes


@cache
def fixture(value: str) -> Fixture:
    """`png`, `text`, or the name that the file is to have: a PNG if it ends in .png, and otherwise text."""
    name = _NAMES.get(value, value)
    if PurePosixPath(name).suffix.lower() != ".png":
        return Fixture(name, "text/plain", b"Notes for the upload test.\n")
    from PIL import Image, ImageDraw  # specs import this module, and have to load quickly

    image, stream = Image.new("RGB", PICTURE_SIZE, "#1d6f8a"), io.BytesIO()
    ImageDraw.Draw(image).ellipse((75, 25, 155, 105), fill="#f4b942")
    image.save(stream, "PNG")
    return Fixture(name, "image/png", stream.getvalue())
