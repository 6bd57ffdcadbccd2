from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from uidiff.tracks.reference.item import CAPS, Case, Keypoint
from uidiff.tracks.reference.score.metrics import Bound, components

LAYOUT = Keypoint(1, "Layout follows A?", "correctness", following="layout/A")
DAYS = Keypoint(2, "Seven days listed?", "precision", importance="low")
OFFLINE = Keypoint("base_1", "Works offline?", "existence")
PICK = Case("pick_day", 0, "Tides for a chosen day", "Pick Friday")


def percent(bound):
    return tuple(100 * end for end in bound)


def test_the_worked_example():
    found = components([(LAYOUT, 1), (DAYS, 2), (OFFLINE, 2)], [(PICK, True)])
    assert list(map(percent, found)) == [(Fraction(200, 3),) * 2, (100, 100), (50, 50)]
    assert percent(found.task) == (50, 50)


def test_the_worked_example_with_an_unresolved_item():
    found = components([(LAYOUT, 1), (DAYS, None), (OFFLINE, 2)], [(PICK, True)])
    assert percent(found.keypoints) == (Fraction(100, 3), Fraction(250, 3))
    assert percent(found.task) == (Fraction(100, 3), 50)


def test_the_weakest_outcome_decides_and_an_unimportant_keypoint_is_dropped():
    cases = [(PICK, True), (Case("print", 0, "", ""), True), (Case("print", 1, "", ""), False)]
    found = components([(OFFLINE, 2), (Keypoint(3, "", "precision", importance="zero"), 0)], cases)
    assert found == (Bound(1, 1), Bound(Fraction(1, 2), Fraction(1, 2)), None)


@given(st.data())
def test_resolving_evidence_stays_within_the_range(data):
    grades = [(each, data.draw(st.integers(0, CAPS[each.depth]))) for each in (LAYOUT, DAYS, OFFLINE)]
    passed = data.draw(st.booleans())
    hidden = [(each, data.draw(st.sampled_from([grade, None]))) for each, grade in grades]
    bound = components(hidden, [(PICK, data.draw(st.sampled_from([passed, None])))]).task
    assert bound.lower <= components(grades, [(PICK, passed)]).task.lower <= bound.upper
