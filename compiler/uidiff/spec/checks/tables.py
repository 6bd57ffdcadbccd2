"""Whether a table suits the operators that use it."""

import re
from itertools import pairwise

from uidiff.spec.checks.css import check_declaration_value, is_refused
from uidiff.spec.checks.subject import PlacedForm, Subject
from uidiff.spec.document import Document
from uidiff.spec.nodes import Node, Scalar
from uidiff.spec.suggest import quoted

_QUANTITY = re.compile(r"([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)([a-z%]*)")
_CONVERSIONS = {"rem": (16.0, "px"), "pt": (4 / 3, "px"), "turn": (360.0, "deg")}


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
