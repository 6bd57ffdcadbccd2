"""How much of a region is right when it is compared cell by cell. The six measures average such errors away."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from uidiff.evaluate.measured.appearance import Floats, foreign_cover, nearness
from uidiff.evaluate.measured.similarity import RegionMatch, Similarity, merit_of
from uidiff.pixels.image import Pixels
from uidiff.spec.models import Measuring

Points = NDArray[np.intp]
"""Rows of x and y."""
Cells = NDArray[np.uint8]
"""By channel, cell, row and column, with a rim of one pixel."""

_SIDE = 24
_NEAREST_WORDS = 3
_MOST_FOREIGN = 0.3
"""Image files that cover more of a copy, and that the golden page does not have, are taken for slices of it."""


def fine_similarity(match: RegionMatch, measures: Similarity, rules: Measuring) -> float:
    """The measures' merit, mixed with detail. Pixels alone earn nothing, so detail counts only as far as text does."""
    if not ((merit := merit_of(measures)) and rules.detail_weight):
        return merit
    return merit + rules.detail_weight * (detail_of(match, rules) * measures["text"] - merit)


def detail_of(match: RegionMatch, rules: Measuring) -> float:
    """The mean, over the cells that show something, of how alike the copy looks there and how near its place that is.

    An empty cell earns nothing, but counts against the copy as far as the copy has filled it.
    """
    box, answer = match.golden.box, match.answer
    side = min(_SIDE, box.width, box.height)
    across, down = (np.minimum(np.arange(0, length, side), length - side) for length in (box.width, box.height))
    corners = np.stack(np.meshgrid(box.x + across, box.y + down), axis=-1).reshape(-1, 2)
    ours = _cells(match.golden.page.pixels, corners, side)
    shows = np.ptp(ours[..., 1:-1, 1:-1].reshape(3, len(corners), -1), axis=2).max(axis=0) >= rules.noticed_levels
    best = np.zeros(len(corners))
    for moves in _moves(match, corners + side // 2):
        distances = np.hypot(*np.maximum(np.abs(moves - match.shift) - 1, 0).T)  # rounding moves things by a pixel
        placing = np.where(shows, 1 / (1 + distances / rules.detail_px), 1)
        if (open_ := np.flatnonzero(placing > best)).size:
            theirs = _cells(answer.page.pixels, (corners + moves)[open_], side)
            best[open_] = np.maximum(best[open_], placing[open_] * _likeness(ours[:, open_], theirs, rules))
    if (
        answer.page.files
        and (sliced := foreign_cover(match.golden, answer, answer.page.files, rules)).mean() > _MOST_FOREIGN
    ):
        x, y = ((corners + side // 2 - box[:2]) * answer.box[2:] // box[2:]).T
        best[sliced[y, x]] = 0
    counted = shows.sum() + (1 - best[~shows]).sum()
    return float(best[shows].sum() / counted) if shows.any() else float(best.mean())


def _moves(match: RegionMatch, middles: Points) -> Iterator[Points]:
    """Where each cell may have gone: nowhere, or with one of the nearest words, or only up or down with it."""
    yield np.broadcast_to(match.shift, middles.shape)
    if not match.pairs:
        return
    ours, theirs = (np.array([pair[side].box for pair in match.pairs]) for side in (0, 1))
    moves, ranks = theirs[:, :2] - ours[:, :2], range(1, min(_NEAREST_WORDS, len(ours)) + 1)
    nearest: Points = np.asarray(KDTree(ours[:, :2] + ours[:, 2:] / 2).query(middles, list(ranks))[1])
    yield moves[nearest[:, 0]] * (0, 1) + (match.shift[0], 0)
    yield from (moves[words] for words in nearest.T)


def _cells(pixels: Pixels, corners: Points, side: int) -> Cells:
    steps = np.arange(-1, side + 1)
    columns, rows = (np.clip(corners[:, axis, None] + steps, 0, pixels.shape[1 - axis] - 1) for axis in (0, 1))
    packed = pixels[rows[:, :, None], columns[:, None, :]]
    return np.stack([(packed >> shift).astype(np.uint8) for shift in (0, 8, 16)])


def _likeness(ours: Cells, theirs: Cells, rules: Measuring) -> Floats:
    """By each cell's worst pixels. A pixel is right if its colour lies among those around its place in the other."""
    errors = np.maximum(_excess(ours, theirs), _excess(theirs, ours)).reshape(ours.shape[1], -1)
    worst = np.sort(errors, axis=1, kind="stable")[:, -rules.noticed_pixels :].mean(axis=1)
    return nearness(np.maximum(worst - rules.noticed_levels, 0), rules.detail_levels)


def _excess(cells: Cells, others: Cells) -> Cells:
    def around(extreme: np.ufunc) -> Cells:
        rows = extreme(extreme(others[..., :-2, :], others[..., 1:-1, :]), others[..., 2:, :])
        return np.asarray(extreme(extreme(rows[..., :-2], rows[..., 1:-1]), rows[..., 2:]))

    own = cells[..., 1:-1, 1:-1]
    return np.asarray((np.maximum(own, around(np.minimum)) - np.minimum(own, around(np.maximum))).max(axis=0))
