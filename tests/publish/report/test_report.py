import csv
import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import uidiff
from chat_server import ChatServer
from kit import SCREEN
from tabled import TWO_OPERATORS, benchmark_of, place, scored, tabled_build, write_answers
from uidiff.api.registry import spec_of
from uidiff.browser.chromium import Chromium
from uidiff.cli.main import app
from uidiff.evaluate.statistics.estimates import Estimate
from uidiff.publish.report.sections import ReportContext
from uidiff.publish.report.standings import leaderboard
from uidiff.publish.report.tables import PValue, Table, as_csv, as_latex
from uidiff.tracks.spot.report import sections as plots
from uidiff.tracks.spot.report import sizes

ODD = "=a_b & <i>$^$"
MARKUP = "<img src=x onerror=alert(1)>"
RIGHT = '{"changes": [{"property": "opacity", "direction": "less", "box": [10, 10, 100, 40]}]}'
NOTHING = '{"changes": []}'


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """Thirty changed pairs, then ten unchanged."""
    overrides = "operators={color: [opacity]}", "quota={per_cell: 10, no_diff: 10}"
    return tabled_build(tmp_path_factory.mktemp("build") / "build", *overrides, domain=None, language=None, family=None)


@pytest.fixture(scope="module")
def runs(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    uidiff.run(build, baseline="oracle", mode="structured", limit=8, out=folder / "part", labels={"kind": MARKUP})
    good = write_answers(folder / "good.jsonl", build, lambda item: RIGHT if place(item) < 20 else NOTHING)
    odd = write_answers(folder / f"{ODD}.jsonl", build, lambda item: MARKUP + NOTHING if place(item) else None)
    return [good, odd, folder / "part"]


@pytest.fixture(scope="module")
def page(build, runs, tmp_path_factory):
    return uidiff.report(build, *runs, to=tmp_path_factory.mktemp("report") / "report", misses=3, warn=print)


def command(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def subject_of(build, scores, embedding=None):
    return ReportContext(build, scores, embedding, lambda: spec_of(build), lambda *_: None)


def test_score_prints_its_json_and_then_exits_1_if_answers_are_lacking(build, runs):
    assert command("score", build.path, runs[0]).exit_code == 0
    result = command("score", build.path, runs[1], "--json")
    figures = json.loads(result.stdout)
    assert result.exit_code == 1 and figures["failures"]["missing"] == 1
    expected = {"score": 25, "n": 40, "judge": "exact", "range": [25, 27.5], "recall": 0, "specificity": 100}
    assert expected.items() <= figures.items() and figures["ci"][0] < 25 < figures["ci"][1] and figures["deviations"]


def test_a_subset_is_named_wherever_its_score_is_printed(build, runs):
    assert "part (subset: 8 of 40): 100.0 [" in command("score", build.path, runs[2]).stdout
    printed = command("compare", build.path, *runs).stdout
    assert printed.count("part (subset: 8 of 40)") == printed.count("part ") > 5


def test_answered_items_alone_are_scored_as_a_subset(build, runs):
    result = command("score", build.path, runs[1], "--answered-only")
    assert result.exit_code == 0 and "(subset: 39 of 40): 25.6 [" in result.stdout
    assert "(subset: 39 of 40)" in command("compare", build.path, *runs, "--answered-only").stdout
    assert "only a part of the build (the 39 items" in result.stdout
    with pytest.raises(uidiff.InputError, match="always count"):
        uidiff.score(build, runs[2], answered_only=True)


def test_the_leaderboards_caption_names_a_sample_build_and_unlike_settings(build, runs):
    comparison = uidiff.compare(build, runs[0], runs[2])
    assert "sample" not in leaderboard(comparison).note and "differ in: selection" in leaderboard(comparison).note
    comparison.benchmark.manifest = build.manifest.model_copy(update={"limit": 40})
    assert "--limit 40" in leaderboard(comparison).note and "--limit 40" in comparison.benchmark.notes[0]


def test_a_model_judge_is_compared_with_the_tracks_own(build, runs):
    def lenient(request):
        changes = json.loads(request["messages"][-1]["content"])["true_changes"]
        return json.dumps({"marks": ["correct"] * len(changes), "invented": []})

    with ChatServer(lenient) as server:
        judges = "--judge=exact", "--judge=lenient", f"--judge-base-url={server.url}", "--judge-temperature=0.5"
        (pair,) = json.loads(command("compare", build.path, runs[0], *judges, "--json").stdout)["judges"]
    assert (pair["second"], pair["agreement"]["value"], pair["shift"]["value"]) == ("lenient", 75, 25)
    assert server.requests[0]["temperature"] == 0.5


def test_runs_of_one_name_are_told_apart(build, tmp_path):
    first, second = (write_answers(tmp_path / each / "out.jsonl", build, lambda _: NOTHING) for each in "ab")
    names = [score.name for score in uidiff.compare(build, first, second, first).scores]
    assert names == ["a/out.jsonl", "b/out.jsonl", "a/out.jsonl (2)"]


def test_the_page_is_offline_keeps_text_as_text_and_opens_misses(page):
    with Chromium() as chromium, chromium.deadline(60):
        tab, requests = chromium.new_context(SCREEN).new_page(), []
        tab.on("request", lambda request: requests.append(request.url))
        tab.goto(page.as_uri())
        assert [url for url in requests if not url.startswith("data:")] == [page.as_uri()]
        assert tab.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 5
        assert tab.locator("script, i").count() == 0
        rows = tab.locator("#leaderboard table").first.locator("tbody th").all_text_contents()
        assert rows == ["No label", "good", f"{ODD} partial", f"kind: {MARKUP}", "part subset: 8 of 40"]
        assert "Judge: exact comparison" in tab.inner_text("#deviations")
        tab.locator("#misses summary").last.click()
        link = tab.locator("#misses tr", has_text=MARKUP).last.locator("a")
        item = link.inner_text()
        link.click()
        assert f"misses/index.html#item={item}" in tab.url
        tab.locator("#answers").get_by_text(MARKUP + NOTHING).first.wait_for()


def test_tables_and_plots_are_left_as_files(page):
    with (page.parent / "tables" / "leaderboard.csv").open(newline="") as file:
        rows = [(row["Run"], row["Run subset"], row["Accuracy"], row["Rank"]) for row in csv.DictReader(file)]
    assert rows == [("good", "", "75.0", "1"), (f"'{ODD}", "", "25.0", ""), ("part", "8 of 40", "100.0", "")]
    assert "part (subset: 8 of 40)" in (page.parent / "tables" / "recall-by-tier.tex").read_text()
    assert "part (subset: 8 of 40)" in (page.parent / "plots" / "recall-by-operator.svg").read_text()
    assert (page.parent / "plots" / "recall-against-hallucination.pdf").read_bytes().startswith(b"%PDF")


def test_latex_is_escaped_and_a_lacking_figure_is_not_zero():
    table = Table("t", "100% sure", ["a_b", "c", "d"], [["[x]\\input{~}\n#", Estimate(), PValue(1e-9)]])
    assert r"{[}x{]}\textbackslash{}input\{\textasciitilde{}\}\textbackslash{}n\# & n/a & $<$0.001 \\" in as_latex(
        table
    )
    assert r"\caption{100\% sure.}" in as_latex(table) and r"a\_b" in as_latex(table)
    assert as_csv(table).endswith(",,,,0,1e-09\r\n")


def test_a_report_replaces_only_a_report(build, runs, page, monkeypatch):
    (own := page.parent / "tables" / "mine.tex").write_text("kept")
    with pytest.raises(uidiff.InputError, match=r"tables/mine\.tex"):
        uidiff.report(build, runs, to=page.parent)
    own.unlink()
    page.write_bytes((written := page.read_bytes()) + b"<p>My own remarks")
    with pytest.raises(uidiff.InputError, match=r"index\.html has been edited"):
        uidiff.report(build, runs, to=page.parent)
    page.write_bytes(written)
    (theirs := page.parent.with_name("lint")).mkdir()
    (theirs / "report.json").write_text('{"files": []}')
    with pytest.raises(uidiff.InputError, match=r"report\.json"):
        uidiff.report(build, runs, to=theirs)
    monkeypatch.setattr(plots, "sections", lambda _: ())  # drawing them again would only take time
    uidiff.report(build, runs[0], to=page.parent, misses=0)
    assert sorted(path.name for path in page.parent.glob("[!.]*")) == ["index.html", "plots", "report.json", "tables"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"group_by": "knid"}, "did you mean"),
        ({"misses": -1}, "from 0 up"),
        ({"judge": ["exact", "exact"]}, "twice"),
        ({"judge": "exact", "judge_base_url": ["a", "b"]}, "once for each"),
    ],
)
def test_bad_options_are_refused_and_leave_nothing(build, runs, tmp_path, options, message):
    with pytest.raises(uidiff.InputError, match=message):
        uidiff.report(build, runs, to=tmp_path / "report", **options)
    assert not any(tmp_path.iterdir())


def test_the_frontier_and_the_target(build):
    benchmark = benchmark_of(build)

    def run(name, found, invented, **more):
        return scored(benchmark, lambda item: place(item) < found or place(item) >= 30 + invented, name, **more)

    scores = [
        run("oracle", 30, 0, settings={"baseline": "oracle"}),
        run("bold", 20, 2),
        run("shy", 9, 0),
        run("poor", 8, 1),
    ]
    section = next(each for each in plots.sections(subject_of(build, scores)) if "hallucination" in each.name)
    marks = [(row[2].value, *row[3:]) for row in section.folded[0].rows]
    assert marks == [(0, "yes", "left out"), (20, "no", "yes"), (0, "yes", "yes"), (10, "no", "no")]


def test_subsets_of_one_size_with_other_items_share_no_frontier(build):
    benchmark = benchmark_of(build)
    halves = [scored(benchmark, lambda item, n=n: 1 if place(item) % 2 == n else None, f"half {n}") for n in (0, 1)]
    section = next(each for each in plots.sections(subject_of(build, halves)) if "hallucination" in each.name)
    assert halves[0].overall.n == halves[1].overall.n
    assert [row[-1] for row in section.folded[0].rows] == ["yes", "left out"]


def test_recall_against_pixels_and_embedding_distance(build, monkeypatch):
    asked = []
    monkeypatch.setattr(sizes, "similarity", lambda *images: asked.append(images) or 0.75)
    subject = subject_of(build, [scored(benchmark_of(build), lambda item: place(item) >= 15)])
    pixels, distance = (each.folded[0] for each in sizes.size_sections(replace(subject, embedding="a/model")))
    assert pixels.columns == ["Run", "1–10", "11–20", "21–30", "rho", "r"]
    assert [cell.value for cell in pixels.rows[0][1:4]] == [0, 50, 100] and pixels.rows[0][4:] == [0.867, None]
    assert (distance.columns[1], len(asked)) == ("0.25", 1)  # every pair has the same images, and distances are cached


def test_thresholds_are_fitted_on_a_thresholds_build_alone(build, tmp_path):
    assert not list(sizes.threshold_sections(subject_of(build, [scored(benchmark_of(build), lambda _: 1)])))
    sweep = tabled_build(tmp_path / "build", TWO_OPERATORS, "quota={per_cell: 6, no_diff: 0}", spec="thresholds")
    score = scored(benchmark_of(sweep), lambda item: item["operator"] == "opacity" and int(item["difficulty"]) > 3)
    (section,) = sizes.threshold_sections(subject_of(sweep, [score]))
    weight, opacity = section.folded[0].rows
    assert (weight[1].value_text, *weight[2:]) == ("above the range tried", "2 to 128", 42, "font_weight (steps)")
    assert 8 < opacity[1].size < 16
