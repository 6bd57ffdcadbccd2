import pytest

import uidiff
from tabled import TWO_OPERATORS, benchmark_of, first_of_each, place, scored, tabled_build
from uidiff.evaluate.statistics.comparison import Comparison
from uidiff.evaluate.verdicts import Failure, Verdict

HUNDRED = (TWO_OPERATORS, "quota={per_cell: 10, no_diff: 40}")


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    return tabled_build(tmp_path_factory.mktemp("full") / "build")


@pytest.fixture(scope="module")
def hundred(tmp_path_factory):
    """Sixty changed pairs, then forty unchanged, each on a site of its own."""
    return benchmark_of(tabled_build(tmp_path_factory.mktemp("hundred") / "build", *HUNDRED))


def below(limit):
    return lambda item: place(item) < limit


def test_the_papers_best_model(full):
    hits = first_of_each("difficulty", {"easy": 786, "medium": 506, "hard": 295, None: 492})
    score = scored(benchmark_of(full), hits)
    figures = score.as_dict()
    assert (figures["score"], figures["n"], figures["specificity"]) == (47.25, 4400, 98.4)
    assert (round(figures["recall"], 1), score.overall.value_text) == (40.7, "47.2")
    tiers = [(name, each.value_text) for name, each in score.by["tier"].items()]
    assert tiers == [("easy", "60.5"), ("medium", "38.9"), ("hard", "22.7")]
    assert list(score.by) == ["tier", "operator", "family", "domain", "language"]
    assert (figures["range"], figures["notes"], figures["subset"]) == ([47.25, 47.25], [], False)


@pytest.mark.parametrize(("baseline", "expected", "recall"), [("oracle", 100, 100), ("nothing", 11.4, 0)])
def test_the_baselines(full, tmp_path, baseline, expected, recall):
    uidiff.run(full, baseline=baseline, mode="structured", out=tmp_path / "run")
    figures = uidiff.score(full, tmp_path / "run").as_dict()
    assert (round(figures["score"], 1), figures["recall"], figures["specificity"]) == (expected, recall, 100)
    assert figures["ci"][0] < figures["score"] <= figures["ci"][1]


def test_failures_count_against_a_run_and_leave_a_range(hundred):
    def outcome(item):
        if place(item) == 0:
            return Verdict(item["id"], 1, facts={"invented": 2})
        return {1: Failure.CUT_OFF, 2: Failure.CUT_OFF, 99: Failure.JUDGE_FAILED}.get(place(item), place(item) >= 30)

    score = scored(hundred, outcome)
    assert (score.overall.value, score.overall.n, score.overall.range) == (70, 100, (70, 73))
    assert {kind: count for kind, count in score.failures.items() if count} == {"cut_off": 2, "judge_failed": 1}
    assert score.measures["specificity"].range == (97.5, 100)
    invented = score.measures["invented_on_changed"]
    assert (invented.value, invented.range) == (5, (1.6667, 5))


def test_a_subset_says_so_and_has_no_figure_for_what_it_lacks(hundred):
    score = scored(hundred, lambda item: 0.25 if place(item) < 10 else None)
    figures = score.as_dict()
    assert (figures["score"], figures["subset"], figures["specificity"]) == (25, True, None)
    assert figures["by"]["tier"]["hard"] == {"value": None, "ci": None, "n": 0, "sites": 0, "range": None}
    assert score.title == "run (subset: 10 of 100)"
    whole = scored(hundred, below(1), "whole")
    assert Comparison([[score, whole]]).ranked == [(1, whole), (None, score)]


def test_an_incomplete_build_names_its_short_cells_and_adds_the_means_over_cells(tmp_path):
    build = tabled_build(tmp_path / "build", *HUNDRED, short={"opacity/hard": 2, "opacity/easy": 0})
    figures = scored(benchmark_of(build), lambda item: item["cell"] != "opacity/hard").as_dict()
    assert figures["score"] == pytest.approx(100 * 80 / 82, abs=1e-3)
    assert figures["mean_over_cells"] == pytest.approx(100 * 5 / 6, abs=1e-3)
    assert figures["mean_over_cells_by_quota"] == pytest.approx(100 * 80 / 90, abs=1e-3)
    assert [cell["name"] for cell in figures["short_cells"]] == ["opacity/easy", "opacity/hard"]
    assert "opacity/hard (2 of 10)" in figures["notes"][0]


def test_one_site_gives_a_wide_interval_and_says_why(tmp_path):
    score = scored(benchmark_of(tabled_build(tmp_path / "build", *HUNDRED, sites=1)), below(50))
    assert score.overall.ci == (1.25, 98.75)
    assert "one site" in score.notes[0] and "[39.8, 60.2]" in score.notes[0]


def test_null_columns_and_several_edits(tmp_path):
    nulls = dict.fromkeys(("site_id", "language", "operator", "inside_px"))
    benchmark = benchmark_of(tabled_build(tmp_path / "build", *HUNDRED, edits=2, code_differs=True, **nulls))
    score = scored(benchmark, lambda item: Verdict(item["id"], 1, facts={"changes": 2, "found": 1, "invented": 0}))
    assert (score.measures["recall"].value, score.measures["changes_found"].value) == (100, 50)
    assert list(score.by) == ["tier", "family", "domain", "code"]
    assert score.overall.sites == 100 and "no site" in benchmark.notes[0]


def test_differences_are_paired_on_shared_items_and_corrected(hundred):
    first, second = scored(hundred, below(60), "first"), scored(hundred, below(52), "second")
    part = scored(hundred, lambda item: {0: Failure.EMPTY}.get(place(item), 1) if place(item) < 20 else None, "part")
    pair, with_part, _ = Comparison([[first, second, part]]).differences[:3]
    assert (pair.estimate.value, pair.p, pair.p_holm) == pytest.approx((8, 2 / 2**8, 6 / 2**8))
    assert pair.estimate.ci[0] > 0 and first.overall.ci[0] < second.overall.value  # unpaired, it would be missed
    assert (with_part.estimate.value, with_part.estimate.n, with_part.estimate.range) == (5, 20, (0, 5))


def test_runs_with_no_shared_items_have_no_difference(hundred):
    first = scored(hundred, lambda item: 1 if place(item) < 5 else None, "first")
    second = scored(hundred, lambda item: 0 if place(item) >= 5 else None, "second")
    figures = Comparison([[first, second]]).as_dict()["differences"][0]
    assert (figures["difference"], figures["n"], figures["p"], figures["p_holm"]) == (None, 0, None, None)


def test_unlike_settings_are_flagged_but_not_who_answered(hundred):
    settings = {
        "a": {"model": "a", "temperature": 0, "prompt": "p"},
        "b": {"model": "b", "temperature": 1, "prompt": "p"},
        "floor": {"baseline": "nothing"},
        "file": {},
    }
    comparison = Comparison([[scored(hundred, below(9), name, settings=each) for name, each in settings.items()]])
    assert comparison.unlike_settings == {"temperature": {"a": 0, "b": 1}}
    assert comparison.notes[-1].endswith("for file.")


def test_judges_agreement_shift_and_ranking(hundred):
    strict = [scored(hundred, below(50), "a", "strict"), scored(hundred, below(40), "b", "strict")]
    kind = [scored(hundred, below(50), "a", "kind"), scored(hundred, below(60), "b", "kind")]
    (pair,) = Comparison([strict, kind]).judges
    assert (pair.agreement.value, pair.shift.value, pair.tau, pair.reordered) == (90, 10, -1, [("a", "b")])
    by_chance = 0.45 * 0.55 + 0.55 * 0.45
    assert pair.kappa == pytest.approx((0.9 - by_chance) / (1 - by_chance))


def test_a_failed_judge_is_no_disagreement(hundred):
    broken = scored(hundred, lambda item: Failure.JUDGE_FAILED if place(item) < 7 else 1, judge="broken")
    comparison = Comparison([[scored(hundred, below(100))], [broken]])
    (pair,) = comparison.judges
    assert (pair.agreement.value, pair.left_out, pair.kappa, pair.ranking_changes) == (100, 7, None, None)
    assert "7 judge failed" in comparison.notes[0]
