"""Takes the layout off an answer: Markdown, tables and JSON become plain lines, each with its depth."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from uidiff.models.replies import split_reasoning
from uidiff.tracks.spot.rules.vocabulary import lexicon, words_of

_MARKUP = re.compile(r"```\w*|</?(?:answer|b|i|em|strong|p|ul|ol|li|br) ?/?>|\*{1,3}(?! )|(?<=\S)\*{1,3}|__", re.I)
_QUOTE = re.compile(r'"[^"]*"')
_BULLET = re.compile(r"(?:[-*+•‣◦·–—]|\(?\d{1,3}[.)](?!\d))\s+|\d{1,3}、|\d{1,3}\.(?=[^\d\s])|•")
_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "。": ". ", "，": ", ", "；": "; ", "：": ": ", "\t": "    "})
_DEEPEST_JSON = 8


class Line(NamedTuple):
    depth: int
    """A line belongs under the last line of less depth."""
    text: str


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text.translate(_PUNCTUATION))


def outline(answer: str) -> list[Line]:
    answer, _ = split_reasoning(answer)
    lines: list[Line] = []
    columns: list[str] = []
    for raw in plain(_from_json(answer)).splitlines():
        text = raw.strip().lstrip("> ")
        if text.startswith("|") or (_QUOTE.sub("", text).count("|") >= 2 and not text.endswith(".")):
            cells = [_MARKUP.sub("", cell).strip() for cell in text.strip("|").split("|")]
            if not columns and not any(mark in text for mark in "\"'“."):
                columns = cells
            elif words_of(text):
                lines.append(Line(10, _row(columns, cells)))
            continue
        columns = []
        indent = len(raw) - len(raw.lstrip())
        bullet = _BULLET.match(text.removeprefix("**"))
        if text.startswith("#"):
            depth = min(len(text) - len(text.lstrip("#")), 6)
        elif bullet:  # dashes under a numbered line belong to it, even if they are not indented
            depth = 10 + 2 * indent + (not any(map(str.isdigit, bullet[0])))
        else:
            depth = 8 + 2 * indent + (not text.rstrip("*").endswith(":") and not text.endswith("**"))
        text = _MARKUP.sub("", text.lstrip("# ")).strip()
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        if text:
            lines.append(Line(depth, text))
    return lines


def _row(columns: list[str], cells: list[str]) -> str:
    """A cell under "Before" or "After" is told so, and the others make one sentence."""
    sides = [_side(column) for column in columns] + [""] * len(cells)
    if "before" in sides and "after" not in sides:  # whatever the next column is called
        sides[sides.index("before") + 1] = "after"
    told = [(side, cell) for side, cell in zip(sides, cells, strict=False) if side or not cell.isdigit()]
    return "; ".join(f"{side}: {cell}" if side else cell for side, cell in told).replace("; ", ": ", 1)


def _side(column: str) -> str:
    words = tuple(words_of(column))
    senses = (sense for length in (3, 2, 1, 4) for sense in lexicon().phrases.get(words[:length], ()))
    return next((sense.name for sense in senses if sense.tag in ("side", "ordinal")), "")


def _from_json(answer: str) -> str:
    return "\n".join(map(_from_block, re.split(r"```(?:json)?", answer)))


def _from_block(answer: str) -> str:
    body = answer.strip()
    if body[:1] not in ("[", "{"):
        return answer
    try:
        return "\n".join(_json_lines(json.loads(body), 0))
    except (ValueError, RecursionError):
        return answer


def _json_lines(value: object, depth: int) -> Iterator[str]:
    if depth > _DEEPEST_JSON:
        return
    if isinstance(value, dict):
        flat = {key: str(each) for key, each in value.items() if isinstance(each, str | int | float)}
        if flat:
            yield "- " + _row([key.replace("_", " ") for key in flat], list(flat.values()))
        for each in value.values():
            if isinstance(each, list | dict):
                yield from _json_lines(each, depth + 1)
    elif isinstance(value, list):
        if not value:
            yield "- none"
        for each in value:
            yield from _json_lines(each, depth + 1)
    else:
        yield f"- {value}"
