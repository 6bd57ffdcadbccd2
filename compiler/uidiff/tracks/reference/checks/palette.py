"""A page's palette in a few numbers, and the distance between two."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from PIL import Image

from uidiff.tracks.reference.task import Task

_SHRUNK, _BINS, _GREY = (192, 2304), 12, 0.12
Signature = Mapping[str, Any]


def signature(frames: Sequence[bytes]) -> dict[str, Any]:
    """From screenshots: for an answer, those of its top, middle and bottom."""
    hues, values, saturations, greys = np.zeros(_BINS), [], [], []
    for frame in frames:
        with Image.open(io.BytesIO(frame)) as image:
            small = image.convert("RGB").convert("HSV")
        small.thumbnail(_SHRUNK)  # after the conversion, as in RefCraft: the other order gives other hues
        hue, saturation, value = (np.asarray(small, np.float32) / 255).reshape(-1, 3).T
        hues += np.bincount((hue * _BINS).astype(int).clip(max=_BINS - 1), saturation * value, _BINS)
        values.append(np.median(value))
        saturations.append(saturation.mean())
        greys.append((saturation < _GREY).mean())
    means = {
        name: round(float(np.mean(each)), 4) for name, each in (("v", values), ("s", saturations), ("gray", greys))
    }
    return {"hue": [round(float(each), 4) for each in hues / (hues.sum() or 1)], **means, "n_frames": len(frames)}


def with_fresh_signatures(task: Task, frames: Mapping[str, bytes]) -> Task:
    """An answer's palette is comparable only with one that was read the same way, which a stored build's may not be."""
    if task.is_imported or not any(each.probe and each.probe.endswith("_ref") for each in task.keypoints):
        return task
    still = [each for each in task.frames if each.kind in ("top", "scrolled")]
    references = [
        replace(each, signature=signature([frames[frame.path] for frame in still if frame.label == each.label]))
        for each in task.references
    ]
    return replace(task, references=references)


def distance(first: Signature, second: Signature) -> float:
    """From 0 to 1. As in the published formula, a page with no hue at all is 0.35 from itself."""
    shared = sum(map(min, first["hue"], second["hue"]))
    value, saturation = abs(first["v"] - second["v"]) / 0.35, abs(first["s"] - second["s"]) / 0.30
    return round(float(0.50 * min(1, value) + 0.35 * max(0, 1 - shared) + 0.15 * min(1, saturation)), 4)
