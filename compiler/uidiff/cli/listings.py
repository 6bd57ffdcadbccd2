"""What `operators` prints, and `query` with no SQL."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from uidiff.cli.terminal import harmless, print_table
from uidiff.spec.catalogue import Catalogue
from uidiff.spec.operators import Operator, Table

if TYPE_CHECKING:
    from uidiff.store.build import Build

_MOST_STEPS = 12


def print_tables(build: "Build") -> None:
    width = shutil.get_terminal_size((120, 24)).columns
    for name, columns in build.tables().items():
        count = build.sql(f'SELECT count(*) FROM "{name}"').fetchall()[0][0]
        print(f"{harmless(name)} ({count:,} rows)")
        # Joined by a character that cannot break, so that a column stays on one line with its type.
        text = ", ".join(f"{harmless(column)}\0{kind.lower()}" for column, kind in columns.items())
        print(textwrap.fill(text, width, initial_indent="  ", subsequent_indent="  ").replace("\0", " "), end="\n\n")


def print_catalogue(catalogue: Catalogue) -> None:
    operators = [(name, _properties(each), each.about) for name, each in catalogue.operators.items()]
    _section(("operator", "changes", "about"), operators)
    if catalogue.plugins:
        _section(("installed plug-in", "use"), [(name, f"define.NAME.plugin: {name}") for name in catalogue.plugins])
    _section(("table", "steps"), [(name, _steps(table)) for name, table in catalogue.tables.items()])
    names = [
        (key, name.type.name.lower(), ", ".join(places), name.doc) for key, (name, places) in catalogue.names.items()
    ]
    _section(("name", "type", "usable in", "meaning"), names)
    functions = [(name, each.result.name.lower(), each.example) for name, each in catalogue.functions.items()]
    _section(("function", "gives", "example"), functions)
    print("`uidiff operators NAME` prints an operator or a table as YAML, to copy into a spec.")


def catalogue_json(catalogue: Catalogue) -> dict[str, Any]:
    return {
        "operators": {
            key: each.model_dump(mode="json", exclude_defaults=True) for key, each in catalogue.operators.items()
        },
        "plugins": catalogue.plugins,
        "tables": catalogue.tables,
        "names": {
            key: {"type": name.type.name.lower(), "places": places, "meaning": name.doc}
            for key, (name, places) in catalogue.names.items()
        },
        "functions": {name: each.example for name, each in catalogue.functions.items()},
    }


def _section(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print_table(columns, rows, sys.stdout)
    print()


def _properties(operator: Operator) -> str:
    names = list(
        dict.fromkeys(
            form.property or ("element" if form.element else "text") for form in operator.resolved_forms().values()
        )
    )
    return ", ".join(names[:2]) + (", ..." if len(names) > 2 else "")


def _steps(table: Table) -> str:
    more = f", ... ({len(table):,} in all)" if len(table) > _MOST_STEPS else ""
    return ", ".join(list(table)[:_MOST_STEPS]) + more
