"""Tiers with any names, and sweeps, over the real operators."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import uidiff
from uidiff.spec.diagnostics import SpecError
from uidiff.spec.expr import Range
from uidiff.spec.load import spread


def position(*overrides, tiers="[a, b, c]"):
    layers = ("operators={layout: [position]}", f"tiers={tiers}", *overrides)
    spec, warnings = uidiff.check("diffspot", overrides=layers)
    return {tier: spec.define["position"].tiers[tier] for tier in spec.tiers}, [each.code for each in warnings]


@pytest.mark.parametrize(
    "names", [["3", "2", "1"], ["1.50", "1.0", "0.5"], ["易", "中", "難"], ["سهل", "no", "very hard"]]
)
def test_tiers_keep_their_names_as_written(names):
    found = position("define.position.sweep=[20..24, 8, 2]", tiers=f"[{', '.join(names)}]")
    assert found == (dict(zip(names, ["20..24", "8", "2"], strict=True)), [])


@pytest.mark.parametrize(
    ("sweep", "amounts"),
    [("1..100", "100 10 1"), ("1..3", "3 2 1"), ("1..2", "2 1.4 1"), ("0.00001..0.1", "0.1 0.001 0.00001")],
)
def test_a_range_is_spread_in_equal_ratios_from_its_top(sweep, amounts):
    assert " ".join(position(f"define.position.sweep={sweep}")[0].values()) == amounts


@given(st.integers(1, 500), st.integers(1, 500), st.integers(2, 30), st.sampled_from([1, 1000]))
def test_a_spread_keeps_its_ends_and_never_repeats(low, width, count, divisor):
    ends = Range(low / divisor, (low + width) / divisor)
    amounts = spread(ends, count)
    assert (len(amounts), amounts[0], amounts[-1]) == (count, ends.high, ends.low)
    assert amounts == sorted(set(amounts), reverse=True)


def test_a_later_layer_may_change_one_amount_or_keep_some_tiers():
    found, _ = position("define.position.sweep=[9, 5, 1]", "define.position.tiers.c=2", "tiers=[a, c]")
    assert found == {"a": "9", "c": "2"}


def test_a_rising_list_draws_a_warning():
    assert "tier-order" in position("define.position.sweep=[1, 5, 9]")[1]


@pytest.mark.parametrize(
    ("operator", "complaint"),
    [
        ("{sweep: [2, 1]}", r"bad-sweep: the sweep has 2 amount\(s\) for 3 tier\(s\)"),
        ("{sweep: 0..8}", "bad-sweep: .* ends above 0"),
        ("{sweep: 8}", "bad-sweep: .* two different ends"),
        ("{sweep: 1-8}", r"bad-sweep: .* write 1\.\.8"),
        ("{sweep: {from: 1}}", "bad-sweep: a sweep is a list or a range"),
        ("{sweep: 1..8, tiers: {a: 1}}", "bad-sweep: sweep and tiers both"),
        ("{sweep: [8px, 2, 1]}", ":1:27 bad-amount: .* without a unit"),
    ],
)
def test_a_bad_sweep_is_one_problem(operator, complaint):
    with pytest.raises(SpecError, match=complaint) as refusal:
        position(f"define.position={operator}")
    assert len(refusal.value.problems) == 1
