"""Cuts a line into tokens: quotes, numbers, marks and the phrases of the word lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile

from more_itertools import last
from PIL import ImageColor

from uidiff.tracks.spot.rules.vocabulary import UNSPACED, WORD, Sense, lexicon, stem, words_of

_LETTER = rf"[^\W{UNSPACED}]"
_PIECE = re.compile(
    rf"""(?P<quote>"[^"]{{1,400}}"|[“„][^“”]{{1,400}}[”“]|«[^«»]{{1,400}}»|[「『《【][^「『《【」』》】]{{1,400}}[」』》】]
        |`[^`]{{1,400}}`|(?<!{_LETTER})'(?:[^']|(?<={_LETTER})'(?={_LETTER})){{1,400}}'(?!{_LETTER}))
      |(?P<colour>\#[0-9a-f]{{6}}\b|\#[0-9a-f]{{3}}\b|rgb\(\d{{1,3}},\ ?\d{{1,3}},\ ?\d{{1,3}}\))
      |(?P<keyword>\bspace-(?:between|around)\b)
      |(?P<number>(?:(?<!\w)-)?\d{{1,9}}(?:[.,]\d{{1,9}})?(?:px|r?em|pt|%|(?!{_LETTER})))
      |(?P<arrow>-?->|=>|[→⟶➔➜⇒])
      |(?P<stop>(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\bapprox)[.!?](?!\S))
      |(?P<mark>[,;:()—–،]|\ -\ )
      |(?P<word>{WORD})""",
    re.X | re.I,
)
_PROPER_NAME = re.compile(
    r"""["“'][^"“”']{0,400}["”']"""  # quotes are passed over
    r"|(?<=\b[Tt]he )([A-Z]\w{1,20}(?: \w{1,20}){0,2}?)(?= (?:link|button|field|input|heading|card|tab|badge|tag)\b)"
)
_MARKS = {":": "colon", ";": "semicolon", "(": "open", ")": "close", ",": "comma", "،": "comma"}
_VALUE_TAGS = {"state", "style", "hue", "side", "number", "degree"}


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    senses: dict[str, Sense]
    """By tag. A word that no list has is tagged `word`."""
    tags: frozenset[str]

    def name(self, tag: str) -> str | None:
        return self.senses[tag].name if tag in self.tags else None

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


@dataclass
class Known:
    """What the pair's own edits teach the reader."""

    texts: list[str] = field(default_factory=list)
    """Page text, which is a name even where it has no quotation marks."""
    terms: dict[str, Sense] = field(default_factory=dict)
    """Words for a property that the lists lack."""


def tokens_of(line: str, known: Known) -> list[Token]:
    tokens: list[Token] = []
    for piece, is_name in _split_at_names(line, known.texts):
        tokens += [_token(piece, Sense("quote"))] if is_name else _scan(_PROPER_NAME.sub(_quote_name, piece), known)
    for at, token in enumerate(tokens):
        if "ordinal" in token.senses and _names_image(tokens[at + 1 : at + 4]):
            tokens[at] = _token(token.text, token.senses["ordinal"]._replace(tag="side"))
    return tokens


def _quote_name(match: re.Match[str]) -> str:
    """Quote the name in "the Pricing link", and not the word in "the German link"."""
    senses = lexicon().phrases.get(tuple(words_of(match[1] or "")[:1]), ())
    is_name = match[1] and not any(sense.tag == "descriptor" for sense in senses)
    return f"“{match[1]}”" if is_name else match[0]


def _names_image(following: Sequence[Token]) -> bool:
    """As "first" does in "bold in the first, and ...", and not in "the first card" or "the first and second lines"."""
    if following and following[0].text == "and" and any(token.has("ordinal") for token in following):
        return False
    return not following or following[0].has("split", "stop", "verb", "pronoun", "to", "than", "says")


@lru_cache(maxsize=20_000)
def _token(text: str, *senses: Sense) -> Token:
    by_tag = {sense.tag: sense for sense in senses}
    for tag in ("topic", "place"):  # a phrase may be several of these
        if len(names := [sense.name for sense in senses if sense.tag == tag]) > 1:
            by_tag[tag] = Sense(tag, " ".join(names))
    return Token(text, by_tag, frozenset(by_tag))


def _split_at_names(line: str, texts: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """Find known text that stands bare, or that would be misread for the apostrophes in it."""
    present = sorted({part for text in texts if (part := _opening_in(line, text))}, key=len, reverse=True)
    done = 0
    if present:
        quotes = [piece.span() for piece in _PIECE.finditer(line) if piece.lastgroup == "quote"]
        quoted = {place for start, end in quotes for place in range(start, end)}
        for match in re.finditer("|".join(map(re.escape, present)), line, re.I) if _may_hide(line, present) else ():
            start, end = match.span()
            if start < done:
                continue
            if line[start - 1 : start] == line[end : end + 1] == "'":
                yield from ((line[done : start - 1], False), (match[0], True))
                done = end + 1
            elif start not in quoted and _stands_as_name(line, match, present):
                yield from ((line[done:start], False), (match[0], True))
                done = end
    yield line[done:], False


def _opening_in(line: str, text: str) -> str:
    """The text, or as much of its beginning as the line has, if that is enough to know it by."""
    line = line.casefold()
    if text.casefold() in line:
        return text
    least = 4 if re.match(f"[{UNSPACED}]", text) else 14
    ends = (word.end() for word in re.finditer(WORD, text) if word.end() >= least)
    return text[: last(takewhile(lambda end: text[:end].casefold() in line, ends), 0)]


def _may_hide(line: str, texts: Sequence[str]) -> bool:
    """Most lines quote the text plainly, and need no search."""
    return any(
        "'" in text or line.casefold().count(text.casefold()) > sum(line.count(mark + text) for mark in "'\"“")
        for text in texts
    )


def _stands_as_name(line: str, match: re.Match[str], texts: Sequence[str]) -> bool:
    start, end = match.span()
    if re.match(_LETTER, line[start - 1 : start]) or re.match(_LETTER, line[end : end + 1]):
        return False
    words = tuple(words_of(match[0]))
    if len(match[0]) < 2 or match[0].replace(".", "").isdigit():
        return False
    if words in lexicon().phrases:
        return match[0] in texts and not match[0].islower() and line[max(0, start - 4) : start].lower() == "the "
    return len(words) > 1 or not match[0].islower() or match[0] in texts


def _scan(text: str, known: Known) -> list[Token]:
    pieces = [(piece.lastgroup or "", piece[0]) for piece in _PIECE.finditer(text)]
    folded = [text.casefold() for _, text in pieces]
    phrases, beginnings = lexicon().phrases, lexicon().beginnings
    tokens: list[Token] = []
    index = 0
    while index < len(pieces):
        end = reach = index
        while reach < len(pieces) and (phrase := tuple(folded[index : reach + 1])) in beginnings:
            reach += 1
            end = reach if phrase in phrases else end
        if end > index:
            senses = phrases[tuple(folded[index:end])]
            tokens.append(_token(" ".join(text for _, text in pieces[index:end]), *senses))
        else:
            tokens += _other(*pieces[index], known)
        index = max(end, index + 1)
    return tokens


def _other(group: str, text: str, known: Known) -> list[Token]:
    if group == "quote":
        return _quote(text[1:-1].strip(), known)
    if group == "word":
        if text.endswith("'s"):
            return _scan(text[:-2], known)
        return [_token(text, known.terms.get(stem(text), Sense("word")))]
    if text == "0":
        return [_token(text, Sense("number"), Sense("zero"))]
    if group == "number":
        return [_token(text, Sense("number", "", float(text.lower().rstrip("pxremt%").replace(",", "."))))]
    if group == "colour":
        darkness = 5 - sum(min(part, 255) for part in ImageColor.getrgb(text.lower())) / 76.5
        return [_token(text, Sense("hue", "", darkness))]
    if group == "keyword":
        return [_token(text, Sense("style", f"align {text.lower().removeprefix('space-')}"))]
    if group == "arrow":
        return [_token(text, Sense("to", "arrow"), Sense("change"))]
    return [_token(text, Sense("stop") if group == "stop" else Sense("split", _MARKS.get(text, "dash")))]


def _quote(text: str, known: Known) -> list[Token]:
    """Quotation marks round "bold" or "After" do not make them page text."""
    if len(text) <= 24 and not any(text.casefold() in each.casefold() for each in known.texts):
        inner = _scan(text, Known()) if not re.search("['\"`“„«「『《【]", text) else []
        is_value = text.islower() or text.lower() in ("before", "after") or text.startswith("#") or text.endswith("px")
        if inner and is_value and all(token.has(*_VALUE_TAGS, "topic") for token in inner):
            return inner
    return [_token(text, Sense("quote"))]
