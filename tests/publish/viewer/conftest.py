"""A build of drawn pairs: one of each kind that the viewer must cope with."""

import io
from collections import Counter

import numpy as np
import pytest
from PIL import Image

import uidiff
from uidiff.browser.chromium import Chromium
from uidiff.publish.viewer.files import ViewerFiles
from uidiff.publish.viewer.server import ViewerServer
from uidiff.store.blobs import Blobs
from uidiff.store.manifest import CellRecord, Manifest, write_manifest
from uidiff.store.publishing import BuildWriter
from uidiff.store.tables import Table
from uidiff.tracks.spot.tables import EDITS, ITEMS
from uidiff.tracks.spot.view import VIEW

MARKUP = '</script><img src=x onerror="document.title=1"><b>bold</b> \u2028 \\ 日本'
PAGES = Table("pages", dict.fromkeys(("id", "source", "licence", "status", "reason"), "text"))
REJECTS = Table("rejects", dict.fromkeys(("cell", "gate", "detail"), "text"))
# For each id: the image's width and height, and its edits as operator and box.
PAIRS = {
    "12e45": (320, 200, [("color", 40, 30, 60, 20)]),
    "no_diff/1": (320, 200, []),
    "phone": (390, 844, [("opacity", 20, 700, 100, 40)]),
    "several": (320, 200, [("color", 10, 10, 30, 20), ("border", 250, 150, 40, 30)]),
    "tall": (400, 4000, [("border", 100, 3600, 120, 40)]),
}


def _png(pixels):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "png", compress_level=1)
    return file.getvalue()


def _add_pair(writer, blobs, id, width, height, edits):
    rng = np.random.default_rng(list(id.encode()))
    before = np.tile(rng.integers(0, 256, (200, width, 3), np.uint8), (20, 1, 1))[:height]
    after = before.copy()
    for seq, (operator, x, y, w, h) in enumerate(edits):
        after[y : y + h, x : x + w] ^= (rng.random((h, w, 3)) < 0.1).astype(np.uint8)  # by one level in a channel
        after[y, x] = 255 - before[y, x]
        box = {"x": x, "y": y, "width": w, "height": h}
        values = {"old_value": "rgb(1, 2, 3)", "new_value": MARKUP, "target_text": MARKUP}
        writer.add("edits", {"item_id": id, "seq": seq, "operator": operator, "property": "color", **box, **values})
    operator = edits[0][0] if len(edits) == 1 else None
    item = {
        "id": id,
        "page_id": "page",
        "task_type": "visual_diff" if edits else "no_diff",
        "operator": operator,
        "cell": f"{operator or 'mixed'}/easy" if edits else "no_diff",
        "description": f"Secret of {id}: {MARKUP}",
        "inside_px": int((before != after).any(axis=2).sum()),
        "before_image": blobs.put(_png(before), "png"),
        "after_image": blobs.put(_png(after), "png"),
        "before_html": blobs.put(b"<script>document.title = 1</script>", "html"),
    }
    writer.add("items", item)
    return item["cell"]


@pytest.fixture(scope="session")
def drawn(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drawn")
    blobs = Blobs(folder / "blobs")
    writer = BuildWriter(folder, [ITEMS, EDITS, PAGES, REJECTS], blobs, list)
    counts = Counter(_add_pair(writer, blobs, id, *pair) for id, pair in PAIRS.items())
    writer.add("pages", {"id": "page", "source": f"javascript:{MARKUP}", "status": "used"})
    writer.add("rejects", {"cell": "color/easy", "gate": "visible", "detail": "too faint"})
    for _ in range(3):
        writer.add("rejects", {"cell": "color/hard", "gate": "local", "detail": MARKUP})
    fixed = {"quota": 1, "borrowed": 0, "tickets": 1}
    cells = [CellRecord(name=name, items=count, rejects={}, **fixed) for name, count in counts.items()]
    cells.append(CellRecord(name="color/hard", items=0, rejects={"local": 3}, starved_by="local", **fixed))
    manifest = Manifest(
        format=1,
        name="drawn",
        track="spot",
        hash="5" * 64,
        hash_scheme=1,
        items=len(PAIRS),
        complete=False,
        limit=None,
        cells=cells,
        skipped_pages={},
        faults=0,
        environment={},
        tables=writer.finish(),
        spec={"exclude": ["0123"], "gates": {"local": "diff.outside == 0"}},
    )
    write_manifest(folder, manifest)
    return uidiff.open(folder)


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="module")
def server(drawn):
    with ViewerServer(ViewerFiles(drawn, VIEW)) as serving:
        yield serving


@pytest.fixture(scope="module")
def chromium(server):
    host = server.url.split("/")[2]
    with Chromium([f"--host-resolver-rules=MAP {host} {host}, MAP * ~NOTFOUND"]) as browser:
        yield browser


@pytest.fixture
def page(chromium):
    """A tab with empty storage. A script's error, or a breach of the page's policy, fails the test."""
    errors = []
    with chromium.deadline(120), chromium.browser.new_context(viewport={"width": 1200, "height": 800}) as context:
        tab = context.new_page()
        tab.on("pageerror", lambda error: errors.append(error.message))
        tab.on("console", lambda message: message.type == "error" and errors.append(message.text))
        yield tab
    assert not errors
