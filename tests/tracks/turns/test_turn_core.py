"""Fingerprints, the matcher, the places of boxes, and the checks of balance."""

import numpy as np
import pytest

from kit import SCREEN
from uidiff.pixels.difference import Box
from uidiff.tracks.turns.boxes import RED, between, locate, with_red_boxes
from uidiff.tracks.turns.damage import StateBuilder, without_stamps
from uidiff.tracks.turns.matching import match
from uidiff.tracks.turns.page import RenderConfig, render_page
from uidiff.tracks.turns.spec import Balance
from uidiff.tracks.turns.verify import area_balance, operator_balance

PLAIN = RenderConfig(SCREEN, None, None)
HEAD = "<!DOCTYPE html><style>*{margin:0} section,.part{height:100px} .row{display:flex} i{width:50px}</style>"
FIRST, LAST = "<h2>Opening hours</h2><p>Nine to five</p>", "<h2>Find us</h2><p>Behind the mill</p>"
MIDDLE = "<section><h2>Prices</h2> <p>Ask <b>at</b> <u>the</u>   desk</p><!-- prices --></section>"
TWINS = '<div class="row"><i>Seat</i><i>Seat</i><i>Seat</i></div>'
PAGE = f"{HEAD}<section>{FIRST}</section>{MIDDLE}<section>{LAST}</section>{TWINS}<pre>\n\n a  b</pre>"


@pytest.fixture(scope="module")
def builder(worker):
    return StateBuilder(worker, {"index.html": PAGE.encode()}, PLAIN)


@pytest.fixture(scope="module")
def golden(builder):
    return builder.golden()


def drawn(worker, html):
    return render_page(worker, {"index.html": html.encode()}, PLAIN)


def tagged(state, tag):
    return [node for node in state.rendered.outline.nodes if node.tag == tag]


def test_tidying_keeps_the_pixels_and_twins_get_fingerprints_of_their_own(worker, golden):
    assert golden.rendered.digest == drawn(worker, PAGE).digest
    assert len({node.fingerprint for node in tagged(golden, "i")}) == 3
    html = golden.files["index.html"].decode()
    assert "uidiff" not in html
    assert "prices" not in html
    assert "\n    <h2>Prices</h2>\n" in html


def test_a_state_looks_as_if_what_is_gone_had_never_been_there(worker, builder, golden):
    gone = [tagged(golden, "b")[0], tagged(golden, "section")[2], tagged(golden, "i")[0]]
    with builder.open(golden) as visit:
        for node in gone:
            visit.page.eval_on_selector(f'[data-uidiff-id="{node.fingerprint}"]', "element => element.remove()")
        state = builder.state(builder.html_of(visit))
    never = PAGE.replace("<b>at</b> ", "").replace(f"<section>{LAST}</section>", "").replace("<i>Seat</i>", "", 1)
    assert without_stamps(state.stamped) == without_stamps(
        StateBuilder(worker, {"index.html": never.encode()}, PLAIN).golden().stamped
    )
    assert [node.fingerprint for node in tagged(state, "i")] == [node.fingerprint for node in tagged(golden, "i")[1:]]


def test_elements_are_found_in_rewritten_markup(worker, golden):
    rewritten = PAGE.replace("<section>", '<div><article class="part">').replace("</section>", "</article></div>")
    own = drawn(
        worker, rewritten.replace(HEAD, f'{HEAD}<p style="height:70px">New banner</p><main>').replace("Nine", "Ten")
    )
    found = match(golden.rendered.outline, own.outline)
    for node in golden.rendered.outline.nodes[1:]:
        assert found[node.fingerprint].box.y == node.box.y + 70, node
    assert [found[node.fingerprint].box.x for node in tagged(golden, "i")] == [0, 50, 100]


def test_a_missing_element_is_placed_between_its_anchors(worker, golden):
    stored, middle, twin = golden.rendered.outline, tagged(golden, "section")[1].fingerprint, tagged(golden, "i")[1]
    own = drawn(worker, PAGE.replace(MIDDLE, "").replace("<section>", '<section style="height:300px">', 1)).outline
    assert middle not in match(stored, own)
    assert locate(middle, stored, own) == Box(0, 292, 1280, 16)
    assert between(middle, stored, own) == []
    others = {key: node for key, node in stored.stamped.items() if key != twin.fingerprint}
    assert locate(twin.fingerprint, stored, stored, others) == twin.box

    own = drawn(worker, PAGE.replace(MIDDLE, "<div>Quite</div><nav><p>other things</p></nav>")).outline
    assert [node.tag for node in between(middle, stored, own)] == ["div", "nav"]


def test_red_boxes_hide_nothing_of_their_elements():
    boxes = [Box(30, 40, 20, 10), Box(30, 58, 20, 10), Box(170, 0, 30, 30)]
    marked = with_red_boxes(np.zeros((200, 200), np.uint32), [boxes[:2], boxes[2:]])
    assert not marked[boxes[0].window].any()
    assert marked[34, 40] == marked[45, 55] == marked[35, 180] == RED
    assert with_red_boxes(np.full((200, 200), RED), [boxes[:1]])[37, 40] != RED


def test_turns_that_differ_fail_the_audit():
    rng = np.random.default_rng(1)
    sizes = np.sort(rng.uniform(2e4, 5e5, (50, 5)))
    rotated = np.array([np.roll(row, shift) for shift, row in enumerate(sizes)])
    assert [area_balance(each, Balance()).status for each in (rotated, sizes, sizes[:3])] == [
        "passed",
        "failed",
        "skipped",
    ]
    same_order = np.tile(np.eye(5), (50, 1, 1))
    rotated = np.array([np.roll(task, shift, axis=0) for shift, task in enumerate(same_order)])
    assert [operator_balance(list("abcde"), each, Balance()).status for each in (rotated, same_order)] == [
        "passed",
        "failed",
    ]
