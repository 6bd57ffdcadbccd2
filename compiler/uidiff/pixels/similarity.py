"""Aligns the rows of two screenshots, as a diff aligns lines, and measures SSIM where they differ."""

import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter, uniform_filter

from uidiff.pixels.image import Pixels, to_rgb

Rows = NDArray[np.intp]
_DEEPEST = 8

Mask = NDArray[np.bool_]
Shares = NDArray[np.float32]
_TILE = 128
_C1, _C2 = (0.01 * 255) ** 2, (0.03 * 255) ** 2


class Alignment(NamedTuple):
    """Both have an entry for each of the target's rows."""

    rows: Rows
    """The other image's row that stands for it. Where there is none, the row above stands in."""
    unpaired: Rows
    """1 if it has no row of its own, plus the other image's spare rows that come just before it."""


def align(target: Pixels, other: Pixels) -> Alignment:
    """No row is dropped unseen: all that is cropped or padded shows in `unpaired`."""
    # Most pages differ in one band. The rows above and below it need no hashing.
    shared = min(len(target), len(other)) if target.shape[1] == other.shape[1] else 0
    above = _equal_rows(target[:shared], other[:shared])
    below = _equal_rows(target[::-1][: shared - above], other[::-1][: shared - above])
    left, right = range(above, len(target) - below), range(above, len(other) - below)
    ours, theirs = (
        [0] * above + [zlib.crc32(row.data) for row in np.ascontiguousarray(each[above : len(each) - below])]
        for each in (target, other)
    )
    rows = np.concatenate([np.arange(above), np.full(len(left), -1), np.arange(right.stop, len(other))])
    _pair(ours, theirs, left, right, rows, _DEEPEST)
    reached = np.maximum.accumulate(rows)
    unpaired = np.where(rows < 0, 1, np.diff(reached, prepend=-1) - 1)
    unpaired[-1] += len(other) - 1 - reached[-1]
    return Alignment(np.maximum(reached, 0), unpaired)


def _equal_rows(first: Pixels, second: Pixels) -> int:
    """How many there are before the first that differs."""
    for top in range(0, len(first), _TILE):
        if (differs := (first[top : top + _TILE] != second[top : top + _TILE]).any(axis=1)).any():
            return top + int(differs.argmax())
    return len(first)


def _pair(ours: Sequence[int], theirs: Sequence[int], left: range, right: range, rows: Rows, depth: int) -> None:
    """Equal rows at either end are paired, then anchors, and what is left in its order from the top."""
    while left and right and ours[left[0]] == theirs[right[0]]:
        rows[left[0]], left, right = right[0], left[1:], right[1:]
    while left and right and ours[left[-1]] == theirs[right[-1]]:
        rows[left[-1]], left, right = right[-1], left[:-1], right[:-1]
    if not (depth and left and right and (anchors := _anchors(ours, theirs, left, right))):
        shared = min(len(left), len(right))
        rows[left.start : left.start + shared] = right[:shared]
        return
    start = left.start, right.start
    for ours_at, theirs_at in anchors:
        _pair(ours, theirs, range(start[0], ours_at), range(start[1], theirs_at), rows, depth - 1)
        rows[ours_at], start = theirs_at, (ours_at + 1, theirs_at + 1)
    _pair(ours, theirs, range(start[0], left.stop), range(start[1], right.stop), rows, depth - 1)


def _anchors(ours: Sequence[int], theirs: Sequence[int], left: range, right: range) -> list[tuple[int, int]]:
    """The longest series of rows that occur once in each, and in the same order."""
    in_ours, in_theirs = Counter(ours[at] for at in left), Counter(theirs[at] for at in right)
    where = {theirs[at]: at for at in right if in_theirs[theirs[at]] == 1 == in_ours[theirs[at]]}
    pairs = [(at, where[ours[at]]) for at in left if ours[at] in where]
    ends: list[int] = []
    lengths = []
    for _, at in pairs:
        length = bisect_left(ends, at)
        ends[length : length + 1] = [at]
        lengths.append(length)
    series: list[tuple[int, int]] = []
    for pair, length in zip(reversed(pairs), reversed(lengths), strict=True):
        if length == len(ends) - 1 - len(series):
            series.append(pair)
    return series[::-1]


def ssim_loss(first: Pixels, second: Pixels, window: int) -> Shares:
    """For each pixel, 1 less the mean SSIM of red, green and blue in the window around it, and at most 1.

    It is exactly 0 where the window holds no difference. scikit-image's gives the same, but filters the whole page.
    """
    changed = first != second
    loss = np.zeros(first.shape, dtype=np.float32)
    reach = window // 2
    for top in range(0, len(first), _TILE):
        rows = slice(max(top - reach, 0), top + _TILE + reach)
        if not (touched := np.flatnonzero(changed[rows].any(axis=0))).size:
            continue
        patch = rows, slice(max(touched[0] - 2 * reach, 0), touched[-1] + 2 * reach + 1)
        lost = np.clip(1 - _ssim(first[patch], second[patch], window), 0, 1) * maximum_filter(changed[patch], window)
        loss[top : top + _TILE, patch[1]] = lost[top - rows.start :][:_TILE]
    return loss


def _ssim(first: Pixels, second: Pixels, window: int) -> Shares:
    def mean(values: Shares) -> Shares:
        return np.asarray(uniform_filter(values, (1, window, window)))

    x, y = (np.moveaxis(to_rgb(each), 2, 0).astype(np.float32, order="C") for each in (first, second))
    mean_x, mean_y = mean(x), mean(y)
    product, squares = mean_x * mean_y, mean_x**2 + mean_y**2
    unbiased = window**2 / (window**2 - 1)
    covariance, variances = unbiased * (mean(x * y) - product), unbiased * (mean(x * x + y * y) - squares)
    brightness = (2 * product + _C1) / (squares + _C1)
    return np.asarray((brightness * (2 * covariance + _C2) / (variances + _C2)).mean(axis=0))
