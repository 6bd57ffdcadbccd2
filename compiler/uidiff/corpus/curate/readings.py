"""The text within some markup, tied to its place there, so that a part can be changed and nothing else."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

# Frozen markup is written by a serialiser, but an SVG file is as its author left it.
_MARKUP = re.compile(
    r"""<style\b[^>]*>(?P<css>.*?)</style>|<(?P<tag>/?[A-Za-z][^\s/>]*+)(?:"[^"]*+"|'[^']*+'|[^>"']++)*+>""", re.DOTALL
)
_ATTRIBUTE = re.compile(r"""\s([^\s="']++)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_CSS_CONTENT = re.compile(r"""\bcontent\s*:\s*(?:"([^"\n]*)"|'([^'\n]*)')""")
_ENTITY = re.compile(r"&#?\w{1,32};")
_ENTITY_OR_ESCAPE = re.compile(r"&#?\w{1,32};|%[2-7][0-9A-Fa-f]")
_INLINE = re.compile(r"/?(span|b|i|u|em|strong|small|font|wbr|bdi|mark|tspan)")
_DRAWING = re.compile(r"d|points|viewBox|\w*[tT]ransform|style|class|values|xmlns.*|stroke.*")


@dataclass
class Reading:
    name: str = ""
    """The attribute that it is the value of, if any."""
    places: list[tuple[int, int]] = field(default_factory=list)
    """For each character, where it starts and ends in the markup."""
    _pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    def add(self, markup: str, start: int, end: int, escapes: re.Pattern[str] = _ENTITY) -> "Reading":
        for escape in escapes.finditer(markup, start, end):
            if len(character := unquote(html.unescape(escape[0]))) == 1:
                self._add_plain(markup, start, escape.start())
                self._pieces.append(character)
                self.places.append(escape.span())
                start = escape.end()
        self._add_plain(markup, start, end)
        return self

    def add_break(self, position: int) -> None:
        self._pieces.append("\n")
        self.places.append((position, position))

    def _add_plain(self, markup: str, start: int, end: int) -> None:
        self._pieces.append(markup[start:end])
        self.places.extend(zip(range(start, end), range(start + 1, end + 1), strict=True))


def text_of(markup: str, *, join_inline: bool) -> Reading:
    """All the text. Each tag reads as a line break, or with `join_inline` only those that may part two words."""
    reading, position = Reading(), 0
    for found in _MARKUP.finditer(markup):
        reading.add(markup, position, found.start())
        if not (join_inline and _INLINE.fullmatch(found["tag"] or "")):
            reading.add_break(found.start())
        position = found.end()
    return reading.add(markup, position, len(markup))


def values_in(markup: str) -> Iterator[Reading]:
    """The attributes that may hold words, and the text that style elements add."""
    for found in _MARKUP.finditer(markup):
        if found["css"] is not None:
            yield from content_in(markup, *found.span("css"))
            continue
        for attribute in _ATTRIBUTE.finditer(markup, *found.span()):
            start, end = attribute.span(attribute.lastindex or 0)
            if end - start > 5 and not _DRAWING.fullmatch(attribute[1]) and not markup.startswith("data:", start):
                yield Reading(attribute[1]).add(markup, start, end, _ENTITY_OR_ESCAPE)


def content_in(css: str, start: int, end: int) -> Iterator[Reading]:
    for found in _CSS_CONTENT.finditer(css, start, end):
        yield Reading().add(css, *found.span(found.lastindex or 0))
