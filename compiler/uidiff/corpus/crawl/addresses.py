"""URLs in canonical form, and which addresses a crawl may reach."""

import ipaddress
import re
from collections.abc import Iterable
from functools import cache

import httpx
from publicsuffixlist import PublicSuffixList

from uidiff.corpus.crawl import limits

_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")
_GLOBAL_UNICAST = ipaddress.IPv6Network("2000::/3")
_NAT64 = ipaddress.IPv6Network("64:ff9b::/96")
_PROTOCOL_ASSIGNMENTS = ipaddress.IPv4Network("192.0.0.0/24")  # older Pythons call most of it global


class BadUrl(ValueError):
    """The message says what is wrong, and never repeats the URL, which may hold a password."""


def parse_url(text: str, base: httpx.URL | None = None) -> httpx.URL:
    """An http or https URL, without its fragment."""
    if len(text) > limits.URL_LENGTH:
        raise BadUrl(f"it is longer than {limits.URL_LENGTH:,} characters")
    try:
        url = base.join(text) if base else httpx.URL(text)
        host = host_of(url)
        # Parsed again, since httpx drops a default port only after a scheme in lower case.
        url = url.copy_with(fragment=None, raw_path=url.raw_path) if url.host else url
    except (httpx.InvalidURL, ValueError):
        raise BadUrl("its host, port or characters are not valid") from None
    if url.scheme not in _DEFAULT_PORTS:
        raise BadUrl("it does not start with http:// or https://")
    if url.userinfo:
        raise BadUrl("it holds a user name or password; log in with corpus.crawl.storage_state instead")
    if not (_HOST_NAME.fullmatch(host) or is_address(host)) or not 0 < port_of(url) < 2**16:
        raise BadUrl("its host or port is not valid")
    return url


def host_of(url: httpx.URL) -> str:
    """In ASCII, as in DNS and cookies."""
    return url.raw_host.decode("ascii")


def port_of(url: httpx.URL) -> int:
    return _DEFAULT_PORTS[url.scheme] if url.port is None else url.port


def authority_of(url: httpx.URL) -> str:
    return url.netloc.decode("ascii")


def is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def registrable_domain(host: str) -> str:
    return host if is_address(host) else _suffixes().privatesuffix(host) or host


def same_site(one: httpx.URL, other: httpx.URL) -> bool:
    """As browsers mean it for cookies: the same scheme and registrable domain."""
    return one.scheme == other.scheme and registrable_domain(host_of(one)) == registrable_domain(host_of(other))


def is_allowed(url: httpx.URL, allow_hosts: Iterable[str]) -> bool:
    """Whether the spec names this host, alone or with this port."""
    names = {url.host, host_of(url)} | ({f"[{url.host}]"} if ":" in url.host else set())
    with_port = {f"{name}:{port_of(url)}" for name in names if ":" not in name or name.startswith("[")}
    return not (names | with_port).isdisjoint(allow_hosts)


def is_public(text: str) -> bool:
    """False for private, loopback, link-local, multicast and reserved addresses, also when IPv6 wraps them."""
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv4Address):
        return address.is_global and not address.is_multicast and address not in _PROTOCOL_ASSIGNMENTS
    wrapped = ipaddress.IPv4Address(address.packed[-4:]) if address in _NAT64 else address.ipv4_mapped
    if wrapped := wrapped or address.sixtofour:
        return is_public(str(wrapped))
    return address in _GLOBAL_UNICAST and address.is_global


@cache
def _suffixes() -> PublicSuffixList:
    return PublicSuffixList()
