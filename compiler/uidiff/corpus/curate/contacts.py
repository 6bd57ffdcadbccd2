"""Finds the e-mail addresses and phone numbers in a frozen page's text, and replaces them."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Literal, NamedTuple
from urllib.parse import unquote

import phonenumbers

from uidiff.corpus.page import Frozen
from uidiff.store.blobs import NAME, Blobs

# Frozen markup is written by a serialiser, but an SVG file is as its author left it.
_MARKUP = re.compile(
    r"""<style\b[^>]*>(?P<css>.*?)</style>|<(?P<tag>/?[A-Za-z][^\s/>]*+)(?:"[^"]*+"|'[^']*+'|[^>"']++)*+>""", re.DOTALL
)
_ATTRIBUTE = re.compile(r"""\s([^\s="']++)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_CSS_CONTENT = re.compile(r"""\bcontent\s*:\s*(?:"([^"\n]*)"|'([^'\n]*)')""")
_ENTITY = re.compile(r"&#?\w{1,32};")
_ENTITY_OR_ESCAPE = re.compile(r"&#?\w{1,32};|%[2-7][0-9A-Fa-f]")
_INLINE = re.compile(r"/?(span|b|i|u|em|strong|small|font|wbr|bdi|mark|tspan)")
_GRAPHIC_ATTRIBUTE = re.compile(r"d|points|viewBox|\w*[tT]ransform|style|class|values|xmlns.*|stroke.*")

_EMAIL = re.compile(
    r"(?<![A-Za-zÀ-ɏ0-9._+-])[A-Za-zÀ-ɏ0-9._+-]{1,64}(?:@|%40|＠| ?[\[(]at[\])] ?)"
    r"((?:[A-Za-zÀ-ɏ0-9-]{1,63}(?:\.| ?[\[(]dot[\])] ?)){1,8}[A-Za-z]{2,24})(?![A-Za-z0-9])"
)
_NOT_A_MAILBOX = re.compile(
    r"(^|\.)example\.(com|org|net)$|\.(example|png|jpe?g|gif|svg|webp|avif|ico|css|m?js|json|woff2?|mp4)$", re.I
)
_DASH = "\\-\u2010-\u2013\u2212\uff0d"
_GAP = f"[ \u00a0\u2009\u202f./(){_DASH}（）]"
_DIGITS = re.compile(rf"(?<![\dA-Za-z_])[+＋]?[(（]?[+＋]?\d+(?:{_GAP}{{1,3}}\d+){{0,31}}")
_LABEL = re.compile(
    r"(?:\b(?:tel|tél|t[eé]l[eé][fp]h?on[a-z]{0,6}|phone|mobile?|m[oó]vil|cell|fax|call|text|hotline|whatsapp|sms"
    r"|тел|телефон)\b(?: (?:us|me|now|today|on|at|number|no))*|电话|電話|手机|番号|전화|번호|연락처|هاتف|تلفن|☎|📞)"
    r"[\s.:：#]*\Z",
    re.IGNORECASE,
)
_OTHER_LABEL = re.compile(
    r"(?:\b(?:id|isbn|sku|ref|reference|order|invoice|account|serial|part|item|model|tracking|ticket|case|version|iban"
    r"|vat|code)\b(?: (?:no|number))?[\s.:#]*|(?:注文|会員|口座|郵便)番号[\s:：]*|(?:주문|계좌|등록) ?번호[\s:]*"
    r"|[#$€£¥₹№] ?|\w[-/=]|\d[,:])\Z",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[A-Za-z]{2}|[,:]\d|-[A-Za-z]|\s?(?:[%$€£¥₹₽円元원]|(?:USD|EUR|GBP|km|kg|px)\b)")
_DATE = re.compile(r"(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:19|20)?\d\d)(?![\d./])")
_NORTH_AMERICAN = re.compile(
    rf"(?:1[ .{_DASH}]?)?(?:\(\d{{3}}\)\s?\d{{3}}[\s.{_DASH}]|\d{{3}}([.{_DASH}])\d{{3}}\1)\d{{4}}"
)
_SERIES = re.compile(r"\d\d?(?: \d\d?){5,}")  # the days of a calendar, or page numbers
_PLACEHOLDER = re.compile(r"\d{0,3}?0*55501\d\d")
# Where a page in each language is likely to be from, for numbers without a country code.
_REGIONS = {
    "en": "GB AU IE IN NZ ZA",
    "de": "DE AT CH",
    "fr": "FR BE CH",
    "nl": "NL BE",
    "pt": "BR",
    "es": "AR",
    "ar": "SA EG AE",
    "zh": "CN TW",
    "ja": "JP",
    "ko": "KR",
    "fa": "IR",
    "sv": "SE",
    "uk": "UA",
    "he": "IL",
    "hi": "IN",
    "vi": "VN",
}

_REFERENCE = re.compile(rf"(?<=\.\./){NAME.pattern}")
_DIALLED = re.compile(
    r"(?:\b(?:tel|sms|callto|fax):/*|\bwa\.me/|[?&]phone=)\s*(\+?[\d(][\d ().\u00a0-]{5,24}\d)", re.IGNORECASE
)
_PROSE_ATTRIBUTE = re.compile(r"|alt|title|value|placeholder|content|label|aria-.*|data-.*")

_Replacement = tuple[int, int, str]


@dataclass
class MappedText:
    """Decoded text that maps each character back to the markup."""

    name: str = ""
    """The attribute that it is the value of, if any."""
    spans: list[tuple[int, int]] = field(default_factory=list)
    """For each character, where it starts and ends in the markup."""
    _pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    def add(self, markup: str, start: int, end: int, escapes: re.Pattern[str] = _ENTITY) -> "MappedText":
        for escape in escapes.finditer(markup, start, end):
            if len(character := unquote(html.unescape(escape[0]))) == 1:
                self._add_plain(markup, start, escape.start())
                self._pieces.append(character)
                self.spans.append(escape.span())
                start = escape.end()
        self._add_plain(markup, start, end)
        return self

    def add_break(self, position: int) -> None:
        self._pieces.append("\n")
        self.spans.append((position, position))

    def _add_plain(self, markup: str, start: int, end: int) -> None:
        self._pieces.append(markup[start:end])
        self.spans.extend(zip(range(start, end), range(start + 1, end + 1), strict=True))


def markup_text(markup: str, *, join_inline: bool) -> MappedText:
    """All the text. Each tag reads as a line break, or with `join_inline` only those that may part two words."""
    mapped, position = MappedText(), 0
    for found in _MARKUP.finditer(markup):
        mapped.add(markup, position, found.start())
        if not (join_inline and _INLINE.fullmatch(found["tag"] or "")):
            mapped.add_break(found.start())
        position = found.end()
    return mapped.add(markup, position, len(markup))


def values_in(markup: str) -> Iterator[MappedText]:
    """The attributes that may hold words, and the text that style elements add."""
    for found in _MARKUP.finditer(markup):
        if found["css"] is not None:
            yield from content_in(markup, *found.span("css"))
            continue
        for attribute in _ATTRIBUTE.finditer(markup, *found.span()):
            start, end = attribute.span(attribute.lastindex or 0)
            if (
                end - start > 5
                and not _GRAPHIC_ATTRIBUTE.fullmatch(attribute[1])
                and not markup.startswith("data:", start)
            ):
                yield MappedText(attribute[1]).add(markup, start, end, _ENTITY_OR_ESCAPE)


def content_in(css: str, start: int, end: int) -> Iterator[MappedText]:
    for found in _CSS_CONTENT.finditer(css, start, end):
        yield MappedText().add(css, *found.span(found.lastindex or 0))


class Contact(NamedTuple):
    start: int
    end: int
    kind: Literal["e-mail address", "phone number"]


def digits_of(text: str) -> str:
    return str(phonenumbers.normalize_digits_only(text))


def find_emails(text: str) -> Iterator[Contact]:
    """Apart from those at the domains that are set aside for examples, and file names such as logo@2x.png."""
    for found in _EMAIL.finditer(text):
        if not _NOT_A_MAILBOX.search(found[1]):
            yield Contact(*found.span(), "e-mail address")


def find_phones(text: str, language: str, dialled: frozenset[str] = frozenset()) -> Iterator[Contact]:
    """A row of digits counts only with some evidence. `dialled` holds the last seven digits of each `tel:` link."""
    position = 0
    while run := _DIGITS.search(text, position):
        if _SERIES.fullmatch(run[0]):
            position = run.end()
            continue
        before = text[max(0, run.start() - 30) : run.start()]
        # A run may continue into another number, such as opening hours, so its beginnings are tried too.
        ends = [run.start() + gap.end() for gap in re.finditer(r"\d(?=\s|\Z)", run[0][:40])]
        position = ends[0] if ends else run.end()
        fits = [
            (confidence, end)
            for end in ends
            if not _UNIT.match(text, end)
            and (confidence := _confidence(text[run.start() : end], before, language, dialled))
        ]
        if fits:
            position = max(fits)[1]
            if not _PLACEHOLDER.fullmatch(digits_of(text[run.start() : position])):
                yield Contact(run.start(), position, "phone number")


def _confidence(number: str, before: str, language: str, dialled: frozenset[str]) -> int:
    """2 for a number that is whole by its form, 1 for one that only its context supports, else 0."""
    digits = digits_of(number)
    if not 7 <= len(digits) <= 15 or _DATE.match(number):
        return 0
    if digits[-7:] in dialled:
        return 2
    if _OTHER_LABEL.search(before):
        return 0
    if "+" in number or "＋" in number:
        if re.fullmatch(r".\d+\.\d+", number) and len(digits) < 11:  # a gain, such as +1234567.89
            return 0
        if _is_valid(number, None):
            return 2
        if len(digits) >= 10 and not re.fullmatch(r".\d{1,3}([ .]\d{3})+", number):
            return 1
    if _NORTH_AMERICAN.fullmatch(number) or _is_national(number, digits, language):
        return 2
    return int(bool(_LABEL.search(before)))


def _is_national(number: str, digits: str, language: str) -> bool:
    """It has a trunk prefix, is written in groups, and is a number in use where the language is spoken."""
    if number.isdigit() or len(digits) < 9 or not digits.startswith("8" if language == "ru" else "0"):
        return False
    if re.search(r"\b\d\b.*\b\d\b|^0[. ]", number):  # an axis or a fraction
        return False
    regions = _REGIONS.get(language, language.upper()).split()
    return any(_is_valid(number, region) for region in regions)


def _is_valid(number: str, region: str | None) -> bool:
    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(number, region))
    except phonenumbers.NumberParseException:
        return False


def without_contacts(frozen: Frozen, language: str, blobs: Blobs) -> tuple[Frozen, list[str]]:
    """The page with placeholders, in its frames, SVG files and stylesheets too, and the kinds of contact found."""
    scrubber, renamed = Scrubber(language), dict[str, str]()

    def cleaned(name: str) -> str:
        extension = name.rpartition(".")[2]
        if name not in renamed and extension in ("html", "svg", "css") and name in (frozen.html, *frozen.assets):
            old = blobs.get(name).decode(errors="surrogateescape")
            new = scrubber.css(old) if extension == "css" else scrubber.markup(old)
            new = _REFERENCE.sub(lambda found: cleaned(found[0]), new)
            renamed[name] = name if new == old else blobs.put(new.encode(errors="surrogateescape"), extension)
        return renamed.get(name, name)

    html, assets = cleaned(frozen.html), tuple(sorted(set(map(cleaned, frozen.assets))))
    kinds = sorted(scrubber.kinds)
    return replace(frozen, html=html, assets=assets, notes=tuple(map(scrubber.markup, frozen.notes))), kinds


class Scrubber:
    """Placeholders are numbered in order of appearance, so a contact keeps one, and none can be traced back."""

    def __init__(self, language: str) -> None:
        self.kinds: set[str] = set()
        self._language = language
        self._mailboxes: dict[str, int] = {}
        self._lines: dict[str, int] = {}
        self._dialled: frozenset[str] = frozenset()

    def markup(self, markup: str) -> str:
        markup = self._changed(markup, values_in(markup))
        # Text is read twice, since a tag may stand between a label and an address, or within the address.
        for join_inline in (False, True):
            markup = self._changed(markup, [markup_text(markup, join_inline=join_inline)])
        return markup

    def css(self, css: str) -> str:
        return self._changed(css, content_in(css, 0, len(css)))

    def _changed(self, source: str, texts: Iterable[MappedText]) -> str:
        pieces, position = [], 0
        for start, end, new in chain.from_iterable(map(self._changes, texts)):
            pieces += [source[position:start], new]
            position = end
        return "".join([*pieces, source[position:]])

    def _changes(self, mapped: MappedText) -> Iterator[_Replacement]:
        text, done = mapped.text, 0
        for start, end, kind in sorted(self._contacts(mapped.name, text), key=lambda each: (each.start, -each.end)):
            if start >= done:
                old, done = text[start:end], end
                new = self._number(old) if kind == "phone number" else self._address(old)
                self.kinds.add(kind)
                # Character by character, which leaves alone any tags between them. The last takes what is left over.
                parts = [*(new[index : index + 1] for index in range(len(old) - 1)), new[len(old) - 1 :]]
                for span, was, part in zip(mapped.spans[start:end], old, parts, strict=True):
                    if part != was:
                        yield *span, part

    def _contacts(self, attribute: str, text: str) -> Iterator[Contact]:
        yield from find_emails(text)
        for link in _DIALLED.finditer(text) if attribute else ():
            if len(digits := digits_of(link[1])) >= 7 and not re.search(r"55501\d\d$", digits):
                self._dialled |= {digits[-7:]}
                yield Contact(*link.span(1), "phone number")
        if _PROSE_ATTRIBUTE.fullmatch(attribute):
            label = "phone " if re.search("phone|-tel$", attribute) else ""
            for start, end, kind in find_phones(label + text, self._language, self._dialled):
                yield Contact(start - len(label), end - len(label), kind)

    def _address(self, old: str) -> str:
        number = self._mailboxes.setdefault(old.lower(), len(self._mailboxes) + 1)
        return f"contact{number if number > 1 else ''}@example.com"

    def _number(self, old: str) -> str:
        """The same shape and country code, then zeros and 555-01xx, which is set aside for fiction."""
        digits = digits_of(old)
        line = self._lines.setdefault(digits[-7:], len(self._lines)) % 100
        codes = (digits[:length] for length in (1, 2, 3) if "+" in old and length <= len(digits) - 7)
        code = next((each for each in codes if int(each) in phonenumbers.COUNTRY_CODE_TO_REGION_CODE), "")
        new = iter(code + f"55501{line:02}".zfill(len(digits) - len(code)))
        # Each digit stays in its own script.
        return re.sub(r"\d", lambda digit: chr(ord(digit[0]) - int(digit[0]) + int(next(new))), old)
