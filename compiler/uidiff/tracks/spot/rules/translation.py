"""Page text that an answer has put into another language, or that cannot be from the page at all."""

import re
from functools import cache, lru_cache

from uidiff.tracks.spot.rules.vocabulary import table, words_of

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
