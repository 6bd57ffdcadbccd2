"""What the judge counts, what it refuses to read, and how it treats a real build."""

import random
import sys
from itertools import permutations

import pytest

from uidiff.store.records import records
from uidiff.tracks.spot.rules import judge
from uidiff.tracks.spot.rules.vocabulary import lexicon, signed, table
from uidiff.tracks.spot.truth import truth_of

BOLDER = {
    "operator": "font_weight",
    "property": "font-weight",
    "direction": "more",
    "target_text": "Sign in",
    "target_kind": "button",
    "sentence": "The 'Sign in' button at the top right has bolder lettering.",
} | {"x": 1120, "y": 16, "width": 90, "height": 40}
REWORDED = {
    "operator": "text",
    "property": "text",
    "old_value": "Kids' club opens",
    "new_value": "Kids' club shuts",
    "target_text": "Kids' club opens",
    "target_kind": "heading",
    "sentence": "The 'Kids' club opens' heading at the bottom left has 'shuts' in place of 'opens'.",
} | {"x": 40, "y": 600, "width": 300, "height": 40}


def pair(*edits):
    return {"id": "pair", "language": "en", "width": 1280, "height": 800, "edits": list(edits)}


@pytest.mark.parametrize(
    ("answer", "found", "invented"),
    [
        (f"{BOLDER['sentence']} {REWORDED['sentence']}", (True, True), 0),
        ('- "Sign in" is bolder, so the button is wider\n- The footer is darker', (True, False), 1),
        ('- "Sign in" is thinner\n- The heading now ends in "shuts" instead of "opens"', (False, True), 1),
        ('- "Sign in" is bolder\n\nIn summary, "Sign in" has heavier text.', (True, False), 0),
        ("The logo is larger. The footer has moved up. The hero image is gone.", (False, False), 3),
        ("No differences.", (False, False), 0),
    ],
)
def test_each_edit_is_looked_for_and_the_other_claims_are_invented(answer, found, invented):
    finding = judge(pair(BOLDER, REWORDED), answer)
    assert (finding.found, finding.invented, finding.readable) == (found, invented, True)


@pytest.mark.parametrize(
    "answer",
    [
        "\n".join(
            f'- The "Sign in" button {each}'
            for each in ("is bolder", "is rounder", "moved", "has a shadow", "has wider tracking")
        ),
        "\n".join(
            f'- The "{name}" button is bolder'
            for name in ("Sign in", "One", "Two", "Three", "Four", "Five", "Six", "Seven")
        ),
        'The "Sign in" button is bolder, or larger, or darker.',
        '- "Sign in" is bolder\n- The logo moved\n- "Sign in" is thinner',
    ],
)
def test_guessing_finds_nothing(answer):
    assert judge(pair(BOLDER), answer).found == (False,)


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "...",
        "Il pulsante è più scuro.",
        "I cannot see the images.",
        "<think>They are identical, unless",
        "A bakery.",
    ],
)
def test_what_cannot_be_read_is_not_taken_for_no_change(answer):
    finding = judge(pair(), answer)
    assert not finding.readable
    assert not finding.right


def test_a_builds_sentences_are_right_for_their_own_pair_alone(small_build):
    truths = [truth for truth in map(truth_of, records(small_build)) if truth["edits"]]
    findings = [judge(truth, truth["edits"][0]["sentence"]) for truth in truths]
    assert {(finding.found, finding.invented) for finding in findings} == {((True,), 0)}
    crossed = [judge(truth, other["edits"][0]["sentence"]).right for truth, other in permutations(truths, 2)]
    assert sum(crossed) <= len(crossed) / 100


def test_any_jumble_of_known_words_and_marks_is_judged():
    rng = random.Random(0)
    words = sorted(" ".join(phrase) for phrase in lexicon().phrases)
    marks = [
        *"\"'“”|:;,.()[]{}#*→\n\ud800",
        "\n  - ",
        "''",
        '" "',
        "'Sign in'",
        "Kids' club opens",
        "0",
        "12px",
        "#fff",
    ]
    marks += ["from", "to", "than", "before", "after", "not", "is", "left", "moved"]
    for _ in range(600):
        answer = " ".join(rng.choice(rng.choice((words, marks))) for _ in range(rng.randrange(30)))
        assert len(judge(pair(BOLDER, REWORDED), answer).found) == 2


def calls_to_judge(answer):
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        judge(pair(BOLDER), answer)
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.parametrize("piece", ["Sign in moved left ", "no bold, ", '- "Sign in" was thin\n', "from 1 to 2. "])
def test_work_grows_in_step_with_the_answer(piece):
    judge(pair(BOLDER), piece)
    assert calls_to_judge(piece * 240) < 4.5 * calls_to_judge(piece * 60)


def test_the_tables_name_only_scales_and_aspects_that_exist():
    scales, effects = table("meanings")["scales"], table("effects")
    senses = {sense for each in lexicon().phrases.values() for sense in each}
    assert {sense.name for sense in senses if sense.tag in ("degree", "state")} <= scales.keys()
    claimable = {aspect for rules in scales.values() for listed in rules.values() for aspect in signed(listed)}
    claimable |= {f"space_{side}" for side in ("left", "right", "top", "bottom")}
    lists = [*effects["properties"].values(), *effects["operators"].values(), *effects["aspects"]]
    lists += [listed for effect in effects["aspects"].values() for listed in effect.values()]
    assert {aspect for listed in lists for aspect in signed(listed)} <= claimable
