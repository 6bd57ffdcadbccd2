"""Pictures in sizes that a vision model can take, and still read."""

import io
import math
import warnings

from PIL import Image

from uidiff.evaluate.agents.rendering import Refused

LONGEST_SIDE = 1_568
Part = str | bytes


def shown(name: str, content: bytes, most: int, side: int, top: int = 0, height: int | None = None) -> list[Part]:
    """A caption, and a picture in at most `most` slices. It shrinks to half size at most; the rest is left out."""
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP")).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refused(f"{name} is not a picture that can be shown. An SVG file can be read as text.") from None
    if top >= image.height:
        raise Refused(f"{name} is only {image.height} px high.")
    wanted = min(height or image.height, image.height - top)
    widest = min(1, side / image.width)
    scale = max(min(widest, most * side / wanted), widest / 2)
    rows = min(wanted, math.floor(most * side / scale + 0.5))
    count = min(most, math.ceil(rows * scale / side))
    edges = [top + rows * number // count for number in range(count + 1)]
    caption = f"{name}, {image.width}x{image.height} px"
    if count > 1 or rows < image.height:
        caption += f", from y={top} to y={edges[-1]}" + (f" in {count} slices" if count > 1 else "")
    if scale < 1:
        caption += f", at {scale:.0%} of its size"
    return [f"{caption}:", *(_slice(image, edges[n], edges[n + 1], scale) for n in range(count))]


def _slice(image: Image.Image, top: int, bottom: int, scale: float) -> bytes:
    piece = image.crop((0, top, image.width, bottom))
    piece = Image.alpha_composite(Image.new("RGBA", piece.size, "white"), piece).convert("RGB")
    size = max(1, round(piece.width * scale)), max(1, round(piece.height * scale))
    piece.resize(size, Image.Resampling.LANCZOS).save(saved := io.BytesIO(), "PNG", compress_level=3)
    return saved.getvalue()
