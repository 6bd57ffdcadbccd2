"""Pairs that require every change, among differences to ignore."""

import io
import json
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import uidiff
from chat_server import ChatServer
from local_pages import document, write_files
from uidiff.api.registry import spec_of
from uidiff.core.viewport import View, Viewport
from uidiff.edits.editor import Editor
from uidiff.edits.model import Edit
from uidiff.pixels.difference import Box, compare, distance_at_half
from uidiff.store.build import blob_path
from uidiff.store.records import records
from uidiff.tracks.spot import rules
from uidiff.tracks.spot.distractors import Placement
from uidiff.tracks.spot.prompts import prompt_text, right_readings
from uidiff.tracks.spot.reward import reward
from uidiff.tracks.spot.score.structured import judge, oracle_answer
from uidiff.tracks.spot.shortcuts import shortcuts
from uidiff.tracks.spot.truth import truth_of
from uidiff.tracks.spot.verify import SpotVerifier

LINES = (
    "Harbour swimmers meet early",
    "Bring warm towels and boots",
    "Lessons start after spring tides",
    "Parking costs 45 pence daily",
    "Children need their parents near",
    "Coffee follows every long swim",
)
CARD = (
    "<div style='border: 2px solid #111; margin: 20px; padding: 16px; width: 300px; "
    "font-family: sans-serif, Segoe UI Symbol'>{}</div>"
)


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hard")
    pages = write_files(folder / "pages", {"club.html": document("".join(map(CARD.format, LINES * 2)))})
    overrides = [
        *(
            "operators={all: [rounded]}",
            "define.rounded.tiers.subtle=4",
            "changes=2",
            "viewports=[800x400]",
            "ignore.text=1",
        ),
        "quota={per_cell: 1, no_diff: 1, per_page: 12}",
    ]
    return uidiff.compile("spot-hard", overrides=overrides, pages=pages, out=folder / "build", workers=1)


@pytest.fixture(scope="module")
def pairs(build):
    """The unchanged one, and the changed one."""
    return sorted(records(build), key=lambda record: len(record.edits))


def test_both_labels_have_the_distractors_and_boxes_are_in_the_first_image(build, pairs):
    assert [record.item["changes"] for record in pairs] == [0, 2]
    for record in pairs:
        item = record.item
        before, after = (Image.open(io.BytesIO(build.read(item[f"{side}_image"]))) for side in ("before", "after"))
        assert before.size == after.size and before.height > 400
        assert item["reworded"] and 0.8 <= item["after_scale"] <= 0.9 and item["after_x"] >= 24
        assert after.getpixel((0, 0)) == after.getpixel((after.width - 1, after.height // 2)) == (128, 128, 128)
        gap = np.abs(np.asarray(before, int)[..., :3] - np.asarray(Placement.of(item).undo(after), int)).max(axis=2)
        for edit in record.edits:  # a corner was rounded, and the middle of the top edge stayed
            x, y, width, _ = (edit[name] for name in Box._fields)
            assert gap[y : y + 4, x : x + 4].max() > 150 > gap[y : y + 4, x + width // 2].max()


def test_an_edited_element_gets_other_words_as_the_rest_do(build, pairs):
    html = build.read(pairs[1].item["after_html"]).decode()
    edited = re.findall(r'!important">([^<]+)', html)
    assert len(edited) == 2 and set(edited) - set(LINES)


def test_it_verifies_and_a_wrong_scale_or_a_change_among_the_other_words_is_found(build, pairs, worker):
    for blob in (build.path / "blobs").rglob("*.*"):
        worker.blobs.put(blob.read_bytes(), blob.suffix[1:])
    verifier = SpotVerifier(spec_of(build))
    assert [verifier.check_stored(worker, each) + verifier.check_rendered(worker, each) for each in pairs] == [[], []]
    unchanged = pairs[0]
    html = build.read(unchanged.item["after_html"]).replace(b"#111", b"#999", 1)
    planted = {"after_html": blob_path(worker.blobs.put(html, "html"))}
    for columns, words in (({"after_scale": 0.8}, "does not give the stored image"), (planted, "outside their own")):
        assert words in " ".join(verifier.check_rendered(worker, replace(unchanged, item=unchanged.item | columns)))


def test_subtraction_solves_plain_pairs_and_not_these(build, small_build):
    def scores(of):
        return {each.name: sum(each.scores) for each in shortcuts(of, lambda *_: None)}

    assert scores(small_build) == {"text alone": 2, "pixel subtraction": 8}
    assert scores(build) == {"text alone": 1, "pixel subtraction": 0, "aligned subtraction": 0}
    assert uidiff.audit(build).ok


def test_the_model_and_its_judge_are_told_the_conditions_and_the_oracle_is_right(build, tmp_path):
    for mode, name in ((None, "exact"), ("open", "rules")):
        score = uidiff.score(build, uidiff.run(build, baseline="oracle", mode=mode, out=tmp_path / name))
        assert (score.judge, score.overall.value) == (name, 100)
    verdict = '{"marks": ["correct", "missed"], "invented": []}'
    with ChatServer(lambda request: verdict if request["model"] == "j" else "A corner is rounder.") as server:
        asked = uidiff.run(build, model="m", base_url=server.url, where="changes > 0", out=tmp_path / "model")
        score = uidiff.score(build, asked, judge="j", judge_base_url=server.url)
        prompt, instructions = map(json.dumps, server.requests)
    assert (score.overall.value, score.measures["changes_found"].value, score.failed) == (0, 50, 0)
    assert "grey margin" in prompt and "grey margin" in instructions
    assert "- border-radius" in prompt and "opacity" not in prompt


def test_every_change_is_required_and_an_invention_loses(pairs):
    truth = truth_of(pairs[1])
    first, second = json.loads(oracle_answer(truth))["changes"]
    left, top, right, _ = first["box"]
    stray = {"property": "font-weight", "direction": "more", "box": [500, 0, 700, 30]}
    corner = first | {"box": [left, top, left + 20, top + 20]}
    cases = [
        ([first, second], True, 1),
        ([first], False, 0.5),
        ([first, second, stray], False, 0),
        ([first, second, corner], True, 1),
        ([corner, second], True, 1),
        ([first | {"box": [0, 0, 800, 900]}, second], False, 0),
        ([first, second, stray | {"property": "text"}], True, 1),
    ]
    for claims, is_right, paid in cases:
        text = json.dumps({"changes": claims})
        assert (judge(truth, text).right, reward(json.dumps(truth), text)) == (is_right, paid), claims
    thin = truth | {"edits": [truth["edits"][0] | {"height": 14}]}
    low = [json.dumps({"changes": [first | {"box": [left, top + by, right, top + by + 14]}]}) for by in (15, 30)]
    assert [judge(thin, text).right for text in low] == [True, False]
    assert not judge(thin | {"box_slack": 0}, low[0]).right


def test_rules_requires_every_change_and_forgives_a_mention_of_the_other_words(pairs):
    truth = truth_of(pairs[1])
    one, two = (edit["sentence"] for edit in truth["edits"])
    more = ["", 'The word "Harbour" was replaced by "Lessons".', 'The "Join" button is darker.']
    assert [rules.judge(truth, f"{one}\n{two}\n{each}").right for each in more] == [True, True, False]
    assert not rules.judge(truth, one).right


def test_rules_takes_opposite_changes_of_two_elements_that_are_named_alike(pairs):
    truth = truth_of(pairs[1])
    said = 'The wordless button above "Help" at the bottom centre (the {} of 4 there, from the left) has {} corners.'
    one, two, wrong = said.format("first", "rounder"), said.format("third", "sharper"), said.format("third", "rounder")
    button = truth["edits"][0] | {"target_kind": "button", "target_text": "", "x": 380, "y": truth["height"] - 50}
    button |= {"width": 40, "height": 40}
    less = {"sentence": two, "direction": "less", "old_value": "8px", "new_value": "0px"}
    truth |= {"edits": [button | {"sentence": one}, button | less]}
    assert [rules.judge(truth, f"{one}\n{second}").found for second in (two, wrong)] == [(True, True), (True, False)]


def test_a_change_that_shrinking_hides_has_no_distance_at_half():
    before = np.full((40, 40), 0xFFFFFFFF, np.uint32)
    before[:, ::2] = 0xFF000000
    box, shifted, block = Box(0, 0, 40, 40), np.roll(before, 1, axis=1), np.full_like(before, 0xFF000000)
    assert compare(before, shifted, box).delta_e > 90
    assert distance_at_half(before, shifted, box) == 0 < distance_at_half(before, block, box)


def test_the_prompt_lists_no_property_of_a_form_that_the_tier_leaves_out():
    prompt = prompt_text(uidiff.check("spot-hard").spec, "structured", {"width": 1, "height": 1})
    assert "background-color" in prompt and "border-color" in prompt
    assert "text-color" not in prompt and "border-width" not in prompt


def test_a_move_is_called_position_whichever_operator_made_it():
    assert "transform" not in prompt_text(uidiff.check("spot-hard").spec, "structured", {"width": 1, "height": 1})
    edit = {"operator": "block_down", "property": "transform", "form": "down", "direction": "less"}
    assert right_readings(edit) == [("position", "up"), ("transform", "less")]


def test_an_edit_of_wording_cannot_be_both_asked_for_and_ignored():
    with pytest.raises(uidiff.InputError, match="changes wording"):
        uidiff.check("diffspot", overrides=["ignore.text=0.5"])


def test_a_move_is_measured_against_the_nearest_edge_that_runs_the_same_way(worker):
    box = "<div style='position: absolute; left: {}px; top: {}px; width: 100px; height: 40px; background: #111'></div>"
    view, first = View(Viewport(800, 400)), ":root > body > div:nth-child(1)"
    with worker.renderer.chromium.deadline(30):
        editor = Editor(worker.renderer.show(document(box.format(100, 100) + box.format(130, 180)), view), view)
        editor.survey([], [])
        edits = [Edit(first, "transform", "inline", {"value": f"translate{axis}(3px)"}) for axis in "XY"]
        assert [editor.try_edits([edit])[0].facts["edit.gap"] for edit in edits] == [50, 40]
