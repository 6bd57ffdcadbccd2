from hypothesis import given
from hypothesis import strategies as st

from uidiff.core.hashing import digest, digest_code, fraction_for, rng_for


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


def test_code_digest_follows_content_and_not_location(tmp_path):
    folders = [tmp_path / place / "package" for place in ("here", "there")]
    for folder in folders:
        folder.mkdir(parents=True)
        (folder / "a.py").write_text("x = 1")
    assert digest_code(folders[:1]) == digest_code(folders[1:])
    (folders[1] / "a.py").write_text("x = 2")
    assert digest_code(folders[:1]) != digest_code(folders[1:])
