"""Finds e-mail addresses and phone numbers in plain text."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

import phonenumbers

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
_STAND_IN = re.compile(r"\d{0,3}?0*55501\d\d")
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
        # A run may go on into another number, such as opening hours, so its beginnings are tried too.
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
            if not _STAND_IN.fullmatch(digits_of(text[run.start() : position])):
                yield Contact(run.start(), position, "phone number")


def _confidence(number: str, before: str, language: str, dialled: frozenset[str]) -> int:
    """2 for a number that is whole by its form, 1 for one that only its surroundings vouch for, else 0."""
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
