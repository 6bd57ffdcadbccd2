import json
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import uidiff
from tabled import TWO_OPERATORS, tabled_build
from uidiff import InputError
from uidiff.tracks.spot.score.boxes import Convention, Guess, infer, overlap

SIZES = [(1280, 800), (390, 844), (1280, 4200), (2560, 1600)]


def shrunk(limit):
    return lambda w, h: (round(w * min(1, limit(w, h))), round(h * min(1, limit(w, h))))


SEEN = {
    "pixels": lambda w, h: (w, h),
    "0-1": lambda w, h: (1, 1),
    "0-1000": lambda w, h: (1000, 1000),
    "square": lambda w, h: (896, 896),
    "longest": shrunk(lambda w, h: 1024 / max(w, h)),
    "area": shrunk(lambda w, h: (401_408 / w / h) ** 0.5),
    "two limits": shrunk(lambda w, h: min(2048 / max(w, h), 768 / min(w, h))),
}


def somewhere(rng, size):
    x, y = rng.uniform(0, size[0] - 200), rng.uniform(0, size[1] - 60)
    return x / size[0], y / size[1], (x + rng.uniform(30, 200)) / size[0], (y + rng.uniform(14, 60)) / size[1]


def guesses(seen, y_first=False, count=80, right=1.0, seed=0):
    rng, made = random.Random(seed), []
    for item in range(count):
        size = SIZES[item % len(SIZES)]
        target = somewhere(rng, size)
        box = [v * seen(*size)[i % 2] for i, v in enumerate(target if item < right * count else somewhere(rng, size))]
        made.append(Guess(item, tuple(box[i ^ y_first] for i in range(4)), target, size))
    return made


def fitting(convention, made):
    return sum(overlap(convention.to_fractions(np.array(g.box), np.array(g.sent)), g.target) > 0.7 for g in made)


@pytest.mark.parametrize("y_first", [False, True])
@pytest.mark.parametrize("name", SEEN)
@pytest.mark.parametrize(("count", "right"), [(12, 1), (200, 0.25)])
def test_the_convention_of_a_strong_or_a_weak_model_is_found(name, y_first, count, right):
    made = guesses(SEEN[name], y_first, count, right)
    assert fitting(infer(made), made) == count * right


@pytest.mark.parametrize("count", [2, 5, 30, 400])
def test_boxes_at_random_gain_nothing_from_inference(count):
    assert {str(infer(guesses(SEEN["pixels"], count=count, right=0, seed=seed))) for seed in range(6)} == {"pixels"}


@given(st.tuples(st.integers(1, 5000), st.integers(1, 5000)), st.booleans(), st.booleans())
def test_the_name_of_a_convention_reads_back(numbers, is_grid, y_first):
    made = Convention(numbers, y_first=y_first) if is_grid else Convention(None, *numbers, y_first=y_first)
    assert Convention.parse(str(made).upper()) == made


def test_a_run_is_read_in_one_convention_which_is_named_and_can_be_overridden(tmp_path):
    build = tabled_build(tmp_path / "build", TWO_OPERATORS, "quota={per_cell: 2, no_diff: 0}")
    ids = [item["id"] for item in build.rows("items")]

    def score(boxes_given, **options):
        replies = [{"changes": [{"property": "opacity", "direction": "less", "box_2d": box}]} for box in boxes_given]
        rows = [{"id": id, "prediction": json.dumps(reply)} for id, reply in zip(ids, replies, strict=True)]
        (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
        result = uidiff.score(build, tmp_path / "a.jsonl", **options)
        assert any(f"read as {result.as_dict()['settings']['boxes']}." in note for note in result.notes)
        return round(result.overall.value), result.as_dict()["settings"]["boxes"]

    pixels, gemini = [10, 10, 100, 40], [12, 8, 50, 78]
    turned = [10, 10, 40, 100]
    assert score([pixels] * 12) == (100, "pixels")
    assert score([gemini] * 12) == (100, "0-1000,yx")
    assert score([gemini] * 12, boxes="pixels") == (0, "pixels")
    assert score([pixels] * 8 + [turned] * 4) == (67, "pixels")
    assert score([pixels] * 8 + [turned] * 4, where=f"id = '{ids[-1]}'") == (0, "pixels")
    with pytest.raises(InputError, match="Give pixels, 0-1"):
        score([pixels] * 12, boxes="thousands")
    with pytest.raises(InputError, match="reads no boxes"):
        score([pixels] * 12, boxes="0-1", judge="rules")
