import io
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import Random

import psutil
import pytest
from PIL import Image

from kit import SCREEN
from uidiff.browser.chromium import BrowserFault
from uidiff.browser.installation import find_chromium
from uidiff.core.errors import MachineError
from uidiff.corpus.listing import list_pages
from uidiff.edits.model import Shot
from uidiff.spec.corpus import Corpus


def draw(workshop, html, reuse=True, new_context=False):
    if new_context:
        workshop.stage.discard_tab()
    with workshop.stage.chromium.deadline(60):
        return Shot(workshop.stage.show(html, SCREEN, reuse=reuse).capture()).digest


def browser_processes():
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


def test_a_reused_tab_draws_built_in_pages_as_an_ordinary_new_one_does(workshop):
    pages = [list_pages(Corpus(), 0).endless(number).prepare(workshop, SCREEN) for number in range(6)]
    documents = [workshop.blobs.get(page.frozen.html).decode() for page in pages]
    reused = [draw(workshop, html) for html in documents]
    ordinary = []
    for page in pages:
        with workshop.stage.chromium.new_context(SCREEN) as context:
            tab = context.new_page()
            tab.goto((workshop.blobs.root / page.frozen.html).as_uri())
            tab.mouse.move(-1, -1)
            ordinary.append(Shot(tab.screenshot()).digest)
    assert reused == ordinary
    assert len(set(reused)) == 6


def test_nothing_is_hovered(workshop):
    page = "<style>div{height:99px} div:hover{background:%s}</style><body style=margin:0><div></div>"
    first, after_navigating = draw(workshop, page % "red", new_context=True), draw(workshop, page % "red", reuse=False)
    assert first == after_navigating == draw(workshop, page % "none")


def test_a_bitmap_is_drawn_alike_whatever_sizes_earlier_pages_drew_it_at(workshop):
    Image.frombytes("RGB", (900, 600), Random(0).randbytes(900 * 600 * 3)).save(photo := io.BytesIO(), "jpeg")
    url = f"../{workshop.blobs.put(photo.getvalue(), 'jpg')}"
    sheet = workshop.blobs.put(f"div {{ aspect-ratio: 1.5; background: url({url}) 0 / cover }}".encode(), "css")
    pages = [
        f"<link rel=stylesheet href=../{sheet}><img src={url} width={width}><div style=width:{width}px></div>"
        for width in (900, 430, 200, 90, 430)
    ]
    in_one_tab = [draw(workshop, page, reuse=False) for page in pages]
    assert in_one_tab == [draw(workshop, page, reuse=False, new_context=True) for page in pages]


def test_the_machines_fonts_are_hidden_and_the_pinned_ones_have_nine_weights(workshop):
    text = '<p style="font: {} 30px {}">Sphinx of black quartz</p>'
    assert draw(workshop, text.format(400, "DejaVu Sans")) == draw(workshop, text.format(400, "No Such Font"))
    assert len({draw(workshop, text.format(weight, "sans-serif")) for weight in range(100, 1000, 100)}) == 9


def test_a_staged_page_runs_no_script_and_reaches_no_server(workshop):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        hidden = f"<img hidden src=http://127.0.0.1:{server.server_port}/a.png>"
        drawn = draw(workshop, f"<p>still</p>{hidden}<script>document.body.append('ran')</script>")
        server.shutdown()
    assert drawn == draw(workshop, "<p>still</p>")
    assert asked == []


def test_a_hang_meets_the_deadline_and_the_next_page_is_drawn_alike(workshop):
    expected, hung = draw(workshop, "<h1>Next</h1>"), browser_processes()
    tab = workshop.stage.show("<p>hang</p>", SCREEN)
    with pytest.raises(BrowserFault, match="timed out"), workshop.stage.chromium.deadline(0.5):
        tab.page.evaluate("for (;;) {}")
    assert hung
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(hung, timeout=2)[1])
    assert draw(workshop, "<h1>Next</h1>") == expected


@pytest.mark.parametrize("victim", ["browser", "renderer"])
def test_a_crash_costs_one_page(workshop, victim):
    expected = draw(workshop, "<h1>Next</h1>")
    tab = workshop.stage.show("<p>crash</p>", SCREEN)
    if victim == "browser":
        workshop.stage.chromium.kill()
    else:
        for each in browser_processes():
            with suppress(psutil.Error):  # the first death takes the others with it
                if "--type=renderer" in " ".join(each.cmdline()):
                    each.kill()
    with pytest.raises(BrowserFault, match="crashed"), workshop.stage.chromium.deadline(20):
        tab.call("relayout")
    assert draw(workshop, "<h1>Next</h1>") == expected


def test_a_wrong_setting_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("UIDIFF_CHROMIUM", str(tmp_path / "absent"))
    with pytest.raises(MachineError, match="UIDIFF_CHROMIUM"):
        find_chromium()
