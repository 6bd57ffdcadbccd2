"""Skips, limits, the cache, repeatability, and what a live page can reach."""

import time

import pytest

from uidiff.browser import server
from uidiff.browser.chromium import Chromium
from uidiff.core.errors import PageSkipped
from uidiff.corpus.freeze.resources import TimeBudget
from uidiff.corpus.page import Resource

URL = "http://source.invalid/page.html"


@pytest.mark.parametrize(
    ("page", "limits", "reason"),
    [
        ('<meta http-equiv=refresh content="5; URL=other.html">Moved', {}, "redirect"),
        ("Moved<script>location.replace('other.html')</script>", {}, "redirect"),
        ("Moved<script>setTimeout(() => location = 'about:blank', 2000)</script>", {}, "redirect"),
        (Resource(URL, b"Gone", "text/html", 404), {}, "error page"),
        (Resource(URL, b"%PDF", "application/pdf"), {}, "not HTML"),
        ("x" * 101, {"document_bytes": 100}, "too large"),
        ("<p>x" * 20, {"elements": 10}, "too many elements"),
        ("<img src=1><img src=2><img src=3>", {"requests": 2}, "too many requests"),
        ("<img src=other.html>", {"asset_bytes": 3}, "asset too large"),
        ("<img src=other.html>", {"total_bytes": 3}, "assets too large"),
    ],
)
def test_skips_are_named(site, page, limits, reason):
    with pytest.raises(PageSkipped) as skip:
        site.freeze(page, {"other.html": "Another page"}, **limits)
    assert skip.value.reason == reason


def test_a_page_that_differs_says_where(site):
    page = """<!doctype html><style>body { margin: 0 } div { width: 20px; height: 10px }
    x-y:state(on) div { background: red }</style>
    <x-y><div></div></x-y>Text<script>customElements.define('x-y', class extends HTMLElement {
      connectedCallback() { this.attachInternals().states.add('on'); } })</script>"""
    with pytest.raises(PageSkipped, match=r"differs when frozen: 200 pixels .* x 0-19, y 0-9"):
        site.freeze(page)


def test_the_cache_follows_assets_and_keeps_skips(site, monkeypatch):
    page = "<!doctype html><script src=a.js></script>"
    with pytest.raises(PageSkipped, match=r"blank: .*missing: http://source.invalid/a.js"):
        site.freeze(page)
    with monkeypatch.context() as patch:
        patch.delattr(Chromium, "new_context")
        with pytest.raises(PageSkipped, match="blank"):
            site.freeze(page)
    one = site.freeze(page, {"a.js": "document.write('one')"})
    with monkeypatch.context() as patch:
        patch.delattr(Chromium, "new_context")
        assert site.freeze(page) == one
    assert "two" in site.html(site.freeze(page, {"a.js": "document.write('two')"}))


def test_time_chance_and_order_are_repeatable(site, monkeypatch):
    page = """<!doctype html><body><script>
    const say = (...words) => document.body.append(words.join(' ') + ';');
    const blocking = new XMLHttpRequest(); blocking.open('GET', 'c.txt', false); blocking.send();
    say(blocking.response);
    setInterval(() => say(Math.random(), crypto.getRandomValues(new Uint8Array(2)), performance.now()), 700);
    for (const name of ['a', 'b'])
      fetch(name + '.txt').then((reply) => reply.text()).then((text) => say(text, Date.now()));
    say(new Date().toISOString())</script><script async src=a.js></script><script async src=b.js></script>"""
    files = {
        "a.txt": "A" * 999,
        "b.txt": "B",
        "c.txt": "blocking",
        "a.js": "say('a')" + " " * 500_000,
        "b.js": "say('b')",
    }
    first = site.freeze(page, files)
    assert "blocking;2025-01-15T10:30:00.000Z;" in site.html(first)
    monkeypatch.setattr(site.worker, "environment", "cold")
    assert site.freeze(page, files) == first


def test_waiting_for_the_fetcher_is_not_the_pages_time(worker):
    browser = worker.renderer.chromium.browser
    budget = TimeBudget(worker.renderer.chromium, 0.5)
    with budget.running(), budget.paused():
        time.sleep(0.7)
    assert worker.renderer.chromium.browser is browser


def test_a_live_page_reaches_only_its_fetcher(site, monkeypatch, tmp_path):
    connections = []
    own = site.worker.renderer._server
    site.worker.renderer.chromium.stop()  # and with it, connections that earlier tests left open
    monkeypatch.setattr(server.AssetServer, "process_request", lambda _, request, address: connections.append(address))
    (tmp_path / "secret.js").write_text("document.body.append('read')")
    page = f"""<!doctype html><link rel=preconnect href="{own.blank_url}"><body style="visibility: hidden">
    <a id=a target=_blank href="{own.blank_url}pop"></a><img src="{own.blank_url}image">
    <iframe src="{own.blank_url}frame"></iframe>
    <script src="{(tmp_path / "secret.js").as_uri()}"></script><script>
    a.click(); open(a.href); new WebSocket('ws://{own.host}/'); navigator.sendBeacon(a.href, 'x');
    fetch('posted', {{method: 'POST'}})</script>"""
    with pytest.raises(PageSkipped, match=r"blank: .*not a GET request"):  # so the stage never opens its own page
        site.freeze(page)
    assert connections == []
    assert site.asked == [URL, f"{own.blank_url}image"]
