from random import Random

import pytest

from kit import SCREEN
from uidiff.core.errors import PageSkipped
from uidiff.corpus.page import Frozen
from uidiff.corpus.work_folder import trimmed, with_tailwind, working_files

LINK = '<!DOCTYPE html><link rel="stylesheet" href="styles.css">'


def css_after_trimming(worker, css, body):
    files = {"index.html": (LINK + body).encode(), "styles.css": css.encode()}
    return trimmed(worker, files, None, None)["styles.css"].decode()


def test_files_are_named_by_role_and_unused_ones_are_left_out(worker):
    shown, unused = (worker.blobs.put(content, "png") for content in (b"one", b"two"))
    css = worker.blobs.put(f'.a{{background:url("../{shown}")}}.b{{background:url("../{unused}")}}'.encode(), "css")
    html = worker.blobs.put(f'<link rel="stylesheet" href="../{css}"><p class="a">x</p>'.encode(), "html")
    frozen = Frozen(html, (shown, unused, css))
    files = working_files(worker, frozen)
    assert list(files) == ["assets/image-1.png", "index.html", "styles.css"]
    assert files["styles.css"] == b'.a { background: url("assets/image-1.png"); }\n'
    assert "assets/image-1.png" not in working_files(worker, frozen, rng=Random(0))


@pytest.mark.parametrize(
    ("css", "kept"),
    [
        (".gone,.here{color:red}", ".here { color: red; }\n"),
        ("#gone p{color:red} :where(.gone>*){color:red}", ""),
        ("p:not(.gone){color:red}", "p:not(.gone) { color: red; }\n"),
        (":is(.gone,.here){color:red}", ":is(.gone,.here) { color: red; }\n"),
        (r".here{top:0\9;left:0}", ".here { top: 0\\\t; left: 0; }\n"),
        ("@media print{.gone{color:red}}/* .gone */", ""),
        ("@layer a{.gone{color:red}}", "@layer a {\n}\n"),
        ("@keyframes wobble{to{top:0}}.gone{animation:wobble 1s}", ""),
        ('.here{content:"a;b";--x: ;}', '.here { content: "a;b"; --x: ; }\n'),
    ],
)
def test_only_rules_that_can_match_are_kept(worker, css, kept):
    assert css_after_trimming(worker, css, '<p class="here">x</p>') == kept


def test_a_class_that_comes_back_gives_the_stylesheet_of_a_page_that_always_had_it(worker):
    classes = "p-4 px-2 md:p-8 md:px-1 text-red-500"
    whole = {"styles.css": worker.tailwind.stylesheet(classes.split()).encode()}

    def made(files, names):
        return trimmed(worker, {**files, "index.html": f'{LINK}<p class="{names}">x</p>'.encode()}, "3", None)

    less = made(whole, "px-2 md:px-1")
    assert b"text-red" not in less["styles.css"]
    assert made(less, classes) == made(whole, classes)


def test_added_classes_take_effect_and_own_css_is_kept(worker):
    css = worker.tailwind.stylesheet(["px-2"]) + ".px-2{padding-right:3px} .own{color:rgb(1,2,3)}"
    files = {"index.html": f'{LINK}<p class="own p-4 px-2 bg-brand">x</p>'.encode(), "styles.css": css.encode()}
    served = with_tailwind(worker, files, "3.4", '{"theme": {"extend": {"colors": {"brand": "#040506"}}}}')
    with worker.live.visit(served, SCREEN) as visit:
        visit.open()
        style = visit.page.eval_on_selector(
            "p", "p => (s => [s.padding, s.color, s.backgroundColor])(getComputedStyle(p))"
        )
    assert style == ["16px 3px 16px 8px", "rgb(1, 2, 3)", "rgb(4, 5, 6)"]
    assert with_tailwind(worker, files, None, None) is files


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe<\0p\0", b'<p class="p-4">\xe9<style>.a{', b'<link rel=stylesheet href="../x">']
)
def test_any_bytes_will_do_for_a_page(worker, content):
    served = with_tailwind(worker, {"index.html": content}, "3", None)["index.html"]
    assert served.startswith(content)
    assert (b"padding" in served) == (b"p-4" in content)


@pytest.mark.parametrize("css", ["p{top:" + "(" * 5_000, " " * 11 * 2**20], ids=["deep", "long"])
def test_css_past_the_limits_is_refused(worker, css):
    with pytest.raises(PageSkipped, match="too large"):
        with_tailwind(worker, {"index.html": LINK.encode(), "styles.css": css.encode()}, "3", None)


@pytest.mark.parametrize("own", ["@media (max-width: 500px) { .p-7 { padding: 0 } }", "footer .p-7 { padding: 0 }"])
def test_a_rule_that_holds_only_sometimes_does_not_stand_for_tailwinds(worker, own):
    files = {"index.html": f'{LINK}<p class="p-7">x</p>'.encode(), "styles.css": own.encode()}
    assert b"1.75rem" in with_tailwind(worker, files, "3", None)["styles.css"]
