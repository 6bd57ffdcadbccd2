from hypothesis import given
from hypothesis import strategies as st

from uidiff.core.hashing import digest, fraction_for, rng_for


@given(st.dictionaries(st.text(), st.integers() | st.text()))
def test_key_order_does_not_matter(mapping):
    assert digest(mapping) == digest(dict(reversed(mapping.items())))


@given(st.lists(st.text(), max_size=3), st.lists(st.text(), max_size=3))
def test_only_equal_values_share_a_digest(first, second):
    assert (digest(*first) == digest(*second)) == (first == second)


def test_parts_cannot_run_together():
    assert len({digest("ab", "c"), digest("a", "bc"), digest("abc"), digest(1), digest("1")}) == 5


@given(st.integers(), st.integers(0, 10**6))
def test_neighbouring_seeds_share_no_stream(seed, index):
    assert rng_for(seed, index + 1).random() != rng_for(seed + 1, index).random()
    assert 0 < fraction_for(seed, index) < 1
