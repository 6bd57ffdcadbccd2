"""Where two screenshots differ, and how plainly."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image

from uidiff.pixels.image import Pixels, delta_e, to_rgb

# A colour distance counts only if this many pixels reach it, so a stray pixel cannot make a change "visible".
NOTICED_PIXELS = 16


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def window(self) -> tuple[slice, slice]:
        """For indexing pixels."""
        return slice(self.y, self.y + self.height), slice(self.x, self.x + self.width)

    def overlaps(self, other: "Box") -> bool:
        pairs = zip(self.window, other.window, strict=True)
        return all(ours.start < theirs.stop and theirs.start < ours.stop for ours, theirs in pairs)


@dataclass(frozen=True)
class Difference:
    inside: int
    outside: int
    delta_e: float


def compare(before: Pixels, after: Pixels, *boxes: Box) -> Difference:
    """Compare every pixel, with no tolerance. The boxes must not overlap."""
    changed = before != after
    old, new = (np.concatenate([side[box.window][changed[box.window]] for box in boxes]) for side in (before, after))
    return Difference(old.size, int(np.count_nonzero(changed)) - old.size, _noticed_distance(old, new))


def distance_at_half(before: Pixels, after: Pixels, box: Box) -> float:
    """`Difference.delta_e` in the box, once both images have half their width and height."""
    if not (box.width > 0 and box.height > 0):
        return 0.0
    old, new = (
        np.frombuffer(Image.fromarray(to_rgb(side[box.window])).reduce(2).tobytes("raw", "RGBX"), "<u4")
        for side in (before, after)
    )
    return _noticed_distance(old[old != new], new[old != new])


def box_of_rest(before: Pixels, after: Pixels, box: Box) -> Box | None:
    """The smallest box round the changed pixels that lie outside `box`."""
    changed = before != after
    changed[box.window] = False
    columns, rows = (np.flatnonzero(changed.any(axis)).tolist() for axis in (0, 1))
    return Box(columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]) if rows else None


def _noticed_distance(old: Pixels, new: Pixels) -> float:
    if old.size < NOTICED_PIXELS:
        return 0.0
    pairs, counts = np.unique(old.astype(np.uint64) << 32 | new, return_counts=True)
    distances = delta_e(to_rgb((pairs >> 32).astype(np.uint32)), to_rgb(pairs.astype(np.uint32)))
    largest_first = np.argsort(-distances)
    reached = np.searchsorted(np.cumsum(counts[largest_first]), NOTICED_PIXELS)
    return round(float(distances[largest_first[reached]]), 2)
