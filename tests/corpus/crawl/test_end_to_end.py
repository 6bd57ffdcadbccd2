"""From a source in a spec to frozen pages, and back again with no site and no cache."""

import json
from contextlib import closing

import pytest

from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.corpus.crawl.pins import DamagedPin
from uidiff.corpus.listing import list_pages
from uidiff.corpus.page import WorkerContext
from uidiff.spec.corpus import Corpus
from uidiff.store.cache import Cache

STYLE = "body { margin: 40px; font: 20px sans-serif; background: #eef3e8 } h1 { color: #2b5d34; padding: 12px }"
SCRIPT = "fetch('/stock.json').then(r => r.json()).then(s => { stock.textContent = `${s.left} trays left` })"
SECRET = "s3ss10n-9f8e7d6c5b"


def plant_page(name, more=""):
    return f"""<!doctype html><html lang="en"><title>{name}</title><link rel="stylesheet" href="/style.css">
    <h1>{name}</h1><p>Sow the seed thinly in spring, keep the soil damp, and plant out after the last frost.</p>
    <p id="stock"></p>{more}<script>{SCRIPT}</script>"""


@pytest.fixture
def nursery(web):
    site = web.site("nursery.test")
    site.serve("/robots.txt", "User-agent: *\nDisallow: /staff")
    site.serve("/style.css", STYLE, "text/css")
    site.serve("/stock.json", '{"left": 17}', "application/json")
    return site


def prepare_all(corpus, cache):
    """Each listed URL with its page and blobs, or with the reason why it was skipped."""
    outcomes = {}
    with closing(WorkerContext(Cache(cache), environment="tests")) as worker:
        for listed in list_pages(corpus, seed=0).finite:
            try:
                page = listed.prepare(worker, Viewport(800, 600))
                outcomes[listed.source] = page, b"".join(map(worker.blobs.get, page.blobs))
            except PageSkipped as skip:
                outcomes[listed.source] = skip.reason
    return outcomes


def test_three_sources_give_the_same_pages_once_the_site_is_gone(web, nursery, tmp_path):
    private = web.site()
    picture = f'<img alt="" src="{private.serve("/camera.png")}">'
    basil = nursery.serve("/basil", plant_page("Basil", picture))
    thyme, sage = (nursery.serve(f"/{name.lower()}", plant_page(name)) for name in ("Thyme", "Sage"))
    moved, staff, lost = nursery.redirect("/old", basil), nursery.serve("/staff"), f"{nursery.url}/lost"
    nursery.sitemap("/sitemap.xml", [sage])
    (tmp_path / "urls.txt").write_text(f"{moved}\n{staff}\n{lost}\n")
    (tmp_path / "top.csv").write_text(f"origin,rank\n{nursery.url},1000\nhttps://dead.test,1000\n")
    sources = [
        {"urls": str(tmp_path / "urls.txt")},
        {"sitemap": nursery.sitemap("/herbs.xml", [thyme])},
        {"ranking": str(tmp_path / "top.csv")},
    ]
    corpus = Corpus(sources=sources, crawl=web.settings(allow_hosts=[nursery.host]))

    first = prepare_all(corpus, tmp_path / "first")
    skipped = {url: outcome for url, outcome in first.items() if isinstance(outcome, str)}
    assert skipped == {staff: "robots.txt", lost: "error page", "https://dead.test/": "unreachable"}
    for listed, final in [(moved, basil), (thyme, thyme), (sage, sage)]:
        page, content = first[listed]
        assert page.source == final and b"17 trays left" in content and b"#2b5d34" in content
    assert any("private address" in note for note in first[moved][0].frozen.notes)
    assert private.requests == [] and len(nursery.paths) == len(set(nursery.paths))

    web.stop()
    assert prepare_all(corpus, tmp_path / "second") == first
    assert web.lookups == []


def test_a_logged_in_page_leaves_no_cookie_behind_and_a_damaged_asset_stops_the_build(web, nursery, tmp_path, pins):
    account = plant_page("Your orders", f'<input type="hidden" name="token" value="{SECRET}">').encode()
    nursery.routes["/account"] = lambda request: (
        (200, {"Content-Type": "text/html"}, account)
        if request.headers["Cookie"] == f"sid={SECRET}"
        else (403, {}, b"")
    )
    state = tmp_path / "state.json"
    state.write_text(json.dumps({"cookies": [{"name": "sid", "value": SECRET, "domain": "nursery.test"}]}))
    (tmp_path / "urls.txt").write_text(f"{nursery.url}/account")
    corpus = Corpus(sources=[{"urls": str(tmp_path / "urls.txt")}], crawl=web.settings(storage_state=str(state)))

    [(_, content)] = prepare_all(corpus, tmp_path / "first").values()
    assert b"Your orders" in content
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert [path for path, data in files.items() if SECRET.encode() in data] == [state]

    [style] = [path for path, data in files.items() if path.is_relative_to(pins) and data == STYLE.encode()]
    style.write_text("body {}")
    with pytest.raises(DamagedPin, match=r"style\.css"):
        prepare_all(corpus, tmp_path / "second")
