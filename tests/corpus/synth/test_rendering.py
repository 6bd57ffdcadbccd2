import re
import subprocess
import sys
from itertools import cycle
from pathlib import Path
from random import Random

import pytest
from PIL import Image

import uidiff
from uidiff.core.viewport import View, Viewport
from uidiff.corpus.page import Frozen
from uidiff.corpus.synth.catalogue import language_shares
from uidiff.corpus.synth.page import classes, synthesise
from uidiff.corpus.tailwind import tailwind_version
from uidiff.edits.recipe import Recipe
from uidiff.edits.search import EditSearch, Gates

DESKTOP = Viewport(1280, 800)


@pytest.fixture(scope="module")
def css(worker):
    return worker.tailwind.stylesheet(classes())


@pytest.fixture(scope="module")
def stylesheet(worker, css):
    return worker.blobs.put(css.encode(), "css")


def faults(worker, html, viewport):
    with worker.renderer.chromium.deadline(60):
        tab = worker.renderer.show(html, viewport, reuse=True)
        tab.install(Path(__file__).with_name("faults.js"))
        return tab.call("layoutFaults")


def test_every_class_is_real_tailwind_and_the_stylesheet_is_modest(css):
    defined = {name.replace("\\", "") for name in re.findall(r"\.((?:\\.|[\w-])+)", css)}
    assert set(classes()) - defined == set()
    assert len(css) < 250_000


@pytest.mark.parametrize("viewport", [DESKTOP, Viewport(768, 800), Viewport(390, 800)], ids=str)
def test_nothing_overflows_in_any_language(worker, stylesheet, viewport):
    for index, language in zip(range(0, 135, 3), cycle(language_shares())):
        page = synthesise(0, index, languages={language: 1}, stylesheet=f"../{stylesheet}")
        assert faults(worker, page.html, viewport) == [], (index, language)


@pytest.mark.parametrize("languages", [["de"], pytest.param(list(language_shares()), marks=pytest.mark.long)], ids=len)
def test_dense_sections_fit_every_width(worker, stylesheet, languages):
    for index, language in zip(range(0, 45, 5), languages, strict=False):
        page = synthesise(0, index, languages={language: 1}, stylesheet=f"../{stylesheet}", density=5)
        for width in (1280, 820, 375):
            assert faults(worker, page.html, Viewport(width, 800)) == [], (index, language, width)


def test_the_layout_check_sees_an_overflow(worker, stylesheet):
    html = synthesise(0, 0, stylesheet=f"../{stylesheet}").html
    planted = html.replace("</main>", f'<p class="h-4 whitespace-nowrap">{"wide " * 400}<br>b<br>c</p></main>')
    found = {fault.split(":")[0] for fault in faults(worker, planted, DESKTOP)}
    assert found == {"the page scrolls sideways", "too narrow", "too short"}


@pytest.mark.parametrize("operator", ["gradient", "line_height", "justify"])
def test_nine_pages_in_ten_serve_the_scarcest_cells(worker, stylesheet, operator):
    spec = uidiff.check("diffspot").spec
    recipe, served = Recipe(spec.define[operator], "easy", spec.tables), 0
    for index in range(0, 50, 5):
        html = worker.blobs.put(synthesise(0, index, stylesheet=f"../{stylesheet}").html.encode(), "html")
        frozen = Frozen(html, (stylesheet,), tailwind_version(), vector_only=True)
        with worker.renderer.chromium.deadline(60):
            search = EditSearch(worker, frozen, View(DESKTOP), Gates(spec.gates), spec.search)
            served += search.find(recipe, Random(index)) is not None
    assert served >= 9


@pytest.mark.long
def test_the_contact_sheet_script_draws_different_pages(tmp_path):
    script, out = Path(__file__).parents[3] / "scripts/contact_sheet.py", tmp_path / "sheet.png"
    subprocess.run([sys.executable, script, "--count", "2", "--columns", "2", "--out", out], check=True)
    with Image.open(out) as sheet:
        left, right = (sheet.crop((x, 20, x + 1100, 700)) for x in (10, 1205))
    assert left.tobytes() != right.tobytes()
    assert min(len(half.getcolors(10**6)) for half in (left, right)) > 200
