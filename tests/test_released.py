"""What users stored with a release opens in every later one. f91c9b0 wrote the archive: never regenerate it."""

import json
import runpy
import tarfile
from contextlib import closing
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import uidiff
from uidiff.api.registry import spec_of, track_of
from uidiff.api.scoring import attach_runs
from uidiff.store.cache import Cache
from uidiff.store.records import records
from uidiff.tracks.spot.score.structured import oracle_answer

LONG = pytest.mark.long
RUNS = {
    "spot": ("spot-oracle", "diffspot"),
    "repair": ("repair-nothing", "files"),
    "rebuild": ("rebuild-nothing", "files"),
    "site": ("site-oracle", "vision2web"),
    "reference": ("reference-oracle", "refcraft"),
}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(Path(__file__).parent / "fixtures/released-f91c9b0.tar.xz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
    return folder


@pytest.mark.parametrize("track", RUNS)
def test_a_released_build_and_its_run_open_whole(released, tmp_path, track):
    name, format = RUNS[track]
    build, run = uidiff.open(released / track), released / "runs" / name
    assert (build.manifest.format, build.manifest.hash_scheme) == (1, 1)
    # Sites of several pages are slow to render and to score, and the oracle gets 100 on any part.
    part = {"where": "level = 'webpage'"} if track == "site" else {}
    verified = uidiff.verify(build, digests=bool(part), sample=1)
    assert (verified.problems, verified.rendered) == ([], 0 if part else 1)

    attach_runs(build, [run])
    answered = "SELECT count(DISTINCT id) FROM items JOIN verdicts ON id = item_id WHERE failure IS NULL"
    assert build.sql(answered).fetchall() == [(build.manifest.items,)]

    score = uidiff.score(build, run, **part)
    assert score.as_dict()["score"] == pytest.approx(json.loads((released / "scores.json").read_text())[name], abs=1e-3)
    assert score.failed == 0
    assert uidiff.view(build, to=tmp_path / "view").is_file()

    exported = uidiff.export(build, format=format, to=tmp_path / "export", warn=print)
    if format == "files":  # which holds only a folder for each item, as it did in the release
        labels = [json.loads((folder / "item.json").read_text()) for folder in exported.iterdir()]
        assert {each["id"] for each in labels} == {item["id"] for item in build.rows("items")}
    else:
        assert json.loads((exported / "export.json").read_text())["hash"] == build.hash


@pytest.mark.parametrize("level", ["webpage", *(pytest.param(each, marks=LONG) for each in ("frontend", "website"))])
def test_a_released_site_renders_as_it_did(released, level):
    build = uidiff.open(released / "site")
    (record,) = (each for each in records(build) if each.item["level"] == level)
    with closing(uidiff.WorkerContext(Cache(build.path), "")) as worker:
        assert track_of(build).verifier(spec_of(build)).check_rendered(worker, record) == []


@pytest.mark.parametrize(
    "track", [pytest.param(each, marks=[] if each in ("spot", "rebuild") else LONG) for each in RUNS]
)
def test_a_released_run_gives_a_report(released, tmp_path, track):
    name, _ = RUNS[track]
    assert name in uidiff.report(released / track, released / "runs" / name, to=tmp_path / "report").read_text()


@pytest.mark.long
def test_one_report_has_the_figures_of_score_on_all_five(released, tmp_path):
    runs = {released / track: released / "runs" / name for track, (name, _) in RUNS.items()}
    page = uidiff.report(list(runs), list(runs.values()), to=tmp_path / "report", warn=print)
    builds = json.loads(page.with_name("report.json").read_text())["builds"]
    assert [each["scores"] for each in builds.values()] == [[uidiff.score(*pair).as_dict()] for pair in runs.items()]


def test_a_released_run_resumes_with_nothing_to_do(released):
    answers = released / "runs/spot-oracle/answers.jsonl"
    before = answers.read_bytes()
    uidiff.run(released / "spot", baseline="oracle", out=answers.parent)
    assert answers.read_bytes() == before


def test_the_reward_of_a_released_export_still_pays(released):
    reward = runpy.run_path(released / "export-trl/reward.py")["uidiff_reward"]
    truths = [
        truth for file in released.glob("export-trl/data/*") for truth in pq.read_table(file)["truth"].to_pylist()
    ]
    right = [oracle_answer(json.loads(truth)) for truth in truths]
    assert (set(reward(right, truths)), set(reward(['{"changes": []}'] * len(truths), truths))) == ({1}, {0})
