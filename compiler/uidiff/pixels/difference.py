"""Where two screenshots differ, and how plainly."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from uidiff.pixels.colour import delta_e
from uidiff.pixels.image import Pixels, to_rgb

# A colour distance counts only if this many pixels reach it, so a stray pixel cannot make a change "visible".
NOTICED_PIXELS = 16


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Difference:
    inside: int
    outside: int
    delta_e: float


def compare(before: Pixels, after: Pixels, box: Box) -> Difference:
    """Compare every pixel, with no tolerance."""
    changed = before != after
    window = np.s_[box.y : box.y + box.height, box.x : box.x + box.width]
    within = changed[window]
    inside = int(np.count_nonzero(within))
    distance = _noticed_distance(before[window][within], after[window][within])
    return Difference(inside, int(np.count_nonzero(changed)) - inside, distance)


def _noticed_distance(old: Pixels, new: Pixels) -> float:
    if old.size < NOTICED_PIXELS:
        return 0.0
    pairs, counts = np.unique(old.astype(np.uint64) << 32 | new, return_counts=True)
    distances = delta_e(to_rgb((pairs >> 32).astype(np.uint32)), to_rgb(pairs.astype(np.uint32)))
    largest_first = np.argsort(-distances)
    reached = np.searchsorted(np.cumsum(counts[largest_first]), NOTICED_PIXELS)
    return round(float(distances[largest_first[reached]]), 2)
