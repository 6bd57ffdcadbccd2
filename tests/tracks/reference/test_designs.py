"""Tasks whose references are generated designs, and how their fine traits are read."""

import runpy
from pathlib import Path
from random import Random

import pytest

import uidiff
from uidiff.core.errors import InputError
from uidiff.evaluate.steps.driver import take_control
from uidiff.store.records import records
from uidiff.tracks.reference.checks.page import DESKTOP
from uidiff.tracks.reference.generate.details import DetailWriter
from uidiff.tracks.reference.generate.kinds import sample_kind
from uidiff.tracks.reference.generate.request import text_file
from uidiff.tracks.reference.item import ASPECTS, Task
from uidiff.tracks.reference.traits.catalogue import Condition, Details
from uidiff.tracks.reference.traits.scales import grade_details
from uidiff.tracks.reference.traits.tour import Tour
from uidiff.tracks.reference.verify import traits_of

TESTS = Path(__file__).parents[2]
SMALL = [
    "kinds=[board]",
    "quota.per_cell=1",
    "references.counts=[0, 1]",
    "behaviour={features: 1, walks: 1, length: 3}",
]
TEXTS = {"brand": "Sundial", "link0": "Overview", "link1": "What we offer", "headline": "Book a seat"}
TEXTS |= {"eyebrow": "New this season", "primary": "Get started", "secondary": "Look around"}
TEXTS |= {"card0_title": "First visit", "card0_text": "One", "card1_title": "Monthly circle", "card1_text": "Two"}
TEXTS |= {"question0": "Why?", "question1": "When?", "question2": "Where?"}
TEXTS |= {"answer0": "Because", "answer1": "Today", "answer2": "Here"}
TEXTS |= {"label": "Your email address", "submit": "Keep me posted", "error": "Incomplete"}
SHOWN = {"headline_face": "Outfit", "headline_tracking": -0.03, "card_text_face": "Bitter", "menu_case": "capitals"}
SHOWN |= {"current_mark": "underlined", "button_fill": "#2050c0", "button_radius": 24, "button_padding": 30}
SHOWN |= {"card_border": 2, "card_shadow": "soft", "card_stripe": "top", "card_side_gap": 28, "column_gap": 24}
SHOWN |= {"content_width": 1200, "phone_card_columns": 1, "phone_menu_state": "folded", "header_scrolling": "stays"}
SHOWN |= {"button_hover_lift": 6, "button_hover_shade": "darker", "questions_opening": "one"}
SHOWN |= {"field_sides": "bottom", "field_border": 2, "field_height": 50, "focus_look": "ring", "focus_reach": 5}
SHOWN |= {"error_timing": "leaving", "error_place": "below", "eyebrow_part": None, "secondary_part": None}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return uidiff.compile("reference-hard", overrides=SMALL, out=tmp_path_factory.mktemp("designs") / "build")


def share(keypoints, readings):
    return sum(grade_details(Details(**each.measure), readings, 3)[0] for each in keypoints) / (3 * len(keypoints))


def test_traits_are_read_however_a_page_is_built_and_hidden_text_has_none(worker):
    page = (TESTS / "fixtures" / "reference" / "by_hand.html").read_bytes()
    with worker.live.visit({"index.html": page}, DESKTOP, seconds=120) as visit:
        take_control(visit)
        visit.open()
        readings = {trait: reading for trait, reading, _ in Tour(visit, TEXTS).observations()}
    assert {trait: readings.get(trait) for trait in SHOWN} == SHOWN


def test_each_aspect_is_met_by_its_reference_alone_which_the_request_only_describes(build):
    (record,) = records(build)
    task, traits = Task.of(record), traits_of(record)
    assert (len(task.keypoints), uidiff.audit(build)["attribution"].status) == (40, "passed")
    assert build.sql("SELECT named_by, hints, tolerance FROM items").fetchall() == [("description", "none", 1)]
    for reference in task.references:
        assert reference.handle in task.request
        assert f"reference {reference.label}" not in task.request
        for aspect in reference.owns:
            group = [each for each in task.keypoints if each.aspect == aspect]
            assert [share(group, each) == 1 for each in traits.values()] == [each == reference.label for each in traits]


def test_easier_settings_say_more_and_allow_more(build):
    (record,) = records(build)
    references, spec = list(traits_of(record).values()), uidiff.check("refcraft").spec
    owners, texts = dict.fromkeys(ASPECTS, 0), Task.of(record).keypoints[2].measure["texts"]
    strict, loose = (DetailWriter(references, owners, texts, each) for each in (1, 1.5))
    larger = references[0] | {"headline_size": references[0]["headline_size"] * 1.05}
    shares = [share([each for each in writer.keypoints() if each.aspect], larger) for writer in (strict, loose)]
    assert shares[0] < shares[1] == 1
    sample, size = sample_kind(spec, "basket", "en", "Sundial", Random(0)), references[0]["headline_size"]
    requests = [strict.request(sample, "AB", hints, Random(0)) for hints in ("none", "traits", "values")]
    assert [("headline size" in each, f"headline size {size}" in each) for each in requests] == [
        (False, False), (True, False), (True, True)
    ]  # fmt: skip
    checked = [each for aspect in text_file("designs")["aspects"].values() for each in aspect["keypoints"].values()]
    assert {each.rpartition("_")[2] for each in " ".join(checked).split() if each not in references[0]} <= {
        "leading", "dimming", "ratio"
    }  # fmt: skip


def test_a_keypoint_is_partly_right_only_with_one_miss_among_several():
    def grade(asked, wrong):
        details = Details(details=[Condition(trait=str(n), most=1) for n in range(asked)])
        return grade_details(details, {str(n): 2 * (n < wrong) for n in range(asked)}, 3)[0]

    assert [grade(3, 0), grade(3, 1), grade(3, 2), grade(2, 1)] == [3, 1, 0, 0]


@pytest.mark.parametrize(
    ("setting", "says"), [("languages=[zh]", "English only"), ("corpus.sources=[{folder: .}]", "designs: null")]
)
def test_designs_refuse_what_they_cannot_use(setting, says):
    with pytest.raises(InputError, match=says):
        uidiff.check("reference-hard", overrides=[setting])


@pytest.mark.long
def test_it_verifies_repeats_and_tells_a_near_miss(build, worker, tmp_path):
    assert uidiff.verify(build).problems == []
    assert uidiff.compile("reference-hard", overrides=SMALL, out=tmp_path / "build", cache=False).hash == build.hash
    trial = runpy.run_path(str(TESTS.parent / "scripts" / "trial_references.py"))["trial"]
    _, following, core, dead = trial(worker, None, next(records(build)), [])
    assert (following < 1, core, dead) == (True, 1, 0)
