"""A page that a browser saved in one file with all that it loaded: MHTML, or Safari's web archive."""

import plistlib
import re
from dataclasses import dataclass, replace
from email import message_from_bytes
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit
from xml.parsers.expat import ExpatError

from uidiff.core.errors import PageSkipped
from uidiff.corpus.resources import Refusal, Resource
from uidiff.corpus.sources.fetcher import HOST, REMOTE, Served, url_of

ARCHIVES = (".mhtml", ".mht", ".webarchive")
_NOT_SAVED = Refusal("missing", "the archive has no such file; save the page again once it has loaded")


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


def serve_archive(data: bytes) -> Served:
    try:
        parts = _safari_parts(plistlib.loads(data)) if data.startswith((b"bplist", b"<?xml")) else _mime_parts(data)
        page = next(part for part in parts if "html" in part.content_type)
        files = _Archive({_key(part.url): part for part in reversed(parts)}, urlsplit(page.url).netloc)
    except (ValueError, KeyError, TypeError, AttributeError, ExpatError, StopIteration):
        raise PageSkipped("unreadable", "it is not a whole web archive; save the page again") from None
    return Served(page, files, is_saved=True)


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
