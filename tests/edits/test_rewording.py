from random import Random

from hypothesis import given
from hypothesis import strategies as st

from uidiff.edits.rewording import changed_words, delete_text, substitute_text

SENTENCES = st.lists(st.text("abcdefgh", min_size=2, max_size=8), min_size=3, max_size=8).map(" ".join)


@given(SENTENCES, st.integers())
def test_a_hard_deletion_takes_one_character(text, seed):
    new, amount = delete_text(text, [1], Random(seed))
    assert amount == 1
    assert any(text[:i] + text[i + 1 :] == new for i in range(len(text)) if text[i] != " ")


@given(SENTENCES, st.integers())
def test_a_hard_substitution_changes_one_character_to_one_of_the_same_script(text, seed):
    new, _ = substitute_text(text, [1], ["привет", "12", "xyz"], Random(seed))
    assert [b for a, b in zip(text, new, strict=True) if a != b] in (["x"], ["y"], ["z"])


def test_larger_amounts_take_whole_words():
    assert delete_text("We open on Saturdays, mostly", [9], Random(0)) == ("We open on, mostly", 9)
    assert substitute_text("Fresh bakery", [5], ["so stale"], Random(0)) == ("Stale bakery", 5)
    assert delete_text("Short", [5], Random(0)) is None


def test_the_sentence_quotes_whole_words():
    assert changed_words("Take the scenic route", "Take the scekic route") == ("scenic", "scekic")
    assert changed_words("a very very long way", "a very long way") == ("very", "")
    assert changed_words("每月一封邮件", "每月两封邮件") == ("一", "两")
