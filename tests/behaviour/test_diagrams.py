"""Diagrams: that a person can follow them, that code reads what is drawn, and that walks catch a misreading."""

import re
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest
from lxml import html
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from uidiff.behaviour.application import compose
from uidiff.behaviour.coverage import choose_walks
from uidiff.behaviour.diagrams import sample_diagram
from uidiff.behaviour.examples import choose_examples, first_screens
from uidiff.behaviour.javascript import script
from uidiff.behaviour.library import WITH_DIAGRAMS, read_features
from uidiff.behaviour.routing import BOX_GAP, CROSSING_GAP, GAP, LABEL_GAP, LEAST_ANGLE
from uidiff.behaviour.spec import Diagram, DiagramSize, Difficulty, Feature, View
from uidiff.core.viewport import Viewport
from uidiff.evaluate.steps.runner import run_steps

LIBRARY = read_features([WITH_DIAGRAMS]) | {"operations": Feature(title="", views={"operations": View(box="")})}
NETWORK = LIBRARY["couriers"].diagrams["network"]
SMALL = Difficulty(walks=1, length=1, diagrams=DiagramSize(boxes=6, lines=9, crossings=3, moves=3))
SIZES = [(12, 26, 90), pytest.param(48, 120, 1300, marks=pytest.mark.long)]


def crossings_of(one, other):
    """Of two curves, whose points are complex numbers."""

    def sides(curve, points):
        return np.sign(((points[None] - curve[:-1, None]) / np.diff(curve)[:, None]).imag + 1e-9)

    return one[np.nonzero((np.diff(sides(one, other)) != 0) & (np.diff(sides(other, one)) != 0).T)[0]]


@pytest.mark.parametrize(("boxes", "lines", "crossings"), SIZES)
def test_the_image_keeps_every_distance_and_has_the_lines_that_code_reads(boxes, lines, crossings):
    size = DiagramSize(boxes=boxes, lines=lines, crossings=crossings)
    drawing = sample_diagram("network", NETWORK, size, Random(0))
    page = html.fromstring(drawing.html)
    texts = {complex(float(each.get("x")), float(each.get("y"))): each.text for each in page.iter("text")}
    labels = [complex(float(each.get("cx")), float(each.get("cy"))) for each in page.iter("circle")]
    rects = np.array([[float(each.get(key)) for key in ("x", "y", "width", "height")] for each in page.iter("rect")])
    halves = (rects[:, 2] + 1j * rects[:, 3]) / 2
    middles = rects[:, 0] + 1j * rects[:, 1] + halves
    curves, read = [], set()
    for line in page.iter("polyline"):
        curves.append(curve := np.array(re.split("[ ,]", line.get("points")), float).view(complex))
        away = curve[:, None] - middles
        gaps = np.hypot((abs(away.real) - halves.real).clip(0), (abs(away.imag) - halves.imag).clip(0))
        assert gaps[[0, -1]].min(1).max() < 0.1
        assert gaps[8:-8].min() >= BOX_GAP
        own, nearest_other = sorted(labels, key=lambda label: abs(curve - label).min())[:2]
        assert abs(curve - own).min() == 0
        assert abs(curve - nearest_other).min() >= LABEL_GAP
        style = {None: "Van", "9": "Rail", "0": "Ferry"}[(line.get("stroke-dasharray") or [None])[0]]
        ends = [texts[middles[each]] for each in gaps[[0, -1]].argmin(1)]
        read |= {(*pair, style, int(texts[own])) for pair in (ends, ends[::-1])}
    known = {(box, e["to"], e["style"], e["label"]) for box, own in drawing.by_box.items() for _, e in own}
    assert (read, len(read)) == (known, 2 * lines)

    points, ways = np.concatenate(curves), np.concatenate([np.gradient(each) for each in curves])
    owners = np.repeat(range(lines), [len(each) for each in curves])
    near = KDTree(points.view(float).reshape(-1, 2)).query_pairs(GAP, output_type="ndarray")
    one, other = near[owners[near[:, 0]] != owners[near[:, 1]]].T
    assert np.degrees(np.arcsin(abs(np.sin(np.angle(ways[one] / ways[other]))))).min() >= LEAST_ANGLE - 4  # chords
    crossed = np.concatenate([crossings_of(*pair) for pair in combinations(curves, 2)])
    assert KDTree(places := crossed.view(float).reshape(-1, 2)).query(places, 2)[0][:, 1].min() >= CROSSING_GAP / 2
    assert drawing.crossings == pytest.approx(len(crossed), rel=0.03) == pytest.approx(crossings, rel=0.15)


def test_walks_fail_a_page_with_one_misread_arrow_and_examples_show_none(worker):
    app = compose(LIBRARY, ["claims"], SMALL, Random(0))
    drawing = app.diagrams["workflow"]
    arrows = np.zeros((6, 6))
    arrows[tuple(zip(*(line[:2] for line in drawing.lines), strict=True))] = 1
    assert connected_components(arrows, connection="strong")[0] == 1
    assert choose_examples(app, 1, 3, Random(0)) == []

    suite = choose_walks(app, SMALL, Random(0))
    place = drawing.marks.index(min(app.lines - {*suite.survivors} - first_screens(app)[1]))
    line, right = drawing.lines[place], script(app)
    misread = line._replace(end=min({*range(6)} - {line.start, *np.nonzero(arrows[line.start])[0]}))
    app.diagrams["workflow"] = replace(drawing, lines=[misread if each is line else each for each in drawing.lines])
    passed = []
    for code in (right, script(app)):
        page = f"<meta charset=utf-8><div id=app></div><script>{code}</script>".encode()
        with worker.live.visit({"index.html": page}, Viewport(600, 600), seconds=120) as visit:
            visit.open()
            passed.append(run_steps(visit, suite.walks[0].steps, {}).passed)
    assert passed == [True, False]


def test_a_diagram_with_few_names_is_smaller_and_its_key_still_fits():
    keys = [letter * 16 for letter in "abc"]
    few = Diagram(title="<b>", boxes=["A&B", "<i>", "C", "D"], colours=keys, styles=keys)
    drawing = sample_diagram("few", few, DiagramSize(boxes=48, lines=120, crossings=1300), Random(0))
    texts = {each.text: float(each.get("x")) for each in html.fromstring(drawing.html).iter("text")}
    assert ({*texts}, len(drawing.lines)) == ({"<b>", *few.boxes, *keys}, 6)
    assert texts[keys[-1]] + 16 * 9.6 < drawing.width
    with pytest.raises(ValueError, match="4 boxes have 6 lines at most"):
        DiagramSize(boxes=4, lines=7)
