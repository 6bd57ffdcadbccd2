"""Changes to an element's text. New words come from the same screen, so they suit its language and its fonts."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from random import Random

from more_itertools import ilen, longest_common_prefix

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Han, where each character stands for a word
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+(?:['’.,:/-][^\W_{_UNSPACED}]+)*")
_SHORTEST_WORD = 3
"""Amounts below this change characters within a word; larger ones change whole words."""
# Pairs that many fonts render almost alike.
_LOOKALIKES = ("Il1", "O0o", "ー一")

Span = tuple[int, int]


def delete_text(text: str, lengths: Sequence[int], rng: Random) -> tuple[str, int] | None:
    """The text less a run of one of these lengths, and that length. At least a third of it stays."""
    spans = [span for span in _spans(text, lengths) if 3 * (span[1] - span[0]) <= 2 * len(text.strip())]
    if not spans:
        return None
    start, end = rng.choice(spans)
    head, tail = text[:start], text[end:]
    if head[-1:].isspace() and tail[:1] in (",", ".", "!", "?", ":", ";"):
        head = head.rstrip()
    elif tail[:1] == " " and (head[-1:].isspace() or not head):
        tail = tail[1:]
    return head + tail, end - start


def substitute_text(text: str, lengths: Sequence[int], donors: Sequence[str], rng: Random) -> tuple[str, int] | None:
    """The text with a run of one of these lengths replaced by one like it from `donors`, and that length."""
    spans = list(_spans(text, lengths))
    if not spans:
        return None
    start, end = rng.choice(spans)
    old = text[start:end]
    for donor in rng.sample(donors, len(donors)):
        fitting = [new for a, b in _spans(donor, lengths) if _can_replace(old, new := _in_case_of(old, donor[a:b]))]
        if fitting:
            return text[:start] + rng.choice(fitting) + text[end:], end - start
    return None


def changed_words(old: str, new: str) -> tuple[str, str]:
    """The part of each text that differs, widened to whole words."""
    old_words, new_words = (re.findall(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]+|\s+", text) for text in (old, new))
    head = ilen(longest_common_prefix([old_words, new_words]))
    tail = ilen(longest_common_prefix([old_words[head:][::-1], new_words[head:][::-1]]))
    old_part, new_part = ("".join(words[head : len(words) - tail]).strip() for words in (old_words, new_words))
    return old_part, new_part


def _spans(text: str, lengths: Sequence[int]) -> Iterator[Span]:
    words = [word.span() for word in _WORD.finditer(text)]
    for length in lengths:
        if length < _SHORTEST_WORD:
            starts = (
                start for a, b in words for start in range(a, b - length + 1) if b - a > length or _is_wide(text[a])
            )
            yield from ((start, start + length) for start in starts if text[start : start + length].isalnum())
    wanted = {length for length in lengths if length >= _SHORTEST_WORD}
    for index, (start, _) in enumerate(words if wanted else ()):
        for _, end in words[index : index + max(wanted)]:
            if end - start in wanted and "  " not in text[start:end] and "\n" not in text[start:end]:
                yield start, end


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) == "W"


def _in_case_of(model: str, text: str) -> str:
    if model.isupper():
        return text.upper()
    return text[:1].upper() + text[1:] if model[0].isupper() else text.lower()


def _can_replace(old: str, new: str) -> bool:
    """Alike in script and length, and different at both ends, so that the whole run changes."""
    if _script(old[0]) != _script(new[0]) or abs(len(old) - len(new)) > len(old) // 4:
        return False
    if any(old in group and new in group for group in _LOOKALIKES):
        return False
    return old[0].casefold() != new[0].casefold() and old[-1].casefold() != new[-1].casefold()


def _script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]
