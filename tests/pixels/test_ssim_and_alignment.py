import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage.metrics import structural_similarity

from uidiff.pixels.image import to_rgb
from uidiff.pixels.similarity import align, ssim_loss


def noise(height, width=40):
    return np.random.default_rng(0).integers(0, 2**24, (height, width), dtype=np.uint32) | np.uint32(0xFF000000)


def test_the_loss_agrees_with_scikit_image_across_tiles():
    first = noise(300)
    second = first.copy()
    second[120:135, 10:20] &= np.uint32(0xFF00FFFF)
    second[255, 39] = second[0, 0] = 0xFF000000
    _, by_channel = structural_similarity(to_rgb(first), to_rgb(second), channel_axis=2, full=True)
    assert ssim_loss(first, second, 7) == pytest.approx(np.clip(1 - by_channel.mean(axis=2), 0, 1), abs=1e-4)


def test_blue_turned_red_is_seen_though_its_grey_is_the_same():
    blue, red = (np.full((20, 20), color, dtype=np.uint32) for color in (0xFFFF0000, 0xFF000061))
    assert ssim_loss(blue, red, 7).min() > 0.6


def test_rows_are_found_again_past_an_insertion_and_a_deletion():
    target = noise(100)
    other = np.concatenate([target[:20], noise(5, 40) ^ np.uint32(1), target[20:60], target[70:]])
    rows, unpaired = align(target, other)
    assert list(np.flatnonzero((other[rows] != target).any(axis=1))) == list(range(60, 70))
    assert (unpaired[20], unpaired[60:70].sum(), unpaired.sum()) == (5, 10, 15)


ROWS = st.lists(st.integers(0, 9), min_size=1, max_size=30).map(lambda rows: np.array(rows, np.uint32)[:, None])


@given(ROWS, ROWS)
def test_no_row_of_either_picture_goes_uncounted(target, other):
    rows, unpaired = align(target, other)
    assert (len(target) + len(other) - unpaired.sum()) % 2 == 0
    assert unpaired.sum() >= abs(len(target) - len(other))
    assert list(rows) == sorted(rows)
    assert np.array_equal(target, other) == (not unpaired.any() and np.array_equal(target, other[rows]))
