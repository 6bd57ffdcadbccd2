import json

import pytest

from uidiff.core.errors import InputError
from uidiff.corpus.crawl.addresses import parse_url
from uidiff.corpus.crawl.fetcher import CrawlFetcher
from uidiff.corpus.crawl.listing import list_urls
from uidiff.corpus.crawl.login import Login

SECRET = "s3ss10n/t0ken+9f8e7d"


def cookie(**changes):
    return {"name": "sid", "value": SECRET, "domain": "app.shop.test", "path": "/", "expires": -1} | changes


@pytest.fixture
def save(tmp_path):
    def save(*cookies, name="state.json"):
        origins = [{"origin": "http://app.shop.test", "localStorage": [{"name": "jwt", "value": SECRET}]}]
        (tmp_path / name).write_text(json.dumps({"cookies": cookies, "origins": origins}), "utf-16")
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    ("changes", "url", "first_party", "is_sent"),
    [
        ({}, "http://app.shop.test:81/a", True, True),
        ({}, "http://x.app.shop.test/", True, False),
        ({"domain": ".shop.test"}, "http://cdn.shop.test/", True, True),
        ({"domain": ".shop.test"}, "http://notshop.test/", True, False),
        ({"path": "/a"}, "http://app.shop.test/a?b", True, True),
        ({"path": "/a"}, "http://app.shop.test/a/b", True, True),
        ({"path": "/a"}, "http://app.shop.test/ab", True, False),
        ({"secure": True}, "http://app.shop.test/", True, False),
        ({"secure": True}, "https://app.shop.test/", True, True),
        ({"secure": True, "domain": "localhost"}, "http://localhost/", True, True),
        ({"expires": 1000}, "http://app.shop.test/", True, False),
        ({"sameSite": "Lax"}, "https://app.shop.test/", False, False),
        ({"sameSite": "None"}, "https://app.shop.test/", False, True),
        ({"partitionKey": "https://shop.test"}, "https://app.shop.test/", True, True),
        ({"partitionKey": "https://news.test"}, "https://app.shop.test/", True, False),
    ],
)
def test_where_a_cookie_goes(save, changes, url, first_party, is_sent):
    log_in = Login(save(cookie(**changes), cookie(domain="elsewhere.test")))
    assert log_in.header(parse_url(url), first_party) == (f"sid={SECRET}" if is_sent else "")


def test_cookies_stay_with_their_site(web, save):
    app, news = web.site("app.shop.test"), web.site("news.test")
    settings = web.settings(storage_state=str(save(cookie(), cookie(name="city", value="東京", path="/city"))))
    own, foreign = CrawlFetcher(app.serve("/"), settings), CrawlFetcher(news.serve("/"), settings)
    own.fetch(app.redirect("/away", news.serve("/landing")))
    own.fetch(app.serve("/city"))
    foreign.fetch(app.serve("/avatar.png"))
    sent = {request.path: request.headers["Cookie"] for request in app.requests}
    assert sent.pop("/city").encode("latin-1").decode() == f"city=東京; sid={SECRET}"
    assert sent == {"/robots.txt": None, "/": f"sid={SECRET}", "/away": f"sid={SECRET}", "/avatar.png": None}
    assert "/landing" in news.paths and not any(request.headers["Cookie"] for request in news.requests)


def test_nothing_of_a_log_in_is_pinned_even_if_the_site_repeats_it(web, fetch, save, pins):
    app = web.site("app.shop.test")
    state = save(cookie(), cookie(name="consent", value="accepted"))
    page = app.serve("/", f"<input value={SECRET}> cards accepted", Set_Cookie=f"sid={SECRET}")
    assert fetch(page, storage_state=str(state)).body == b"<input value=" + b"x" * 20 + b"> cards accepted"
    fetch(app.redirect("/go", "/?sid=s3ss10n%2Ft0ken%2B9f8e7d"), storage_state=str(state))
    assert not any(b"s3ss10n" in path.read_bytes() for path in pins.rglob("*") if path.is_file())


def test_pins_of_each_log_in_are_apart_and_replay_without_the_file(web, fetch, save):
    app = web.site("app.shop.test")
    app.routes["/"] = lambda request: (200, {}, request.headers.get("Cookie", "guest").encode())
    files = [save(cookie(value=name), name=f"{name}.json") for name in ("admin", "clerk")]
    states = [*map(str, files), None]
    for _ in ("live", "replayed"):
        assert [fetch(app.url, storage_state=each).body for each in states] == [b"sid=admin", b"sid=clerk", b"guest"]
        web.stop()
        for file in files:
            file.unlink(missing_ok=True)
    with pytest.raises(InputError, match="cannot read"):
        fetch(f"{app.url}/new", storage_state=states[0])


def test_another_account_with_the_same_file_name_gets_none_of_the_pins(web, save, tmp_path):
    (urls := tmp_path / "urls.txt").write_text("http://app.shop.test/")
    for folder in ("admin", "clerk", "moved"):
        (tmp_path / folder).mkdir()

    def listed(file):
        return list_urls("urls", str(urls), web.settings(storage_state=str(file)), 0)

    assert listed(save(cookie(value="admin"), name="admin/state.json"))
    assert listed(again := save(cookie(value="admin, logged in again"), name="admin/state.json"))
    assert listed(again.rename(tmp_path / "moved/state.json"))
    with pytest.raises(InputError, match=r"another log-in called state\.json"):
        listed(clerk := save(cookie(value="clerk"), name="clerk/state.json"))
    assert listed(clerk.rename(tmp_path / "clerk/clerk.json"))
    urls.write_text("http://news.test/")
    assert listed(save(cookie(value="of another site"), name="clerk/state.json"))


@pytest.mark.parametrize(
    ("cookies", "message"),
    [
        ([], "localStorage"),
        ([cookie(expires=5)], "expired"),
        ([cookie(value=f"{SECRET}\r\nX: y")], r"cookies\.0\.value"),
        ([SECRET], r"cookies\.0"),
    ],
)
def test_a_bad_log_in_is_refused_without_quoting_it(web, save, cookies, message):
    with pytest.raises(InputError, match=message) as error:
        list_urls("urls", "unread.txt", web.settings(storage_state=str(save(*cookies))), 0)
    assert SECRET not in str(error.value) and error.value.__cause__ is None
