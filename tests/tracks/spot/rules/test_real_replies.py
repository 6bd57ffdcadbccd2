"""A vision model's own replies, and wrong ones made from them."""

import json
from itertools import permutations
from pathlib import Path

import pytest
import yaml
from more_itertools import map_reduce

from uidiff.tracks.spot.rules import judge

FIXTURE = Path(__file__).parents[3] / "fixtures" / "rules-tuned.jsonl"
REPLIES = [json.loads(line) for line in FIXTURE.read_text(encoding="utf-8").splitlines()]
TRUTHS = {reply["truth"]["id"]: reply["truth"] for reply in REPLIES}
FOUND = [reply for reply in REPLIES if reply["right"] and reply["truth"]["edits"]]
PARAPHRASES = yaml.safe_load(Path(__file__).with_name("paraphrases.yaml").read_text(encoding="utf-8"))


def test_real_replies_are_judged_as_labelled():
    assert [each["answer"] for each in REPLIES if judge(each["truth"], each["answer"]).right != each["right"]] == []


@pytest.mark.parametrize("id", PARAPHRASES)
def test_paraphrases_are_accepted_and_near_misses_are_not(id):
    assert [answer for answer in PARAPHRASES[id]["right"] if not judge(TRUTHS[id], answer).right] == []
    assert [answer for answer in PARAPHRASES[id]["wrong"] if judge(TRUTHS[id], answer).right] == []


def test_a_reply_is_seldom_right_for_another_pair_with_the_same_change():
    def change(reply):
        return tuple(reply["truth"]["edits"][0][name] for name in ("property", "direction"))

    crossed = [pair for alike in map_reduce(FOUND, change).values() for pair in permutations(alike, 2)][::5]
    assert sum(judge(one["truth"], other["answer"]).right for one, other in crossed) < len(crossed) / 100


@pytest.mark.parametrize(
    "template", ['The text "Quarterly zeppelin permits" {}.', 'The "Quarterly zeppelin permits" {kind} {}.']
)
def test_text_that_is_not_on_the_page_is_rejected_in_every_language(template):
    wordings = {"font_weight more": "looks heavier", "font_weight less": "looks thinner", "font_size less": "shrank"}
    changes = {id: "{operator} {direction}".format(**edit) for id, truth in TRUTHS.items() for edit in truth["edits"]}
    truths = [TRUTHS[id] for id, change in changes.items() if change in wordings]
    assert len({truth["language"] for truth in truths}) == 9
    for truth in truths:
        (edit,) = truth["edits"]
        assert not judge(truth, template.format(wordings[changes[truth["id"]]], kind=edit["target_kind"])).right


def test_a_stroke_of_text_is_its_weight_and_opposite_guesses_find_nothing():
    for truth in TRUTHS.values():
        for edit in (edit for edit in truth["edits"] if edit["operator"] in ("font_weight", "font_size")):
            text = f'The text "{edit["target_text"]}"'
            is_thinner = (edit["operator"], edit["direction"]) == ("font_weight", "less")
            assert judge(truth, f"{text} is set in a thinner stroke now.").right == is_thinner
            assert not judge(truth, f"{text} is thinner, heavier, shrunk, bigger, fainter, more solid.").right
