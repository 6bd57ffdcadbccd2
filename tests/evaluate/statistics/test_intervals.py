import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import betaincinv, expit

from simulated_sites import WORLDS, coverage, false_alarms, threshold_coverage
from uidiff.evaluate.statistics.estimates import ClusteredMean, Estimate, holm
from uidiff.evaluate.statistics.thresholds import ABOVE, BELOW, fit_threshold

SIZES = np.repeat([1, 2, 4, 8, 16, 32], 30)


@pytest.mark.parametrize("hits", [0, 1, 17, 49, 50])
def test_independent_hits_get_the_clopper_pearson_interval(hits):
    low = betaincinv(hits, 51 - hits, 0.025) if hits else 0
    high = betaincinv(hits + 1, 50 - hits, 0.975) if hits < 50 else 1
    assert ClusteredMean(np.arange(50) < hits, range(50)).interval() == pytest.approx((low, high), abs=1e-8)


def test_independent_pairs_get_mcnemars_exact_p_value():
    gaps = [1] * 12 + [-1] * 3 + [0] * 85
    exact = 2 * sum(math.comb(15, k) for k in range(4)) / 2**15
    assert ClusteredMean(gaps, range(100), bounds=(-1, 1)).p_value() == pytest.approx(exact)


def test_copies_of_a_sites_items_add_no_certainty():
    hits = np.arange(20) % 3 == 0
    copied = ClusteredMean(np.repeat(hits, 50), np.repeat(np.arange(20), 50))
    assert copied.interval() == pytest.approx(ClusteredMean(hits, range(20)).interval())


def test_one_site_says_next_to_nothing():
    assert ClusteredMean([1] * 500, ["a"] * 500).interval() == pytest.approx((0.025, 1))
    assert ClusteredMean([1] * 500, ["a"] * 500, bounds=(-1, 1)).p_value() == 1


@given(st.lists(st.tuples(st.sampled_from([-1, -0.3, 0, 0.1, 0.7, 1, 1, 1]), st.integers(0, 12)), min_size=1))
def test_the_interval_holds_the_mean_and_agrees_with_the_p_value(rows):
    mean = ClusteredMean(*zip(*rows, strict=True), bounds=(-1, 1))
    low, high = mean.interval()
    assert -1 <= low <= mean.mean <= high <= 1 and low < high
    assert (mean.p_value() < 0.05) == (low > 0 or high < 0)


@pytest.mark.parametrize("shape", ["1 x 100", "3 x 30", "10 x 10", "1 x 200 and 40 x 2"])
def test_intervals_cover_with_few_sites(shape):
    assert min(coverage(world, shape, 60) for world in WORLDS) >= 0.95
    assert coverage("45%, sites very alike", shape, 60, fractional=True) >= 0.95
    assert false_alarms("45%, sites very alike", shape, 100) <= 0.05


def test_intervals_on_many_sites_are_neither_narrow_nor_wasteful():
    assert 0.92 <= coverage("45%, sites very alike", "1,100 x 4", 300) <= 0.985


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


def test_a_near_miss_does_not_read_as_perfect():
    assert [Estimate(value).value_text for value in (99.977, 100, 0.023, 47.25)] == ["99.98", "100.0", "0.02", "47.2"]


def test_a_threshold_is_found_in_a_logistic_curve():
    fit = fit_threshold(SIZES, expit(2 * np.log(SIZES / 5)), range(len(SIZES)))
    assert fit.size == pytest.approx(5, rel=1e-3) and 3.5 < fit.ci[0] < 5 < fit.ci[1] < 7
    assert threshold_coverage(20, 1, 60) >= 0.9


def test_a_sharp_step_puts_the_threshold_between_its_sizes():
    fit = fit_threshold(SIZES, SIZES > 4, range(len(SIZES)))
    assert 4 <= fit.ci[0] < fit.size < fit.ci[1] <= 8 and fit.ci[1] - fit.ci[0] > 3.5


@pytest.mark.parametrize(
    ("scores", "side"), [(SIZES * 0, ABOVE), (SIZES * 0 + 1, BELOW), (expit(np.log(SIZES / 200)), ABOVE)]
)
def test_a_threshold_is_never_extrapolated(scores, side):
    fit = fit_threshold(SIZES, scores, range(len(SIZES)))
    assert (fit.size, *fit.ci) == (side,) * 3
    assert fit.value_text == f"{'above' if side > 0 else 'below'} the range tried"


def test_a_threshold_near_the_end_of_the_range_has_an_open_interval():
    fit = fit_threshold(SIZES, expit(np.log(SIZES / 28)), range(len(SIZES)))
    assert 10 < fit.ci[0] < 28 and fit.ci[1] == ABOVE


def test_thresholds_that_the_data_cannot_give():
    assert fit_threshold([3, 3], [0, 1], ["a", "b"]) is None
    assert fit_threshold(SIZES, np.arange(len(SIZES)) % 2, range(len(SIZES))).value_text == "not determined"
    assert fit_threshold(SIZES, SIZES > 4, ["a"] * len(SIZES)).ci == (BELOW, ABOVE)
