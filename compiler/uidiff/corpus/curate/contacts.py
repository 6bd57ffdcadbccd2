"""Replaces the e-mail addresses and phone numbers of a frozen page, and leaves every other byte as it is."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

import phonenumbers

from uidiff.corpus.curate.contact_patterns import Contact, digits_of, find_emails, find_phones
from uidiff.corpus.curate.readings import Reading, content_in, text_of, values_in
from uidiff.corpus.page import Frozen
from uidiff.store.blobs import NAME, Blobs

_REFERENCE = re.compile(rf"(?<=\.\./){NAME.pattern}")
_DIALLED = re.compile(
    r"(?:\b(?:tel|sms|callto|fax):/*|\bwa\.me/|[?&]phone=)\s*(\+?[\d(][\d ().\u00a0-]{5,24}\d)", re.IGNORECASE
)
_PROSE_ATTRIBUTE = re.compile(r"|alt|title|value|placeholder|content|label|aria-.*|data-.*")

_Change = tuple[int, int, str]


def without_contacts(frozen: Frozen, language: str, blobs: Blobs) -> tuple[Frozen, list[str]]:
    """The page with stand-ins, in its frames, SVG files and stylesheets too, and the kinds of contact that it had."""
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
    """Stand-ins are numbered in order of appearance, so a contact keeps one, and none can be traced back."""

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
            markup = self._changed(markup, [text_of(markup, join_inline=join_inline)])
        return markup

    def css(self, css: str) -> str:
        return self._changed(css, content_in(css, 0, len(css)))

    def _changed(self, source: str, readings: Iterable[Reading]) -> str:
        pieces, position = [], 0
        for start, end, new in chain.from_iterable(map(self._changes, readings)):
            pieces += [source[position:start], new]
            position = end
        return "".join([*pieces, source[position:]])

    def _changes(self, reading: Reading) -> Iterator[_Change]:
        text, done = reading.text, 0
        for start, end, kind in sorted(self._contacts(reading.name, text), key=lambda each: (each.start, -each.end)):
            if start >= done:
                old, done = text[start:end], end
                new = self._number(old) if kind == "phone number" else self._address(old)
                self.kinds.add(kind)
                # Character by character, which leaves alone any tags between them. The last takes what is left over.
                parts = [*(new[index : index + 1] for index in range(len(old) - 1)), new[len(old) - 1 :]]
                for place, was, part in zip(reading.places[start:end], old, parts, strict=True):
                    if part != was:
                        yield *place, part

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
