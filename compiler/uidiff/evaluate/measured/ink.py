"""Tells whose ink is whose, where the boxes of words overlap."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from uidiff.browser.live import Visit
from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels, decode, to_rgb

FAINTEST = 12
"""A word that moves no channel of any pixel this far is not painted."""
_MOST_ROUNDS = 8


def strongest(change: NDArray[np.int16]) -> NDArray[np.int16]:
    size = np.abs(change)
    return np.asarray(np.maximum(np.maximum(size[..., 0], size[..., 1]), size[..., 2]))


def borrowers(visit: Visit, boxes: Sequence[Box], pixels: Pixels, bare: Pixels) -> set[int]:
    """The surveyed words that only lie where others are painted, as those of a folded panel do."""
    found: set[int] = set()
    for numbers in _rounds(_doubtful(boxes, pixels, bare), boxes, pixels.shape):
        visit.call("hideWords", numbers)
        without = decode(visit.capture())
        visit.call("showText")
        if without.shape == pixels.shape:
            found.update(n for n in numbers if not _changed(boxes[n], pixels, without).any())
    return found


def _changed(box: Box, before: Pixels, after: Pixels) -> NDArray[np.bool_]:
    return strongest(to_rgb(before[box.window]).astype(np.int16) - to_rgb(after[box.window])) >= FAINTEST


def _doubtful(boxes: Sequence[Box], pixels: Pixels, bare: Pixels) -> list[int]:
    """Those whose ink all lies in other words' boxes too."""
    layers = np.zeros(pixels.shape, np.uint16)
    for box in boxes:
        layers[box.window] += 1

    def is_doubtful(box: Box) -> bool:
        if not (shared := layers[box.window] > 1).any():
            return False
        ink = _changed(box, pixels, bare)
        return bool(ink.any() and shared[ink].all())

    return [number for number, box in enumerate(boxes) if is_doubtful(box)]


def _rounds(numbers: Sequence[int], boxes: Sequence[Box], shape: tuple[int, ...]) -> list[list[int]]:
    """Words that do not overlap can be hidden in one picture. The last round takes whatever is left."""
    taken = np.zeros(shape, np.uint8)  # a bit for each round
    rounds: list[list[int]] = [[] for _ in range(_MOST_ROUNDS)]
    for number in numbers:
        window = boxes[number].window
        busy = int(np.bitwise_or.reduce(taken[window], axis=None))
        free = next((each for each in range(_MOST_ROUNDS) if not busy >> each & 1), _MOST_ROUNDS - 1)
        taken[window] |= 1 << free
        rounds[free].append(number)
    return [each for each in rounds if each]
