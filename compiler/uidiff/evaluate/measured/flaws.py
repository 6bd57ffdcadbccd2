"""Finds and counts the places where a copy visibly differs. The six measures average such errors away."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial import KDTree

from uidiff.evaluate.measured.appearance import Floats, covered, foreign_cover
from uidiff.evaluate.measured.similarity import RegionMatch
from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels, delta_e, to_rgb
from uidiff.spec.models import Measuring

Points = NDArray[np.intp]
"""Rows of x and y."""
Levels = NDArray[np.int16]
T = TypeVar("T", bound=np.generic)

_SIDE, _RIM = 24, 2
_FREE_PX = 2
"""One pixel is overlooked within a cell, and the cell may be nudged by another."""
_FREE_MOVE_PX = 3
_NUDGES = list(product((0, -1, 1), repeat=2))
_NEAREST_WORDS = 3
_TILE = (96, 192)
"""The height and width of one flaw: room for a label or a button. A larger area counts as several."""
_LIKE_WIDTH, _LIKE_INK, _LIKE_COLOR = 0.04, 0.2, 8
_OTHER_LETTER = 64
"""A word that was not found is misspelt if a pixel is off by so many levels. If not, it is only divided otherwise."""
_MOST_FOREIGN = 0.03
"""Image files that cover more of a copy, and that the golden page does not have, are taken for slices of it."""
_MOST_MOVES, _MOST_NAMED = 500, 5


class Flaws(NamedTuple):
    patches: Sequence[tuple[Box, float]]
    """Where the golden page looks otherwise than the copy, and how many flaws each counts as."""
    moves: Points
    """How far the parts that look right have moved."""
    matched: float
    """The share of the cells that show something and look right."""

    def places(self, x: int = 0, y: int = 0) -> str:
        """A sentence on the worst patches, measured from a point."""
        worst = sorted(self.patches, key=lambda each: -each[1])[:_MOST_NAMED]
        middles = (f"({box.x + box.width // 2 - x}, {box.y + box.height // 2 - y})" for box, _ in worst)
        return f" Look at {', '.join(middles)}." if worst else ""


def count_flaws(found: Sequence[Flaws], shift: tuple[int, int] = (0, 0)) -> float:
    """Of all of a page's regions. Parts that moved together count once, and a drift in small steps is free."""
    moves = np.unique(np.concatenate([[shift], *(each.moves for each in found)]), axis=0)
    steps = minimum_spanning_tree(np.abs(moves[:_MOST_MOVES, None] - moves[:_MOST_MOVES]).max(axis=2)).data
    moved = np.clip((steps - _FREE_MOVE_PX) / 2, 0, 1).sum() + len(moves[_MOST_MOVES:])
    return float(moved) + sum(count for each in found for _, count in each.patches)


def flaws_of(match: RegionMatch, rules: Measuring) -> Flaws:
    box, golden, answer = match.golden.box, match.golden.page.pixels, match.answer.page.pixels
    side = min(_SIDE, box.width, box.height)
    across, down = (np.minimum(np.arange(0, length, side), length - side) for length in (box.width, box.height))
    corners = np.stack(np.meshgrid(box.x + across, box.y + down), axis=-1).reshape(-1, 2)
    ours = _cells(golden, corners, side)
    wrong, moves = np.full(len(corners), np.inf), np.zeros_like(corners)

    def attempt(tried: Points, excused: NDArray[np.bool_] | None = None) -> None:
        open_ = np.flatnonzero(wrong)
        theirs = _cells(answer, (corners + tried)[open_], side)
        counted = None if excused is None else ~_cells(excused, corners[open_] - box[:2], side)[:, 2:-2, 2:-2]
        errors = _errors(ours[open_], theirs, counted, rules)
        better = open_[errors < wrong[open_]]
        wrong[open_], moves[better] = np.minimum(wrong[open_], errors), tried[better]

    for tried in _moves(match, corners + side // 2):
        attempt(tried)
    excused = covered(match.golden, list(_like_words(match)))
    followed: Points = moves.copy()
    for nudge in _NUDGES:
        attempt(followed + np.array(nudge, np.intp), excused)
    wrong = np.minimum(wrong, 1)
    grid = wrong.reshape(len(down), len(across))
    for x, y in _misspelt(match, followed.reshape(*grid.shape, 2), side):
        grid[y, x] = 1
    if files := match.answer.page.files:
        sliced = foreign_cover(match.golden, match.answer, files, rules)
        if sliced.size and sliced.mean() > _MOST_FOREIGN:
            x, y = ((corners + side // 2 - box[:2]) * match.answer.box[2:] // box[2:]).T
            wrong[sliced[y, x]] = 1
    shows = (ours != ours[:, :1, :1]).any(axis=(1, 2))
    matched = 1 - wrong.sum() / max(np.count_nonzero(shows | (wrong > 0)), 1)
    return Flaws(list(_patches(grid, box, side)), followed[shows & (wrong == 0)], float(matched))


def _patches(grid: Floats, box: Box, side: int) -> Iterator[tuple[Box, float]]:
    """Tiles, laid so that they count least. Connected areas would merge, and so a worse copy could have fewer flaws."""
    tile = np.array(_TILE) // side

    def tiles(offset: tuple[int, ...]) -> Floats:
        padded = np.pad(grid, list(zip(offset, -np.add(grid.shape, offset) % tile, strict=True)))
        return padded.reshape(len(padded) // tile[0], tile[0], -1, tile[1]).swapaxes(1, 2)

    offsets = product(*map(range, np.where(tile < grid.shape, tile, 1)))
    offset = min(offsets, key=lambda each: tiles(each).max(axis=(2, 3)).sum())
    laid = tiles(offset)
    for place in np.argwhere(laid.any(axis=(2, 3))):
        cells = np.argwhere(own := laid[tuple(place)]) + place * tile - offset
        (y, x), (height, width) = (side * cells.min(axis=0)).tolist(), (side * (np.ptp(cells, axis=0) + 1)).tolist()
        yield Box(box.x + x, box.y + y, width, height), float(own.max())


def _moves(match: RegionMatch, middles: Points) -> Iterator[Points]:
    """Where each cell may have gone: nowhere, only up or down with the nearest word, or with one of the nearest."""
    yield np.broadcast_to(match.shift, middles.shape)
    if not match.pairs:
        return
    ours, theirs = (np.array([pair[side].box for pair in match.pairs]) for side in (0, 1))
    moves, ranks = theirs[:, :2] - ours[:, :2], range(1, min(_NEAREST_WORDS, len(ours)) + 1)
    nearest: Points = np.asarray(KDTree(ours[:, :2] + ours[:, 2:] / 2).query(middles, list(ranks))[1])
    yield moves[nearest[:, 0]] * (0, 1) + (match.shift[0], 0)
    yield from (moves[words] for words in nearest.T)


def _like_words(match: RegionMatch) -> Iterator[Box]:
    """Room for the words whose size, weight and colour are too close to tell. Their strokes need not coincide."""
    colours = [[pair[side].color for pair in match.pairs] for side in (0, 1)]
    for (ours, theirs), distance in zip(match.pairs, delta_e(*colours) if match.pairs else (), strict=True):
        (x, y, width, height), slack = ours.box, _FREE_PX + round(_LIKE_WIDTH * ours.box.width)
        is_sized = abs(theirs.box.width - width) <= slack and abs(theirs.box.height - height) <= _FREE_PX
        if is_sized and abs(theirs.ink - ours.ink) <= _LIKE_INK * ours.ink and distance <= _LIKE_COLOR:
            yield Box(x - slack, y - 1, width + 2 * slack, height + 2)


def _misspelt(match: RegionMatch, moves: Points, side: int) -> Iterator[tuple[int, int]]:
    """The cells of words that were not found. One wrong digit is too small for a cell to show."""
    found, box = {ours for ours, _ in match.pairs}, match.golden.box
    for word in (each.box for each in match.golden.text if each not in found):
        middle = np.array([word.x + word.width // 2 - box.x, word.y + word.height // 2 - box.y])
        x, y = np.clip(middle // side, 0, np.array(moves.shape[1::-1]) - 1)
        ours = to_rgb(match.golden.page.pixels[word.window]).astype(np.int16)
        places = (word._replace(x=left, y=top) for left, top in (moves[y, x] + word[:2] + _NUDGES).tolist())
        copies = (to_rgb(match.answer.page.pixels[place.window]) for place in places)
        if not any(each.shape == ours.shape and np.abs(ours - each).max() < _OTHER_LETTER for each in copies):
            yield x, y


def _cells(pixels: NDArray[T], corners: Points, side: int) -> NDArray[T]:
    """By cell, row and column, with a rim."""
    steps = np.arange(-_RIM, side + _RIM)
    columns, rows = (np.clip(corners[:, axis, None] + steps, 0, pixels.shape[1 - axis] - 1) for axis in (0, 1))
    cells: NDArray[T] = pixels[rows[:, :, None], columns[:, None, :]]
    return cells


def _errors(ours: Pixels, theirs: Pixels, counted: NDArray[np.bool_] | None, rules: Measuring) -> Floats:
    """By each cell's worst pixels: 0 if they cannot be noticed, and 1 or more if they are plainly wrong."""
    errors = np.zeros(len(ours))
    if (differs := (ours != theirs).any(axis=(1, 2))).any():
        first, second = _blurred(ours[differs]), _blurred(theirs[differs])
        excess = np.maximum(_excess(first, second), _excess(second, first))
        excess = excess if counted is None else excess * counted[differs]
        worst = np.sort(excess.reshape(len(excess), -1), axis=1)[:, -rules.noticed_pixels :].mean(axis=1)
        errors[differs] = np.maximum(worst - rules.noticed_levels, 0) / rules.flaw_levels
    return errors


def _blurred(cells: Pixels) -> Levels:
    """By channel. A thin line is paler where it lies between two pixels, and the blur evens that out."""
    levels = np.stack([(cells >> shift).astype(np.uint8) for shift in (0, 8, 16)]).astype(np.int16)
    rows = levels[..., :-2, :] + 2 * levels[..., 1:-1, :] + levels[..., 2:, :]
    return np.asarray((rows[..., :-2] + 2 * rows[..., 1:-1] + rows[..., 2:]) >> 4)


def _excess(cells: Levels, others: Levels) -> Levels:
    """How far each pixel lies outside the colours around its place in the other. Strong edges hide some of that."""

    def around(extreme: np.ufunc) -> Levels:
        rows = extreme(extreme(others[..., :-2, :], others[..., 1:-1, :]), others[..., 2:, :])
        return np.asarray(extreme(extreme(rows[..., :-2], rows[..., 1:-1]), rows[..., 2:]))

    own, low, high = cells[..., 1:-1, 1:-1], around(np.minimum), around(np.maximum)
    red, green, blue = np.maximum(low - own, own - high) - ((high - low) >> 2)
    return np.asarray(np.maximum(green, np.maximum(red * 5 >> 3, blue >> 1)))  # the eye is keenest for green
