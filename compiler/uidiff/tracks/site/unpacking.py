"""Frozen pages as the files of a site: pictures and fonts become resources, and the rest stays in the solution."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

import lxml.html

from uidiff.store.blobs import NAME, Blobs, media_type
from uidiff.tracks.site.resources import RESOURCES, Shelf

_REFERENCE = re.compile(rf"\.\./({NAME.pattern})".encode())
_FONT_FACE = re.compile(rb"@font-face\s*\{[^}]*\}")
_FAMILY = re.compile(rb"font-family\s*:\s*[\"']?([^\"';}]+)")
_WEIGHT = re.compile(rb"font-(?:weight|style)\s*:\s*([^;}]+)")
_CODE = (".css", ".html")


@dataclass(frozen=True)
class Unpacked:
    solution: dict[str, bytes]
    resources: Shelf
    fonts: list[str]
    """A line for each font file, with the face that it holds."""


def unpack(blobs: Blobs, pages: Mapping[str, bytes], assets: Iterable[str]) -> Unpacked:
    """`pages` are by file name. They all lie in one folder, with the stylesheets."""
    contents = {name: blobs.get(name) for name in assets}
    code = [name for name in contents if name.endswith(_CODE)]
    faces = _faces([*pages.values(), *(contents[name] for name in code)])
    subjects = {name: text for html in pages.values() for name, text in _captions(html).items()} | faces
    paths = {name: f"part-{number}{PurePosixPath(name).suffix}" for number, name in enumerate(code, 1)}
    shelf = Shelf()
    for name, content in contents.items():
        if name not in paths:
            kind = "font" if name in faces else media_type(name).partition("/")[0]
            paths[name] = RESOURCES + shelf.add(kind, subjects.get(name, ""), PurePosixPath(name).suffix, content)

    def relinked(content: bytes) -> bytes:
        return _REFERENCE.sub(lambda found: paths.get(found[1].decode(), "").encode(), content)

    solution = {**pages, **{paths[name]: contents[name] for name in code}}
    fonts = sorted(f"{face}: {paths[name]}" for name, face in faces.items() if name in paths)
    return Unpacked({name: relinked(content) for name, content in solution.items()}, shelf, fonts)


def parsed(html: bytes) -> lxml.html.HtmlElement:
    return lxml.html.document_fromstring(html, parser=lxml.html.HTMLParser(encoding="utf-8", huge_tree=True))


def _captions(html: bytes) -> dict[str, str]:
    images = parsed(html).iter("img")
    return {image.get("src", "").removeprefix("../"): image.get("alt", "") for image in images}


def _faces(sheets: Iterable[bytes]) -> dict[str, str]:
    return {
        file.decode(): b" ".join([family[1], *_WEIGHT.findall(rule)]).decode(errors="replace")
        for sheet in sheets
        for rule in _FONT_FACE.findall(sheet)
        if (family := _FAMILY.search(rule))
        for file in _REFERENCE.findall(rule)
    }
