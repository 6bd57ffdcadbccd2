"""Turns a stored page into one file that opens on its own."""

import base64
import re
from collections.abc import Collection
from functools import cache
from html import escape

from uidiff.store.blobs import NAME, Blobs, media_type

_REFERENCE = re.compile(
    rf'(?P<frame><iframe\b[^<>]*? )src="\.\./(?P<page>{NAME.pattern})"|\.\./(?P<name>{NAME.pattern})'
)
# Among data: URLs a browser takes the densest candidate, whatever the screen. The first is the one that was shown.
_SRCSET = re.compile(rf'(<(?:img|source)\b[^<>]*? srcset="\.\./{NAME.pattern}[^,"]*),[^"]*"')
_REFER_TO_OTHERS = (".css", ".html")


def inline_assets(html: str, blobs: Blobs, assets: Collection[str]) -> str:
    """Put the content of each of `assets` in place of its address, in stylesheets and frames too."""
    known = frozenset(assets)

    def inline(text: str) -> str:
        return _REFERENCE.sub(replace, _SRCSET.sub(r'\1"', text))

    def replace(match: re.Match[str]) -> str:
        name = match["page"] or match["name"]
        if name not in known:
            return match[0]
        if not match["frame"]:
            return data_url(name)
        # A frame refuses a long data: URL, but srcdoc cannot be in quirks mode.
        if content(name).startswith(b"<!DOCTYPE html>"):
            return f'{inline(match["frame"])}srcdoc="{escape(content(name).decode())}"'
        return f'{inline(match["frame"])}src="{data_url(name)}"'

    @cache
    def content(name: str) -> bytes:
        data = blobs.get(name)
        return inline(data.decode()).encode() if name.endswith(_REFER_TO_OTHERS) else data

    @cache
    def data_url(name: str) -> str:
        return f"data:{media_type(name)};base64,{base64.b64encode(content(name)).decode()}"

    return inline(html)
