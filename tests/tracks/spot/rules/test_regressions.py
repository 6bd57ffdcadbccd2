"""Replies about missing, swapped or broken elements and the like, and about what moved as a result."""

from pathlib import Path

import pytest
import yaml

from uidiff.tracks.spot.rules import judge

PAIRS = yaml.safe_load(Path(__file__).with_name("regressions.yaml").read_text(encoding="utf-8"))
SIDES = ("x", "y", "width", "height")


def truth_for(pair):
    edit = pair["edit"] | dict(zip(SIDES, pair["edit"]["box"], strict=True))
    edit |= {f"moved_{side}": value for side, value in zip(SIDES, edit.get("moved", ()), strict=False)}
    return {"id": "pair", "language": pair.get("language", "en"), "width": 1280, "height": 800, "edits": [edit]}


def outcome(truth, answer):
    finding = judge(truth, answer)
    return finding.readable, finding.right, finding.invented


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair["edit"].get("effect"))
def test_the_cause_must_be_found_and_the_shift_is_no_invention(pair):
    truth, right = truth_for(pair), [pair["edit"]["sentence"], *pair["right"]]
    assert [answer for answer in right if outcome(truth, answer) != (True, True, 0)] == []
    assert [answer for answer in pair.get("wrong", ()) if judge(truth, answer).right] == []
    assert [answer for answer in pair.get("shift", ()) if outcome(truth, answer) != (True, False, 0)] == []


def test_a_shift_is_invented_where_nothing_moved():
    pair = {"edit": PAIRS[0]["edit"] | {"moved": ()}}
    assert outcome(truth_for(pair), 'The "Pricing" link is gone. The "Docs" link moved left.') == (True, True, 1)


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair["edit"].get("effect"))
def test_each_sentence_is_wrong_for_an_unchanged_pair(pair):
    assert not judge(truth_for(pair) | {"edits": []}, pair["edit"]["sentence"]).right
