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
from uidiff.behaviour.routing import BOX_GAP, CROSSING_GAP, FORK_GAP, FORK_STEPS, GAP, LABEL_GAP, LEAST_ANGLE
from uidiff.behaviour.spec import Diagram, DiagramSize, Difficulty, Feature, View
from uidiff.core.viewport import Viewport
from uidiff.evaluate.steps.runner import run_steps

LIBRARY = read_features([WITH_DIAGRAMS]) | {"operations": Feature(title="", views={"operations": View(box="")})}
DIAGRAMS = {name: each for feature in LIBRARY.values() for name, each in feature.diagrams.items()}
SMALL = Difficulty(walks=1, length=1, diagrams=DiagramSize(boxes=6, lines=9, crossings=3, moves=3))
SIZES = [(12, 26, 70), pytest.param(48, 120, 900, marks=pytest.mark.long)]


def crossings_of(one, other):
    """Of two curves, whose points are complex numbers."""

    def sides(curve, points):
        return np.sign(((points[None] - curve[:-1, None]) / np.diff(curve)[:, None]).imag + 1e-9)

    return one[np.nonzero((np.diff(sides(one, other)) != 0) & (np.diff(sides(other, one)) != 0).T)[0]]


@pytest.mark.parametrize("name", ["network", "calls"])
@pytest.mark.parametrize(("boxes", "lines", "crossings"), SIZES)
def test_the_image_keeps_every_distance_and_has_the_lines_that_code_reads(name, boxes, lines, crossings):
    spec, size = DIAGRAMS[name], DiagramSize(boxes=boxes, lines=lines, crossings=crossings, forks=0.4)
    drawing = sample_diagram(name, spec, size, Random(0))
    page = html.fromstring(drawing.html)
    texts = {complex(float(each.get("x")), float(each.get("y"))): each.text for each in page.iter("text")}
    labels = [complex(float(each.get("cx")), float(each.get("cy"))) for each in page.iter("circle")]
    rects = np.array([[float(each.get(key)) for key in ("x", "y", "width", "height")] for each in page.iter("rect")])
    halves = (rects[:, 2] + 1j * rects[:, 3]) / 2
    middles = rects[:, 0] + 1j * rects[:, 1] + halves
    drawn = list(page.iter("polyline"))[len(spec.styles) :]  # after those of the key
    whole = [np.array(re.split("[ ,]", each.get("points")), float).view(complex) for each in drawn]

    def gaps(curve):
        away = curve[:, None] - middles
        return np.hypot((abs(away.real) - halves.real).clip(0), (abs(away.imag) - halves.imag).clip(0))

    def box_at(point):
        if (to_boxes := gaps(np.array([point]))).min() < 0.1:
            return texts[middles[to_boxes.argmin()]]
        (trunk,) = (each for each in whole if point in each[1:])
        assert sum(abs(each - point).min() < FORK_GAP for each in whole) == 2
        return box_at(trunk[0])

    curves, read = [], set()
    for line, curve in zip(drawn, whole, strict=True):
        curves.append(curve[FORK_STEPS:] if gaps(curve[:1]).min() > 0.1 else curve)
        assert gaps(curve)[8:-8].min() >= BOX_GAP
        own = [int(texts[each]) for each in labels if abs(curve - each).min() < LABEL_GAP] or [""]
        style = spec.styles["-90".index(line.get("stroke-dasharray", "-")[0])]
        ends = [box_at(curve[0]), box_at(curve[-1])]
        read |= {(*ends, True, style, *own), (*ends[::-1], not spec.arrows, style, *own)}
    assert read == {(box, *each.values()) for box, own in drawing.by_box.items() for _, each in own}
    assert len(read) == 2 * lines
    forks = sum(len(each) != len(curve) for each, curve in zip(whole, curves, strict=True))
    assert forks == pytest.approx(0.4 * lines * spec.arrows, rel=0.3)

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


def test_a_diagram_with_few_names_is_smaller_and_each_style_has_its_own_pattern():
    few = Diagram(title="<b>", boxes=["A&B", "<i>", "C", "D"], styles=["x", "y", "z"])
    drawing = sample_diagram("few", few, DiagramSize(boxes=48, lines=120, crossings=900, patterned=True), Random(0))
    page = html.fromstring(drawing.html)
    assert ({each.text for each in page.iter("text")}, len(drawing.lines)) == ({"<b>", *few.boxes, *few.styles}, 6)
    patterns = [each.get("style") for each in page.iter("polyline")]
    key = dict(zip(patterns, few.styles, strict=False))
    assert [key[each] for each in patterns] == [*few.styles, *(each.style for each in drawing.lines)]
    with pytest.raises(ValueError, match="4 boxes have 6 lines at most"):
        DiagramSize(boxes=4, lines=7)
