"""Cuts an answer into lines, free of Markdown, tables and JSON, and each line into tokens."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from more_itertools import last
from PIL import ImageColor

from uidiff.models.replies import split_reasoning
from uidiff.tracks.spot.rules.vocabulary import UNSPACED, WORD, Sense, lexicon, stem, words_of

_MARKUP = re.compile(r"```\w*|</?(?:answer|b|i|em|strong|p|ul|ol|li|br) ?/?>|\*{1,3}(?! )|(?<=\S)\*{1,3}|__", re.I)
_QUOTE = re.compile(r'"[^"]*"')
_BULLET = re.compile(r"(?:[-*+•‣◦·–—]|\(?\d{1,3}[.)](?!\d))\s+|\d{1,3}、|\d{1,3}\.(?=[^\d\s])|•")
_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "。": ". ", "，": ", ", "；": "; ", "：": ": ", "\t": "    "})
_DEEPEST_JSON = 8

_LETTER = rf"[^\W{UNSPACED}]"
_PIECE = re.compile(
    rf"""(?P<quote>"[^"]{{1,400}}"|[“„][^“”]{{1,400}}[”“]|«[^«»]{{1,400}}»|[「『《【][^「『《【」』》】]{{1,400}}[」』》】]
        |`[^`]{{1,400}}`|(?<!{_LETTER})'(?:[^']|(?<={_LETTER})'(?={_LETTER})){{1,400}}'(?!{_LETTER}))
      |(?P<colour>\#[0-9a-f]{{6}}\b|\#[0-9a-f]{{3}}\b|rgb\(\d{{1,3}},\ ?\d{{1,3}},\ ?\d{{1,3}}\))
      |(?P<shade>\b(?:gr[ae]y|slate|zinc|red|orange|yellow|green|teal|blue|indigo|purple|pink)-[1-9]\d?0\b)
      |(?P<keyword>\bspace-(?:between|around)\b)
      |(?P<coordinate>\b[xy]\ ?[=≈~]\ ?\d{{1,5}})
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
    r"|(?:(?<=[Tt]he number )|(?<=[Tt]he letter ))(\d+|[A-Z])\b(?![.,]\d)"
)
_OTHER_SCRIPT = rf"[{UNSPACED}\u0400-\u04ff\u0600-\u06ff]+"
_QUOTED = r"""["“'«「『《„][^"“”'«»「」『』《》]{0,400}["”'»」』》“]"""
_BARE_TEXT = re.compile(rf"{_QUOTED}|({_OTHER_SCRIPT}(?: {_OTHER_SCRIPT})*)")
_MARKS = {":": "colon", ";": "semicolon", "(": "open", ")": "close", ",": "comma", "،": "comma"}
_TERM = (Sense("state", "own", 1), Sense("topic", "own"))
_ARTICLES = ("the", "a", "an", "its", "of the")
_VALUE_TAGS = {"state", "style", "hue", "side", "number", "degree"}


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
    terms: set[str] = field(default_factory=set)
    """The stems of words for a property that the lists lack."""
    wordings: list[str] = field(default_factory=list)
    """How a spec's own operators say what changed."""
    effects: tuple[str, ...] = ()
    """The lists of senses.yaml that apply."""


def tokens_of(line: str, known: Known) -> list[Token]:
    line = re.sub(r"\b([Ii]n) ([AB])\b(?!['\"])", r"\1 image \2", line)
    unquoted = re.sub(_QUOTED, "", line)
    in_english = len(re.findall(r"\b(?:the|is|has|in|of|and)\b", unquoted, re.I)) > 1
    in_english &= not any(wording in line for wording in known.wordings)
    tokens: list[Token] = []
    for piece, is_name in _split_at_names(line, known.texts):
        if is_name:
            tokens.append(_token(piece, Sense("quote")))
            continue
        # In an English sentence, words in another script are from the page.
        text = _BARE_TEXT.sub(lambda run: f"“{run[1]}”" if run[1] else run[0], piece) if in_english else piece
        tokens += _scan(_PROPER_NAME.sub(_quote_name, text), known)
    for at, token in enumerate(tokens):
        earlier = tokens[max(0, at - 1)]
        is_near = any(each.has("toward", "away", "near") for each in tokens[max(0, at - 2) : at])
        if "ordinal" in token.senses and not is_near and _names_image(tokens[at + 1 : at + 4]):
            tokens[at] = _token(token.text, token.senses["ordinal"]._replace(tag="side"))
        elif token.tags == {"verb"} and earlier.text.lower() in _ARTICLES and not earlier.has("quote"):
            tokens[at] = _token(token.text, Sense("word"))  # "the feature title"
        elif token.has("degree") and earlier.text.lower() in ("the", "of the"):
            tokens[at] = _token(token.text, *token.senses.values(), Sense("definite"))
    for wording in known.wordings:
        tokens = list(_joined(tokens, wording, tokens_of(wording, replace(known, wordings=[]))))
    return tokens


def _joined(tokens: Sequence[Token], wording: str, parts: Sequence[Token]) -> Iterator[Token]:
    """Make one token of a spec's own wording. With another word in one place, it is that of another direction."""
    at = 0
    while at < len(tokens):
        end = at + len(parts)
        others = [(said, own) for said, own in zip(tokens[at:end], parts, strict=False) if not _is_like(said, own)]
        ends = parts and end <= len(tokens) and all(token.has("stop", "split") for token in tokens[end : end + 1])
        is_other = len(others) == 1 < len(parts) and _is_rival(*others[0])
        if ends and (not others or is_other):
            yield _token(wording, Sense("degree", wording, -1 if is_other else 1), Sense("wording"))
            at = end
        else:
            yield tokens[at]
            at += 1


def _is_like(one: Token, other: Token) -> bool:
    if one.has("word", "quote") or one.name("topic") == "own":
        return stem(one.text) == stem(other.text)
    return one.senses == other.senses


def _is_rival(said: Token, own: Token) -> bool:
    if own.has("word", "at") or own.name("topic") == "own":
        return said.has("word") or (said.has("at") and len(own.text) <= 3 and not own.has("at"))
    return not (said.tags & own.tags).isdisjoint(("place", "near", "heading", "hue", "number", "axis"))


def _quote_name(match: re.Match[str]) -> str:
    """Quote the name in "the Pricing link", and not the word in "the German link"."""
    name = match[1] or match[2] or ""
    senses = lexicon().phrases.get(tuple(words_of(name)[:1]), ())
    return f"“{name}”" if name and not any(sense.tag == "descriptor" for sense in senses) else match[0]


def _names_image(following: Sequence[Token]) -> bool:
    """As "first" does in "bold in the first, and ...", and not in "the first card" or "the first and second lines"."""
    if following and following[0].text == "and" and any(token.has("ordinal") for token in following):
        return False
    if following and following[0].has("verb", "says"):  # "the first shows", and not "the first feature"
        return following[0].text.endswith(("s", "ed", "had"))
    return not following or following[0].has("split", "stop", "pronoun", "to", "than")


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
    phrases, beginnings = lexicon(known.effects).phrases, lexicon(known.effects).beginnings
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
        return [_token(text, *(_TERM if stem(text) in known.terms else [Sense("word")]))]
    if text == "0":
        return [_token(text, Sense("number"), Sense("zero"))]
    if group == "coordinate":
        return [_token(text, Sense("number", text[0].lower(), float(re.sub(r"\D", "", text))))]
    if group == "number":
        return [_token(text, Sense("number", "", float(text.lower().rstrip("pxremt%").replace(",", "."))))]
    if group == "colour":
        darkness = 5 - sum(min(part, 255) for part in ImageColor.getrgb(text.lower())) / 76.5
        return [_token(text, Sense("hue", "", darkness))]
    if group == "shade":  # as Tailwind numbers them
        return [_token(text, Sense("hue", "", int(text.rpartition("-")[2]) / 100 - 5))]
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
