"""Perceptual colour."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def to_lab(rgb: ArrayLike) -> NDArray[np.float64]:
    """CIELAB for sRGB colours whose channels run from 0 to 255."""
    from skimage.color import rgb2lab  # slow to import, and most commands never need it

    return np.asarray(rgb2lab(np.asarray(rgb, dtype=np.float64) / 255))


def delta_e(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    """CIEDE2000 between sRGB colours."""
    from skimage.color import deltaE_ciede2000

    return np.asarray(deltaE_ciede2000(to_lab(first), to_lab(second)))
