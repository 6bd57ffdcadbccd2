"""A strong vision model's replies to real requests. `other` is what the judge without a model gave the same answer."""

import json
from pathlib import Path
from statistics import fmean

import pytest

from uidiff.core.paths import shipped
from uidiff.evaluate.agents.builtin.tools import actions_in
from uidiff.evaluate.measured.similarity import DIMENSIONS
from uidiff.evaluate.steps import agent
from uidiff.models.replies import json_objects, split_reasoning
from uidiff.tracks.rebuild import score as rebuild
from uidiff.tracks.reference.item import CAPS, Case, Frame, Keypoint, Task
from uidiff.tracks.reference.score import visual_judge as reference
from uidiff.tracks.site.score import scorer as site
from uidiff.tracks.spot.score import scorer as spot

ROWS = list(map(json.loads, (Path(__file__).parents[1] / "fixtures/model-replies.jsonl").read_bytes().splitlines()))


def rows_of(judge):
    return [row for row in ROWS if row["judge"] == judge]


def verdict_in(reply):
    return json_objects(split_reasoning(reply)[0])[-1]


def names(row):
    return [str(number + 1) for number in range(len(row["other"]))]


def spot_grades(row):
    finding = spot._finding(row["reply"], row["changes"], "")
    return [all(finding.found) and not finding.invented]


def case_grades(row):
    case = agent.Case("", (), ())
    note, steps = agent._read(case, verdict_in(row["before"]), may_act=True)
    assert note and steps
    return [agent._read(case, verdict_in(row["reply"]), may_act=True).passed]


def keypoint_grades(row):
    for name, depth in row["depths"].items():
        asked = Keypoint(name, "", depth) if depth else Case("", 0, "", "")
        yield reference._read_grade(verdict_in(row["reply"])["grades"], name, asked).value / CAPS.get(depth, 1)


GRADES = {
    "spot": spot_grades,
    "region": lambda row: [fmean(rebuild._read(verdict_in(row["reply"]), DIMENSIONS)[0].values())],
    "outside": lambda row: rebuild._read(verdict_in(row["reply"]), names(row))[0].values(),
    "prototype": lambda row: [each.score for each in site._parse_grades(names(row), verdict_in(row["reply"]))],
    "case": case_grades,
    "keypoint": keypoint_grades,
}


@pytest.mark.parametrize("judge", GRADES)
def test_every_reply_is_read_and_agrees_as_the_manual_says(judge):
    pairs = [pair for row in rows_of(judge) for pair in zip(GRADES[judge](row), row["other"], strict=True)]
    agreement = 100 - 100 * fmean(abs(model - other) for model, other in pairs)
    manual = (shipped("docs") / "scoring.md").read_text().splitlines()
    assert any(f"| {len(pairs)} " in line and line.endswith(f"| {agreement:.0f} |") for line in manual)


def test_every_planned_scenario_is_valid():
    plans = [plan for row in rows_of("plan") for plan in verdict_in(row["reply"])["scenarios"].values()]
    assert sum(bool(reference._steps(plan)) for plan in plans) == 11


def test_a_request_holds_only_the_references_that_are_asked_about():
    task = Task("", [], [Frame(label, label, "top") for label in "AB"], [], [])
    judge = reference.VisualJudge(None, task, {"A": b"a", "B": b"b"}, "", "")
    for aspect, label, images in (("layout", "B", [b"b"]), ("layout", None, [b"a", b"b"]), (None, None, [])):
        assert judge._references({"k1": Keypoint(1, "", "existence", aspect, reference=label)})[1::2] == images


def test_the_built_in_agent_finds_each_action_and_none_in_the_pages_that_are_written():
    rows = rows_of("agent")
    found = [actions_in(split_reasoning(row["reply"])[0]) for row in rows]
    assert [[each.name for each in actions] for actions in found] == [row["actions"] for row in rows]
    assert sum(len(each.replacements) for actions in found for each in actions if each.name == "edit") == 8
