from uidiff.store.comparing import Drift, drift, sketch


def things(count, changed=0, start=0):
    return [(f"item {number}", number + (number < start + changed)) for number in range(start, start + count)]


def test_a_whole_sketch_counts_exactly():
    assert drift(sketch(things(100)), sketch(things(95, changed=3, start=10))) == Drift(87, 3, 10, 5)


def test_a_large_set_keeps_a_bounded_sample_and_estimates():
    first, second = sketch(things(40_000), most=4_000), sketch(things(44_000, changed=4_000, start=8_000), most=4_000)
    assert len(first.entries) == len(second.entries) == 4_000 * 12
    found = drift(first, second)
    assert not found.exact
    for estimate, truth in zip(found[:4], (28_000, 4_000, 8_000, 12_000), strict=True):
        assert abs(estimate - truth) < 0.12 * truth
    assert drift(first, first) == Drift(40_000, 0, 0, 0, exact=False)


def test_a_sample_is_compared_with_a_whole_sketch_over_the_same_names():
    found = drift(sketch(things(1_000)), sketch(things(20_000), most=4_000))
    assert found == Drift(1_000, 0, 0, 19_000, exact=False)
