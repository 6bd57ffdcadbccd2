"""What an agent, a judge and the checks get of a published task."""

import json

import pytest
from PIL import Image

import uidiff
from chat_server import ChatServer
from uidiff.api.registry import spec_of
from uidiff.evaluate.tasks import TaskOptions
from uidiff.store.records import records
from uidiff.tracks.reference.tasks import ReferenceTasks

PAGE = """<h1 id="a">Harbour ferry timetable</h1>
<header><a href="#">Ferry</a><nav><a href="#a">Times</a> <a href="#top">Up</a></nav></header>"""
CHECK = {"probe": "anchors_resolve", "scope": "nav"}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    data = tmp_path_factory.mktemp("published")
    for name in ("bakery.png", "ledger.png"):
        Image.new("RGB", (96, 54)).save(data / name)
    mix = [
        {"label": "B", "handle": "the bakery", "shot_range": [1, 1]},
        {"label": "A", "handle": "the ledger", "shot_range": [2, 2]},
    ]
    task = {"sample_id": 1, "language": "en", "user_prompt_en": "A timetable.", "ref_mix": mix}
    keypoints = [{"id": id, "question": "Links?", "depth": "existence", "deterministic": True} for id in (1, 2)]
    keypoints.append({"id": 3, "question": "Calm?", "depth": "existence", "basis": "Wide margins in cream"})
    scope = {"outcomes": [{"key": "read", "test_cases": ["Read it"]}]}
    frames = [{"kind": "interaction", "scroll_y": 960, "note": "The bakery's drawer slides in"}]
    files = {
        "task_metadata.json": [task | {"ref_screenshots": ["bakery.png", "ledger.png"]}],
        "keypoints.jsonl": {"sample_id": 1, "keypoints": keypoints, "core_scope": scope},
        "programmatic.json": {"1": {"verifiable": [CHECK | {"id": 1}, CHECK | {"id": 2, "uidiff_form": True}]}},
        "reference_metadata.json": {"1": {"ref_groups": [{"label": "B", "frames": frames}]}},
    }
    for name, content in files.items():
        (data / name).write_text(json.dumps(content))
    return uidiff.import_set("refcraft", data, out=data / "build")


def test_the_brief_tells_only_which_frames_are_of_one_page(build):
    tasks = ReferenceTasks(spec_of(build), build.blobs, TaskOptions())
    task = tasks.task(None, next(records(build)), 1, [])
    assert [line.strip() for line in task.brief.splitlines() if line.strip().startswith("-")] == [
        "- Reference A",
        "- `reference_01.png`: screenshot",
        "- Reference B",
        "- `reference_02.png`: screenshot",
    ]
    assert list(task.files) == ["reference_01.png", "reference_02.png"]


def test_checks_have_the_published_form_and_the_judge_gets_the_basis(build, tmp_path):
    (tmp_path / "1.html").write_text(PAGE)
    with ChatServer(lambda _: json.dumps({"scenarios": {}, "grades": {"k1": {"grade": 2}}})) as server:
        verdicts = uidiff.score(build, tmp_path, judge="eyes", judge_base_url=server.url).judged.verdicts
    assert [each.score for each in verdicts if each.unit.startswith("keypoint")] == [1, 0, 1]
    assert "Wide margins in cream" in str(server.requests[-1])
