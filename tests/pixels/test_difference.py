import io

import numpy as np
import pytest
from PIL import Image

from uidiff.pixels.difference import Box, compare
from uidiff.pixels.image import decode, encode_fast, pixel_digest, to_rgb

BOX = Box(10, 10, 20, 20)


def picture(*patches, size=(64, 48), mode="RGB", **options):
    image = Image.new(mode, size, "white")
    for rectangle, colour in patches:
        image.paste(colour, rectangle)
    image.save(png := io.BytesIO(), "png", **options)
    return decode(png.getvalue())


def test_one_level_of_one_pixel_counts_on_either_side_of_the_edge():
    after = picture(((29, 29, 30, 30), (255, 255, 254)), ((30, 29, 31, 30), (254, 255, 255)), ((63, 47, 64, 48), "red"))
    difference = compare(picture(), after, BOX)
    assert (difference.inside, difference.outside) == (1, 2)


def test_colour_distance_needs_sixteen_pixels():
    faint = ((10, 20, 30, 30), (250, 250, 250))
    assert compare(picture(), picture(faint, ((10, 10, 25, 11), "black")), BOX).delta_e == pytest.approx(1, abs=0.1)
    assert compare(picture(), picture(faint, ((10, 10, 26, 11), "black")), BOX).delta_e == pytest.approx(100, abs=0.1)


def test_the_digest_follows_pixels_and_not_their_encoding():
    patch = ((1, 1, 5, 5), "teal")
    assert pixel_digest(picture(patch)) == pixel_digest(picture(patch, mode="RGBA", compress_level=0))
    assert pixel_digest(picture(patch)) != pixel_digest(picture())
    assert np.array_equal(picture().ravel(), picture(size=(48, 64)).ravel())
    assert pixel_digest(picture()) != pixel_digest(picture(size=(48, 64)))


def test_the_fast_encoder_writes_a_png_that_pillow_reads_alike():
    crop = (np.random.default_rng(0).integers(0, 2**24, (9, 7), np.uint32) | np.uint32(0xFF000000))[1:, 2:]
    assert np.array_equal(Image.open(io.BytesIO(encode_fast(crop))), to_rgb(crop))
