"""Page text that an answer has put into another language."""

from functools import cache

from uidiff.tracks.spot.rules.vocabulary import table, words_of


@cache
def _labels() -> dict[tuple[str, ...], int]:
    rows: list[str] = table("translations")["labels"]
    return {tuple(words_of(label)): number for number, row in enumerate(rows) for label in row.split(",")}


@cache
def _english() -> frozenset[str]:
    return frozenset(table("translations")["english"].split())


def is_translation(quote: str, text: str) -> bool:
    """Only common labels can be checked."""
    row = _labels().get(tuple(words_of(text)))
    return row is not None and row == _labels().get(tuple(words_of(quote)))


def may_be_translation(quote: str, text: str, page_language: str | None, *, into_chinese: bool) -> bool:
    words = words_of(quote)
    if not any(map(str.isalpha, quote)) or not any(map(str.isalpha, text)):
        return False
    if tuple(words) in _labels() and tuple(words_of(text)) in _labels():
        return False
    if into_chinese and not _is_latin(quote):
        return page_language != "zh" and all(each < "\u0250" or "\u3400" <= each <= "\u9fff" for each in "".join(words))
    if not _is_latin(quote):
        return False
    english = sum(word in _english() for word in words) / len(words)
    if not _is_latin(text):
        return all(word.isascii() for word in words) and (len(words) < 5 or english >= 0.2)
    return page_language not in ("en", None) and english >= 0.4


def _is_latin(text: str) -> bool:
    return all(character < "\u0250" for character in text if character.isalpha())
