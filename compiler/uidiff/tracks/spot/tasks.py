"""What a model is shown of a pair, and what the baselines answer."""

import io
from collections.abc import Mapping
from typing import Any

from PIL import Image

from uidiff.core.hashing import digest
from uidiff.evaluate.tasks import ChatTasks, TaskOptions
from uidiff.spec.diagnostics import quoted, suggest
from uidiff.store.build import Build
from uidiff.store.records import Record, records
from uidiff.store.tables import Row
from uidiff.tracks.spot.formats.diffspot import published_split
from uidiff.tracks.spot.prompts import STRUCTURED, default_mode, known_mode, prompt_text, shipped_prompts, template_of
from uidiff.tracks.spot.score.structured import NO_CHANGES, oracle_answer
from uidiff.tracks.spot.truth import truth_of

NO_DIFFERENCES = "No differences."
_USUAL_SIZE = {"width": 1280, "height": 800}


class SpotTasks(ChatTasks):
    def __init__(self, build: Build, options: TaskOptions) -> None:
        self._build, self._spec = build, build.manifest.spec
        self._mode, self._image_size = known_mode(options.mode or default_mode(self._spec)), options.image_size
        self.template = template_of(self._spec, self._mode) if options.prompt is None else options.prompt
        self.settings = {
            "mode": self._mode,
            "prompt": prompt_digest(self._spec, self._mode, self.template),
            "image_size": options.image_size,
        }
        self.warnings = [
            f"The spec's prompt {quoted(name)} is never used; {suggest(name, shipped_prompts())}"
            for name in sorted((self._spec.get("prompts") or {}).keys() - shipped_prompts().keys())
        ]

    def parts(self, item: Row) -> list[str | bytes]:
        width, height = shown_size(item["width"], item["height"], self._image_size)
        before, after = (self._image(item[f"{side}_image"]) for side in ("before", "after"))
        return [before, after, prompt_text(self._spec, self._mode, {"width": width, "height": height}, self.template)]

    def baseline(self, name: str, record: Record) -> str:
        if name == "oracle":
            return oracle_reply(record, self._mode)
        return NO_CHANGES if self._mode == STRUCTURED else NO_DIFFERENCES

    def published_splits(self) -> dict[str, str]:
        return {record.item["id"]: published_split(record.edits, self._spec) for record in records(self._build)}

    def _image(self, path: str) -> bytes:
        stored = self._build.read(path)
        with Image.open(io.BytesIO(stored)) as image:
            size = shown_size(*image.size, self._image_size)
            if size == image.size and image.format == "PNG":
                return stored
            resized = io.BytesIO()
            image.convert("RGB").resize(size, Image.Resampling.LANCZOS).save(resized, "PNG", compress_level=3)
            return resized.getvalue()


def shown_size(width: int, height: int, longest_side: int | None) -> tuple[int, int]:
    """Images are never enlarged."""
    if longest_side is None or max(width, height) <= longest_side:
        return width, height
    factor = longest_side / max(width, height)
    return max(1, round(width * factor)), max(1, round(height * factor))


def prompt_digest(spec: Mapping[str, Any], mode: str, template: str) -> str:
    """It covers a filled-in copy too, since the list of properties is no part of the template."""
    return digest(template.splitlines(), prompt_text(spec, mode, _USUAL_SIZE, template))[:16]


def oracle_reply(record: Record, mode: str) -> str:
    if mode == STRUCTURED:
        return oracle_answer(truth_of(record))
    sentences = [edit.get("sentence") for edit in record.edits]
    if not sentences:
        return NO_DIFFERENCES
    return "\n".join(map(str, sentences)) if all(sentences) else str(record.item["description"] or "")
