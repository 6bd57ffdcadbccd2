"""How alike two patches of pixels look, and pairing images by their pixels."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image
from scipy.ndimage import binary_dilation

from uidiff.evaluate.measured.regions import Region, area, common
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels, delta_e, to_rgb
from uidiff.spec.models import Measuring

Floats = NDArray[np.float64]
_THUMBNAIL = 16
_FAINTEST_EDGE = 4
_COMMONEST_COLORS = 24

_MOST_TRIED, _PIXELS_AT_ONCE = 8, 2_048


def nearness(error: ArrayLike, half: float) -> Floats:
    """1 for no error, and a half for an error of `half`."""
    return np.asarray(1 / (1 + (np.asarray(error, dtype=np.float64) / half) ** 2))


def thumbnail(pixels: Pixels, size: tuple[int, int] = (_THUMBNAIL, _THUMBNAIL)) -> Floats:
    image = Image.frombuffer("RGBX", pixels.shape[::-1], pixels.tobytes(), "raw", "RGBX", 0, 1)
    return np.asarray(image.resize(size, Image.Resampling.BILINEAR), dtype=np.float64)[..., :3]


def image_similarity(first: Floats, second: Floats) -> float:
    """Of two thumbnails: 1 if they are the same, and about 0 if one is a flat patch or another image."""
    spread = sum(float(np.abs(each - each.mean(axis=(0, 1))).mean()) for each in (first, second))
    return max(0.0, 1 - float(np.abs(first - second).mean()) / (spread + 2))


def outline_similarity(golden: Region, answer: Region, cell: int) -> float | None:
    """How far the edges of boxes, rules and shapes coincide, once the regions are brought to one size."""
    shape = (max(golden.box.height // cell, 1), max(golden.box.width // cell, 1))
    ours, theirs = _outlines(golden, shape), _outlines(answer, shape)
    if not (total := int(ours.sum() + theirs.sum())):
        return None
    around = np.ones((3, 3), dtype=bool)
    met = (ours & binary_dilation(theirs, around)).sum() + (theirs & binary_dilation(ours, around)).sum()
    return float(met) / total


def palette_similarity(golden: Pixels, answer: Pixels, half: float) -> float:
    """The share of the area that can be paired with an area of like colour."""
    (ours, our_shares), (theirs, their_shares) = _palette(golden), _palette(answer)
    alike = nearness(delta_e(*np.broadcast_arrays(ours[:, None], theirs[None, :])), half)
    paired = 0.0
    for place in np.argsort(-alike, axis=None).tolist():
        row, column = divmod(place, len(theirs))
        if share := min(our_shares[row], their_shares[column]):
            our_shares[row] -= share
            their_shares[column] -= share
            paired += share * alike[row, column]
    return float(paired)


def differ_in(least: int, golden: Pixels, answer: Pixels, levels: int) -> bool:
    """Whether so many pixels differ. A shift of one pixel up or down is overlooked, since rounding causes it."""
    height, width = min(len(golden), len(answer)), min(golden.shape[1], answer.shape[1])
    golden, answer = golden[:height, :width], answer[:height, :width]
    unequal, count = np.flatnonzero((golden != answer)[1:-1]), 0
    for start in range(0, len(unequal), _PIXELS_AT_ONCE):
        rows, columns = np.divmod(unequal[start : start + _PIXELS_AT_ONCE], width)
        differs = np.zeros(len(rows), dtype=bool)
        for ours, theirs in ((golden, answer), (answer, golden)):
            beside = np.array([to_rgb(theirs[rows + step, columns]) for step in range(3)], dtype=np.int16)
            own = to_rgb(ours[rows + 1, columns])
            differs |= ((own <= beside.min(axis=0) - levels) | (own >= beside.max(axis=0) + levels)).any(axis=1)
        if (count := count + int(differs.sum())) >= least:
            return True
    return False


def covered(region: Region, boxes: Sequence[Box], margin: int = 0) -> NDArray[np.bool_]:
    mask = np.zeros((region.box.height, region.box.width), dtype=bool)
    for x, y, width, height in boxes:
        part = common(Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin), region.box)
        mask[part._replace(x=part.x - region.box.x, y=part.y - region.box.y).window] = True
    return mask


def _outlines(region: Region, shape: tuple[int, int]) -> NDArray[np.bool_]:
    pixels = region.pixels
    red, green, blue = ((pixels >> shift).astype(np.uint8) for shift in (0, 8, 16))
    grey = (red.astype(np.int16) + green + blue) // 3
    edges = np.zeros(grey.shape, dtype=bool)
    edges[1:] = np.abs(np.diff(grey, axis=0)) >= _FAINTEST_EDGE
    edges[:, 1:] |= np.abs(np.diff(grey, axis=1)) >= _FAINTEST_EDGE
    edges &= ~covered(region, [word.box for word in region.words], margin=3)
    rows, columns = np.divmod(np.flatnonzero(edges), grey.shape[1])
    cells = np.zeros(shape, dtype=bool)
    cells[rows * shape[0] // grey.shape[0], columns * shape[1] // grey.shape[1]] = True
    return cells


def _palette(pixels: Pixels) -> tuple[Floats, list[float]]:
    sample = pixels[::3, ::3].ravel()
    starts = np.flatnonzero(np.append(True, sample[1:] != sample[:-1]))  # a page is mostly long runs of one colour
    colors, runs = to_rgb(sample[starts]), np.diff(starts, append=len(sample))
    bins = (colors >> 4).astype(np.intp) @ np.array([256, 16, 1])
    counts = np.bincount(bins, runs)
    commonest = np.argsort(-counts, kind="stable")[: min(_COMMONEST_COLORS, np.count_nonzero(counts))]
    sums = np.stack([np.bincount(bins, channel * runs)[commonest] for channel in colors.T], axis=1)
    return sums / counts[commonest, None], (counts[commonest] / counts[commonest].sum()).tolist()


class ImageMatch(NamedTuple):
    golden: Box
    answer: Box
    similarity: float


def match_images(region: Region, golden: Region, shift: tuple[int, int], rules: Measuring) -> list[ImageMatch]:
    """Each golden image is looked for in the region's nearest, and in its own place whatever paints that."""
    answer = region.page
    there = [each for each in answer.pictures if each.overlaps(region.box)]
    seen: list[ImageMatch] = []
    for image in golden.pictures:
        place = image._replace(x=image.x + shift[0], y=image.y + shift[1])
        taken = {each.answer for each in seen}
        near = [each for each in there if abs(each.y - place.y) <= rules.reach and each not in taken]
        near.sort(key=lambda each: sum(abs(ours - theirs) for ours, theirs in zip(each, place, strict=True)))
        if common(place, answer.box) == place and np.array_equal(
            golden.page.pixels[image.window], answer.pixels[place.window]
        ):
            seen.append(ImageMatch(image, place, 1.0))
            continue
        ours = thumbnail(golden.page.pixels[image.window])
        best = ImageMatch(image, place, 0.0)
        for box in [place] * (common(place, answer.box) == place) + near[:_MOST_TRIED]:
            similarity = image_similarity(ours, thumbnail(answer.pixels[box.window]))
            if similarity >= rules.same_picture:
                similarity *= (1 + _size_similarity(image, box, rules)) / 2
                best = max(best, ImageMatch(image, box, similarity), key=lambda each: each.similarity)
            if best.similarity == 1:
                break
        if best.similarity:
            seen.append(best)
    return seen


def foreign_share(golden: Region, answer: Region, rules: Measuring) -> float:
    """The share of the answer's region under images that the golden page does not have."""
    return float(foreign_cover(golden, answer, answer.page.pictures, rules).mean()) if area(answer.box) else 0.0


def foreign_cover(golden: Region, answer: Region, images: Sequence[Box], rules: Measuring) -> NDArray[np.bool_]:
    own = [each for each in golden.page.pictures if each.overlaps(golden.box)]
    there = [each for each in images if each.overlaps(answer.box)]
    foreign = [each for each in there if not _is_among(answer.page, each, golden.page, own, rules)]
    return covered(answer, foreign)


def is_pasted_image(golden: Region, answer: Region, rules: Measuring) -> bool:
    """Whether one of the answer's images is the golden region itself, and that is not mostly an image already."""
    if covered(golden, golden.page.pictures).mean() > 0.5:
        return False
    return any(_is_among(answer.page, each, golden.page, [golden.box], rules) for each in answer.pictures)


def _is_among(answer: Snapshot, image: Box, golden: Snapshot, own: Sequence[Box], rules: Measuring) -> bool:
    theirs = thumbnail(answer.pixels[image.window])
    sized = (each for each in own if _size_similarity(each, image, rules) >= 0.5)
    return any(image_similarity(thumbnail(golden.pixels[e.window]), theirs) >= rules.same_picture for e in sized)


def _size_similarity(first: Box, second: Box, rules: Measuring) -> float:
    return float(nearness(np.log(np.divide(first[2:], second[2:])), rules.size_error).min())
