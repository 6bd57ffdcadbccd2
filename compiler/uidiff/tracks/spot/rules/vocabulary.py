"""Loads the word lists and tables that lie beside the code."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import yaml

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
WORD = rf"[{UNSPACED}]|[^\W_{UNSPACED}]+(?:'[^\W_{UNSPACED}]+)?"
"""Each kana, Han or Hangul character is a word of its own."""

_WORD = re.compile(WORD)
_CHOICE = re.compile(r"\(([^()]*)\)")
_HERE = Path(__file__).parent


class Sense(NamedTuple):
    tag: str
    name: str = ""
    rank: float = 0


@dataclass(frozen=True)
class Lexicon:
    phrases: dict[tuple[str, ...], tuple[Sense, ...]]
    beginnings: set[tuple[str, ...]]


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).replace("’", "'").casefold())


def stem(word: str) -> str:
    """Enough of a word to know "blurry" by "blurred"."""
    return re.sub(r"(?<=\w{4})(?:ing|ed|s)$", "", word.casefold())[:5]


@cache
def table(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = yaml.safe_load((_HERE / f"{name}.yaml").read_text(encoding="utf-8"))
    return loaded


@cache
def lexicon() -> Lexicon:
    phrases: dict[tuple[str, ...], tuple[Sense, ...]] = {}
    for path in sorted((_HERE / "words").glob("*.yaml")):
        for key, listed in table(f"words/{path.stem}").items():
            sense = _sense(key)
            for phrase in {tuple(words_of(each)) for pattern in listed.split(",") for each in _expand(pattern)}:
                phrases[phrase] = (*phrases.get(phrase, ()), sense)
    return Lexicon(phrases, {phrase[:length] for phrase in phrases for length in range(1, len(phrase) + 1)})


@cache
def family_of(aspect: str) -> str:
    families: dict[str, list[str]] = table("meanings")["families"]
    return next((family for family, aspects in families.items() if aspect in aspects), aspect)


@cache
def signed(listed: str) -> dict[str, int]:
    """Reads "a -b ?c" as a: 1, b: -1, c: 0."""
    return {name.lstrip("-?"): {"-": -1, "?": 0}.get(name[0], 1) for name in listed.split()}


def _sense(key: str) -> Sense:
    tag, *rest = key.split()
    if tag in ("degree", "state", "hue"):
        return Sense(tag, rest[0], float(rest[1]))
    return Sense(tag, " ".join(rest))


def _expand(pattern: str) -> Iterator[str]:
    parts = _CHOICE.split(pattern)
    if len(parts) == 1:
        yield pattern
        return
    for chosen in product(*(part.split("|") if index % 2 else [part] for index, part in enumerate(parts))):
        yield from _expand("".join(chosen))
