"""Whether each audit is one well-formed SELECT."""

from pathlib import Path

from uidiff.core.paths import shipped
from uidiff.spec.document import Document, dotted
from uidiff.spec.nodes import Scalar
from uidiff.spec.sql import sql_fault


def check_audits(document: Document) -> None:
    for keys, query in document.texts(("audits",)):
        node = document.node(keys)
        assert isinstance(node, Scalar)
        # The parser is slow to import, and tests run the shipped audits.
        if not Path(node.position.file).is_relative_to(shipped("specs")) and (fault := sql_fault(query)):
            document.error(
                node.position_of(fault.offset + 1), "bad-sql", f"{dotted(keys)}: {fault.cause}", fault.remedy
            )
