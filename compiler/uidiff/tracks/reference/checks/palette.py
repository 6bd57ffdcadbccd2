"""A page's palette in a few numbers, and the distance between two."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from PIL import Image

_SHRUNK, _BINS, _GREY = (192, 2304), 12, 0.12
Signature = Mapping[str, Any]


def signature(frames: Sequence[bytes]) -> dict[str, Any]:
    """From screenshots: for an answer, those of its top, middle and bottom."""
    hues, values, saturations, greys = np.zeros(_BINS), [], [], []
    for frame in frames:
        with Image.open(io.BytesIO(frame)) as image:
            small = image.convert("RGB")
        small.thumbnail(_SHRUNK, Image.Resampling.BOX)
        hue, saturation, value = (np.asarray(small.convert("HSV"), float) / 255).reshape(-1, 3).T
        hues += np.bincount((hue * _BINS).astype(int) % _BINS, saturation * value, _BINS)
        values.append(np.median(value))
        saturations.append(saturation.mean())
        greys.append((saturation < _GREY).mean())
    means = {
        name: round(float(np.mean(each)), 4) for name, each in (("v", values), ("s", saturations), ("gray", greys))
    }
    return {"hue": [round(float(each), 4) for each in hues / (hues.sum() or 1)], **means, "n_frames": len(frames)}


def distance(first: Signature, second: Signature) -> float:
    """From 0 to 1. As in the published formula, a page with no hue at all is 0.35 from itself."""
    shared = sum(map(min, first["hue"], second["hue"]))
    value, saturation = abs(first["v"] - second["v"]) / 0.35, abs(first["s"] - second["s"]) / 0.30
    return round(float(0.50 * min(1, value) + 0.35 * max(0, 1 - shared) + 0.15 * min(1, saturation)), 4)
