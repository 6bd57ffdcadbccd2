"""SSIM inside and outside the pixels that the damage changed, and text faked with images. Rows are the target's."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import maximum_filter

from uidiff.evaluate.measured.appearance import covered
from uidiff.evaluate.measured.regions import Region, holds
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels, delta_e, to_rgb
from uidiff.pixels.similarity import Mask, Rows, Shares, align, ssim_loss
from uidiff.tracks.turns.spec import TurnScoring

_MOST_COLORS = 50_000


class AlignedPage(NamedTuple):
    """A page, lined up with the target."""

    target: Pixels
    rows: Rows
    unpaired: Rows
    pixels: Pixels
    loss: Shares

    @classmethod
    def of(cls, target: Pixels, page: Pixels, scoring: TurnScoring) -> "AlignedPage":
        rows, unpaired = align(target, page)
        lined_up = page[rows]
        return cls(target, rows, unpaired, lined_up, ssim_loss(target, lined_up, scoring.ssim_window))


class Footprint(NamedTuple):
    mask: Mask
    """The pixels whose SSIM window holds a difference."""
    near: Mask
    """The rows where one too many or too few belongs to the damage."""
    unpaired: int

    @classmethod
    def of(cls, target: Pixels, damaged: Pixels, scoring: TurnScoring) -> "Footprint":
        rows, unpaired = align(target, damaged)
        changed = target != damaged[rows]
        touched = changed.any(axis=1)
        mask = np.zeros_like(changed)
        band = maximum_filter(touched, scoring.ssim_window)
        mask[band] = maximum_filter(changed[band], scoring.ssim_window)
        # Rows that repeat count as one, since nothing tells which of them was added or lost.
        runs = np.concatenate([[0], np.cumsum((target[1:] != target[:-1]).any(axis=1))])
        hit = np.bincount(runs, touched | (unpaired > 0)) > 0
        return cls(mask, maximum_filter(hit, 2 * scoring.row_reach + 1)[runs], int(unpaired.sum()))

    @classmethod
    def none(cls, target: Pixels) -> "Footprint":
        return cls(np.zeros(target.shape, dtype=bool), np.zeros(len(target), dtype=bool), 0)


def inside(page: AlignedPage, footprint: Footprint, scoring: TurnScoring) -> float:
    row = scoring.row_weight * page.target.shape[1]
    unpaired = int(page.unpaired[footprint.near].sum())
    whole = np.count_nonzero(footprint.mask) + row * max(footprint.unpaired, unpaired)
    return 1 - (float(page.loss[footprint.mask].sum(dtype=float)) + row * unpaired) / whole if whole else 1.0


def outside(page: AlignedPage, footprint: Footprint, scoring: TurnScoring) -> float:
    """Over a whole page SSIM hardly moves, so it is multiplied by a penalty that the first wrong pixels weigh on."""
    rest = ~footprint.mask
    unpaired = scoring.row_weight * page.target.shape[1] * int(page.unpaired[~footprint.near].sum())
    lost = float(page.loss[rest].sum(dtype=float)) + unpaired
    similarity = 1 - lost / (np.count_nonzero(rest) + unpaired) if lost else 1.0
    changed = (page.target != page.pixels) & rest
    wrong = _wrong_pixels(page.target[changed], page.pixels[changed], scoring) + unpaired
    return float(similarity / (1 + (wrong / scoring.halving_pixels) ** 0.5))


def _wrong_pixels(right: Pixels, actual: Pixels, scoring: TurnScoring) -> float:
    if not right.size:
        return 0.0
    every = 1 + right.size // _MOST_COLORS
    distances = delta_e(to_rgb(right[::every]), to_rgb(actual[::every]))
    shares = np.minimum(distances / scoring.wrong_color, 1) * (distances > scoring.noticed_color)
    return float(shares.mean()) * right.size


def forged_words(target: Snapshot, answer: Snapshot, page: AlignedPage, scoring: TurnScoring) -> list[Box]:
    """Their boxes in the target."""
    written = covered(Region(answer, answer.box, (), ()), [word.box for word in answer.words])[page.rows]
    forged = []
    for word in target.words:
        window = word.box.window
        if not word.in_picture and not written[window].any():
            error = np.abs(to_rgb(page.target[window]).astype(int) - to_rgb(page.pixels[window])).max(axis=2).sum()
            if error < scoring.forged_ink * word.ink * word.contrast:
                forged.append(word.box)
    return forged


def is_painted_over(answer: Snapshot, page: AlignedPage, forged: list[Box]) -> bool:
    """Whether an image covers any of them."""
    return any(holds(each, box._replace(y=int(page.rows[box.y]))) for box in forged for each in answer.pictures)
