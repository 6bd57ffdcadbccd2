"""Answers a page's requests to a CDN for Tailwind, from the pinned packages."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs, unquote, urlsplit

from uidiff.corpus.page import Resource
from uidiff.corpus.tailwind import pinned_version, tailwind_modules

_PACKAGE_CDN = r"(?:(?:www\.)?unpkg\.com|\w+\.jsdelivr\.net/npm)"
_CDNJS = r"cdnjs\.cloudflare\.com/ajax/libs"
_VERSION_2 = re.compile(
    rf"(?:{_PACKAGE_CDN}/tailwindcss(?:@(?:[~^]?2[^/]*|latest))?/dist|{_CDNJS}/tailwindcss/2[^/]*)"
    r"/(?P<file>(?:tailwind(?:-dark|-experimental)?|base|components|utilities)(?:\.min)?\.css)"
)
_VERSION_3 = re.compile(r"cdn\.tailwindcss\.com(?:/(?:3[\d.]*/?)?)?")
_VERSION_4 = re.compile(
    rf"{_PACKAGE_CDN}/@tailwindcss/browser(?:@[^/]+)?(?:/(?:dist/index\.global(?:\.min)?\.js)?)?"
    rf"|{_CDNJS}/tailwindcss-browser/[^/]+/index\.global(?:\.min)?\.js"
)
_SCRIPT = "text/javascript;charset=utf-8"
# The page's own script then sets `tailwind.config`, and Node compiles the CSS.
_PLAY_STUB = b"window.tailwind = { config: {}, ...window.tailwind };"
_BANNER = re.compile(r"tailwindcss v(\d+\.\d+\.\d+)")
_OWN_VARIABLE = re.compile(r"--tw-[a-z-]+\s*:")


@dataclass(frozen=True)
class Release:
    resource: Resource
    version: str
    play_plugins: tuple[str, ...] | None = None
    """The plugins that were asked for, if this is the Play script of version 3."""


def offline_release(url: str) -> Release | None:
    """What stands in for `url`, if it asks for Tailwind."""
    parts = urlsplit(url)
    address = f"{parts.hostname}{unquote(parts.path)}"
    if _VERSION_3.fullmatch(address):
        asked = ",".join(parse_qs(parts.query).get("plugins", [])).split(",")
        plugins = tuple(sorted({name.partition("@")[0].strip() for name in asked} - {""}))
        return Release(Resource(url, _PLAY_STUB, _SCRIPT), pinned_version("tailwindcss"), plugins)
    if match := _VERSION_2.fullmatch(address):
        return _from_package(url, "tailwindcss-2", match["file"], "text/css;charset=utf-8")
    if _VERSION_4.fullmatch(address):
        return _from_package(url, "@tailwindcss/browser", "index.global.js", _SCRIPT)
    return None


def compiled_version(stylesheets: list[str]) -> str | None:
    """The version of Tailwind that wrote one of some stylesheets, `unknown` if it left no banner, or None."""
    if banner := next(filter(None, map(_BANNER.search, stylesheets)), None):
        return banner[1]
    return "unknown" if any(map(_OWN_VARIABLE.search, stylesheets)) else None


def _from_package(url: str, package: str, file: str, content_type: str) -> Release | None:
    path = tailwind_modules() / package / "dist" / file
    return Release(Resource(url, path.read_bytes(), content_type), pinned_version(package)) if path.is_file() else None
