"""The rules agree with the labels of the answers that they were tuned on."""

from pathlib import Path

import pytest
import yaml

from uidiff.tracks.spot.rules import judge

COLUMNS = "operator property form old_value new_value direction target_text target_kind sentence"
PAIRS = yaml.safe_load(Path(__file__).with_name("answers.yaml").read_text(encoding="utf-8"))
OWN_OPERATORS = yaml.safe_load(Path(__file__).with_name("own_operators.yaml").read_text(encoding="utf-8"))


def truth_for(pair):
    edits = []
    if edit := pair["edit"]:
        box = dict(zip(("x", "y", "width", "height"), edit["box"], strict=True))
        edits.append({name: edit.get(name) for name in COLUMNS.split()} | box)
    return {"id": "pair", "language": pair.get("language", "en"), "width": 1280, "height": 800, "edits": edits}


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair["edit"]["operator"] if pair["edit"] else "unchanged")
def test_answers_are_judged_as_labelled(pair):
    truth = truth_for(pair)
    assert [answer for answer in pair["right"] if not judge(truth, answer).right] == []
    assert [answer for answer in pair["wrong"] if judge(truth, answer).right] == []


@pytest.mark.parametrize("pair", [pair for pair in PAIRS if pair["edit"]], ids=lambda pair: pair["edit"]["operator"])
def test_an_edits_own_sentence_is_right_and_invents_nothing(pair):
    finding = judge(truth_for(pair), pair["edit"]["sentence"])
    assert (finding.found, finding.invented) == ((True,), 0)


@pytest.mark.parametrize("operator", OWN_OPERATORS, ids=lambda operator: operator["edit"][-1])
def test_a_specs_own_operator_is_scored_in_any_wording(operator):
    *values, says = operator["edit"]
    edit = dict(zip(("property", "old_value", "new_value", "direction"), values, strict=True))
    edit |= {"operator": "mine", "target_text": "Sign in", "target_kind": "button", "box": [1100, 20, 90, 40]}
    truth = truth_for({"edit": edit | {"sentence": (sentence := f"The 'Sign in' button at the top right {says}.")}})

    def is_right(predicate):
        return judge(truth, f'The "Sign in" button {predicate}.').right

    assert judge(truth, sentence).right
    assert not judge(truth, sentence.replace("Sign in", "Pricing")).right
    assert [each for each in (says, *operator["right"]) if not is_right(each)] == []
    assert [each for each in operator["wrong"] if is_right(each)] == []
