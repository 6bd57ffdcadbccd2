import gzip

import pytest

from uidiff.core.errors import InputError
from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.listing import list_urls


def test_indexes_gzip_and_text_are_read_in_order_and_replayed(web, site, caplog):
    a, b, c, d = (f"{site.url}/{name}" for name in "abcd")
    packed = site.serve("/packed.xml.gz", gzip.compress(f"<urlset><url><loc>{b}</loc></url></urlset>".encode()))
    inner = site.sitemap("/inner.xml", [packed, f"{site.url}/index.xml"], index=True)
    text = site.serve("/list.txt", f"\ufeff{c}\r\n\r\nnonsense\r\n{a}\r\n/d", "text/plain")
    index = site.sitemap("/index.xml", [site.sitemap("/1.xml", [a]), inner, f"{site.url}/lost.xml", text], index=True)
    assert list_urls("sitemap", index, web.settings(), 0) == [a, b, c, d]
    assert "lost.xml gave HTTP 404" in caplog.text and "list.txt, line 3" in caplog.text
    web.stop()
    assert list_urls("sitemap", index, web.settings(), 0) == [a, b, c, d]
    assert web.lookups == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_with_extensions_and_untidy_xml(web, tmp_path, encoding):
    xml = """\n\n<?xml version="1.0" encoding="UTF-8"?><?xml-stylesheet href="s.xsl"?>
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:i="urn:image">
      <url><loc> https://a.test/é?a=1&amp;b=2 </loc><i:image><i:loc>https://a.test/p.png</i:loc></i:image></url>
      <url><loc><!-- new --><![CDATA[https://a.test/?c&d]]></loc></url>
    </urlset>"""
    (tmp_path / "map.xml").write_text(xml, encoding)
    urls = list_urls("sitemap", str(tmp_path / "map.xml"), web.settings(), 0)
    assert urls == ["https://a.test/%C3%A9?a=1&b=2", "https://a.test/?c&d"]


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        ('<!DOCTYPE urlset [<!ENTITY a "aa">]><urlset><url><loc>&a;</loc></url></urlset>', "entities"),
        ("\n<urlset>\n<url><loc>https://a.test/?a&b</loc></url></urlset>", "line 3: .*&amp;"),
        ("<urlset>\n<url><loc>page.html</loc></url></urlset>", "line 2: not a usable URL"),
        ("<sitemapindex><sitemap><loc>file:///other.xml</loc></sitemap></sitemapindex>", "not a usable URL"),
        ("<!DOCTYPE html><p>Not found", "a web page"),
        ("<rss/>", "not a sitemap"),
        ("<urlset/>", "lists no pages"),
    ],
)
def test_a_bad_sitemap_is_refused(web, tmp_path, xml, message):
    (tmp_path / "map.xml").write_text(xml)
    with pytest.raises(InputError, match=message):
        list_urls("sitemap", str(tmp_path / "map.xml"), web.settings(), 0)


def test_an_outside_dtd_is_not_fetched(web, site):
    xml = f'<!DOCTYPE urlset SYSTEM "{site.url}/x.dtd"><urlset><url><loc>{site.url}/</loc></url></urlset>'
    assert list_urls("sitemap", site.serve("/map.xml", xml), web.settings(), 0) == [f"{site.url}/"]
    assert "/x.dtd" not in site.paths


def test_a_private_sitemap_is_refused_with_the_remedy(web, site):
    with pytest.raises(InputError, match=r"private address.*allow_hosts"):
        list_urls("sitemap", site.sitemap("/map.xml", [site.url]), web.settings(allow_hosts=[]), 0)
    assert site.requests == []


@pytest.mark.parametrize(
    ("limit", "value", "is_index", "message"),
    [("SITEMAP_FILES", 50, True, "over 50 sitemaps"), ("SITEMAP_URLS", 50, False, "over 50 pages"),
     ("FILE_BYTES", 2000, False, "too large")],
)  # fmt: skip
def test_limits(web, site, monkeypatch, limit, value, is_index, message):
    monkeypatch.setattr(limits, limit, value)
    site.sitemap("/map", [f"{site.url}/{number}" for number in range(51)], is_index)
    url = site.serve("/map.gz", gzip.compress(site.routes["/map"][2]))
    with pytest.raises(InputError, match=message):
        list_urls("sitemap", url, web.settings(), 0)
    assert site.paths == ["/robots.txt", "/map.gz"]
