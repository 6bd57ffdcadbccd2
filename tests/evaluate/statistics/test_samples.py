import pytest

from uidiff.evaluate.statistics.metrics import Metric, sample_of
from uidiff.evaluate.verdicts import Failure, Verdict


def sample(tries, **more):
    return sample_of(Metric("score", "Score", "", **more), [{}] * len(tries), tries)


def test_a_unit_has_the_mean_of_its_repeats_and_a_failed_one_stays_open():
    found = sample([[Verdict("a", 1.0), Verdict("a", 0.0, Failure.TIMED_OUT)], [Verdict("b", 0.5), Verdict("b", 0.5)]])
    assert (found.mean, found.less, found.more) == (0.5, 0, 0.25)


def test_unresolved_evidence_opens_only_its_own_part():
    found = sample([[Verdict("a", 0.2, ceiling={"score": 0.6})], [Verdict("b", 1.0)]])
    assert (found.mean, found.more) == pytest.approx((0.6, 0.2))


def test_what_the_shares_lack_counts_as_nothing():
    found = sample([[Verdict("a", 1.0)], [Verdict("b", 0.5)]], shares=lambda _: [0.1, 0.4])
    assert (found.mean, found.bounds) == (pytest.approx(0.3), (0, 0.5))


@pytest.mark.parametrize(("scores", "closed"), [((0.9, 0.5), 0), ((1, 1), 1), ((1, 0.5), 1 / 6), ((0, 0), -7 / 3)])
def test_the_gap_is_that_of_the_means_and_not_a_mean_of_gaps(scores, closed):
    tries = [[Verdict("a", score, facts={"idle": idle})] for score, idle in zip(scores, (0.9, 0.5), strict=True)]
    found = sample(tries, floor=lambda verdict: verdict.facts["idle"])
    assert found.mean == pytest.approx(closed)
    assert found.bounds == pytest.approx((-7 / 3, 1))
