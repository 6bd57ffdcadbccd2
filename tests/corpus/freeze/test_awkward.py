import csv
from pathlib import Path

import pytest

from uidiff.browser.chromium import BrowserFault
from uidiff.browser.tab import SERIALISER
from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport

FOLDER = Path(__file__).parents[2] / "fixtures" / "awkward"
ROWS = list(
    csv.DictReader((FOLDER / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
)


def test_an_endless_script_times_out(site):
    with pytest.raises(BrowserFault, match=r"timed out: .* over 1\.5 s"):
        site.freeze((FOLDER / "endless-script.html").read_bytes(), seconds=1.5)


def test_a_blank_page_is_skipped(site):
    with pytest.raises(PageSkipped, match=r"^blank"):
        site.freeze((FOLDER / "blank.html").read_bytes())


@pytest.mark.parametrize("row", [row for row in ROWS if row["expect"] != "skip"], ids=lambda row: row["file"])
def test_a_page_is_kept_whole_and_still(site, row):
    site.viewport = Viewport(800, 600)
    frozen = site.freeze((FOLDER / row["file"]).read_bytes())
    tab = site.show(frozen)
    assert row["must_contain"] in tab.page.evaluate("document.body.innerText")
    assert tab.page.evaluate("[document.scripts.length, document.activeElement.localName]") == [0, "body"]
    tab.install(SERIALISER)
    assert tab.call("serialise") == site.html(frozen)
    changed = """() => {
        const card = document.querySelector('.card');
        card.style.setProperty('color', 'rgb(1, 2, 3)', 'important');
        const running = document.getAnimations().filter((each) => each.playState === 'running');
        return [getComputedStyle(card).color, getComputedStyle(card).opacity, running.length];
    }"""
    assert tab.page.evaluate(changed) == ["rgb(1, 2, 3)", "1", 0]
    assert bool(frozen.notes) == (row["file"] == "remote-resources.html")
