"""Structural similarity by colour channel, worked out only where two pictures differ."""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter, uniform_filter

from uidiff.pixels.image import Pixels, to_rgb

Mask = NDArray[np.bool_]
Shares = NDArray[np.float32]
_TILE = 128
_STEADY_MEAN, _STEADY_SPREAD = (0.01 * 255) ** 2, (0.03 * 255) ** 2


def ssim_loss(first: Pixels, second: Pixels, window: int) -> Shares:
    """For each pixel, 1 less the mean SSIM of red, green and blue in the window round it, and at most 1.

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
    brightness = (2 * product + _STEADY_MEAN) / (squares + _STEADY_MEAN)
    return np.asarray((brightness * (2 * covariance + _STEADY_SPREAD) / (variances + _STEADY_SPREAD)).mean(axis=0))
