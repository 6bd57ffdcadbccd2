"""The word lists and tables that lie beside the code, and the glossary by which a translated quote is recognised."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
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
_SCRIPTS = {
    "ru": "[\u0400-\u04ff]",
    "ar": "[\u0600-\u06ff]",
    "ko": "[\uac00-\ud7a3]",
    "ja": "[\u3040-\u30ff]",
    "ja zh": "[\u3400-\u9fff]",
    "de": "[äöüß]",
    "fr": "[àâçèêëîôùûœ]",
    "es": "[áíóúñ]",
    "fr es": "é",
}
_LATIN = frozenset(("en", "fr", "es", "de"))
_LANGUAGES = ("en", "fr", "es", "de", "ru", "zh", "ja", "ko", "ar")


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


@lru_cache(maxsize=64)
def lexicon(effects: tuple[str, ...] = ()) -> Lexicon:
    """With the senses that words have in an answer about those effects."""
    if effects:
        phrases = lexicon().phrases | _senses_in(table("senses").get(effect, {}) for effect in effects)
    else:
        phrases = _senses_in(table(f"words/{path.stem}") for path in sorted((_HERE / "words").glob("*.yaml")))
    return Lexicon(phrases, {phrase[:length] for phrase in phrases for length in range(1, len(phrase) + 1)})


def _senses_in(lists: Iterable[Mapping[str, str]]) -> dict[tuple[str, ...], tuple[Sense, ...]]:
    phrases: dict[tuple[str, ...], tuple[Sense, ...]] = {}
    for key, listed in (entry for each in lists for entry in each.items()):
        sense = _sense(key)
        for phrase in {tuple(words_of(each)) for pattern in listed.split(",") for each in _expand(pattern)}:
            phrases[phrase] = (*phrases.get(phrase, ()), sense)
    return phrases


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


@cache
def _labels() -> dict[tuple[str, ...], int]:
    rows: list[str] = table("translations")["labels"]
    return {tuple(words_of(label)): number for number, row in enumerate(rows) for label in row.split(",")}


@cache
def _glossary() -> list[dict[str, re.Pattern[str]]]:
    """For each meaning, what finds it in each language."""
    rows = (zip(_LANGUAGES, row.split(","), strict=True) for row in table("translations")["words"])
    return [{language: _finder(language, stems.split()) for language, stems in row} for row in rows]


def _finder(language: str, stems: list[str]) -> re.Pattern[str]:
    if language not in (*_LATIN, "ru"):
        return re.compile("|".join(stems))
    return re.compile("|".join(rf"\b{stem}" + r"\b" * (len(stem) < 4) for stem in stems))


@lru_cache(maxsize=1_000)
def _meanings(text: str, language: str) -> frozenset[int]:
    folded = text.casefold()
    return frozenset(at for at, row in enumerate(_glossary()) if row[language].search(folded))


def is_translation(quote: str, text: str, page_language: str | None) -> bool:
    """Whether the glossary shows it to be the text in English or Chinese. What cannot be checked is not."""
    language = "en" if quote.isascii() else "zh"
    if language == page_language or not (quote.isascii() or _languages_of(quote) == {"ja", "zh"}):
        return False
    own, said = (_labels().get(tuple(words_of(each))) for each in (text, quote))
    if own is not None and said is not None:
        return own == said
    if page_language not in _LANGUAGES or not (meant := _meanings(quote, language)):
        return False
    real = _meanings(text, page_language)
    shared = len(meant & real)
    length = sum(len(word) > 2 for word in words_of(quote)) if language == "en" else len(quote)
    return 2 * shared >= len(meant | real) and 2 * shared > len(meant) and 2.5 * shared >= length


def is_label(word: str) -> bool:
    return (word,) in _labels()


def is_foreign(quote: str, page_language: str | None) -> bool:
    """Whether its letters or its common words are those of another language than the page's."""
    return page_language in _LANGUAGES and page_language not in _languages_of(quote)


def _languages_of(text: str) -> set[str]:
    text = text.casefold()
    if marked := next((languages for languages, letters in _SCRIPTS.items() if re.search(letters, text)), ""):
        return set(marked.split())
    if not re.search("[a-z]{4}", text):  # numbers and initials are found on any page
        return set(_LANGUAGES)
    counts = {language: len(_meanings(text, language)) for language in _LATIN}
    return {language for language, count in counts.items() if count == max(counts.values())}
