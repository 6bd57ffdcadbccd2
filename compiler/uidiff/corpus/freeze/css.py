"""Finds where a stylesheet refers to files, and leaves the rest of its source as it was written."""

import re
from email.message import Message
from typing import Any, Literal, NamedTuple

import tinycss2
from tinycss2.bytes import decode_stylesheet_bytes
from tinycss2.serializer import serialize_string_value

from uidiff.corpus.page import Resource
from uidiff.corpus.style_rules import split_tokens

_SLOT = "\0"  # the tokeniser replaces any NUL in the source
_NEEDS_WORK = re.compile(r"url\(|image-set\(|@import|:defined", re.IGNORECASE)
_CHARSET = re.compile(r'\A\ufeff?@charset "[^"]*";')
_UNUSED_FORMAT = re.compile(r"format\(\W*(embedded-opentype|eot|svg)\W*\)", re.IGNORECASE)


class Slot(NamedTuple):
    kind: Literal["image", "import", "font"]
    choices: list[tuple[str | None, str]]
    """An address and the text after it. Only a font's `src` has several, and `local()` has no address."""


class Template(NamedTuple):
    texts: list[str]
    """The source text between the slots."""
    slots: list[Slot]


def decode(resource: Resource, fallback: str) -> tuple[str, str]:
    """A stylesheet's text, and the encoding that it passes on to its imports."""
    header = Message()
    header["Content-Type"] = resource.content_type
    environment = tinycss2.bytes.lookup(fallback)
    text, encoding = decode_stylesheet_bytes(resource.body, header.get_content_charset(), environment)
    return _CHARSET.sub("", text), encoding.name


def url_token(address: str) -> str:
    return f'url("{serialize_string_value(address)}")'


def needs_work(css: str) -> bool:
    return _NEEDS_WORK.search(css) is not None


def parse(css: str) -> Template:
    slots: list[Slot] = []
    return Template(_write(tinycss2.parse_component_value_list(css), slots, "").split(_SLOT), slots)


def _write(tokens: list[Any], slots: list[Slot], within: str) -> str:
    """`within` names the at-rule or function that holds the tokens."""
    written: list[str] = []
    at_rule = declared = ""
    position = 0
    while position < len(tokens):
        token, previous = tokens[position], tokens[position - 1]
        position += 1
        if token.type == "at-keyword":
            at_rule = token.lower_value
        elif token == ";":
            at_rule = declared = ""
        elif token.type == "ident":
            declared = declared or token.lower_value
        address = _address(token, strings=at_rule == "import" or within.endswith("image-set"))
        if within == "font-face" and declared == "src" and token == ":":
            end = next((index for index in range(position, len(tokens)) if tokens[index] == ";"), len(tokens))
            slots.append(Slot("font", _font_choices(tokens[position:end])))
            written.append(f":{_SLOT}")
            position = end
        elif address and not address.startswith("#") and at_rule not in ("namespace", "supports"):
            slots.append(Slot("import" if at_rule == "import" else "image", [(address, "")]))
            written.append(_SLOT)
        elif token.type == "ident" and token.lower_value == "defined" and previous == ":":
            written.append("not([data-uidiff-undefined])")  # without scripts, no custom element is defined
        elif token.type == "function":
            name = tinycss2.serialize_identifier(token.name)
            written.append(f"{name}({_write(token.arguments, slots, token.lower_name)})")
        elif token.type == "{} block":
            written.append(f"{{{_write(token.content, slots, at_rule)}}}")
            at_rule = declared = ""
        else:
            written.append(token.serialize())
    return "".join(written)


def _address(token: Any, *, strings: bool = False) -> str | None:
    if token.type == "url" or (strings and token.type == "string"):
        return str(token.value).strip()
    if token.type == "function" and token.lower_name == "url":
        return next((str(each.value).strip() for each in token.arguments if each.type == "string"), None)
    return None


def _font_choices(tokens: list[Any]) -> list[tuple[str | None, str]]:
    choices = []
    for entry in split_tokens(tokens, ","):
        address = _address(entry[0])
        rest = tinycss2.serialize(entry if address is None else entry[1:])
        if not _UNUSED_FORMAT.search(rest):
            choices.append((address, rest))
    return choices
