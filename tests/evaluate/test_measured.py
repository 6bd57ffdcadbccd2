import base64
import re
from statistics import fmean

import numpy as np
import pytest

from ladders import LADDERS, USUAL, similarities, steps
from uidiff.core.viewport import Viewport
from uidiff.evaluate.measured.components import grade_components
from uidiff.evaluate.measured.flaws import _patches
from uidiff.evaluate.measured.snapshot import Snapshot, take_snapshot
from uidiff.pixels.difference import Box
from uidiff.spec.models import Measuring

HALVING = Measuring(flaw_cost=0.5)
WINDOW = Viewport(640, 400)
DRAWING = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="160" height="90" style="display:block">'
    '<rect width="160" height="90" fill="#fc8"/><circle cx="50" cy="40" r="30" fill="#a22"/></svg>'
)
STYLE = """<style>body { margin: 0; font: 16px/24px sans-serif; color: #223 } h2, p { margin: 0 0 12px }
section { padding: 40px } .card { border: 1px solid #99a; padding: 12px; width: 300px }</style>"""
HEAD = '<section style="background:#135;color:#fff"><h2>Harbour tides</h2><p>Tables for every quay</p></section>'
STORY = f"<section><h2>This week</h2><p>Spring tides reach the slipway on Friday.</p>{DRAWING}</section>"
CARD = '<section><div class="card"><h2>Moorings</h2><p>Twelve berths are free until March.</p></div></section>'
FOOT = '<section style="background:#eee"><p>Written by the harbour office</p></section>'
PAGE = STYLE + HEAD + STORY + CARD + FOOT


@pytest.fixture(scope="module")
def snap(worker):
    files = {"drawing.svg": DRAWING.encode()}
    with worker.live.visit(files, WINDOW, seconds=600) as visit:

        def snap(html, **others):
            files.update({"index.html": f"<!doctype html><meta charset=utf-8>{html}".encode()})
            files.update({f"{name}.png": content for name, content in others.items()})
            visit.open()
            return take_snapshot(visit)

        snap.visit = visit
        yield snap


@pytest.fixture(scope="module")
def golden(snap):
    return snap(PAGE)


def scores(golden, answer):
    return [each.score for each in grade_components(golden, answer)]


def test_blocks_are_named_by_the_golden_page_and_survive_json(golden):
    again = Snapshot.from_json(golden.to_json(), golden.png)
    assert again == golden
    names = [each.name.split(": ")[1] for each in grade_components(golden, again)]
    assert names == ["harbour tides", "this week", "moorings", "written by the harbour office"]


def test_other_markup_with_the_same_pixels_and_text_gets_full_marks(snap, golden):
    recoded = PAGE.replace(DRAWING, '<img src="drawing.svg" style="display:block">').replace("section", "article")
    answer = snap(recoded.replace("Twelve berths", "<span>Twe</span><u style='all:unset'>lve</u> berths"))
    assert np.array_equal(answer.pixels, golden.pixels)
    assert scores(golden, answer) == scores(answer, golden) == [1, 1, 1, 1]
    assert similarities(golden, [answer]) == [100, 100]


def test_only_painted_text_counts(snap):
    hidden = ["opacity:0", "color:transparent", "color:#fff", "visibility:hidden", "clip-path:inset(50%)", "scale:0"]
    html = "".join(f'<p style="{style}">hidden</p>' for style in hidden)
    html += '<p style="position:relative">covered<b style="position:absolute;inset:0;background:red"></b></p>'
    html += '<p style="background:linear-gradient(red,blue);background-clip:text;color:transparent">stencil</p>'
    answer = snap(f'{STYLE}{html}<input placeholder="a field"><p style="transition:all 9s">潮 plain</p>')
    assert {word.text for word in answer.words} == {"stencil", "a", "field", "潮", "plain"}
    assert snap.visit.capture() == answer.png


@pytest.mark.parametrize("hiding", ["height:0;overflow:hidden", "clip-path:inset(50%)", "z-index:-1"])
def test_hidden_words_do_not_borrow_the_ink_of_those_that_they_overlap(snap, hiding):
    stencil = "background:linear-gradient(red,blue);background-clip:text;color:transparent"
    page = f"""{STYLE}<div style="background:#eee">plain <b style="-webkit-text-fill-color:red">filled</b>
        <b style="{stencil}">stencil</b> <input value="field"> <b style="text-shadow:0 0 2px red">shadowed</b>
        <svg width=60 height=20><text y=15>drawn</text></svg></div>"""
    layers = ("secret " * 12, f"<span style='font-size:24px'>{'W' * 27}</span>", "<input value=typed>")
    hidden = "".join(f'<div style="position:absolute;top:0;{hiding}">{each}</div>' for each in layers)
    alone, overlaid = snap(page), snap(page + hidden)
    assert {word.text for word in alone.words} == {"plain", "filled", "stencil", "field", "shadowed", "drawn"}
    assert overlaid.words == alone.words
    assert snap.visit.capture() == overlaid.png


def pastes(golden):
    height = golden.box.height
    backdrop = f'<div style="height:{height}px;background:url(shot.png)"></div>'
    cover = '<img src="shot.png" style="position:absolute;top:0;left:0;z-index:{}">'
    halves = (f'<div style="height:200px;background:url(shot.png) 0 -{y}px"></div>' for y in range(0, height, 200))
    return {
        "blank": "",
        "background": backdrop,
        "sliced": "".join(halves),
        "data URL": f'<img src="data:image/png;base64,{base64.b64encode(golden.png).decode()}">',
        "SVG": f'<svg width="640" height="{height}"><image href="shot.png"/></svg>',
        "canvas": f'<canvas id=c width=640 height={height}></canvas><img hidden src="shot.png" '
        "onload=\"c.getContext('2d').drawImage(this, 0, 0)\">",
        "text beneath": PAGE + cover.format(1),
        "transparent text on top": f'<div style="opacity:0.01">{PAGE}</div>' + cover.format(-1),
        "the same text on top": re.sub("background:#...", "", PAGE) + cover.format(-1),
    }


def test_a_picture_of_the_page_earns_nothing(snap, golden):
    for name, html in pastes(golden).items():
        graded = grade_components(golden, snap(STYLE + html, shot=golden.png))
        assert {(each.score, each.similarity) for each in graded} == {(0, 0)}, name


@pytest.mark.parametrize(
    "ladder",
    [
        each if each in ("down", "colour") else pytest.param(each, marks=pytest.mark.long)
        for each in LADDERS
        if each not in ("text", "blocks")
    ],
)
def test_similarity_falls_at_every_step_of_a_ladder(snap, golden, ladder):
    snap(PAGE)
    answers = list(steps(snap.visit, "index.html", ladder))
    values, costed = similarities(golden, answers), similarities(golden, answers, HALVING)
    assert np.diff(costed).max() < 0 and costed[-1] < values[-1] * 0.6
    assert values[0] == 100 and values[-1] < 85
    assert -25 < np.diff(values).min() <= np.diff(values).max() < -0.2


def test_flaws_that_can_be_seen_are_counted_once_and_cost_the_whole_page(snap, golden):
    def flaws(style, page=PAGE):
        answer = snap(f"{page}<style>{style}</style>")
        plain, costed = (grade_components(golden, answer, rules)[0].similarity for rules in (USUAL, HALVING))
        return round(np.log2(plain / costed), 2)

    unseen = ".card { position: relative; left: 1.6px; top: 0.6px; color: #262637 } h2 { font-size: 24.5px }"
    assert flaws(unseen) == 0
    assert flaws("circle { r: 24px }") == 1
    assert flaws("", PAGE.replace("Twelve", "Twelvo")) == 1
    assert flaws("section:nth-of-type(3) { padding-top: 52px }") == 1  # all that follows moves with it
    assert flaws("circle { r: 24px }", PAGE.replace("Twelve", "Twelvo")) == 2
    assert flaws(".card { background: #cde }") > 2


def test_one_more_wrong_cell_never_lowers_the_count_of_flaws():
    rng, grid, counts = np.random.default_rng(0), np.zeros((7, 22)), [0]
    for at in rng.permutation(grid.size):
        grid.flat[at] = rng.choice([0.4, 1])
        counts.append(sum(count for _, count in _patches(grid, Box(0, 0, 528, 168), 24)))
    assert np.diff(counts).min() > -1e-9 and counts[-1] == 2 * 3
    assert len(list(_patches(np.ones((1, 132)), Box(0, 0, 528, 4), 4))) == 3


def test_slices_of_the_page_under_real_text_are_flaws(snap, golden):
    bare = snap(f"{PAGE}<style>* {{ color: transparent !important }}</style>")
    cut = (
        f'<div style="height:40px;background:url(bare.png) 0 -{y}px"></div>'
        for y in range(0, golden.box.height - 40, 40)
    )
    under = f'<div style="position:absolute;inset:0;z-index:-1">{"".join(cut)}</div>'
    under += "<style>.card { border-color: #88f }</style>"
    graded = grade_components(golden, snap(PAGE + under, bare=bare.png), HALVING)
    assert graded[2].similarity < 0.01


def test_a_block_of_the_wrong_height_or_a_missing_one_costs_only_itself(snap, golden):
    taller = snap(PAGE.replace(STORY, STORY + '<div style="height:300px"></div>'))
    assert scores(golden, taller) == [1, 0.75, 1, 1]
    assert scores(golden, snap(PAGE.replace(CARD, "")))[2:] == [0, 1]


def test_worse_copies_get_less(snap, golden):
    near = PAGE + "<style>section { padding: 36px 44px } body { font-size: 15px; color: #333 }</style>"
    loose = near.replace(DRAWING, "").replace("#135", "#582") + "<style>section { text-align: center }</style>"
    unstyled = re.sub(r"<style>.*</style>| style=\"[^\"]*\"", "", PAGE.replace(DRAWING, ""), flags=re.DOTALL)
    means = [fmean(scores(golden, snap(html))) for html in (near, loose, unstyled.replace("berths are free", ""))]
    assert 1 > means[0] >= 0.7
    assert means[0] > means[1] > 0.2
    assert means[0] > means[2] > 0.2
