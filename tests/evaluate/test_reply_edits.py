import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring_kit import edit
from uidiff.evaluate.reply_edits import UnusableReply, as_prompt, changed_files

FILES = {"index.html": b"<p>one</p><p>two</p>\n<b>two</b>", "css/a.css": b"p{color:red}\r\nb{}\r\n", "a.png": b"\x89"}
PAGE = "<!DOCTYPE html><p>Use <think> and </think> here.</p></html>"
FIXED = {"index.html": b"<p>1</p><p>two</p>\n<b>two</b>"}


@pytest.mark.parametrize(
    ("reply", "changed"),
    [
        (edit("index.html", "one", "1"), FIXED),
        (edit("Here is the fix.", "one", "1"), FIXED),
        (edit("**./index.html**:\n```html", "one", "1") + "```", FIXED),
        (edit("index.html", "one", "1").replace("\n", "\r\n"), FIXED),
        (f"<think>{edit('index.html', 'one', 'no')}</think>\n{edit('', 'one', '1')}", FIXED),
        (edit("css/a.css", "red", "tan") + edit("", "tan", "blue"), {"css/a.css": b"p{color:blue}\r\nb{}\r\n"}),
        (edit("index.html", "<p>two</p>\n<b>two</b>", ""), {"index.html": b"<p>one</p>"}),
        (edit("new/b.js", "", "a\n\nb"), {"new/b.js": b"a\n\nb"}),
        (PAGE, {"index.html": PAGE.encode()}),
        ("```html\n<p>draft\n```\nBetter:\n```html\n<p>last\n```\nDone.", {"index.html": b"<p>last\n"}),
        ("Sure: <html><p>a</p></html> Enjoy.", {"index.html": b"<html><p>a</p></html>"}),
        ("<p>\ud83d", {"index.html": b"<p>?"}),
    ],
)
def test_a_reply_is_edits_or_a_page(reply, changed):
    assert changed_files(reply, FILES) == changed


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        (edit("index.html", "two", "2"), "occurs 2 times in index.html"),
        (edit("index.html", "one", "1") + edit("", "three", "3"), "Edit 2: the text to find occurs 0 times"),
        (edit("b.css", "red", "tan"), "no such file"),
        (edit("../b.css", "", "x"), "not a path inside"),
        (edit("a.png/b.css", "", "x"), "has the name of a file"),
        (edit("index.html", "one", "1")[:-10], "no line >>>>>>> REPLACE"),
        (edit("b.css", "", "x") * 1_001, "more than 1,000"),
        ("I cannot see the image.", "neither"),
        (f"<think>{edit('index.html', 'one', '1')}", "neither"),
    ],
    ids=lambda value: value[:30],
)
def test_an_unusable_reply_is_told_why(reply, why):
    with pytest.raises(UnusableReply, match=why):
        changed_files(reply, FILES)


@given(st.lists(st.sampled_from(["<<<<<<< SEARCH", "=======", ">>>>>>> REPLACE", "```html", "a.b", "one"]) | st.text()))
def test_noise_raises_nothing_else(lines):
    try:
        assert changed_files("\n".join(lines), FILES)
    except UnusableReply as error:
        assert str(error)


def test_a_prompt_shows_sources_in_full_and_names_the_rest():
    prompt = as_prompt("Fix it.", ["shot.png"], {**FILES, "shot.png": b"", "b.md": b"```\ncode\n```"})
    assert FILES["index.html"].decode() in prompt and "````\n```\ncode" in prompt
    assert "in order: shot.png." in prompt and "also holds: a.png." in prompt
