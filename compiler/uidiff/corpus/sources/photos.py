"""Finds the bitmaps that may be photographs, which a package's licence seldom covers, and replaces them."""

import base64
import io
import re
from contextlib import suppress
from dataclasses import dataclass

from PIL import Image, ImageOps

from uidiff.corpus.freeze.images import image_extension
from uidiff.corpus.page import Refusal, Resource
from uidiff.corpus.sources.trees import Tree

_ICON = 32
"""A bitmap that is no wider or no higher than this is an icon, a row of icons or a border."""
_EMBEDDED = re.compile(rb"data:image/(?!svg)[\w.+-]+;base64,((?:[A-Za-z0-9+/=]|&#10;|\r?\n)+)")
_VIDEO = re.compile(rb"....ftyp|\x1a\x45\xdf\xa3|OggS", re.DOTALL)
_NO_VIDEO = Refusal("left out", "corpus.photos is replace, which leaves out video")
_UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)
_PLACEHOLDER = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 90 60" '
    'preserveAspectRatio="xMidYMid slice"><path d="M0 0h90v60H0z" fill="#{}"/>'
    '<circle cx="58" cy="19" r="6" fill="#fff" opacity=".2"/>'
    '<path d="M0 60 32 24l20 22 10-10 28 24z" opacity=".12"/></svg>'
)


def has_photo(data: bytes) -> bool:
    """Whether a file is a bitmap larger than an icon, or embeds one."""
    return without_photos(data) != data


def without_photos(data: bytes) -> bytes:
    """A photograph becomes an SVG placeholder of its size and mean colour."""
    if image_extension(Resource("", data, "")):
        return _placeholder(data) or data
    return _EMBEDDED.sub(_embedded_placeholder, data)


def _embedded_placeholder(found: re.Match[bytes]) -> bytes:
    with suppress(ValueError):  # a browser cannot decode it either
        if svg := _placeholder(base64.b64decode(found[1].replace(b"&#10;", b"") + b"==")):
            return b"data:image/svg+xml;base64," + base64.b64encode(svg)
    return found[0]


def _placeholder(bitmap: bytes) -> bytes | None:
    try:
        with Image.open(io.BytesIO(bitmap)) as image:
            if min(image.size) <= _ICON:
                return None
            upright = ImageOps.exif_transpose(image).convert("RGBA")
        return _PLACEHOLDER.format(*upright.size, upright.reduce(upright.size).tobytes().hex()).encode()
    except _UNREADABLE:  # a browser may still show it
        return _PLACEHOLDER.format(90, 60, "888").encode()


@dataclass(frozen=True)
class TreeWithoutPhotos:
    """Files are served by their content, so a placeholder works under the bitmap's name."""

    tree: Tree

    def read(self, path: str) -> bytes | Refusal:
        if isinstance(data := self.tree.read(path), Refusal):
            return data
        data = without_photos(data)
        return _NO_VIDEO if _VIDEO.match(data) else data
