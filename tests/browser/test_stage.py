import io
import threading
import time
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
from uidiff.edits.model import Screenshot
from uidiff.spec.corpus import Corpus
from uidiff.store.blobs import Blobs


def draw(worker, html, reuse=True, new_context=False):
    if new_context:
        worker.renderer.discard_tab()
    with worker.renderer.chromium.deadline(60):
        return Screenshot(worker.renderer.show(html, SCREEN, reuse=reuse).capture()).digest


def browser_processes():
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


@pytest.mark.parametrize("page", ["{}", "<p><template shadowrootmode=open>{}</template>"])
def test_a_screenshot_waits_for_a_background_image_that_a_linked_sheet_names(worker, monkeypatch, page):
    Image.new("RGB", (1, 1), "blue").save(data := io.BytesIO(), "PNG")
    image = worker.blobs.put(data.getvalue(), "png")
    sheet = worker.blobs.put(f"i {{ display: block; height: 20px; background: url(../{image}) }}".encode(), "css")
    get = Blobs.get
    monkeypatch.setattr(Blobs, "get", lambda blobs, name: time.sleep(0.2) or get(blobs, name))
    with worker.renderer.chromium.deadline(60):
        png = worker.renderer.show(page.format(f"<link rel=stylesheet href=../{sheet}><i></i>"), SCREEN).capture()
    assert (0, 0, 255) in [colour for _, colour in Image.open(io.BytesIO(png)).convert("RGB").getcolors()]


def test_a_reused_tab_draws_built_in_pages_as_an_ordinary_new_one_does(worker):
    pages = [list_pages(Corpus(), 0).endless(number).prepare(worker, SCREEN) for number in range(6)]
    documents = [worker.blobs.get(page.frozen.html).decode() for page in pages]
    reused = [draw(worker, html) for html in documents]
    ordinary = []
    for page in pages:
        with worker.renderer.chromium.new_context(SCREEN) as context:
            tab = context.new_page()
            tab.goto((worker.blobs.root / page.frozen.html).as_uri())
            tab.mouse.move(-1, -1)
            ordinary.append(Screenshot(tab.screenshot()).digest)
    assert reused == ordinary
    assert len(set(reused)) == 6


def test_nothing_is_hovered(worker):
    page = "<style>div{height:99px} div:hover{background:%s}</style><body style=margin:0><div></div>"
    first, after_navigating = draw(worker, page % "red", new_context=True), draw(worker, page % "red", reuse=False)
    assert first == after_navigating == draw(worker, page % "none")


def test_a_bitmap_is_drawn_alike_whatever_sizes_earlier_pages_drew_it_at(worker):
    Image.frombytes("RGB", (900, 600), Random(0).randbytes(900 * 600 * 3)).save(photo := io.BytesIO(), "jpeg")
    url = f"../{worker.blobs.put(photo.getvalue(), 'jpg')}"
    sheet = worker.blobs.put(f"div {{ aspect-ratio: 1.5; background: url({url}) 0 / cover }}".encode(), "css")
    pages = [
        f"<link rel=stylesheet href=../{sheet}><img src={url} width={width}><div style=width:{width}px></div>"
        for width in (900, 430, 200, 90, 430)
    ]
    in_one_tab = [draw(worker, page, reuse=False) for page in pages]
    assert in_one_tab == [draw(worker, page, reuse=False, new_context=True) for page in pages]


def test_the_machines_fonts_are_hidden_and_the_pinned_ones_have_nine_weights(worker):
    text = '<p style="font: {} 30px {}">Sphinx of black quartz</p>'
    assert draw(worker, text.format(400, "DejaVu Sans")) == draw(worker, text.format(400, "No Such Font"))
    assert len({draw(worker, text.format(weight, "sans-serif")) for weight in range(100, 1000, 100)}) == 9


def test_a_staged_page_runs_no_script_and_reaches_no_server(worker):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        hidden = f"<img hidden src=http://127.0.0.1:{server.server_port}/a.png>"
        drawn = draw(worker, f"<p>still</p>{hidden}<script>document.body.append('ran')</script>")
        server.shutdown()
    assert drawn == draw(worker, "<p>still</p>")
    assert asked == []


def test_a_hang_meets_the_deadline_and_the_next_page_is_drawn_alike(worker):
    expected, hung = draw(worker, "<h1>Next</h1>"), browser_processes()
    tab = worker.renderer.show("<p>hang</p>", SCREEN)
    with pytest.raises(BrowserFault, match="timed out"), worker.renderer.chromium.deadline(0.5):
        tab.page.evaluate("for (;;) {}")
    assert hung
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(hung, timeout=2)[1])
    assert draw(worker, "<h1>Next</h1>") == expected


@pytest.mark.parametrize("victim", ["browser", "renderer"])
def test_a_crash_costs_one_page(worker, victim):
    expected = draw(worker, "<h1>Next</h1>")
    tab = worker.renderer.show("<p>crash</p>", SCREEN)
    if victim == "browser":
        worker.renderer.chromium.kill()
    else:
        for each in browser_processes():
            with suppress(psutil.Error):  # the first death takes the others with it
                if "--type=renderer" in " ".join(each.cmdline()):
                    each.kill()
    with pytest.raises(BrowserFault, match="crashed"), worker.renderer.chromium.deadline(20):
        tab.call("relayout")
    assert draw(worker, "<h1>Next</h1>") == expected


def test_a_wrong_setting_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("UIDIFF_CHROMIUM", str(tmp_path / "absent"))
    with pytest.raises(MachineError, match="UIDIFF_CHROMIUM"):
        find_chromium()
