import gzip
import multiprocessing
import threading
from concurrent.futures import ProcessPoolExecutor
from itertools import count, pairwise

import pytest
import trustme

from uidiff.core.errors import InputError
from uidiff.corpus.crawl import http, limits
from uidiff.corpus.crawl.fetcher import CrawlFetcher
from uidiff.corpus.page import Resource
from uidiff.spec.base import Access
from uidiff.spec.corpus import Crawl


def test_follows_redirects_and_names_itself(site, fetch):
    final = site.serve("/caf%C3%A9", gzip.compress(b"<p>hi"), "text/html; charset=koi8-r", Content_Encoding="gzip")
    start = site.redirect("/old", "caf%C3%A9#part")
    assert fetch(start, contact="team@example.org") == Resource(final, b"<p>hi", "text/html; charset=koi8-r")
    assert site.paths == ["/robots.txt", "/old", "/caf%C3%A9"]
    for request in site.requests:
        assert "uidiff/" in request.headers["User-Agent"] and "team@example.org" in request.headers["User-Agent"]


def test_a_manifest_reaches_a_private_host_only_if_the_user_names_it(web, site):
    url, written = site.serve("/", "Internal"), web.settings().model_dump()

    def fetch(*named):
        return CrawlFetcher(url, Crawl.model_validate(written, context=Access(allow_hosts=named))).fetch(url)

    with pytest.raises(InputError, match=f"--allow-host {site.host}"):
        fetch()
    assert site.requests == []
    assert fetch(site.host).body == fetch().body == b"Internal"  # the second comes from the pins


def test_an_error_page_keeps_its_status(site, fetch):
    assert fetch(site.redirect("/moved", "/gone")).status == 404


def test_redirects_are_bounded(site, fetch):
    for hop in range(limits.REDIRECTS + 1):
        site.redirect(f"/{hop}", f"/{hop + 1}")
    site.serve(f"/{limits.REDIRECTS + 1}", "end")
    assert fetch(f"{site.url}/1").body == b"end"
    assert fetch(f"{site.url}/0").reason == "too many redirects"
    assert fetch(site.redirect("/loop", "/loop")).reason == "too many redirects"


def test_local_files_are_out_of_reach(site, fetch, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    address = (tmp_path / "private.txt").as_uri()
    assert fetch(address).reason == "not a web address"
    assert fetch(site.redirect("/out", address)).reason == "not a web address"


@pytest.mark.parametrize("host", ["127.0.0.1", "intranet.test"])
def test_a_private_host_gets_no_request_until_it_is_allowed(web, fetch, host):
    site = web.site(host)
    url = site.serve("/", "inside")
    refusal = fetch(url, allow_hosts=[])
    assert refusal.reason == "private address" and site.host in refusal.hint and "allow_hosts" in refusal.hint
    assert site.requests == []
    assert fetch(url, allow_hosts=[host]).body == b"inside"
    assert fetch(url, allow_hosts=[]) == refusal  # its pin is no way round the guard


def test_every_hop_and_asset_is_guarded(web, site):
    private = web.site()
    secret = private.serve("/", "inside")
    fetcher = CrawlFetcher(site.url, web.settings(allow_hosts=[site.host]))
    assert fetcher.fetch(site.redirect("/out", secret)).reason == "private address"
    assert fetcher.fetch(secret).reason == "private address"
    assert private.requests == []


def test_robots_txt_cannot_redirect_to_a_private_host(web, site, fetch):
    private = web.site()
    site.redirect("/robots.txt", private.serve("/status"))
    assert fetch(site.serve("/"), allow_hosts=[site.host]).reason == "private address"
    assert private.requests == []


def test_connects_to_the_address_that_it_checked(web, fetch):
    site = web.site("shop.test")
    fetch(site.serve("/"))
    assert web.lookups.count("shop.test") == len(site.requests) == 2
    assert site.requests[-1].headers["Host"] == site.host


def test_certificates_are_checked_against_the_name(web, fetch, monkeypatch, tmp_path, request):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    http._tls.cache_clear()
    request.addfinalizer(http._tls.cache_clear)
    right, wrong = (web.site(host, authority.issue_cert("shop.test")) for host in ("shop.test", "other.test"))
    assert fetch(right.serve("/", "secure")).body == b"secure"
    assert "certificate" in fetch(wrong.serve("/")).hint
    assert wrong.requests == []


def test_size_is_limited_before_and_after_unpacking(site, fetch, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10_000)
    assert len(fetch(site.serve("/fits", bytes(10_000))).body) == 10_000
    assert fetch(site.serve("/long", bytes(10_001))).reason == "too large"
    assert fetch(site.serve("/declared", Content_Length="10001")).reason == "too large"
    assert fetch(site.serve("/bomb", gzip.compress(bytes(10**6)), Content_Encoding="gzip")).reason == "too large"


def test_half_a_file_is_never_passed_on(site, fetch):
    assert fetch(site.serve("/cut", "half", Content_Length="100")).reason == "unreachable"
    assert fetch(site.serve("/gz", gzip.compress(bytes(999))[:-9], Content_Encoding="gzip")).reason == "unreadable"


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_server_that_drips_for_ever_is_cut_off(site, fetch, start):
    def drip(handler):
        handler.wfile.write(start)
        while not threading.Event().wait(0.05):
            handler.wfile.write(b"a")

    fetch(site.serve("/"))  # pins robots.txt
    site.routes["/slow"] = drip
    assert fetch(f"{site.url}/slow", timeout=0.4).reason == "timed out"


def test_robots_rules_for_this_agent_apply_at_every_hop(web, site, fetch):
    other = web.site()
    other.serve("/robots.txt", "\ufeffUser-agent: *\nDisallow: /")
    site.serve("/robots.txt", "User-agent: *\nDisallow: /\n\nUser-agent: UIdiff\nDisallow: /shut\nAllow: /shut/ajar$")
    assert fetch(site.serve("/shut/ajar", "in")).body == b"in"
    assert fetch(site.serve("/shut/door")).reason == "robots.txt"
    assert fetch(site.redirect("/near", "/shut/door")).reason == "robots.txt"
    assert fetch(site.redirect("/far", other.serve("/page"))).reason == "robots.txt"
    assert "/shut/door" not in site.paths and other.paths == ["/robots.txt"]


@pytest.mark.parametrize(("status", "is_open"), [(401, True), (404, True), (429, False), (500, False), (503, False)])
def test_a_robots_txt_that_fails(site, fetch, status, is_open):
    site.serve("/robots.txt", "User-agent: *\nDisallow: /", status=status)
    assert isinstance(fetch(site.serve("/")), Resource) == ("/" in site.paths) == is_open


def test_a_redirected_robots_txt_counts(site, fetch):
    site.redirect("/robots.txt", site.serve("/rules", "User-agent: *\nDisallow: /"))
    assert fetch(site.serve("/")).reason == "robots.txt"


def test_crawl_delay_is_kept_or_refused(web, site, fetch):
    site.serve("/robots.txt", "User-agent: *\nCrawl-delay: 0.3")
    fetch(site.serve("/"))
    assert site.requests[1].at - site.requests[0].at >= 0.29
    slow = web.site()
    slow.serve("/robots.txt", "User-agent: *\nCrawl-delay: 86400")
    assert fetch(slow.serve("/")).reason == "crawl delay"


def test_workers_share_one_rate_and_one_answer(web, site):
    visits = count()
    site.routes["/counter"] = lambda _: (200, {}, b"visit %d" % next(visits))
    urls = [f"{site.url}/counter"] * 3 + [site.serve(f"/{number}") for number in range(6)]
    with ProcessPoolExecutor(3, multiprocessing.get_context("spawn")) as pool:
        answers = list(pool.map(CrawlFetcher(site.url, web.settings(rate=5)).fetch, urls))
    assert [answer.body for answer in answers[:3]] == [b"visit 0"] * 3
    assert len(site.requests) == 8
    assert min(later.at - earlier.at for earlier, later in pairwise(site.requests)) >= 0.19


def test_a_content_security_policy_is_pinned_with_its_page(web, site):
    url, settings = site.serve("/", "Hello", Content_Security_Policy="style-src 'self'"), web.settings()
    first = CrawlFetcher(url, settings).fetch(url)
    web.stop()
    assert first.policy == CrawlFetcher(url, settings).fetch(url).policy == "style-src 'self'"
