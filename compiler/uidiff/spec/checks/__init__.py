"""Checks of what a spec means. They run on whatever is valid in it, so that one fault does not hide the others."""

from collections.abc import Mapping

from uidiff.spec.checks.forms import check_operator
from uidiff.spec.checks.subject import Subject, check_condition
from uidiff.spec.checks.tables import check_tables
from uidiff.spec.checks.tiers import check_amounts, check_tier_names
from uidiff.spec.checks.usage import check_families, warn_of_unused
from uidiff.spec.document import Document
from uidiff.spec.expr import Scope


def check_meaning(document: Document, data: Mapping[str, object], parents: int, gate_names: Scope) -> None:
    """`data` is the document as plain data, and its first `parents` layers are the specs that it extends."""
    subject = Subject(document, data)
    check_families(subject)
    warn_of_unused(subject, parents)
    for keys, _ in document.texts(("gates",)):
        check_condition(document, keys, gate_names)
    for name in subject.relevant:
        check_operator(subject, name)
        for form in subject.forms[name]:
            check_amounts(subject, form)
    check_tier_names(subject)
    check_tables(subject)
