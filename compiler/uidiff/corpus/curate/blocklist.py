"""Words and hosts that the spec rules out."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from urllib.parse import urlsplit

from uidiff.corpus.curate.markup import parse

# Thai, Lao, kana, Han and Hangul: no space marks where a word ends, so each character stands alone.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(rf"[{_UNSPACED}]|(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff])+|[^\s_-]")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060"))
_READ_ATTRIBUTES = "//@alt | //@title | //@placeholder | //@aria-label | //input/@value | //meta/@content"
_READ_TEXT = "//text()[not(parent::style or parent::script)]"


def blocked_word(html: str, words: tuple[str, ...]) -> str | None:
    """The first of the words or phrases that the page holds whole. Hidden text counts, since builds hold the HTML."""
    if not words:
        return None
    root, phrases = parse(html), _phrases(words)
    found = root.xpath(_READ_TEXT), root.xpath(_READ_ATTRIBUTES)
    texts, attributes = ([str(each) for each in part] if isinstance(part, list) else [] for part in found)
    # A tag may stand between two words, or in the middle of one.
    tokens = _tokens(" ".join([*texts, "|", "".join(texts), "|", " | ".join(attributes)]))
    for start, token in enumerate(tokens):
        for phrase, word in phrases.get(token, ()):
            if tokens[start : start + len(phrase)] == phrase:
                return word
    return None


def blocked_host(url: str, hosts: tuple[str, ...]) -> str | None:
    """The listed host that a URL belongs to."""
    try:
        labels = _ascii(urlsplit(url).hostname or "").rstrip(".").split(".")
    except ValueError:
        return None
    listed = _hosts(hosts)
    return next((name for start in range(len(labels)) if (name := ".".join(labels[start:])) in listed), None)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold().translate(_INVISIBLE))


@lru_cache(maxsize=4)
def _phrases(words: tuple[str, ...]) -> dict[str, list[tuple[list[str], str]]]:
    """By first token, so that a long list costs no more than a short one."""
    phrases: dict[str, list[tuple[list[str], str]]] = {}
    for word in words:
        if tokens := _tokens(word):
            phrases.setdefault(tokens[0], []).append((tokens, word))
    return phrases


@lru_cache(maxsize=4)
def _hosts(hosts: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(_ascii, hosts))


def _ascii(host: str) -> str:
    with suppress(UnicodeError):
        return host.encode("idna").decode()
    return host
