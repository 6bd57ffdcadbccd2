import shutil

import pytest

from uidiff.core.errors import MachineError
from uidiff.corpus.crawl.pins import DamagedPin


def test_every_answer_replays_without_the_network_from_a_moved_folder(web, site, fetch, pins, monkeypatch):
    site.serve("/robots.txt", "User-agent: *\nDisallow: /shut")
    urls = [
        site.redirect("/old", site.serve("/new", "page")),
        site.serve("/shut"),
        site.serve("/broken", status=500),
        site.serve("/cut", Content_Length="9"),
        "http://dead.test/",
    ]
    first = [fetch(url) for url in urls]
    web.stop()
    monkeypatch.setenv("UIDIFF_PINS", str(shutil.move(pins, pins.with_name("moved"))))
    assert [fetch(url) for url in urls] == first
    assert web.lookups == []


def test_a_new_snapshot_fetches_afresh_and_keeps_the_old(site, fetch):
    url = site.serve("/", "winter")
    fetch(url)
    site.serve("/", "summer")
    assert [fetch(url, snapshot=label).body for label in ("june", "default")] == [b"summer", b"winter"]


def test_retry_asks_again_only_for_failures_and_each_value_keeps_its_answer(site, fetch):
    good, bad = site.serve("/good", "old"), site.serve("/bad", status=503)
    assert (fetch(good).body, fetch(bad).status) == (b"old", 503)
    assert fetch(bad, retry=1).status == 503
    site.serve("/good", "new")
    site.serve("/bad", "mended")
    assert [fetch(bad, retry=retry).status for retry in (0, 1, 3, 2, 1, 0)] == [503, 503, 200, 200, 503, 503]
    assert fetch(good, retry=3).body == b"old"
    assert site.paths.count("/bad") == 3


def test_retry_reopens_a_site_whose_robots_txt_failed(site, fetch):
    site.serve("/robots.txt", status=503)
    url = site.serve("/", "page")
    assert "corpus.crawl.retry" in fetch(url).hint
    site.serve("/robots.txt")
    assert fetch(url).reason == "robots.txt"
    assert fetch(url, retry=1).body == b"page"


@pytest.mark.parametrize(
    ("marker", "damage"),
    [
        (b"the body", lambda path: path.write_bytes(b"another body")),
        (b"the body", lambda path: path.unlink()),
        (b"/page", lambda path: path.write_bytes(b"")),
        (b"/page", lambda path: path.write_bytes(path.read_bytes().replace(b'"status":200', b'"status":404'))),
    ],
)
def test_a_damaged_pin_is_an_error_whose_remedy_works(site, fetch, pins, marker, damage):
    url = site.serve("/page", "the body")
    fetch(url)
    [record] = [path for path in pins.rglob("*.json") if b"/page" in path.read_bytes()]
    damage(next(path for path in pins.rglob("*") if path.is_file() and marker in path.read_bytes()))
    with pytest.raises(DamagedPin) as error:
        fetch(url)
    assert url in str(error.value) and f"delete {record}" in str(error.value)
    assert site.paths.count("/page") == 1
    record.unlink()
    assert fetch(url).body == b"the body"


def test_a_folder_that_cannot_be_written_is_named(site, fetch, pins):
    pins.write_text("a file is in the way")
    with pytest.raises(MachineError, match="UIDIFF_PINS"):
        fetch(site.serve("/"))
