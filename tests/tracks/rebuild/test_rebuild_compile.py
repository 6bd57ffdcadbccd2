"""One task of three turns, from the spec to what an agent is given."""

import dataclasses
from collections import Counter

import numpy as np
import pytest

import uidiff
from chat_server import ChatServer
from kit import FIXTURES, with_secret_seed
from uidiff.api.builds import generator_for
from uidiff.api.registry import spec_of
from uidiff.core.files import Folder, write_files
from uidiff.corpus.page import WorkerContext
from uidiff.engine.contracts import Rejected
from uidiff.engine.selection_state import SelectionState
from uidiff.engine.tickets import Division
from uidiff.evaluate.tasks import TaskOptions
from uidiff.pixels.image import decode
from uidiff.store.cache import Cache
from uidiff.store.records import records
from uidiff.tracks.rebuild.verify import RebuildVerifier
from uidiff.tracks.turns.boxes import RED
from uidiff.tracks.turns.generate import HelperModels
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.page import render_page
from uidiff.tracks.turns.tasks import TurnTasks

SMALL = ("turns=3", "quota.tasks=1", "viewports=[800x600]")


def compiled(out, *overrides, **options):
    return uidiff.compile(
        "mt-web2code-macro", pages=FIXTURES / "regions", overrides=[*SMALL, *overrides], out=out, **options
    )


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return compiled(tmp_path_factory.mktemp("rebuild") / "build")


@pytest.fixture(scope="module")
def record(build):
    return next(records(build))


@pytest.fixture(scope="module")
def turns(build, record):
    return [Turn(build.blobs, record, number) for number in (1, 2, 3)]


def turn_of(turns, words):
    return next(turn for turn in turns if turn.defects[0].row["target_text"].startswith(words))


def tasks(build, **asked):
    return TurnTasks(spec_of(build), build.blobs, TaskOptions(**asked))


def red_rows(task):
    return np.flatnonzero((decode(task.files["screenshot.png"]) == RED).any(axis=1))


def test_steps_become_turns_in_reverse(build, turns):
    assert sorted(turn.defects[0].row["operator"] for turn in turns) == [
        "rebuild.nav",
        "rebuild.section",
        "rebuild.section",
    ]
    assert [turn.target.files for turn in turns[:2]] == [turn.start.files for turn in turns[1:]]
    assert ("in flow",) in build.sql("SELECT gate FROM rejects").fetchall()
    assert uidiff.audit(build).ok


def test_the_first_task_holds_no_trace_of_any_answer(build, record, turns):
    files = tasks(build, mode="independent").task(None, record, 1, []).files
    text = b"".join(files[name] for name in files if name.endswith((".html", ".css")))
    for trace in (b"uidiff-id", b"Fares", b"amber", b"lime", b"violet", b"fare-note", b"timetable", b"assets/"):
        assert trace not in text
    assert [name for name in files if name.startswith("assets/")] == turns[0].row["assets"]


def test_a_regions_svg_is_given_as_a_file_that_looks_the_same(worker, turns):
    turn = turn_of(turns, "Fares")
    (name,) = turn.row["assets"]
    html = turn.target.files["index.html"].decode()
    linked = html[: html.index("<svg")] + f'<img src="{name}">' + html[html.index("</svg>") + 6 :]
    files = {**turn.target.files, name: turn.given[name], "index.html": linked.encode()}
    assert render_page(worker, files, turn.config).digest == turn.target.rendered.digest
    assert [name[:11] + name[-4:] for name in turn_of(turns, "Timetable").row["assets"]] == [
        "assets/icon.png",
        "assets/imag.svg",
    ]


def test_the_regions_markup_alone_restores_its_tailwind_styles(worker, turns):
    turn = turn_of(turns, "Lost property")
    start, target = (state.files["index.html"] for state in (turn.start, turn.target))
    html = start[: start.index(b"<body")] + target[target.index(b"<body") :]
    assert (
        render_page(worker, {**turn.start.files, "index.html": html}, turn.config).digest == turn.target.rendered.digest
    )


def test_a_caption_is_given_only_when_asked_for(build, record, turns):
    number = turn_of(turns, "Fares").number
    briefs = [
        tasks(build, mode="independent", captions=each).task(None, record, number, []).brief for each in (None, True)
    ]
    assert ["“Fares”" in brief for brief in briefs] == [False, True]


def test_a_chained_turn_starts_from_the_last_page_that_renders(worker, build, record, turns, tmp_path):
    html = turns[2].start.files["index.html"].replace(b"<h1", b'<div style="height:123px"></div><h1')
    write_files(tmp_path / "1", {**turns[2].start.files, "index.html": html, "region.png/note": b"", "own.css": b""})
    write_files(tmp_path / "2", {"notes.txt": b"the page is gone"})
    earlier = [Folder(tmp_path / name) for name in "12"]
    own, stored = (tasks(build, mode=mode).task(worker, record, 3, earlier) for mode in (None, "independent"))
    assert own.files["index.html"] == html
    assert {"own.css", "region.png"} <= set(own.files)
    assert {"notes.txt", "region.png/note"}.isdisjoint(own.files)
    assert list(red_rows(own)) == list(red_rows(stored) + 123)
    assert tasks(build).task(worker, record, 3, earlier[1:]).files["index.html"] == turns[0].start.files["index.html"]


def test_verify_finds_a_moved_box_and_a_broken_rule(build, record):
    worker = WorkerContext(Cache(build.path), "")
    strict = uidiff.check("mt-web2code-macro", overrides=["regions.min_width=900"]).spec
    moved = dataclasses.replace(record, edits=[{**record.edits[0], "y": 1}, *record.edits[1:]])
    try:
        assert RebuildVerifier(strict).check_stored(worker, record) == []
        problems = RebuildVerifier(strict).check_rendered(worker, moved)
    finally:
        worker.close()
    assert [problem[:22] for problem in problems] == [
        "turn 1: box 1 or its a",
        "turn 1: its screenshot",
        "turn 2: the region fai",
        "turn 3: the region fai",
    ]


def test_an_export_without_labels_has_only_the_first_task(build, record, tmp_path):
    for name, withheld in (("all", False), ("held", True)):
        uidiff.export(with_secret_seed(build), format="files", to=tmp_path / name, withhold_labels=withheld)
    found = [
        sorted(
            str(path.parent.relative_to(tmp_path / name / record.item["id"]))
            for path in (tmp_path / name).rglob("index.html")
        )
        for name in ("all", "held")
    ]
    assert found == [[f"turn-{turn}/{role}" for turn in (1, 2, 3) for role in ("target", "task")], ["turn-1/task"]]


def test_the_viewer_steps_through_the_turns(worker, build, turns, tmp_path):
    uidiff.view(build, to=tmp_path / "site")
    with worker.live.visit(Folder(tmp_path / "site"), turns[0].config.viewport, seconds=120) as visit:
        visit.open()
        visit.page.wait_for_selector(".stage img[src*=start1]")
        visit.page.keyboard.press("]")
        visit.page.wait_for_selector(".stage img[src*=target2]")
        assert turns[1].row["caption"] in visit.page.inner_text(".defect")
        assert visit.errors == []


def test_the_shipped_spec_spreads_tasks_evenly_over_the_industries():
    spec = uidiff.check("mt-web2code-macro").spec
    counts = Counter()
    for tally in SelectionState(generator_for(spec).cells, (), print, Division.of(spec)).tallies.values():
        counts.update({group.domain: part.quota for group, part in tally.parts.items()})
    assert (len(counts), counts.total(), set(counts.values())) == (16, 53, {3, 4})


def test_a_rater_is_asked_once_and_decides_what_is_kept(turns):
    posed = [[turn.row["instruction"], turn.given["region.png"]] for turn in turns]
    with ChatServer(lambda _: 'Easy. {"difficulty": 2}') as server:
        endpoint = f"{{model: rater, base_url: '{server.url}'}}"
        lenient, strict = (
            HelperModels(
                uidiff.check("mt-web2code-macro", overrides=[f"difficulty={{rater: {endpoint}, least: {least}}}"]).spec
            )
            for least in (2, 3)
        )
        lenient.check_difficulty(posed)
        with pytest.raises(Rejected, match=r"rated 2\.0"):
            strict.check_difficulty(posed)
    assert (len(server.requests), lenient.names) == (3, ["difficulty: rater"])


@pytest.mark.long
def test_a_build_with_a_captioner_names_it_and_is_made_again_without_it(tmp_path):
    with ChatServer(lambda _: "A pale\nband.") as server:
        captioner = f"captioner={{model: writer, base_url: '{server.url}'}}"
        first = compiled(tmp_path / "first", captioner)
    assert first.sql("SELECT DISTINCT helped_by, caption FROM items, turns").fetchall() == [
        (["caption: writer"], "A pale band.")
    ]
    assert compiled(tmp_path / "again", captioner, cache=False).hash == first.hash
    assert uidiff.verify(first).ok
