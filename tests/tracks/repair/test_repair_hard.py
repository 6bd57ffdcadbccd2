"""One turn of `repair-hard` on a small page, with a defect of each operator, from spec to verdicts."""

import shutil
from math import inf
from pathlib import Path

import pytest

import uidiff
from uidiff.evaluate.agents.contracts import INDEPENDENT
from uidiff.evaluate.scoring import JudgeConfig, ScoreContext, Submission
from uidiff.evaluate.tasks import TaskOptions
from uidiff.pixels.image import decode, pixel_digest
from uidiff.store.records import records
from uidiff.tracks.repair import RepairTrack
from uidiff.tracks.repair.criteria import Appearance
from uidiff.tracks.repair.readings import Reading, harm
from uidiff.tracks.repair.spec import Tolerance
from uidiff.tracks.repair.verify import RepairVerifier
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.page import RenderConfig, opened

SMALL = (
    "defects=10",
    "restyled=9",
    "quota={tasks: 1, even_domains: false}",
    "viewports=[800x450]",
    "clustering=0",
)


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    pages = tmp_path_factory.mktemp("pages")
    shutil.copy(Path(__file__).with_name("shop.html"), pages)
    return uidiff.compile("repair-hard", overrides=SMALL, pages=pages, out=tmp_path_factory.mktemp("hard") / "build")


@pytest.fixture
def turn(build):
    return Turn(build.blobs, next(records(build)), 1)


def test_every_cause_is_in_the_stylesheet_and_leaves_the_markup_alone(build, turn):
    rows = [defect.row for defect in turn.defects]
    assert {row["mechanism"] for row in rows} == {"rule", "variable", "override", "breakpoint"}
    assert {"repair.stacking", "repair.overflow", "repair.container"} <= {row["operator"] for row in rows}
    assert [name for name, content in turn.start.files.items() if content != turn.target.files[name]] == ["styles.css"]
    assert build.sql("SELECT told, show_target, defects FROM items").fetchall() == [("nothing", True, 10)]


@pytest.mark.parametrize(("told", "has_sentences"), [("nothing", False), ("boxes", False), ("sentences", True)])
def test_the_brief_tells_only_what_the_spec_allows(build, turn, told, has_sentences):
    turn.record.item["told"] = told
    task = RepairTrack().tasks(build, TaskOptions()).from_start(turn)
    assert [defect.row["sentence"] in task.brief for defect in turn.defects] == [has_sentences] * 10
    assert ("Red boxes" in task.brief) == bool(turn.boxed) == (told != "nothing")
    assert sorted(task.pictures) == ["screenshot-390.png", "screenshot.png", "target-390.png", "target.png"]
    assert pixel_digest(decode(task.files["screenshot.png"])) == turn.start.rendered.digest
    mock_up, target = decode(task.files["target.png"]), turn.target.rendered.pixels
    assert "placeholder words" in task.brief
    assert 0 < (mock_up != target).mean() < 0.1


def test_verify_passes_the_turn_and_finds_a_defect_that_changes_nothing(worker, build, turn):
    verifier = RepairVerifier(RepairTrack().spec_of(build))
    assert verifier.turn_problems(worker, turn) == []
    row = turn.defects[0].row
    row["details"] = row["details"].replace('"changes": [', '"changes": [], "unused": [')
    assert "defect 1 is misjudged with 10 of the defects in the page" in verifier.turn_problems(worker, turn)


def test_any_code_with_the_right_pixels_is_right_and_a_defect_left_at_one_width_costs_in_both(worker, build, turn):
    scorer = RepairTrack().scorer(build, JudgeConfig("measured", {"mode": INDEPENDENT}))

    def scored(css):
        answer = Submission(held={**turn.target.files, "styles.css": css})
        return list(scorer.score(turn.record, [answer], ScoreContext(None, worker)))

    wrong, right = (state.files["styles.css"] for state in (turn.start, turn.target))
    assert {each.score for each in scored(b"@layer { %s } * { all: revert } %s" % (wrong, right))} == {1}
    whole, *defects = scored(b"@media (width > 500px) { %s } @media (width <= 500px) { %s }" % (right, wrong))
    is_narrow = [defect.row["mechanism"] == "breakpoint" for defect in turn.defects]
    assert [each.score == 0 for each in defects] == is_narrow
    assert whole.facts["floor"] < whole.score
    assert whole.facts["total_800"] == pytest.approx(0.8 * 0.5 ** sum(is_narrow) + 0.2)
    whole, *defects = scored(right + b".foot span { -webkit-text-fill-color: #c00 }")
    assert whole.facts["harm"] == 1
    assert "Harm: the text at" in whole.reason
    assert whole.facts["inside"] <= 0.5


def test_defects_undo_changes_that_the_target_has(build, turn):
    """So the start has the author's value there, and the odd one is right."""
    own = Path(__file__).with_name("shop.html").read_text()
    lengths = [each.row for each in turn.defects if each.row["property"] == "gap" or "margin" in each.row["property"]]
    assert any(f"{row['property']}: {row['new_value']}" in own for row in lengths)
    assert b"{ }" not in turn.start.files["styles.css"]


def test_a_reading_may_be_out_by_a_share_of_its_defect():
    tolerance = Tolerance(share=0.35)
    slacks = [Reading("text gap", 1, 0, 8).allowing(px / 0.75, tolerance).slack for px in (2, 4, 12, inf)]
    assert [round(0.75 * each, 1) for each in slacks] == [0.8, 1.4, 4.2, 0.8]


def test_padding_in_place_of_a_margin_is_harm_only_where_it_shows(worker):
    def harms(paint):
        seen, config = [], RenderConfig(uidiff.Viewport(320, 200), None, None)
        for space in ("margin", "padding"):
            page = f'<p style="{paint}; margin: 0; {space}-bottom: 30px">High water</p><p style="margin: 0">Low water'
            with opened(worker, {"index.html": page.encode()}, config) as visit:
                seen.append(Appearance.of(visit, with_details=True))
        return list(harm(seen[0], *seen, Tolerance()))

    assert harms("border-top: 2px solid") == []
    assert harms("border-top: 2px solid; background: #cde") == ["layout"]


@pytest.mark.long
def test_the_untouched_page_is_at_its_floor_in_every_turn_of_a_chain(worker, tmp_path):
    shutil.copy(Path(__file__).with_name("shop.html"), tmp_path)
    overrides = (*SMALL, "turns=2", "defects=4", "restyled=0")
    build = uidiff.compile("repair-hard", overrides=overrides, pages=tmp_path, out=tmp_path / "build")
    scorer, record = RepairTrack().scorer(build, JudgeConfig("measured", {"mode": "chained"})), next(records(build))
    untouched = [Submission(turn, held=Turn(build.blobs, record, 1).start.files) for turn in (1, 2)]
    turns = [each for each in scorer.score(record, untouched, ScoreContext(None, worker)) if "floor" in each.facts]
    assert [each.facts["harm"] > 0 for each in turns] == [False, True]
    assert [each.score for each in turns] == pytest.approx([each.facts["floor"] for each in turns])
