"""Nothing here opens a connection."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from uidiff.corpus.crawl.addresses import BadUrl, is_allowed, is_public, parse_url, same_site

NOT_PUBLIC = """0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.1.1 172.16.0.1 192.0.0.200 192.168.1.1 224.0.0.1
255.255.255.255 :: ::1 fe80::1%lo fc00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1 2002:a00:1::"""


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_addresses_that_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.1.2.3", "2a00:1::1", "::ffff:93.1.2.3", "64:ff9b::93.1.2.3"])
def test_public_addresses(address):
    assert is_public(address)


@pytest.mark.parametrize(
    ("url", "entry", "allowed"),
    [
        ("http://wiki.test:81/", "wiki.test", True),
        ("https://wiki.test/", "wiki.test:443", True),
        ("http://wiki.test:81/", "wiki.test:80", False),
        ("http://a.wiki.test/", "wiki.test", False),
        ("http://[fc00::1]:81/", "[fc00::1]:81", True),
        ("http://[fc00::1]:81/", "fc00::1:81", False),
        ("http://bücher.test/", "bücher.test", True),
    ],
)
def test_allowed_hosts(url, entry, allowed):
    assert is_allowed(parse_url(url), [entry]) == allowed


def test_one_spelling():
    assert str(parse_url("HTTP://Bücher.Test:80#top")) == "http://xn--bcher-kva.test/"
    assert str(parse_url("https://a.test/x/../é?q=a,b")) == "https://a.test/%C3%A9?q=a,b"


def test_sites_follow_the_public_suffix_list():
    assert same_site(parse_url("https://a.shop.co.uk"), parse_url("https://b.shop.co.uk:8"))
    assert not same_site(parse_url("https://shop.co.uk"), parse_url("https://other.co.uk"))
    assert not same_site(parse_url("http://shop.co.uk"), parse_url("https://shop.co.uk"))


@given(st.sampled_from(["", "//", "http://", "http://xn--", "http://[", "http://a.test"]), st.text(max_size=20))
def test_any_text_is_a_stable_url_or_a_named_error(start, rest):
    try:
        url = parse_url(start + rest, parse_url("https://base.test/"))
    except BadUrl:
        return
    assert parse_url(str(url)) == url
