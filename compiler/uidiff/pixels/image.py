"""Decoded screenshots, and perceptual colour."""

import hashlib
import io
import zlib
from contextlib import suppress

import numpy as np
import pyspng
from numpy.typing import ArrayLike, NDArray
from PIL import Image

Pixels = NDArray[np.uint32]
"""Height x width, with R, G, B and 255 packed in each value: one comparison a pixel, not three."""
_EIGHT_BIT_RGB = b"\x08\x02"
_SIGNATURE, _UP_FILTER = b"\x89PNG\r\n\x1a\n", 2
_OPAQUE = np.uint32(0xFF000000)


def decode(png: bytes) -> Pixels:
    """Any image that Pillow reads. The browser's own kind of PNG takes a path that is several times quicker."""
    if png[12:16] == b"IHDR" and png[24:26] == _EIGHT_BIT_RGB:
        with suppress(RuntimeError):  # Pillow says what is wrong with it
            pixels: Pixels = pyspng.load(png, "RGBA").view("<u4")[..., 0]
            pixels |= _OPAQUE
            return pixels
    with Image.open(io.BytesIO(png)) as image:
        opaque = image if image.mode == "RGB" else image.convert("RGB")
        return np.frombuffer(opaque.tobytes("raw", "RGBX"), dtype="<u4").reshape(image.height, image.width)


def encode(pixels: Pixels) -> bytes:
    """As PNG. A judge's pinned replies are found by these bytes, so they must not change."""
    Image.fromarray(to_rgb(pixels)).save(png := io.BytesIO(), "PNG", compress_level=1)
    return png.getvalue()


def encode_fast(pixels: Pixels) -> bytes:
    """As PNG, with each row given as its difference from the last. Pillow tries every filter."""
    height, width = pixels.shape
    image = Image.frombuffer("RGBX", (width, height), np.ascontiguousarray(pixels), "raw", "RGBX", 0, 1)
    rgb = np.frombuffer(image.tobytes("raw", "RGB"), np.uint8).reshape(height, -1)
    rows = np.empty((height, 1 + 3 * width), np.uint8)
    rows[:, 0], rows[0, 1:] = _UP_FILTER, rgb[0]
    np.subtract(rgb[1:], rgb[:-1], out=rows[1:, 1:])
    header = width.to_bytes(4) + height.to_bytes(4) + _EIGHT_BIT_RGB + bytes(3)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows.data, 2), b"IEND")
    return _SIGNATURE + b"".join((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)


def to_rgb(pixels: Pixels) -> NDArray[np.uint8]:
    return np.ascontiguousarray(pixels).view(np.uint8).reshape(*pixels.shape, 4)[..., :3]


def pixel_digest(pixels: Pixels) -> str:
    """The same for every encoding of one image."""
    content = hashlib.sha256(str(pixels.shape).encode())
    content.update(np.ascontiguousarray(pixels).data)
    return content.hexdigest()


def to_lab(rgb: ArrayLike) -> NDArray[np.float64]:
    """CIELAB for sRGB colours whose channels run from 0 to 255."""
    from skimage.color import rgb2lab  # slow to import, and most commands never need it

    return np.asarray(rgb2lab(np.asarray(rgb, dtype=np.float64) / 255))


def delta_e(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    """CIEDE2000 between sRGB colours."""
    from skimage.color import deltaE_ciede2000

    return np.asarray(deltaE_ciede2000(to_lab(first), to_lab(second)))
