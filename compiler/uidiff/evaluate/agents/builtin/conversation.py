"""What the model is sent: the task, as much of the latest work as fits, and images in sizes it can read."""

import io
import math
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PIL import Image

from uidiff.evaluate.agents.rendering import ToolError
from uidiff.models.chat import Message, user_message

LONGEST_SIDE = 1_568
Part = str | bytes

_LEAST_TEXT, _STUB = 4_000, 400


def image_parts(name: str, content: bytes, most: int, side: int, top: int = 0, height: int | None = None) -> list[Part]:
    """A caption, and an image in at most `most` slices. It shrinks to half size at most; the rest is left out."""
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP")).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise ToolError(f"{name} is not an image that can be shown. An SVG file can be read as text.") from None
    if top >= image.height:
        raise ToolError(f"{name} is only {image.height} px high.")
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


@dataclass
class Conversation:
    opening: Callable[[int], Sequence[Part]]
    """The task, with at most so many images."""
    detail: str | None = None
    text: int = 100_000
    """Characters, beside the task's."""
    task_images: int = 12
    later_images: int = 6
    _steps: list[tuple[str, Sequence[Part]]] = field(default_factory=list)

    def add(self, reply: str, results: Sequence[Part]) -> None:
        """Images that can never be sent again are dropped."""
        self._steps.append((reply or "(nothing)", results))
        room = self.later_images
        for index in reversed(range(len(self._steps))):
            said, parts = self._steps[index]
            self._steps[index] = said, _with_images(parts, room)
            room -= _image_count(self._steps[index][1])

    def shrink(self) -> bool:
        """After a server has found it too long. Whether there was anything left to give up."""
        before = self.text, self.task_images, self.later_images
        self.text = max(self.text // 2, _LEAST_TEXT)
        self.task_images, self.later_images = max(self.task_images // 2, 1), max(self.later_images // 2, 1)
        return before != (self.text, self.task_images, self.later_images)

    def messages(self) -> list[Message]:
        """Steps that do not fit whole are cut to stubs, and those that do not fit as stubs are left out."""
        later: list[Message] = []
        whole, stubs, images = self.text * 4 // 5, self.text // 5, self.later_images
        for reply, results in reversed(self._steps):
            size = _length([reply, *results])
            if size > whole:
                texts = sum(isinstance(part, str) for part in results)
                most = _STUB if later else whole // (texts + 1)
                reply = _cut(reply, most)
                results = [_cut(part, most) if isinstance(part, str) else part for part in results]
                stubs -= _length([reply, *results]) if later else 0
                if stubs < 0:
                    break
            results = _with_images(results, images)
            whole, images = whole - size, images - _image_count(results)
            later[:0] = [{"role": "assistant", "content": reply}, self._from_user(results)]
        return [self._from_user(self.opening(self.task_images)), *later]

    def _from_user(self, parts: Sequence[Part]) -> Message:
        joined: list[Part] = []
        for part in parts:
            if isinstance(part, str) and joined and isinstance(joined[-1], str):
                joined[-1] += f"\n\n{part}"
            else:
                joined.append(part)
        return user_message(*joined, detail=self.detail)


def _length(parts: Sequence[Part]) -> int:
    return sum(len(part) for part in parts if isinstance(part, str))


def _image_count(parts: Sequence[Part]) -> int:
    return sum(isinstance(part, bytes) for part in parts)


def _with_images(parts: Sequence[Part], most: int) -> list[Part]:
    surplus = [index for index, part in enumerate(parts) if isinstance(part, bytes)][most:]
    return ["[An image is left out.]" if index in surplus else part for index, part in enumerate(parts)]


def _cut(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[: most * 3 // 4]}\n[{len(text) - most:,} characters are left out.]\n{text[len(text) - most // 4 :]}"
