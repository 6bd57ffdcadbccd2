import contextlib
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uidiff.spec.expr import ExpressionError, Name, Range, Type, compile_condition, parse_range

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

SCOPE = {
    "target.words": Name(Type.NUMBER, ""),
    "target.tag": Name(Type.TEXT, ""),
    "target.in_view": Name(Type.BOOL, ""),
    "edit.not": Name(Type.BOOL, ""),
    "order": Name(Type.NUMBER, ""),
    "style.*": Name(Type.TEXT, ""),
}
VALUES = {
    "target.words": 4,
    "target.tag": "h1",
    "target.in_view": True,
    "edit.not": False,
    "order": 0,
    "style.flex_direction": "row-reverse",
}


@pytest.mark.parametrize(
    "text",
    [
        'target.words >= 4 and target.tag in ["p", "h1"]',
        "target.tag not in ['p', 'h2',]",
        "target.in_view and not edit.not",
        "true or false and false",
        "not target.words == 5",
        "1 < target.words <= 4 and not 1 < target.words < 3",
        "target.words in 3..4 and 3.5 in 3..4 and target.words not in 0.5..3.9",
        "target.words in [order + 4, 9]",
        "'reverse' in style.flex_direction",
        "2 + 3 * 4 == 14 and (2 + 3) * 4 == 20 and 8 - 2 - 1 == 5 and 8 / 2 / 2 == 2 and -2 - -2 == 0",
        "1e-3 == .001 and target.words-1 == 3",
        "abs(-2) == 2 and min(3, 1, 2) == 1 and max(3, order) == 3 and len(target.tag) == 2",
        'lower("H1") == target.tag and startswith(target.tag, "h") and endswith(target.tag, "1")',
        "1 / order > 1e300 and -1 / order < -1e300 and order / order == 0",
        "target.words > 1\n  and order == 0",
    ],
)
def test_a_true_condition_holds_and_its_negation_does_not(text):
    assert compile_condition(text, SCOPE)(VALUES) is True
    assert compile_condition(f"not ({text})", SCOPE)(VALUES) is False


def test_a_condition_lists_its_names_and_can_be_sent_to_a_worker():
    condition = pickle.loads(pickle.dumps(compile_condition("style.flex_direction != '' and order < 1", SCOPE)))
    assert condition.names == {"style.flex_direction", "order"}
    assert condition(VALUES)


def test_the_same_text_is_checked_again_in_another_scope():
    assert compile_condition("order > 1", SCOPE) is compile_condition("order > 1", dict(SCOPE))
    with pytest.raises(ExpressionError):
        compile_condition("order > 1", {"order": Name(Type.TEXT, "")})


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("target.word > 1", 1, 'did you mean "target.words"?'),
        ("target.words = 1", 14, '"=="'),
        ("true && true", 6, '"and"'),
        ("true || true", 6, '"or"'),
        ("!true", 1, '"not"'),
        ("true AND true", 6, "small letters"),
        ("True", 1, "write true"),
        ("target.tag == 1", 15, "cannot be compared with a number"),
        ("target.tag in ['a', 2]", 21, "cannot be compared with a number"),
        ("target.tag < 'b'", 12, "needs numbers"),
        ("target.tag == p", 15, "in quotes"),
        ("target.words", 1, "true or false is needed"),
        ("target.words > 4px", 17, "without a unit"),
        ("target.words in 3-4", 17, "3..4"),
        ("target.words in 4..3", 17, "reversed"),
        ("style.font-size == ''", 1, "style.font_size"),
        ("style.a.b == ''", 1, "unknown name"),
        ("lenn(target.tag) > 1", 1, 'did you mean "len"?'),
        ("min(1) > 1", 1, "takes 2"),
        ("(true", 6, "close the bracket"),
        ("target.tag == 'a", 15, "same quote"),
        ("order < 1e999", 9, "too large"),
        (" ", 1, "empty"),
        ("__import__('os') == 1", 1, "unknown function"),
        pytest.param("true or " * 300 + "true", 1, "over 2000 characters", id="long"),
        pytest.param("not " * 400 + "true", 161, "over 40 deep", id="deep"),
    ],
)
def test_a_fault_is_named_with_its_column_and_a_remedy(text, column, words):
    with pytest.raises(ExpressionError) as fault:
        compile_condition(text, SCOPE)
    assert fault.value.column == column
    assert words in str(fault.value)


@pytest.mark.parametrize(
    ("written", "ends"),
    [(2, (2, 2)), (1e-7, (1e-7, 1e-7)), ("1e-3", (0.001, 0.001)), ("3..4", (3, 4)), ("-0.5 .. .75", (-0.5, 0.75))],
)
def test_ranges(written, ends):
    assert parse_range(written) == Range(*ends)


@pytest.mark.parametrize(
    ("written", "words"),
    [("3-4", "write 3..4"), ("3...4", "write 3..4"), ("4..3", "write 3..4"), ("2px", "unit"), ("inf", "not a number")],
)
def test_a_wrong_range_is_refused(written, words):
    with pytest.raises(ExpressionError, match=words):
        parse_range(written)


@seeded
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=2, max_size=2).map(sorted))
def test_any_two_numbers_make_a_range(ends):
    assert parse_range(f"{ends[0]!r}..{ends[1]!r}") == Range(*ends)


numbers = st.recursive(
    st.sampled_from(["0", "1", "2.5", "order"]),
    lambda parts: st.builds("{} {} {}".format, parts, st.sampled_from("+-*"), parts) | parts.map("-({})".format),
    max_leaves=4,
)
conditions = st.recursive(
    st.builds("{} {} {}".format, numbers, st.sampled_from(["<", "<=", "==", "!=", ">= 1 >"]), numbers),
    lambda parts: (
        st.builds("{} {} {}".format, parts, st.sampled_from(["and", "or", "and not"]), parts) | parts.map("({})".format)
    ),
    max_leaves=4,
)


@seeded
@given(conditions, st.integers(-3, 3))
def test_precedence_and_chains_agree_with_python(text, order):
    assert compile_condition(text, SCOPE)({"order": order}) == eval(text, {"order": order})


WORDS = [*VALUES, *"()[],+-/=<", "..", "==", "in", "not", "and", "or", "min", "len", "0", "1e308", "'a'", "true"]


@seeded
@given(st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join) | st.text(max_size=20))
def test_any_text_is_refused_cleanly_or_gives_true_or_false(text):
    with contextlib.suppress(ExpressionError):
        assert compile_condition(text, SCOPE)(VALUES) in (True, False)
    with contextlib.suppress(ExpressionError):
        assert parse_range(text).low <= parse_range(text).high
