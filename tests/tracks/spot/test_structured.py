import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import FIXTURES, diffspot
from uidiff.api.specs import check
from uidiff.core.paths import shipped
from uidiff.tracks.spot.prompts import prompt_text
from uidiff.tracks.spot.reward import reward
from uidiff.tracks.spot.score.structured import judge, oracle_answer

BOX = [100, 100, 300, 140]
ELSEWHERE = [700, 500, 900, 540]


def edit(property="font-weight", direction="more", **more):
    return {"property": property, "direction": direction, "x": 100, "y": 100, "width": 200, "height": 40, **more}


def truth(*edits):
    return {"id": "a", "language": "en", "width": 1280, "height": 800, "edits": list(edits)}


def claim(property="font-weight", direction="more", box=BOX):
    return {"property": property, "direction": direction, "box": box}


def answer(*claims):
    return json.dumps({"changes": claims})


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (answer(claim()), True),
        (answer(claim(" Font_Weight", "Bolder", ["90", 95, 280.5, 150])), True),
        (f"```json\n{json.dumps([claim()])}\n```", True),
        (f"{answer()} No, wait: {answer(claim())} and {{broken", True),
        (f"{answer(claim())} No, wait: {answer()}", False),
        (f"<think>{answer(claim())}</think>{answer()}", False),
        (answer(claim(), claim()), True),
        (answer(claim(direction="less")), False),
        (answer(claim(direction=None)), False),
        (answer(claim("font-size")), False),
        (answer(claim("font-weight or font-size")), False),
        (answer(claim(box=ELSEWHERE)), False),
        (answer(claim(box=[0, 0, 1280, 800])), False),
        (answer(claim(box=[200, 120, 201, 121])), False),
        (answer(claim(box=[300, 140, 100, 100])), False),
        (answer(claim(box=[float("nan")] * 4)), False),
        (answer(claim(box=[0, 0, 10**400, 10**400])), False),
        (answer(claim(), claim(box=ELSEWHERE)), True),
        (answer(claim(), claim(direction="less")), False),
        (answer(claim(), claim("font-size", box=[110, 100, 300, 140])), False),
        (answer(claim(), claim(box=ELSEWHERE), claim(box=[0, 0, 9, 9])), False),
    ],
)
def test_property_direction_and_box_must_all_be_right(text, right):
    finding = judge(truth(edit()), text)
    assert (finding.right, finding.readable) == (right, True)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "No differences.",
        "- [] nothing",
        '{"changes": null}',
        answer(claim())[:-2],
        f"<think>{answer()}",
        '{"a":' * 50_000,
        None,
    ],
    ids=range(8),
)
def test_what_is_no_answer_is_not_taken_for_no_change(text):
    finding = judge(truth(), text)
    assert (finding.right, finding.readable) == (False, False)


def test_an_unchanged_pair_allows_no_claim():
    assert judge(truth(), answer()).right
    assert [judge(truth(), answer(each)).invented for each in (claim(), "bolder", {})] == [1, 1, 1]


def test_a_screen_sized_box_earns_nothing_even_on_a_large_element():
    large = truth(edit(x=0, y=0, width=1280, height=500))
    assert not judge(large, answer(claim(box=[0, 0, 1280, 800]))).right
    assert judge(large, oracle_answer(large)).right


@pytest.mark.parametrize(
    ("change", "right", "wrong"),
    [
        (edit("color", "less"), ("text-color", "lighter"), ("background-color", "lighter")),
        (edit("background-image"), ("gradient", "darker"), ("gradient", "lighter")),
        (edit("transform", "less", operator="position", form="down"), ("position", "up"), ("position", "left")),
        (edit("margin-left"), ("position", "right"), ("position", "left")),
        (edit("padding-top"), ("spacing", "more"), ("position", "down")),
        (edit("text", None), ("text", None), ("font-size", None)),
        (edit("word-spacing"), ("word-spacing", "more"), ("spacing", "more")),
        (edit(None, None, operator="border", x=None), ("border-color", "darker"), ("border-radius", "more")),
    ],
)
def test_properties_go_by_their_look(change, right, wrong):
    texts = oracle_answer(truth(change)), answer(claim(*right)), answer(claim(*wrong))
    assert [judge(truth(change), text).right for text in texts] == [True, True, False]


MOVED = {"moved_x": 0, "moved_y": 150, "moved_width": 1280, "moved_height": 650}
GONE = edit("element", None, effect="missing", **MOVED)
SWAP = edit("element", None, effect="swapped")
SHIFT = [claim("position", "up", [0, top, 1280, top + 90]) for top in range(200, 700, 100)]
HALVES = [100, 100, 170, 140], [230, 100, 300, 140]


@pytest.mark.parametrize(
    ("change", "claims", "right", "invented"),
    [
        (GONE, [claim("removed", None), *SHIFT], True, 0),
        (GONE, [claim("missing", None), claim("position", "left")], True, 0),
        (GONE, SHIFT, False, 0),
        (GONE, [claim("missing", None, ELSEWHERE)], False, 1),
        (GONE, [claim("missing", None), claim("duplicated", None)], False, 1),
        (GONE, [claim("missing", None), claim("position", "up", [600, 0, 700, 40])], True, 1),
        (GONE, [claim("missing", None), claim("opacity", "less", ELSEWHERE)], True, 1),
        (edit("element", None, effect="missing"), [claim("missing", None), SHIFT[0]], True, 1),
        (edit("margin-top", **MOVED), [claim("spacing"), *SHIFT], True, 0),
        (edit("margin-top", **MOVED), [claim("spacing"), claim("spacing", "less")], False, 1),
        (edit("margin-top", **MOVED), [claim("spacing", box=box) for *_, box in map(dict.values, SHIFT)], False, 5),
        (SWAP, [claim("swapped", None, box) for box in HALVES], True, 0),
        (SWAP, [claim("swapped", None), claim("position", "right", HALVES[0])], True, 0),
        (edit("element", None, effect="duplicated"), [claim("duplicate", None, HALVES[1])], True, 0),
        (edit("disabled", None, effect="disabled", new_value="true"), [claim("opacity", "less")], True, 0),
        (edit("disabled", None, effect="disabled", new_value="true"), [claim("opacity", "more")], False, 1),
        (edit("transform", effect="overlap", form="down"), [claim("position", "down")], True, 0),
        (edit("outline", None, effect="focus-ring"), [claim("Focus ring", None)], True, 0),
        (edit("title", None, effect="my-own"), [claim("my-own", None)], True, 0),
    ],
)
def test_an_effect_is_named_and_what_it_moved_costs_nothing(change, claims, right, invented):
    pair = truth(change)
    finding = judge(pair, answer(*claims))
    assert (finding.right, finding.invented) == (right, invented)
    assert reward(json.dumps(pair), answer(*claims)) == (right and not invented)
    assert reward(json.dumps(pair), oracle_answer(pair)) == 1


def test_each_of_several_edits_needs_a_claim_of_its_own():
    several = truth(edit(), edit(y=110), edit("opacity", x=700, y=500))
    finding = judge(several, answer(claim(), claim("opacity", box=ELSEWHERE), claim(box=[0, 0, 9, 9])))
    assert (finding.found, finding.invented) == ((True, False, True), 1)
    assert judge(several, oracle_answer(several)).found == (True,) * 3


_VALUES = st.recursive(st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5), st.lists)


@given(st.lists(_VALUES | st.fixed_dictionaries(dict.fromkeys(claim(), _VALUES)), max_size=2))
def test_nonsense_neither_raises_nor_scores(claims):
    assert not judge(truth(edit()), answer(*claims)).right


def test_the_prompt_offers_a_specs_own_properties():
    size = {"width": 390, "height": 844}
    usual = prompt_text(diffspot(), "structured", size)
    own = prompt_text(check(FIXTURES / "word-gaps.yaml").spec, "structured", size)
    assert "390 pixels wide" in usual and "transform" not in usual
    assert set(own.splitlines()) ^ set(usual.splitlines()) == {"- word-spacing: more or less"}
    regressions = prompt_text(check(shipped("specs") / "variants" / "regressions.yaml").spec, "structured", size)
    assert "- focus-ring: null; the focus ring is gone" in regressions and "z-index" not in regressions
    extended = check(shipped("specs") / "variants" / "extended.yaml").spec
    assert "- rotate: more (it is tilted clockwise) or less" in prompt_text(extended, "structured", size)
