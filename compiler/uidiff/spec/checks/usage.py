"""Whether what a spec lists is defined, what it defines is used, and each audit is one SELECT."""

from pathlib import Path

from uidiff.core.paths import shipped
from uidiff.spec.checks.subject import Subject
from uidiff.spec.diagnostics import Keys, nearest, quoted, suggest
from uidiff.spec.document import Document, dotted
from uidiff.spec.models import tidy_size
from uidiff.spec.nodes import Scalar, child_of
from uidiff.spec.sql import sql_fault


def check_families(subject: Subject) -> None:
    document = subject.document
    for keys, name in subject.listed:
        if name not in subject.define and not document.is_damaged(("define",)):
            at, remedy = document.value_at(keys), suggest(name, subject.define, "add it under define")
            if removal := document.node(("define", name)):
                at, remedy = document.latest(at, removal.position), "keep its definition, or list operators without it"
            document.error(at, "unknown-operator", f"there is no operator {quoted(name)}", remedy)
    viewports = [(keys, str(tidy_size(size))) for keys, size in document.texts(("viewports",))]
    for entries in (subject.listed, document.texts(("tiers",)), viewports):
        _check_repeats(document, entries)


def _check_repeats(document: Document, entries: list[tuple[Keys, str]]) -> None:
    first: dict[str, Keys] = {}
    for keys, name in entries:
        if first.setdefault(name, keys) != keys:
            cause = f"{quoted(name)} is already in {dotted(first[name][:-1])}"
            document.error(document.value_at(keys), "listed-twice", cause, "keep one of the two")


def warn_of_unused(subject: Subject, parents: int) -> None:
    """A parent may define more than its variants use. Anywhere later, an idle definition is probably a typo."""
    document = subject.document
    tables = {table for name in subject.relevant for table in subject.define[name].table_names()}
    for section, defined, used, code, remedy in (
        ("define", subject.define.keys(), subject.used.keys(), "unused-operator", "list it under operators"),
        ("tables", subject.tables.keys(), tables, "unused-table", "name it in an operator"),
    ):
        for name in defined - used:
            at = document.key_at((section, name))
            # A shipped variant is not its user's to fix, when `--set` keeps only some of its operators.
            if document.rank(at) > parents and not Path(at.file).is_relative_to(shipped("specs")):
                is_new = child_of(child_of(document.library, section), name) is None
                advice = suggest(name, used) if is_new and nearest(name, used) else remedy
                document.warn(at, code, f"{section}.{name} is not used", advice)


def check_audits(document: Document) -> None:
    for keys, query in document.texts(("audits",)):
        node = document.node(keys)
        assert isinstance(node, Scalar)
        # The parser is slow to import, and tests run the shipped audits.
        if not Path(node.position.file).is_relative_to(shipped("specs")) and (fault := sql_fault(query)):
            document.error(
                node.position_of(fault.offset + 1), "bad-sql", f"{dotted(keys)}: {fault.cause}", fault.remedy
            )
