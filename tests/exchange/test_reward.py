import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import uidiff
from chat_server import ChatServer, failure
from scoring_kit import baseline_reply
from uidiff.tracks.spot.reward import reward

BOLDER = {"operator": "font_weight", "property": "font-weight", "direction": "more"}
EDIT = BOLDER | {"x": 100, "y": 100, "width": 200, "height": 40}
RIGHT = {"property": "font-weight", "direction": "more", "box": [100, 100, 300, 140]}
ELSEWHERE = RIGHT | {"box": [700, 500, 900, 540]}


def truth(*edits):
    return json.dumps({"id": "a", "language": "en", "width": 1280, "height": 800, "edits": edits})


def answer(*changes):
    return json.dumps({"changes": changes})


@pytest.mark.parametrize(
    ("pair", "text", "paid"),
    [
        (truth(EDIT), answer(RIGHT), 1),
        (truth(EDIT), f"<think>{answer(ELSEWHERE)}</think>```json\n{answer(RIGHT)}\n```", 1),
        (truth(EDIT, EDIT | {"x": 700, "y": 500}), answer(RIGHT), 0.5),
        (truth(), answer(), 1),
        (truth(EDIT), answer(), 0),
        (truth(), answer(RIGHT), 0),
        (truth(), "", 0),
        (truth(EDIT), f"<think>{answer(RIGHT)}", 0),
        (truth(EDIT), answer(RIGHT | {"direction": "less"}), 0),
        (truth(EDIT), answer(RIGHT | {"box": [0, 0, 1280, 800]}), 0),
        (truth(EDIT | {"x": 0, "y": 0, "width": 1280, "height": 400}), answer(RIGHT | {"box": [0, 0, 1280, 800]}), 0),
        (truth(BOLDER), answer(RIGHT | {"box": [0, 0, 1280, 800]}), 0),
        (truth(EDIT), answer(RIGHT, ELSEWHERE), 0),
        (truth(EDIT), answer(RIGHT, RIGHT | {"property": "opacity"}), 0),
        ("not JSON", answer(RIGHT), 0),
        (None, None, 0),
    ],
)
def test_only_a_committed_right_answer_is_paid(pair, text, paid):
    assert reward(pair, text) == paid


def test_a_scorer_reads_either_mode_from_threads_and_raises_when_its_judge_fails(small_build):
    items = list(small_build.rows("items"))
    answers = [(each["id"], baseline_reply(small_build, each["id"], "oracle")) for each in items]
    changed = next(each for each in items if each["task_type"] != "no_diff")
    with uidiff.Scorer(small_build) as scorer, ThreadPoolExecutor(4) as threads:
        assert [each.reward for each in threads.map(scorer.score, *zip(*answers, strict=True))] == [1] * len(items)
        assert scorer.score(changed["id"], changed["description"]).reward == 1
    with uidiff.Scorer(small_build, mode="structured") as scorer:
        assert scorer.score(changed["id"], changed["description"]).failure == "unreadable"
    with (
        ChatServer(lambda request: failure(400, "Refused.")) as server,
        uidiff.Scorer(small_build, judge="model", judge_base_url=server.url) as scorer,
        pytest.raises(uidiff.MachineError, match="not to blame"),
    ):
        scorer.score(changed["id"], "It is bolder.")


def test_a_scorer_holds_replies_to_the_mode_that_their_spec_asks_for(small_build, tmp_path):
    copy = shutil.copytree(small_build.path, tmp_path / "build")
    manifest = json.loads((copy / "manifest.json").read_bytes())
    manifest["spec"]["scoring"] = {"mode": "structured"}
    (copy / "manifest.json").write_text(json.dumps(manifest))
    changed = next(each for each in small_build.rows("items") if each["task_type"] != "no_diff")
    with uidiff.Scorer(copy) as scorer:
        assert scorer.score(changed["id"], changed["description"]).failure == "unreadable"


def test_answers_that_close_overtakes_raise_and_are_not_cancelled(small_build):
    id = next(small_build.rows("items"))["id"]
    with uidiff.Scorer(small_build) as scorer:
        futures = [scorer.submit(id, "No differences.") for _ in range(500)]
    assert {str(each.exception())[:21] for each in futures} - {"None"} == {"This Scorer is closed"}


@given(st.text() | st.binary() | st.lists(st.integers()))
def test_noise_earns_nothing(noise):
    assert reward(truth(EDIT), noise) == 0
