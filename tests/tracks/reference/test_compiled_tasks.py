"""One generated task and one of a user's own, from spec to viewer."""

import re
import runpy
import shutil
from pathlib import Path

import pytest

import uidiff
from uidiff.api.registry import spec_of
from uidiff.core.errors import InputError
from uidiff.core.files import Folder
from uidiff.evaluate.tasks import TaskOptions
from uidiff.publish.viewer.files import ViewerFiles
from uidiff.store.records import records
from uidiff.tracks.reference.checks.page import DESKTOP
from uidiff.tracks.reference.item import Task
from uidiff.tracks.reference.report import VIEW
from uidiff.tracks.reference.tasks import ReferenceTasks
from uidiff.tracks.reference.traits.scales import Scales
from viewer_kit import assert_fits_a_phone

FIXTURES = Path(__file__).parents[2] / "fixtures" / "reference"
ONE_MORE = ["kinds=[basket]", "languages=[zh]", "quota.per_cell=1", "references.counts=[0, 1]", "references.avoided=0"]
# Kind, directive and reference of keypoints on a layout that B owns and C must not lend.
ABOUT = [
    (["attribution_positive", "copy", "B"], "copy layout B"),
    (["attribution_negative", "copy", "A"], "differ from layout A"),
    (["attribution_negative", "adapt", "B"], "differ from layout of the other references"),
    (["avoidance", "copy", "B"], "avoid layout C"),
    (["spec", "specify", "B"], "specify layout"),
    ([None, "copy", "A"], "layout A"),
]
SHOW_KEYPOINTS = """async (rows) => {
  const [record] = await viewer.load("records-0");
  const refs = [{label: "B", owns: ["layout"], avoids: []}, {label: "C", owns: [], avoids: ["layout"]}];
  const keypoints = rows.map(([kind, directive, reference]) => ({kind, directive, reference, aspect: "layout"}));
  viewer.track.show({...record, details: {...record.details, refs, keypoints, recordings: null}});
}"""


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return uidiff.compile(FIXTURES / "own.yaml", overrides=ONE_MORE, out=tmp_path_factory.mktemp("tasks") / "build")


def record_of(build, kind):
    return next(each for each in records(build) if each.item["kind"] == kind)


def edited(tmp_path, old, new):
    folder = shutil.copytree(FIXTURES, tmp_path / "spec")
    text = (folder / "own.yaml").read_text(encoding="utf-8")
    assert old in text
    (folder / "own.yaml").write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder / "own.yaml"


def test_the_build_is_complete_and_valid(build):
    assert (build.manifest.complete, build.manifest.items) == (True, 2)
    assert uidiff.verify(build, digests=True).ok
    found = uidiff.audit(build)
    assert found.ok
    assert (found["attribution"].status, found["measured"].status) == ("passed", "warning")


def test_frames_go_as_far_as_a_page_responds(build):
    own, generated = (Task.of(record_of(build, kind)).frames for kind in ("own", "basket"))
    assert [(each.label, each.kind) for each in own] == [("A", "top"), ("A", "hovered"), ("B", "top"), ("B", "hovered")]
    assert [each.kind for each in generated if each.label == "A"] == ["top", "scrolled", "hovered", "clicked"]


def test_own_keypoints_are_grouped_by_their_aspects_owner(build):
    keypoints = Task.of(record_of(build, "own")).keypoints
    assert [each.following for each in keypoints] == ["layout/A", "palette/A", None, None, None]
    assert (keypoints[0].measure, keypoints[2].kind) == ({"trait": "navigation", "one_of": ["top"]}, "avoidance")


def test_the_wrong_reference_falls_on_r_alone_and_dead_controls_on_c(build, worker):
    trial = runpy.run_path(str(Path(__file__).parents[3] / "scripts" / "trial_references.py"))["trial"]
    _, following, core, dead = trial(worker, Scales(spec_of(build).traits, 0.55), record_of(build, "basket"), [])
    assert following < 1
    assert (core, dead) == (1, 0)


def test_a_work_folder_has_the_frames_unless_they_are_withheld(build, worker, tmp_path):
    record = record_of(build, "own")
    tasks, blind = (ReferenceTasks(spec_of(build), build.blobs, TaskOptions(references=each)) for each in (None, False))
    task, bare = (each.task(worker, record, 1, []) for each in (tasks, blind))
    assert list(task.files) == task.pictures == re.findall(r"reference_\d+\.png", task.brief)
    assert len(task.files) == 4
    assert (bare.files, bare.pictures, "reference_" in bare.brief) == ({}, [], False)
    assert record.item["request"] in bare.brief
    assert tasks.baseline("oracle", worker, record, 1, task) == {"index.html": (FIXTURES / "day.html").read_bytes()}
    for name in ("index.html", "reference_01.png"):
        (tmp_path / name).write_text("left by an agent")
    with tasks.served(worker, record, Folder(tmp_path)) as site:
        assert list(site) == ["index.html"]


def test_the_viewer_shows_the_request_the_frames_and_the_keypoints(build, worker):
    site, record = ViewerFiles(build, VIEW), next(records(build))
    files = {name: make() for name, make in site.files.items()} | {n: build.read(p) for n, p in site.images.items()}
    task = Task.of(record)
    with worker.live.visit(files, DESKTOP, seconds=120) as visit:
        visit.open()
        assert visit.page.text_content(".request") == task.request
        assert visit.page.locator(".frames img").count() == len(task.frames)
        assert task.keypoints[-1].question in visit.page.text_content(".task table")
        assert_fits_a_phone(visit.page)
        visit.page.evaluate(SHOW_KEYPOINTS, [keypoint for keypoint, _ in ABOUT])
        assert visit.page.locator(".task td:nth-child(4)").all_text_contents() == [label for _, label in ABOUT]
        assert visit.errors == []


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("trait: navigation", "trait: navigaton", 16, 'did you mean "navigation"'),
        ("like: A", "like: C", 16, "no reference"),
        ("like: A}", "like: A}\n        directive: invert", 16, "the directive is invert"),
        ("one_of: [sans, mono]", "like: B", 23, "the typography of B is to be avoided"),
        ("one_of: [sans, mono]", "like: A", 23, "the keypoint is about B"),
        ("one_of: [sans, mono]", "least: 3", 23, "give heading_face one_of"),
        ("probe: min_font_size", "probe: min_font", 25, 'did you mean "min_font_size"'),
        ("min_px: 14", "min_px: large", 26, "min_px of min_font_size cannot be"),
        ("probe: min_font_size\n        parameters: {min_px: 14}", "probe: palette_delta_e", 25, "needs target"),
        ("avoids: [typography]", "owns: [layout]", 12, "given to two references"),
    ],
)
def test_a_mistake_in_an_own_task_is_named_with_its_line(tmp_path, old, new, line, says):
    with pytest.raises(InputError, match=rf"own\.yaml:{line}:\d+.*{re.escape(says)}"):
        uidiff.check(edited(tmp_path, old, new))


def test_a_missing_reference_is_refused_before_any_page_is_rendered(tmp_path):
    with pytest.raises(InputError, match=r"tasks\.tides has the reference .*dusk\.html"):
        uidiff.compile(edited(tmp_path, "night.html", "dusk.html"), out=tmp_path / "build", warn=lambda _: None)


@pytest.mark.long
def test_a_task_whose_solution_fails_is_not_kept(tmp_path):
    build = uidiff.compile(edited(tmp_path, "solution: day.html", "solution: night.html"), out=tmp_path / "build")
    ((gate, detail),) = build.sql("SELECT gate, detail FROM rejects").fetchall()
    assert (build.manifest.items, gate) == (0, "solution")
    assert "Is the accent teal?" in detail


@pytest.mark.long
def test_it_renders_afresh_and_compiles_again_to_the_same_hash(build, tmp_path):
    assert uidiff.verify(build).problems == []
    again = uidiff.compile(FIXTURES / "own.yaml", overrides=ONE_MORE, out=tmp_path / "build", cache=False)
    assert again.hash == build.hash
