"""Device scale, dark mode, scrolling and whole pages; several edits in a pair; unchanged pairs whose code differs."""

from itertools import combinations

import numpy as np
import pytest

import uidiff
from kit import frozen
from uidiff.core.hashing import rng_for
from uidiff.core.paths import shipped
from uidiff.core.viewport import View, Viewport
from uidiff.edits.editor import Editor
from uidiff.edits.framing import Framing, stored_view, view_columns
from uidiff.edits.model import Screenshot
from uidiff.edits.recipe import Recipe
from uidiff.edits.search import EditSearch, Gates, add_up
from uidiff.pixels.difference import Box
from uidiff.pixels.image import decode, to_rgb
from uidiff.spec.models import Capture
from uidiff.store.build import blob_at
from uidiff.store.records import records
from uidiff.tracks.spot.generate import SpotCells

FEW = (
    "operators={t: [font_weight, text], c: [color], l: [position]}",
    "tiers=[easy]",
    "quota={per_cell: 1, no_diff: 1}",
)
WINDOW = Viewport(400, 300)
LONG = """<!doctype html><style>html{scroll-behavior:smooth} body{margin:0;font:20px sans-serif}
p{margin:0;height:100vh} nav{position:fixed;top:140px;height:40px;width:100%;background:gold}
@media (prefers-color-scheme:dark){body{background:#444}}
</style><nav></nav><p></p><p></p><p>Far down the page</p><p></p>"""


def variant(name, folder, *overrides):
    return uidiff.compile(shipped("specs") / f"variants/{name}.yaml", overrides=FEW + overrides, out=folder, workers=1)


@pytest.mark.parametrize(
    "view",
    [
        View(WINDOW, scroll_y=450),
        View(WINDOW, 2.0, dark=True, scroll_y=450),
        View(WINDOW, 1.5, page_height=1200),
        View(WINDOW, page_height=1200),
    ],
)
def test_a_view_shows_what_playwright_shows_and_an_edit_lies_in_its_box(worker, view):
    spec = uidiff.check("diffspot").spec
    search = EditSearch(worker, frozen(worker, LONG), view, Gates(spec.gates), spec.search)
    recipe = Recipe(spec.define["font_weight"], "easy", spec.tables)
    covered = view.scroll_y  # by the fixed bar
    with worker.renderer.chromium.deadline(120):
        found = search.find(recipe, rng_for(0))
        scheme = "dark" if view.dark else "light"
        with worker.renderer.chromium.new_context(WINDOW, device_scale_factor=view.scale, color_scheme=scheme) as other:
            page = other.new_page()
            page.set_content(LONG)
            page.evaluate("top => scrollTo({top, behavior: 'instant'})", view.scroll_y)
            expected = Screenshot(page.screenshot(full_page=bool(view.page_height)))
        assert Screenshot(search.load().tab.capture()).digest == expected.digest
        assert expected.pixels.shape[::-1] == view.image_size
        if covered:
            assert found is None
            assert {failure.gate for failure in search.failures} == {"uncovered"}
            view = view._replace(scroll_y=550)
            search = EditSearch(worker, frozen(worker, LONG), view, Gates(spec.gates), spec.search)
            found = search.find(recipe, rng_for(0))
    assert (found.difference.inside > 0, found.difference.outside) == (True, 0)
    assert abs(found.measured.box.y - (600 - view.scroll_y) * view.scale) <= 3


@pytest.mark.parametrize("capture", [Capture(scale=1.3, area="page"), Capture(scale=1.7, area="scrolled")])
def test_a_picture_has_the_stored_size_and_shows_the_window_of_a_page_that_overflows_leftwards(worker, capture):
    html = """<!doctype html><html dir=rtl><body style="margin:0"><div style="width:900px;height:615px"></div>
    <div style="position:absolute;left:100px;top:200px;width:40px;height:40px;background:red"></div>"""
    with worker.renderer.chromium.deadline(60):
        view = Framing(Viewport(405, 305), False, 0.5, capture).view_of(worker, frozen(worker, html))
        pixels = to_rgb(decode(worker.renderer.show(html, view, reuse=True).capture()))
    columns = view_columns(view)
    assert (columns["height"], columns["width"], columns["scale"]) == (*pixels.shape[:2], capture.scale)
    assert stored_view(columns) == view
    corner = np.argwhere((pixels == (255, 0, 0)).all(axis=2)).min(axis=0) / capture.scale
    assert corner == pytest.approx([200 - view.scroll_y, 100], abs=1)


@pytest.mark.parametrize(("name", "varies"), [("diffspot", False), ("mobile", True), ("multi-change", True)])
def test_a_page_gets_more_chances_where_its_tickets_differ(name, varies):
    assert {cell.chances > 1 for cell in SpotCells(uidiff.check(name).spec).all} == {varies}


def test_a_tab_forgets_the_last_pages_scroll_position(worker):
    with worker.renderer.chromium.deadline(60):
        shots = [
            Screenshot(worker.renderer.show(LONG, View(WINDOW, scroll_y=top), reuse=True).capture()).digest
            for top in (0, 550, 0)
        ]
    assert shots[0] == shots[2] != shots[1]


@pytest.mark.parametrize(
    "body",
    [
        "<pre>\n\nkept</pre>",
        "<p>a&#13;b</p>",
        "<div><template shadowrootmode=open><b>within</b></template></div>",
        "<p title='a<b>&quot;'>x &amp; &lt;y&gt;&nbsp;</p><svg><style>a &gt; b {}</style></svg>",
    ],
)
def test_a_loaded_page_is_written_back_whole(worker, body):
    with worker.renderer.chromium.deadline(60):
        editor = Editor(worker.renderer.show(f"<!doctype html>{body}", WINDOW, reuse=True), View(WINDOW))
        thorough = editor.tab.call("serialise")
        assert worker.renderer.show(editor.html(), WINDOW, reuse=True).call("serialise") == thorough


def test_edits_add_up_only_if_each_keeps_its_own_pixels():
    before, first, second, both = (np.array([row], np.uint32) for row in ([0, 0, 0], [1, 0, 0], [0, 2, 0], [1, 2, 0]))
    assert add_up(before, [first, second], both)
    assert not add_up(before, [first, second], first)
    assert not add_up(before, [first, second], both + np.array([0, 0, 1], np.uint32))
    assert not add_up(before, [first, first], first)


def test_multi_change_pairs_change_in_each_box_and_nowhere_else(tmp_path):
    build = variant("multi-change", tmp_path / "build", "code_differs=1")
    assert build.manifest.complete
    for record in records(build):
        item = record.item
        changed = decode(build.read(item["before_image"])) != decode(build.read(item["after_image"]))
        boxes = [Box(*(edit[name] for name in Box._fields)) for edit in record.edits]
        assert [changed[box.window].sum() for box in boxes] == [edit["changed_px"] for edit in record.edits]
        assert changed.sum() == item["inside_px"] == sum(edit["changed_px"] for edit in record.edits)
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
        assert item["code_differs"] and blob_at(item["before_html"]) != blob_at(item["after_html"])
        if boxes:
            assert 2 <= len(boxes) <= 4
            assert (item["operator"], item["difficulty"]) == (None, "easy")
            assert item["cell"] == f"{record.edits[0]['operator']}/easy"
    assert uidiff.verify(build, workers=1).problems == []


@pytest.mark.long
def test_mobile_pairs_are_dense_and_scrolled(tmp_path):
    build = variant("mobile", tmp_path / "build")
    items = list(build.rows("items"))
    for item in items:
        width, height = Viewport.parse(item["viewport"])
        assert decode(build.read(item["after_image"])).shape == (2 * height, 2 * width)
    assert len({stored_view(item).scroll_y for item in items}) == 5
    assert uidiff.verify(build, workers=1).problems == []


@pytest.mark.long
def test_dark_pairs_are_dark_to_the_foot_of_the_page(tmp_path):
    build = variant("dark", tmp_path / "build", "capture={area: page, max_height: 1500}", "operators={c: [color]}")
    for item in build.rows("items"):
        assert 800 < item["height"] <= 1500
        assert np.median(to_rgb(decode(build.read(item["before_image"])))) < 80
    assert uidiff.verify(build, workers=1).problems == []


@pytest.mark.parametrize("setting", ["changes=0", "changes=4..2", "changes=1.5", "code_differs=2", "capture.scale=9"])
def test_a_wrong_setting_is_refused(setting):
    with pytest.raises(uidiff.InputError, match=setting.partition("=")[0].rpartition(".")[2]):
        uidiff.check("diffspot", overrides=[setting])
