"""Decoded screenshots."""

import hashlib
import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[np.uint32]
"""Height x width, with R, G, B and 255 packed in each value: one comparison a pixel, not three."""


def decode(png: bytes) -> Pixels:
    with Image.open(io.BytesIO(png)) as image:
        opaque = image if image.mode == "RGB" else image.convert("RGB")
        return np.frombuffer(opaque.tobytes("raw", "RGBX"), dtype="<u4").reshape(image.height, image.width)


def to_rgb(pixels: Pixels) -> NDArray[np.uint8]:
    return np.ascontiguousarray(pixels).view(np.uint8).reshape(*pixels.shape, 4)[..., :3]


def pixel_digest(pixels: Pixels) -> str:
    """The same for every encoding of one picture."""
    content = hashlib.sha256(str(pixels.shape).encode())
    content.update(np.ascontiguousarray(pixels).data)
    return content.hexdigest()
