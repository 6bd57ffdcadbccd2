"""Simple statistics of a screenshot."""

import io

import numpy as np
from PIL import Image

_SHRINK = 4
_EDGE = 16


def picture_facts(png: bytes) -> dict[str, float]:
    with Image.open(io.BytesIO(png)) as image:
        small = image.convert("RGB").reduce(_SHRINK)
    grey = np.asarray(small.convert("L"), dtype=np.int16)
    return {
        "PNG size": len(png),
        "brightness": float(grey.mean()),
        "contrast": float(grey.std()),
        "saturation": float(np.asarray(small.convert("HSV"))[..., 1].mean()),
        "edges": float(np.count_nonzero(np.abs(np.diff(grey)) > _EDGE) / grey.size),
        "blank share": float(np.bincount(grey.ravel()).max() / grey.size),
    }
