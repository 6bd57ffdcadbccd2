"""A report over several builds."""

import csv
import json
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

import uidiff
from simulated_models import NOTHING, RIGHT
from tabled import benchmark_of, place, scored, tabled_build, write_answers
from uidiff.api import pairing
from uidiff.evaluate.runs import RunRecord
from uidiff.evaluate.statistics.comparison import Comparison
from uidiff.evaluate.statistics.ranks import standings_of
from uidiff.evaluate.verdicts import UNJUDGED, Failure, Verdict
from uidiff.publish.report import sections
from uidiff.publish.report.results import BuildResults
from uidiff.publish.report.standings import leaderboard
from uidiff.tracks.spot.report import sections as plots
from viewer_kit import PHONE

ODD = "=a_b & <i>$^$"


def write_run(folder, build, model, right, *, items=None, answered=99, error=None):
    """It is right on the first `right` items, which are all changed pairs."""
    ids = [item["id"] for item in build.rows("items")][:items]
    settings, prices = {"model": model, "mode": "structured"}, {"input": 1, "output": 2}
    known = {"track": "spot", "build_name": build.manifest.name, "build_hash": build.hash, "selections": ["some"]}
    RunRecord(**known, settings=settings, prices=prices, items=ids).write(folder)
    replies = (
        {"id": id, "prediction": RIGHT if at < right else NOTHING, "error": error, "prompt_tokens": 1_000}
        for at, id in enumerate(ids[:answered])
    )
    (folder / "answers.jsonl").write_text("".join(json.dumps(each) + "\n" for each in replies))
    return folder


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    overrides = {"one": "quota={per_cell: 8, no_diff: 0}", "two": "quota={per_cell: 4, no_diff: 0}"}
    return [
        tabled_build(tmp_path_factory.mktemp(name) / name, "operators={color: [opacity]}", f"name={name}", quota)
        for name, quota in overrides.items()
    ]


@pytest.fixture(scope="module")
def runs(builds, tmp_path_factory):
    folder, (one, two) = tmp_path_factory.mktemp("runs"), builds
    return [
        write_run(folder / "a2", two, ODD, 12, answered=9),
        write_run(folder / "a1", one, ODD, 22),
        write_run(folder / "b1", one, "b", 20),
        write_run(folder / "c1", one, "c", 2),
        write_run(folder / "c2", two, "c", 0, error="No server."),
        write_run(folder / "d1", one, "d", 6, items=6),
        write_run(folder / "d2", two, "d", 3),
    ]


@pytest.fixture(scope="module")
def page(builds, runs, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:  # the plots of one build are tested on their own, and take time
        patch.setattr(plots, "sections", lambda _: ())
        patch.setattr(sections.charts, "ranking", lambda *_: None)
        paths = [each.path for each in builds]
        return uidiff.report(*paths, *runs, to=tmp_path_factory.mktemp("report") / "report", warn=print)


def test_the_table_has_the_figures_of_score_and_says_what_is_no_full_result(builds, runs, page):
    with (page.parent / "tables" / "models.csv").open(newline="") as file:
        rows = {row["Model"]: row for row in csv.DictReader(file)}
    fields = ("", " status", " best rank", " worst rank")
    cells = {
        model: [[row[f"{build} (Accuracy){field}"] for field in fields] for build in ("one", "two")]
        for model, row in rows.items()
    }
    assert cells == {
        f"'{ODD}": [["91.6667", "complete", "1", "2"], ["75.0", "partial", "", ""]],
        "b": [["83.3333", "complete", "1", "2"], ["", "not run", "", ""]],
        "c": [["8.3333", "complete", "3", "3"], ["", "failed", "", ""]],
        "d": [["100.0", "subset", "", ""], ["25.0", "complete", "1", "1"]],
    }
    record = json.loads(page.with_name("report.json").read_text())
    figures = uidiff.score(builds[0], runs[1]).as_dict()
    assert record["builds"]["one"]["scores"][0] == figures and record["standings"][ODD]["one"]["ci"] == figures["ci"]
    latex = (page.parent / "tables" / "models.tex").read_text()
    for text in (r"=a\_b \& \textless{}i", r"91.7\textsuperscript{1--2}", "partial: 3 of 12 failed", "& not run"):
        assert text in latex
    assert "0.001" in (page.parent / "tables" / "cost.csv").read_text()
    assert {path.name for path in page.parent.glob("plots/*.pdf")} == {"cost.pdf", "difficulty.pdf"}


def test_a_figure_leads_to_its_items_on_a_phone(page, worker):
    with worker.renderer.chromium.new_context(uidiff.Viewport(**PHONE)) as context:
        tab, requests = context.new_page(), []
        tab.on("request", lambda request: requests.append(request.url))
        tab.goto(page.as_uri())
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert tab.locator("script, i").count() == 0
        tab.locator("#difficulty summary").first.click()
        tab.locator("#difficulty details[open] tr", has_text=ODD).get_by_text("75.0", exact=True).click()
        expect(tab.locator("#count")).to_have_text("1 of 8 items", timeout=30_000)
        expect(tab.locator(".answer").first).to_contain_text("a1Accuracy 0.0", timeout=30_000)
        assert "Tier:+hard" in unquote(tab.url)
    assert all(url.startswith(("data:", page.parent.as_uri())) for url in requests)


def test_what_cannot_be_paired_is_refused(builds, runs, tmp_path):
    quota = "quota={per_cell: 0, no_diff: 1}"
    other = tabled_build(tmp_path / "other", "operators={color: [opacity]}", quota, id="other")
    both = write_answers(tmp_path / "out.jsonl", builds[1], lambda _: NOTHING)
    for arguments, options, message in [
        ([*builds, builds[0].path, *runs], {}, "the same hash"),
        ([builds[0], other, *runs], {}, "a2 was run on two with hash"),
        ([*builds, both], {}, "names no build, and has answers to .*one and .*two"),
        ([*builds, *runs], {"judge": "measured"}, "can be judged by measured"),
    ]:
        with pytest.raises(uidiff.InputError, match=message):
            uidiff.report(*arguments, to=tmp_path / "report", **options)
    assert pairing.paired([other, builds[1]], [both]) == {builds[1]: [both]}


def test_runs_of_one_model_on_one_build_never_share_a_row(builds):
    def run(name, **more):
        settings = {"model": "m", **more.pop("settings", {})}
        return scored(benchmark_of(builds[1]), lambda _: 1, name, settings=settings, **more)

    first = [run("a"), run("again"), run("blind", settings={"images": False}), run("b", labels={"effort": "high"})]
    second, said = [run("c", labels={"effort": "high"}), run("d", labels={"model": "mine"})], []
    names = list(pairing.model_names([first, second], said.append).values())
    assert names == ["m (a)", "m (again)", "m (no images)", "m (effort: high)", "m (effort: high)", "mine"]
    assert len(said) == 1
    pairing.model_names([[run(level, labels={"effort": level})] for level in ("low", "high")], said.append)
    assert "labels differ in effort" in said[1]


def test_controls_baselines_and_runs_that_were_not_judged_have_no_rank(builds):
    benchmark, facts = benchmark_of(builds[1]), {"changes": 1, "found": 0, "invented": 0, UNJUDGED: 1}
    model = scored(benchmark, lambda item: place(item) < 3, "model")
    blind = scored(benchmark, lambda _: 1, "blind", settings={"images": False})
    blank = scored(benchmark, lambda _: Failure.REQUEST_FAILED, "blank")
    unjudged = scored(benchmark, lambda item: Verdict(item["id"], 0, facts=facts), "unjudged")
    oracle = scored(benchmark, lambda _: 1, "oracle", settings={"baseline": "oracle"})
    comparison = Comparison([[blind, blank, unjudged, oracle, model]])
    found, table = standings_of(comparison), leaderboard(comparison)
    assert [found[each].ranks for each in comparison.scores] == [None, None, None, None, (1, 1)]
    assert found[unjudged].note == "partial: the judge failed on 12 of 12"
    assert [row[0] for row in table.rows] == [1, None, None, None, None]
    assert [row[2].value for row in table.rows] == [25, 100, 100, 0, None]
    assert {each.estimate.value for each in comparison.differences if blank in (each.first, each.second)} == {None}
    (axes,) = sections.leaderboard(comparison, ()).plot.axes
    assert [each.lines[0].get_xdata()[0] for each in axes.containers] == [25, 100, 100, 0]
    assert [each.get_text() for each in axes.get_yticklabels()[3:]] == [
        "unjudged (partial)",
        "blank (no figure; 12 failed)",
    ]
    assert "blind (no images)" in table.note and Comparison([[blind]]).ranked == [(1, blind)]


def test_options_for_browsers_do_not_reach_a_track_of_replies(builds):
    assert pairing.judging_for(builds[:1], [], {"executor": "ray", "address": "a:1", "workers": 2}) == [{"judge": []}]


def test_without_tiers_difficulty_comes_from_the_other_runs_alone(tmp_path):
    build = tabled_build(
        tmp_path / "b", "operators={color: [opacity]}", "tiers=[easy]", "quota={per_cell: 9, no_diff: 0}"
    )
    graded = scored(benchmark_of(build), lambda item: place(item) / 8, "graded")
    lucky = scored(graded.benchmark, lambda item: place(item) < 3, "lucky")
    bands = BuildResults(build, Comparison([[graded, lucky]]), {}).by_difficulty
    assert {name: each.value for name, each in bands[lucky].items()} == {"easy": 0, "medium": 0, "hard": 100}
