"""A task before its solution has been run: its files, and how frozen pages become them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from random import Random

from uidiff.core.files import Files
from uidiff.corpus.page import parse_html
from uidiff.store.blobs import NAME, Blobs, media_type
from uidiff.tracks.site.tables import FONTS, RESOURCES
from uidiff.tracks.site.workflows import Workflow

_TEXT_FILES = (".html", ".htm", ".css", ".js", ".mjs", ".json", ".py", ".sql", ".txt", ".md", ".sh")

_REFERENCE = re.compile(rf"\.\./({NAME.pattern})".encode())
_FONT_FACE = re.compile(rb"@font-face\s*\{[^}]*\}")
_FAMILY = re.compile(rb"font-family\s*:\s*[\"']?([^\"';}]+)")
_WEIGHT = re.compile(rb"font-(?:weight|style)\s*:\s*([^;}]+)")
_CODE = (".css", ".html")


@dataclass(frozen=True)
class Draft:
    """Its prototypes are captured from the solution, at the visual nodes."""

    level: str
    category: str
    subcategory: str
    family: str
    description: str
    brief: str
    """Empty for a `webpage`."""
    resources: Files
    """By path under `resources/`."""
    solution: Files
    """With `start.sh`, and without the resources, which lie beside it."""
    workflows: Mapping[str, Workflow]
    is_static: bool = False
    """Whether `start.sh` only serves the folder, so that the compiler need not start it."""
    network: bool = False
    """Whether `start.sh` needs the network."""
    columns: Mapping[str, object] = field(default_factory=dict)
    """Further ones of its item."""


def slug(text: str, words: int = 5) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower())[:words])[:60]


class ResourceFiles(dict[str, bytes]):
    """Files under names that say what they are. Equal files share a name."""

    def add(self, kind: str, subject: str, suffix: str, content: bytes) -> str:
        if name := next((name for name, held in self.items() if held == content), None):
            return name
        stem = "-".join(filter(None, (kind, slug(subject))))
        name, number = stem + suffix, 1
        while name in self:
            number += 1
            name = f"{stem}-{number}{suffix}"
        self[name] = content
        return name


def fonts_file(uses: Mapping[str, str], files: Iterable[str] = ()) -> bytes:
    lines = [f"{use}: {stack}" for use, stack in uses.items()]
    own = [f"  {line}" for line in files]
    ending = ["These come as files:", *own] if own else ["The browser has these typefaces: name them in your CSS."]
    return "\n".join([*lines, "", *ending, ""]).encode()


def with_resources(solution: Files, resources: Files) -> dict[str, bytes]:
    return {**solution, **{RESOURCES + name: content for name, content in resources.items()}}


def with_opaque_names(draft: Draft, rng: Random) -> Draft:
    """A file keeps its name if the solution ever names it by less than its whole path, which could not be followed."""
    texts = [content for name, content in draft.solution.items() if name.lower().endswith(_TEXT_FILES)]
    code = b"\0".join(texts)
    names = {
        name: f"{rng.getrandbits(48):012x}{PurePosixPath(name).suffix.lower()}"
        for name in sorted(draft.resources)
        if name != FONTS and not re.search(_named_in_part(name), code)
    }
    if not names:
        return draft
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    mention = re.compile(f"(?<={RESOURCES})(?:{longest_first})".encode())

    def renamed(content: bytes) -> bytes:
        return mention.sub(lambda found: names[found[0].decode()].encode(), content)

    def rewritten(name: str, content: bytes) -> bytes:
        return renamed(content) if name.lower().endswith(_TEXT_FILES) else content

    return replace(
        draft,
        brief=renamed(draft.brief.encode()).decode(),
        solution={name: rewritten(name, content) for name, content in draft.solution.items()},
        resources={names.get(name, name): rewritten(name, content) for name, content in draft.resources.items()},
    )


def _named_in_part(name: str) -> bytes:
    path = PurePosixPath(RESOURCES + name)
    spellings = re.escape(path.name).replace("\\ ", "(?: |%20)")
    whole = rf"{re.escape(f'{path.parent}/')}"
    encoded = rf"|{re.escape(path.name.replace(' ', '%20'))}" if " " in path.name else ""
    return rf"(?<![\w.-])(?<!{whole}){spellings}{encoded}".encode()


@dataclass(frozen=True)
class Unpacked:
    solution: dict[str, bytes]
    resources: ResourceFiles
    fonts: list[str]
    """A line for each font file, with the face that it holds."""

    @property
    def files(self) -> dict[str, bytes]:
        return with_resources(self.solution, self.resources)


def unpack(blobs: Blobs, pages: Mapping[str, bytes], assets: Iterable[str]) -> Unpacked:
    """`pages` are by file name. They all lie in one folder, with the stylesheets."""
    contents = {name: blobs.get(name) for name in assets}
    code = [name for name in contents if name.endswith(_CODE)]
    faces = _faces([*pages.values(), *(contents[name] for name in code)])
    subjects = {name: text for html in pages.values() for name, text in _captions(html).items()} | faces
    paths = {name: f"part-{number}{PurePosixPath(name).suffix}" for number, name in enumerate(code, 1)}
    resources = ResourceFiles()
    for name, content in contents.items():
        if name not in paths:
            kind = "font" if name in faces else media_type(name).partition("/")[0]
            paths[name] = RESOURCES + resources.add(kind, subjects.get(name, ""), PurePosixPath(name).suffix, content)

    def relinked(content: bytes) -> bytes:
        return _REFERENCE.sub(lambda found: paths.get(found[1].decode(), "").encode(), content)

    solution = {**pages, **{paths[name]: contents[name] for name in code}}
    fonts = sorted(f"{face}: {paths[name]}" for name, face in faces.items() if name in paths)
    return Unpacked({name: relinked(content) for name, content in solution.items()}, resources, fonts)


def _captions(html: bytes) -> dict[str, str]:
    images = parse_html(html).iter("img")
    return {image.get("src", "").removeprefix("../"): image.get("alt", "") for image in images}


def _faces(sheets: Iterable[bytes]) -> dict[str, str]:
    return {
        file.decode(): b" ".join([family[1], *_WEIGHT.findall(rule)]).decode(errors="replace")
        for sheet in sheets
        for rule in _FONT_FACE.findall(sheet)
        if (family := _FAMILY.search(rule))
        for file in _REFERENCE.findall(rule)
    }
