"""`rebuild-hard`'s rules and viewports, on a page that has one dense region without a look-alike."""

import pytest

import uidiff
from uidiff.api.registry import spec_of, track_of
from uidiff.core.files import write_files
from uidiff.core.viewport import Viewport
from uidiff.evaluate.agents.packed import PackedTurn
from uidiff.evaluate.scoring import JudgeConfig, ScoreContext, Submission
from uidiff.evaluate.tasks import TaskOptions
from uidiff.pixels.image import decode
from uidiff.spec.diagnostics import SpecError
from uidiff.store.blobs import Blobs
from uidiff.store.records import records
from uidiff.tracks.rebuild.generate import SCRIPT, breakpoint_fault
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.page import opened
from uidiff.tracks.turns.tasks import TurnTasks

CELLS = "".join(
    f'<p style="color:rgb({9 * n},60,90);background:rgb(240,{250 - 5 * n},220)">Pier {n}</p>' for n in range(12)
)
BERTHS = "".join(f"<p>Berth {n}</p>" for n in range(12))
TWIN = f'<section class="twin">{CELLS.replace("60,90", "0,0")}</section>'
PAGE = f"""<!doctype html><title>Quays</title><style>
body {{ margin: 16px; font: 14px/20px sans-serif }} p {{ margin: 0 }}
section, ul {{ display: grid; grid-template-columns: repeat(4, 1fr); gap: 6px; margin: 16px 0 }} svg {{ display: none }}
.tides p {{ padding: 4px }} .twin p {{ border: 1px solid #888 }} .wide p {{ padding: 2px }}
@media (max-width: 400px) {{ .tides {{ grid-template-columns: 1fr 1fr }}
  svg {{ display: block }} .wide {{ display: none }} }}
</style><h1>Tides at every quay in the harbour</h1>
<section class="tides">{CELLS}<svg width="20" height="20"><circle cx="9" cy="9" r="8" fill="red"/></svg></section>
{TWIN}{TWIN}
<section class="wide">{CELLS.replace("60,90", "90,0")}</section><section>{BERTHS}</section>"""
SMALL = ["quota.tasks=1", "viewports=[640x400]", "extra_viewports=[390x400, 330x400]"]
SMALL += ["held_out_viewports=[360x400]", "regions={min_height: 40, min_elements: 12}"]


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    write_files(pages := tmp_path_factory.mktemp("quays"), {"index.html": PAGE.encode()})
    return uidiff.compile("rebuild-hard", pages=pages, overrides=SMALL, out=tmp_path_factory.mktemp("hard") / "build")


def test_the_region_is_dense_unlike_the_rest_and_shown_at_every_width(build, tmp_path):
    assert build.sql("SELECT selector, elements, styles, lookalike FROM edits").fetchall() == [
        ("body > section:nth-child(2)", 12, 12, 0)
    ]
    rejects = build.sql("SELECT gate, count(*) FROM rejects GROUP BY 1").fetchall()
    assert dict(rejects) == {"lookalike": 2, "dense": 1, "in view": 1}
    task = TurnTasks(spec_of(build), build.blobs, TaskOptions()).task(None, next(records(build)), 1, [])
    assert list(task.pictures) == ["screenshot.png", "region.png", "region-330.png", "region-390.png"]
    assert "between 330 and 390" in task.brief and "360" not in task.brief
    assert "at most 2 times" in task.brief and (task.renders(30), task.renders(1)) == (2, 1)
    assert PackedTurn.of(task, Blobs(tmp_path)).unpacked(Blobs(tmp_path)).max_renders == 2
    shapes = [decode(task.files[name]).shape for name in task.pictures[1:]]
    assert shapes == [(97 + 2 * 48, 640), (225 + 2 * 48, 330), (225 + 2 * 48, 390)]
    assert sum(name.startswith("assets/icon") for name in task.files) == 1  # only the phone shows it


def test_an_answer_is_scored_at_the_held_out_width(build, worker, tmp_path):
    record = next(records(build))
    target = Turn(build.blobs, record, 1).target.files
    scorer = track_of(build).scorer(build, JudgeConfig("measured", {"mode": "independent"}))

    def facts(name, style):
        html = target["index.html"].replace(b"</body>", f"<style>{style}</style></body>".encode())
        write_files(tmp_path / name, {**target, "index.html": html})
        (verdict,) = scorer.score(record, [Submission(1, tmp_path / name)], ScoreContext(None, worker))
        return {**verdict.facts, "total": verdict.score}

    assert facts("right", "")["total"] == 1
    tinted = facts("tinted", ".tides p:first-child { background: #aaf !important }")
    assert 0.6 < tinted["inside"] <= 0.75 < tinted["matched"] < 1
    fixed = facts("fixed", ".tides { grid-template-columns: repeat(4, 1fr) }")
    assert fixed["total_640"] == 1 and fixed["total_360"] < 0.5
    assert fixed["total"] == pytest.approx((1 + fixed["total_360"]) / 2)


def test_a_breakpoint_between_the_shown_widths_is_found(build, worker):
    turn = Turn(build.blobs, next(records(build)), 1)
    region, across = turn.defects[0].fingerprint, turn.config._replace(held_out=(Viewport(500, 400),))
    with opened(worker, turn.target.stamped_files, turn.config) as visit:
        visit.install(SCRIPT)
        assert breakpoint_fault(visit, turn.config, region) is None
        assert breakpoint_fault(visit, across, region) == ("breakpoint", "its rules change between 390x400 and 640x400")
    with pytest.raises(SpecError, match="between two widths"):
        uidiff.check("rebuild-hard", overrides=["held_out_viewports=[320x400]"])


@pytest.mark.long
def test_a_built_in_task_is_a_whole_panel_and_verifies(tmp_path):
    sources = "corpus.sources=[{synthetic: {density: 1, charts: 6}}]"
    build = uidiff.compile("rebuild-hard", overrides=[sources], limit=1, out=tmp_path / "build")
    assert build.sql("SELECT operator, styles > 25, lookalike < 0.1 FROM edits").fetchall() == [
        ("rebuild.section", True, True)
    ]
    assert uidiff.verify(build).ok and uidiff.audit(build).ok
