"""Whether an operator's keys make sense together."""

import re

from uidiff.spec.checks.subject import PlacedForm, Subject, check_condition
from uidiff.spec.checks.tables import check_declaration_value
from uidiff.spec.diagnostics import Keys, nearest, quoted, suggest
from uidiff.spec.document import Document, dotted
from uidiff.spec.expr import ExpressionError, Type, compile_condition
from uidiff.spec.names import ENSURE, WHERE
from uidiff.spec.operators import FLAGS, KINDS, OUTRIGHT, Form

_SCOPES = {"where": WHERE, "ensure": ENSURE}
_ONLY_FOR = {"min": "offset", "max": "offset", "write": "offset", "stop": "shade", "measure": "swap"}
_PLACEHOLDERS = ("{old}", "{new}")


def check_operator(subject: Subject, name: str) -> None:
    document, forms = subject.document, subject.forms[name]
    for key, scope in _SCOPES.items():
        check_condition(document, ("define", name, key), scope)
    for placed in forms:
        _check_conditions(document, placed)
        _check_kind(subject, placed)
        _check_table_name(subject, placed)
        _check_plugin(subject, placed)
        _check_measure(document, placed)
        _check_offset(document, placed)
        _check_settings(document, placed)
        _check_wording(document, placed)
    _check_unused_keys(subject, name)


def _check_conditions(document: Document, placed: PlacedForm) -> None:
    for key, scope in _SCOPES.items():
        own, shared = (*placed.keys, key), ("define", placed.operator, key)
        check_condition(document, own, scope)
        # Two valid conditions can pass a limit once they are joined.
        if (joined := getattr(placed.form, key)) and not (document.is_damaged(own) or document.is_damaged(shared)):
            try:
                compile_condition(joined, scope)
            except ExpressionError as error:
                document.reject_expression(own, "bad-expression", ExpressionError(1, error.cause, error.remedy))


def _may_have(document: Document, placed: PlacedForm, key: str) -> bool:
    """Whether a key that seems absent may only be damaged."""
    return document.is_damaged((*placed.keys, key)) or document.is_damaged(("define", placed.operator, key))


def _check_kind(subject: Subject, placed: PlacedForm) -> None:
    document, kinds = subject.document, placed.form.kinds()
    at = document.key_at(placed.keys)
    if len(kinds) > 1:
        last = document.latest(*(document.key_at(placed.origin(kind)) for kind in reversed(kinds)))
        remedy = "keep one, and set an inherited one to null"
        document.error(last, "several-kinds", f"{placed} has {' and '.join(kinds)}", remedy)
    elif not kinds and not any(_may_have(document, placed, key) for key in (*KINDS, "forms")):
        siblings = subject.define if len(placed.keys) == 2 else subject.define[placed.operator].forms
        others = [other for other in siblings if other != placed.keys[-1]]
        remedy = f"give it one of {', '.join(KINDS)}"
        if not placed.form.property and nearest(placed.keys[-1], others):
            remedy = suggest(placed.keys[-1], others)
        document.error(at, "no-kind", f"{placed} does not say what kind of change it makes", remedy)
    elif (
        set(kinds) - {"text", "plugin", *OUTRIGHT}
        and not placed.form.property
        and not _may_have(document, placed, "property")
    ):
        document.error(at, "missing-key", f"{placed} has no property", "add one, as in property: word-spacing")


def _check_table_name(subject: Subject, placed: PlacedForm) -> None:
    document = subject.document
    for kind in ("step", "shade", "swap"):
        table = getattr(placed.form, kind)
        if table is not None and table not in subject.tables and not document.is_damaged(("tables",)):
            at = document.value_at(placed.origin(kind))
            if removal := document.node(("tables", table)):
                at = document.latest(at, removal.position)
            remedy = suggest(table, subject.tables, "add it under tables")
            document.error(at, "unknown-table", f"there is no table {quoted(table)}", remedy)


def _check_plugin(subject: Subject, placed: PlacedForm) -> None:
    name, document = placed.form.plugin, subject.document
    if name is None or placed.operator not in subject.used:
        return
    # Slow to import, and few specs need it.
    from uidiff.spec.plugins import HOW_TO_INSTALL, installed_plugins

    if name not in (installed := installed_plugins()):
        remedy = suggest(name, installed) if nearest(name, installed) else HOW_TO_INSTALL
        cause = f"no plug-in {quoted(name)} is installed"
        document.error(document.value_at(placed.origin("plugin")), "unknown-plugin", cause, remedy)


def _check_measure(document: Document, placed: PlacedForm) -> None:
    numbers = [name for name, each in ENSURE.items() if each.type is Type.NUMBER and name != "edit.amount"]
    if (name := placed.form.measure) is not None and name not in numbers:
        at, remedy = document.value_at(placed.origin("measure")), suggest(name, numbers, "write one such as edit.shift")
        document.error(at, "bad-value", f"{quoted(name)} is not the name of a measured number", remedy)


def _check_offset(document: Document, placed: PlacedForm) -> None:
    form = placed.form
    if form.min is not None and form.max is not None and form.min >= form.max:
        at = document.latest(document.value_at(placed.origin("max")), document.value_at(placed.origin("min")))
        document.error(at, "bad-value", f"min {form.min:g} is not below max {form.max:g}", "change one of the two")
        document.mark_damaged(placed.origin("max"))
    if form.write is not None:
        at = document.value_at(placed.origin("write"))
        if "{}" not in form.write:
            document.error(at, "bad-value", "write has no place for the amount", 'put {} in it, as in "0 {}"')
        check_declaration_value(document, at, form.write.replace("{}", "0"))


def _check_settings(document: Document, placed: PlacedForm) -> None:
    if placed.form.is_outright() and placed.own.property and len(placed.form.kinds()) == 1:
        cause = f"{placed.form.kinds()[0]} takes no property"
        document.error(document.key_at((*placed.keys, "property")), "no-effect", cause, "remove it")
    for keys, value in document.texts(placed.origin("css")):
        if not re.fullmatch(r"-{0,2}[a-z][a-z0-9-]*", name := str(keys[-1])):
            cause = f"{quoted(name)} is not a CSS property"
            document.error(document.key_at(keys), "bad-value", cause, "write one such as box-shadow")
        check_declaration_value(document, document.value_at(keys), value)
    for keys, value in document.texts(placed.origin("attributes")):
        if not re.fullmatch(r"(?!on[a-z]{3}|data-uidiff|style$|srcdoc$)[a-z][a-z0-9-]*", name := str(keys[-1])):
            remedy = "use css" if name == "style" else "name one in lower case that holds no script, such as disabled"
            document.error(document.key_at(keys), "bad-value", f"the attribute {quoted(name)} cannot be set", remedy)
        elif name in FLAGS and value not in ("true", "false"):
            document.error(document.value_at(keys), "bad-value", f"{name} is on or off", "write true or false")


def _check_wording(document: Document, placed: PlacedForm) -> None:
    for keys, sentence in document.texts(placed.origin("says")):
        for placeholder in re.findall(r"\{[^{}]*\}|[{}]", sentence):
            if placeholder not in _PLACEHOLDERS:
                cause = f"a sentence cannot hold {quoted(placeholder)}"
                document.error(document.value_at(keys), "bad-value", cause, suggest(placeholder, _PLACEHOLDERS))


def _check_unused_keys(subject: Subject, name: str) -> None:
    """A key that no form reads would leave its writer believing in a change that is never made."""
    document, forms = subject.document, subject.forms[name]
    readers: dict[Keys, list[PlacedForm]] = {}
    for key in Form.model_fields.keys() - _SCOPES.keys():
        if getattr(subject.define[name], key) not in (None, {}):
            readers["define", name, key] = []
        for placed in forms:
            if getattr(placed.form, key) not in (None, {}):
                readers.setdefault(placed.origin(key), []).append(placed)
    for keys, placed_forms in readers.items():
        kind = _ONLY_FOR.get(str(keys[-1]))
        if not subject.is_users(keys):
            continue
        if not placed_forms:
            cause = f"every form of {quoted(name)} has its own {keys[-1]}, so this has no effect"
            remedy = "set " + " or ".join(dotted((*placed.keys, keys[-1])) for placed in forms)
            document.error(document.key_at(keys), "no-effect", cause, remedy)
        elif kind and not any(_may_read(placed.form, str(keys[-1])) for placed in placed_forms):
            document.error(document.key_at(keys), "no-effect", f"{keys[-1]} only applies to {kind}", "remove it")


def _may_read(form: Form, key: str) -> bool:
    return not form.kinds() or _ONLY_FOR[key] in form.kinds() or (key, form.offset) == ("stop", "lightness")
