import pytest

from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.listing import list_urls


@pytest.fixture
def expand(web, tmp_path):
    def expand(sites, seed=0, **changes):
        rows = [f"{site},{rank}" for rank, site in enumerate(sites, 1)]
        (tmp_path / "top.csv").write_text("\n".join(["origin,rank", *rows]))
        return list_urls("ranking", str(tmp_path / "top.csv"), web.settings(**changes), seed)

    return expand


def test_each_site_gives_pages_by_the_best_way_it_has(web, expand, caplog):
    declared, usual, bare, unranked = (web.site(f"{name}.test") for name in ("declared", "usual", "bare", "unranked"))
    listed = [f"{declared.url}/{path}" for path in ("page", "shut", "guide.pdf")] + [f"{unranked.url}/"]
    index = declared.sitemap("/index.xml", [declared.sitemap("/pages.xml", listed)], index=True)
    declared.serve("/robots.txt", f"User-agent: *\nDisallow: /shut\nSitemap: {index}\nSitemap: ftp://x")
    usual.sitemap("/sitemap.xml", [f"{usual.url}/page"])
    sites = [declared.url, "https://dead.test", usual.host, bare.url, unranked.url]
    expected = [f"{declared.url}/page", "https://dead.test/", f"{usual.url}/page", f"{bare.url}/"]
    assert expand(sites, top=4) == expected
    dead, only_home = caplog.messages
    assert "dead.test/ cannot be crawled: unreachable" in dead and "only its home page" in only_home
    assert unranked.requests == [] and "/sitemap.xml" not in declared.paths
    web.stop()
    assert expand(sites, top=4) == expected
    assert web.lookups == []


def test_the_choice_of_pages_is_seeded_and_grows_without_moving(site, expand):
    site.sitemap("/sitemap.xml", [f"{site.url}/{number}" for number in range(50)])
    three = expand([site.url], pages_per_site=3)
    assert len(three) == 3 and three == expand([site.url], pages_per_site=6)[:3]
    assert three != expand([site.url], seed=1, pages_per_site=3)


def test_a_site_that_moved_is_followed(web, expand):
    old, new = web.site("old.test"), web.site("new.test")
    old.redirect("/robots.txt", new.serve("/robots.txt", f"Sitemap: {new.sitemap('/m.xml', [f'{new.url}/page'])}"))
    assert expand([old.url]) == [f"{new.url}/page"]


def test_only_a_few_sitemaps_of_a_huge_site_are_read(site, expand):
    parts = [site.sitemap(f"/{number}.xml", [f"{site.url}/{number}"]) for number in range(100)]
    site.sitemap("/sitemap.xml", parts, index=True)
    assert len(expand([site.url])) == 5
    assert len(site.requests) == 1 + limits.SITEMAP_FILES_PER_RANKED_SITE


def test_a_ranking_does_not_open_private_hosts(site, expand, caplog):
    assert expand([site.url], allow_hosts=[]) == [f"{site.url}/"]
    assert site.requests == [] and "private address" in caplog.text
