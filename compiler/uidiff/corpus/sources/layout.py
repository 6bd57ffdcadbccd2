"""Works out how a local page was meant to be served: its root, its base path, or the archive that holds it."""

import plistlib
import posixpath
import re
from collections import Counter
from dataclasses import dataclass, replace
from email import message_from_bytes
from typing import Any
from urllib.parse import SplitResult, unquote, urljoin, urlsplit
from xml.parsers.expat import ExpatError

import lxml.html

from uidiff.core.errors import PageSkipped
from uidiff.core.text import decode_text
from uidiff.corpus.page import Refusal, Resource, parse_html
from uidiff.corpus.sources.fetcher import HOST, REMOTE, ServedPage, TreeFetcher, folders_above, url_of
from uidiff.corpus.sources.trees import Tree

ARCHIVES = (".mhtml", ".mht", ".webarchive")
_NOT_SAVED = Refusal("missing", "the archive has no such file; save the page again once it has loaded")

_INDEX = re.compile(r"(?:^|(?<=/))index\.x?html?$", re.IGNORECASE)
_BUILD_FOLDERS = ("dist", "build", "out", "public", "_site", "www")
_HOST_FOLDER = re.compile(r"(([a-z\d-]+\.)+[a-z]{2,}|localhost|\d+(\.\d+){3})([:+]\d+)?")
_SAVED_FROM = re.compile(r"<!--\s*(?:saved from url=\(\d+\)|Page saved with SingleFile\s+url:\s*)(http\S+)")
# Browsers name it in the user's language.
_FILES_FOLDER = re.compile(r"[_.-](files?|Dateien|fichiers|archivos|arquivos|ficheiros|bestanden|pliki|filer|soubory)/")
_FILES = "//link[contains(@rel, 'stylesheet') or contains(@rel, 'preload')]/@href | //script/@src"
_OWN_ADDRESS = "//link[@rel='canonical']/@href | //meta[@property='og:url']/@content"
# SingleFile sandboxes every frame, which would keep it from being copied.
_SANDBOX = re.compile(rb"""<iframe(?:[^>"']|"[^"]*"|'[^']*')*?\ssandbox=["']""")
_MAX_FILES = 24  # that are looked for, to find the root


@dataclass(frozen=True)
class _Archive:
    parts: dict[str, Resource]
    host: str

    def fetch(self, url: str) -> Resource | Refusal:
        if part := self.parts.get(_key(url)):
            return replace(part, url=url)
        return _NOT_SAVED if _key(url).startswith(f"{self.host}/") else REMOTE


def _key(url: str) -> str:
    return unquote(url.partition("#")[0].partition("://")[2])


def serve_archive(data: bytes) -> ServedPage:
    try:
        parts = _safari_parts(plistlib.loads(data)) if data.startswith((b"bplist", b"<?xml")) else _mime_parts(data)
        page = next(part for part in parts if "html" in part.content_type)
        files = _Archive({_key(part.url): part for part in reversed(parts)}, urlsplit(page.url).netloc)
    except (ValueError, KeyError, TypeError, AttributeError, ExpatError, StopIteration):
        raise PageSkipped("unreadable", "it is not a whole web archive; save the page again") from None
    return ServedPage(page, files, is_saved=True)


def _safari_parts(archive: dict[str, Any]) -> list[Resource]:
    parts = []
    for each in (archive["WebMainResource"], *archive.get("WebSubresources", ())):
        url = each["WebResourceURL"].replace("file://", f"http://{HOST}", 1)
        charset = f"; charset={name}" if (name := each.get("WebResourceTextEncodingName")) else ""
        parts.append(Resource(url, each["WebResourceData"], each["WebResourceMIMEType"] + charset))
    return parts + [part for frame in archive.get("WebSubframeArchives", ()) for part in _safari_parts(frame)]


def _mime_parts(data: bytes) -> list[Resource]:
    """Parts that only have a `cid:` or a `file:` address are given one that a browser will ask for."""
    message = message_from_bytes(data)
    parts: list[Resource] = []
    for part in message.walk():
        if message.defects or not isinstance(body := part.get_payload(decode=True), bytes):
            continue
        location = "".join(str(part.get("Content-Location", "")).split()).replace("file://", f"http://{HOST}", 1)
        home = parts[0].url if parts else location if location.startswith("http") else url_of("page.html")
        if part.get_content_maintype() == "text":
            body = re.sub(rb"(?<=[\"'(])file://", f"http://{HOST}".encode(), body)
            body = re.sub(rb"(?<=[\"'(])cid:", urljoin(home, "./cid:").encode(), body)
            body = body.replace(b"<template shadowmode=", b"<template shadowrootmode=")
        kind = " ".join(str(part.get("Content-Type", "")).split())
        for name in (location if parts else home, f"cid:{part.get('Content-ID', '').strip('<>')}"):
            parts.append(Resource(urljoin(home, f"./{name}") if name.startswith("cid:") else name, body, kind))
    return parts


def serve_file(tree: Tree, path: str) -> ServedPage:
    if isinstance(body := tree.read(path), Refusal):
        raise PageSkipped(body.reason, body.hint)
    if path.lower().endswith(ARCHIVES):
        return serve_archive(body)
    text, folder = decode_text(body, is_html=True), posixpath.dirname(path)
    page = parse_html(text)
    base = "".join(each.geturl() for each in _addresses(page, "(//base/@href)[1]"))
    files = [*_addresses(page, _FILES, base), *_addresses(page, "//img/@src", base)][:_MAX_FILES]
    relative = [unquote(each.path) for each in files if not each.netloc and not each.path.startswith("/")]
    saved_from = _SAVED_FROM.findall(text[:2000])
    own = [*_split(saved_from), *_addresses(page, _OWN_ADDRESS)]
    links = _addresses(page, "//a/@href", base)
    hosts = {each.netloc for each in (*own, *_split([base]))} - {""}
    fetcher = TreeFetcher(tree, folder, _likely_root(tree, folder), hosts=frozenset(hosts))

    stem = posixpath.splitext(posixpath.basename(path))[0]
    is_saved = bool(saved_from) or any(stem in saved_with(posixpath.normpath(name)) for name in relative)
    if is_saved and own and not base:  # its files lie beside it, wherever it came from
        origin = "/" + own[0].path.lstrip("/")
        fetcher = replace(fetcher, root=folder, base=unquote(origin[1 : origin.rindex("/") + 1]))
        urls = [own[0]._replace(scheme="http", netloc=HOST, path=origin).geturl()]
    else:
        fetcher = _with_root(fetcher, files, hosts | {each.netloc for each in links})
        name = fetcher.base + path.removeprefix(fetcher.root).lstrip("/")
        paths = [each.path for each in (*own, *links) if each.netloc in ("", *fetcher.hosts)]
        urls = [url_of(_visited_as(name, paths)), url_of(name)]
        urls += [url_of(fetcher.base)] * (folder == fetcher.root)

    # An address such as ../a.css may lead above the root, and must still reach the file that it names.
    literal = TreeFetcher(tree, folder)
    for name in relative:
        found = [each.fetch(urljoin(url, name)) for each, url in ((fetcher, urls[0]), (literal, url_of(path)))]
        if len({getattr(each, "body", None) for each in found}) > 1 and not is_saved:
            fetcher, urls = replace(literal, hosts=fetcher.hosts), [url_of(_INDEX.sub("", path)), url_of(path)]
            break
    body = _SANDBOX.sub(rb"\g<0>allow-same-origin ", body) if is_saved else body
    kind = "application/xhtml+xml" if path.lower().endswith((".xhtml", ".xht")) else "text/html"
    others = tuple(url for url in dict.fromkeys(urls) if url != urls[0]) if page.xpath("//script") else ()
    return ServedPage(Resource(urls[0], body, kind), fetcher, others, is_saved)


def saved_with(path: str) -> list[str]:
    """`Page` for `Page_files/a.css`."""
    return [path[: found.start()] for found in _FILES_FOLDER.finditer(path)]


def _split(addresses: list[str], base: str = "") -> list[SplitResult]:
    found = []
    for address in addresses:
        try:
            parts = urlsplit(urljoin(base, address.strip()))
        except ValueError:
            continue
        if parts.scheme in ("", "http", "https") and (parts.netloc or parts.path):
            found.append(parts)
    return found


def _addresses(page: lxml.html.HtmlElement, xpath: str, base: str = "") -> list[SplitResult]:
    return _split(page.xpath(xpath), base)


def _likely_root(tree: Tree, folder: str) -> str:
    """A build tool's output, or else the folder that wget named after a host, or else the highest with an index."""
    above = folders_above(folder)
    indexed = [each for each in above if isinstance(tree.read(posixpath.join(each, "index.html")), bytes)]
    built = [each for each in indexed if posixpath.basename(each) in _BUILD_FOLDERS]
    mirrored = [each for each in above if _HOST_FOLDER.fullmatch(posixpath.basename(each))]
    return (built or mirrored[-1:] or indexed[-1:] or [""])[0]


def _with_root(fetcher: TreeFetcher, files: list[SplitResult], hosts: set[str]) -> TreeFetcher:
    """The root and the base path under which most of the page's absolute addresses lead to files."""
    votes, found_hosts = Counter[tuple[str, str]](), set()
    for file in files:
        if not file.path.startswith("/") or file.netloc not in ("", *hosts):
            continue
        names = unquote(file.path).lstrip("/").split("/")
        for root in reversed(folders_above(fetcher.folder)):
            for cut in range(len(names)):
                if isinstance(fetcher.find([root], "/".join(names[cut:]), file.query)[1], bytes):
                    votes[root, "".join(f"{name}/" for name in names[:cut])] += 1
                    found_hosts.add(file.netloc)
    if not votes:
        return fetcher
    root, base = max(votes, key=lambda each: (votes[each], each[0] == fetcher.root, -len(each[1])))
    return replace(fetcher, root=root, base=base, hosts=fetcher.hosts | found_hosts - {""})


def _visited_as(name: str, links: list[str]) -> str:
    """Routers know `/` and `/about`, not `/index.html` and `/about.html`. A site's links show which form it uses."""
    if _INDEX.search(name):
        return _INDEX.sub("", name)
    endings = {posixpath.splitext(link)[1].lower() for link in links if link.strip("./")}
    return name.removesuffix(".html") if "" in endings and ".html" not in endings else name
