"""Whether a table's CSS values suit the operators that use it."""

import re
from itertools import pairwise

from uidiff.spec.checks.subject import PlacedForm, Subject
from uidiff.spec.diagnostics import Position, quoted
from uidiff.spec.document import Document
from uidiff.spec.nodes import Node, Scalar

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

_QUANTITY = re.compile(r"([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)([a-z%]*)")
_CONVERSIONS = {"rem": (16.0, "px"), "pt": (4 / 3, "px"), "turn": (360.0, "deg")}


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


def check_tables(subject: Subject) -> None:
    document = subject.document
    for name, table in subject.tables.items():
        if subject.is_users(("tables", name)):
            for step in table:
                _check_value(document, document.node(("tables", name, step)))
    for placed in (placed for name in subject.relevant for placed in subject.forms[name]):
        form = placed.form
        for name in (name for name in (form.step, form.shade, form.swap) if name and name in subject.tables):
            if len(subject.tables[name]) < 2 and not document.has_damage(("tables", name)):
                cause = f"table {quoted(name)} has no two values to move between"
                document.error(document.key_at(("tables", name)), "short-table", cause, "add values to it")
                document.mark_damaged(("tables", name))
            if name == form.step:
                _check_ascending(subject, name)
            if name == form.shade:
                _check_shade_names(subject, placed, name)
            _check_values(subject, placed, name)


def _check_value(document: Document, value: Node | None) -> None:
    if not isinstance(value, Scalar):
        return
    colour = re.match(r"\s+(#[0-9a-fA-F]{3,8})\b", value.rest_of_line)
    # After one word, as in `700 #600`, it is more likely a comment.
    if colour and not value.is_quoted and " " in value.text:
        cause = f"YAML reads {colour[1]} as a comment, which cuts the value short"
        document.error(value.position, "cut-value", cause, 'put the whole value in quotes, or a space after the "#"')
    else:
        check_declaration_value(document, value.position, value.text)


def _check_ascending(subject: Subject, name: str) -> None:
    """Steps are counted, and a sentence says which way they went, by the table's order."""
    document, table = subject.document, subject.tables[name]
    quantities = {step: quantity for step, value in table.items() if (quantity := _quantity(value))}
    for unit in {unit for _, unit in quantities.values()}:
        comparable = [(step, size) for step, (size, own) in quantities.items() if own == unit or size == 0]
        for (before, low), (after, high) in pairwise(comparable):
            if high <= low:
                at = document.latest(*(document.value_at(("tables", name, step)) for step in (after, before)))
                cause = f"in table {quoted(name)}, {table[after]} follows {table[before]}"
                remedy = "list the values in ascending order (a step added to an inherited table goes last)"
                document.error(at, "table-order", cause, remedy)


def _quantity(value: str) -> tuple[float, str] | None:
    if not (match := _QUANTITY.fullmatch(value.strip().lower())):
        return None
    factor, unit = _CONVERSIONS.get(match[2], (1.0, match[2]))
    return float(match[1]) * factor, unit


def _check_shade_names(subject: Subject, placed: PlacedForm, name: str) -> None:
    document = subject.document
    odd = [step for step in subject.tables[name] if not re.fullmatch(r".+-\d+", step)]
    if len(odd) < len(subject.tables[name]):
        odd = [step for step in odd if subject.is_users(("tables", name, step))]
    if odd:
        at = document.latest(document.key_at(("tables", name, odd[0])), document.value_at(placed.origin("shade")))
        cause = f"{quoted(odd[0])} in table {quoted(name)} names no hue and shade"
        document.error(at, "bad-value", cause, "name each colour like blue-500, or use step in place of shade")
        document.mark_damaged(("tables", name))


def _check_values(subject: Subject, placed: PlacedForm, name: str) -> None:
    document, css_property = subject.document, placed.form.property
    if css_property is None or placed.form.stop:
        return
    pairing = [document.value_at(placed.origin(key)) for key in ("property", *placed.form.kinds())]
    reported = set()
    for step, value in subject.tables[name].items():
        at = document.latest(document.value_at(("tables", name, step)), *pairing)
        if document.rank(at) and at not in reported and is_refused(css_property, value):
            reported.add(at)
            cause = f"{css_property} does not accept {quoted(value)} from table {quoted(name)}"
            document.warn(at, "css-value", cause, "check its spelling and its unit")
