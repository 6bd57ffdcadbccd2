"""The published layout and its results tree. No browser is needed."""

import json

import pytest
from PIL import Image

import uidiff
from uidiff.core.errors import InputError
from uidiff.store.records import records
from uidiff.tracks.site.workflows import workflows_of

CASES = [
    {"objective": "Open the catalogue", "actions": ["Click Seeds"], "validations": []},
    {"objective": "Add a packet", "actions": ["Click Add beside Radish"], "validations": ["The basket badge reads 1"]},
]
CAPTURES = {"home": {"idx": 0, "fullpage": True}, "basket": {"idx": 2, "fullpage": False}}
WORKFLOW = {"resolution": {"width": 1920, "height": 1080}, "prototype": CAPTURES, "content": CASES}
RESULT, GRADES = "test_results/workflow_0/test_case_1/result.json", "test_results/prototypes/home_scores.json"


def write(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))


def project(root, level, name, workflows, prototypes=("home", "basket")):
    folder = root / "datasets" / level / name
    write(folder / "workflow.json", workflows)
    write(folder / ("prd.md" if level == "website" else "prompt.txt"), "A seed shop.")
    (folder / "prototypes").mkdir()
    for each in prototypes:
        Image.new("RGB", (40, 30), "green").save(folder / "prototypes" / f"{each}.jpg")


def results(root, level="frontend", name="seeds", model="m1", changes=None):
    grades = [{"name": "masthead", "score": 1, "reason": "Same"}, {"name": "seed grid", "score": 0.5, "reason": "Gaps"}]
    files = {"evaluation_result.json": {"status": "success"}, RESULT: {"result": "Pass"}, GRADES: grades}
    for path, value in (files | (changes or {})).items():
        write(root / "results" / level / "codex" / model / name / path, value)
    return root / "results"


def imported(root, warn=lambda _: None):
    return uidiff.import_set("vision2web", root, out=root / "build", warn=warn)


@pytest.fixture(scope="module")
def seeds(tmp_path_factory):
    project(root := tmp_path_factory.mktemp("seeds"), "frontend", "seeds", [WORKFLOW])
    return imported(root)


def test_the_worked_example(seeds, tmp_path):
    score = uidiff.score(seeds, results(tmp_path)).as_dict()
    assert (score["visual"], score["functional"], score["frontend"]) == (37.5, 100, 68.75)
    assert (round(score["score"], 1), score["deployed"], score["judge"], score["n"]) == (68.8, 100, "recorded", 3)
    assert any("no webpage or website tasks" in note for note in score["notes"])


@pytest.mark.parametrize(
    ("changes", "visual", "functional", "judge_failed"),
    [
        ({RESULT: {"result": "PASS"}}, 37.5, 100, 0),
        ({RESULT: {"result": "Pass", "reasoning": ["a", 1]}}, 37.5, 100, 0),
        ({RESULT: {"result": "Blocked"}}, 37.5, 0, 0),
        ({RESULT: {"result": "Not Pass"}}, 37.5, 0, 1),
        ({RESULT: {"result": None}}, 37.5, 0, 1),
        ({GRADES: [{"score": 7}]}, 0, 100, 1),
        ({GRADES: [{"score": "high"}]}, 0, 100, 1),
        ({GRADES: [{"score": 1}, {"score": None}]}, 0, 100, 1),
        ({GRADES: []}, 0, 100, 1),
        ({GRADES: [{"score": "0.5"}, {"name": "no score"}]}, 25, 100, 0),
        ({"evaluation_result.json": {"status": "error"}}, 0, 0, 0),
    ],
)
def test_a_bad_file_costs_only_its_own_unit(seeds, tmp_path, changes, visual, functional, judge_failed):
    score = uidiff.score(seeds, results(tmp_path, changes=changes), warn=lambda _: None).as_dict()
    assert (score["visual"], score["functional"], score["failures"]["judge_failed"]) == (
        visual, functional, judge_failed,
    )  # fmt: skip


def test_a_level_with_no_cases_is_its_prototypes_alone(tmp_path):
    project(tmp_path, "frontend", "seeds", [{"prototype": {"home": {}}}], ["home"])
    score = uidiff.score(imported(tmp_path), results(tmp_path)).as_dict()
    assert (score["score"], score["frontend"], score["by"]["level"]["frontend"]["value"]) == (75, 75, 75)


def test_figures_are_pooled_and_a_deleted_project_still_counts(tmp_path):
    project(tmp_path, "frontend", "seeds", [WORKFLOW])
    project(tmp_path, "frontend", "deleted", [{"content": CASES * 3, "prototype": {"home": {}}}], ["home"])
    project(tmp_path, "webpage", "seeds", [{"resolution": {"width": 375}, "prototype": {"home": {}}}], ["home"])
    for level in ("frontend", "webpage"):
        results(tmp_path, level, model="org/m:1")
    score = uidiff.score(imported(tmp_path), tmp_path / "results").as_dict()
    assert (score["webpage"], score["frontend"], score["website"]) == (75, 25, None)
    assert score["score"] == 50
    assert score["by"]["device"]["mobile"]["value"] == 75
    assert score["failures"]["missing"] == 4

    part = uidiff.score(tmp_path / "build", tmp_path / "results", where="level = 'webpage'")
    assert part.overall.value == 75 < part.overall.ci[1]

    results(tmp_path, model="other")
    with pytest.raises(InputError, match="results of 2 models"):
        uidiff.score(tmp_path / "build", tmp_path / "results")
    assert uidiff.score(tmp_path / "build", tmp_path / "results/frontend/codex/org/m:1").as_dict()["webpage"] == 75


def test_captures_come_where_their_idx_says(tmp_path):
    cases = [{"actions": ["browser:refresh", "key enter"]}, CASES[1]]
    captures = {"late one": {"idx": 9}, "home": {}, "middle": {"idx": 1}, "no picture": {}}
    project(
        tmp_path, "website", "种子", [{}, {"content": cases, "prototype": captures}], ["late one", "home", "middle"]
    )
    warnings = []
    (record,) = records(imported(tmp_path, warnings.append))
    nodes = workflows_of(record)["workflow_1"].nodes
    assert [node.prototype for node in nodes.values()] == ["home", None, "middle", None, "late one"]
    assert [step.do for step in nodes["test_case_0"].steps] == ["reload", "press"]
    assert nodes["test_case_1"].needs_a_model
    assert "no picture" in warnings[0]


def test_a_malformed_workflow_is_named(tmp_path):
    project(tmp_path, "frontend", "seeds", [{"resolution": {"width": "wide"}}])
    with pytest.raises(InputError, match=r"workflow\.json cannot be read at 0\.resolution\.width"):
        imported(tmp_path)
