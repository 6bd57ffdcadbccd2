"""The generated part of the manual."""

from uidiff.spec.names import GATES

MARKER = "<!-- names: written by scripts/write_schemas.py -->"


def with_names(page: str) -> str:
    """The page, with everything after the marker replaced by a table of the names that expressions may use."""
    rows = [f"| `{key}` | {name.type.name.lower()} | {name.doc} |" for key, name in GATES.items()]
    table = ["| Name | Type | Meaning |", "| --- | --- | --- |", *rows]
    return page.partition(MARKER)[0] + "\n".join([MARKER, "", *table, ""])
