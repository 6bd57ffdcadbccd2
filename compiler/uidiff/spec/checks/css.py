"""What can be said about a CSS value without a browser."""

import re

from uidiff.spec.document import Document
from uidiff.spec.problems import Position
from uidiff.spec.suggest import quoted

_STRING = re.compile(r""""[^"]*"|'[^']*'""")
_BREAKS_OUT = re.compile(r"[;{}!<\\]|/\*|\*/")

# cssutils stops at early CSS 3. It is asked only about properties that have gained no keywords since...
_SETTLED_PROPERTY = re.compile(
    r"(word|letter)-spacing|line-height|text-indent|opacity|z-index|font-weight|(background-)?color"
    r"|top|right|bottom|left|(margin|padding)(-(top|right|bottom|left))?|outline-(width|offset)"
    r"|border(-(top|right|bottom|left))?-(width|style|color)|border(-(top|bottom)-(left|right))?-radius"
)
# ...or about a quantity for a property that has,
_SIZED_PROPERTY = re.compile(r"font-size|((min|max)-)?(width|height)")
# and never about a value that it is known to misjudge.
_UNKNOWN_TO_CSSUTILS = re.compile(
    r".*[(%/ ].*|initial|inherit|unset|revert(-\w+)?|rebeccapurple|#([0-9a-f]{4}){1,2}|\+.*|.*\de[-+]?\d.*|-.*[a-z]-.*"
    r"|-?[0.]+|hairline"
    # The system's colours.
    r"|(accent|(in)?active|app|background|button|canvas|caption|field|graytext|highlight|info|link|mark|menu|scrollbar"
    r"|selected|threed|visited|window)[a-z]*"
)
_LENGTH_UNIT = re.compile(r"(?<=\d)(r?(em|ex|ch|cap|ic|lh)|([sld]?v|cq)(w|h|i|b|min|max)|q)$")


def check_declaration_value(document: Document, position: Position, value: str) -> None:
    if cause := why_unsafe(value):
        document.error(position, "unsafe-value", cause, "write the value alone, as in 2px, with no !important")


def why_unsafe(value: str) -> str | None:
    """A value is written into a style attribute, where it must end neither its declaration nor the next."""
    bare = _STRING.sub("", value)
    if found := _BREAKS_OUT.search(value):
        return f"{quoted(found[0])} could break out of a CSS declaration"
    if not value.isprintable() or not value.strip():
        return "a CSS value must be one line of text"
    if '"' in bare or "'" in bare or not _has_balanced_brackets(bare):
        return "an open bracket or quote could swallow the next CSS declaration"
    return None


def _has_balanced_brackets(text: str) -> bool:
    awaited = []
    for letter in text:
        if letter in "([":
            awaited.append(")" if letter == "(" else "]")
        elif letter in ")]" and (not awaited or awaited.pop() != letter):
            return False
    return not awaited


def is_refused(css_property: str, value: str) -> bool:
    """True only if a browser would surely drop the declaration."""
    value = value.strip().lower()
    is_quantity = re.match(r"-?\.?\d", value)
    if not (_SETTLED_PROPERTY.fullmatch(css_property) or (is_quantity and _SIZED_PROPERTY.fullmatch(css_property))):
        return False
    if len(value) > 100 or _UNKNOWN_TO_CSSUTILS.fullmatch(value):
        return False
    if css_property == "font-weight" and re.fullmatch(r"\d+(\.\d+)?", value):
        return not 1 <= float(value) <= 1000

    import cssutils  # slow to import, and needed only for a user's own tables

    return not cssutils.profile.validate(css_property, _LENGTH_UNIT.sub("px", value))
