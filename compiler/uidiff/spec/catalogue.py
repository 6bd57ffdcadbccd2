"""All that a spec can call on: operators, tables, and the names and functions of expressions."""

from collections.abc import Mapping
from typing import NamedTuple

from uidiff.core.errors import InputError
from uidiff.core.paths import shipped
from uidiff.spec import names
from uidiff.spec.corpus import PAGE
from uidiff.spec.diagnostics import Diagnostic, SpecError, quoted, suggest
from uidiff.spec.document import Document
from uidiff.spec.expr import Name
from uidiff.spec.expr.conditions import FUNCTIONS, Function
from uidiff.spec.layers import read_library
from uidiff.spec.models import EditSpec, Spec
from uidiff.spec.operators import Operator, OperatorFile, Table
from uidiff.spec.plugins import installed_plugins
from uidiff.spec.validation import PlainData, validate

_PLACES = {"where": names.WHERE, "ensure": names.ENSURE, "gates": names.GATES, "corpus.keep": PAGE}
_PLACES["gates of repair"] = names.EVIDENCE


class Usable(NamedTuple):
    name: Name
    places: list[str]
    """The keys of a spec whose expressions may use it."""


class Catalogue(NamedTuple):
    operators: Mapping[str, Operator]
    tables: Mapping[str, Table]
    names: Mapping[str, Usable]
    functions: Mapping[str, Function]
    plugins: list[str]
    """Installed Python functions, which an operator names under `plugin`."""

    def definition(self, name: str) -> dict[str, object]:
        """An operator with its tables, or a table, as a spec would write them."""
        if name not in self.operators and name not in self.tables:
            remedy = suggest(name, [*self.operators, *self.tables])
            raise InputError(f"There is no operator or table {quoted(name)}; {remedy}")
        operator = self.operators.get(name)
        used = [each for each in [*(operator.table_names() if operator else ()), name] if each in self.tables]
        define = {"define": {name: operator.model_dump(mode="json", exclude_defaults=True)}} if operator else {}
        return define | ({"tables": {each: self.tables[each] for each in used}} if used else {})


def catalogue(spec: Spec | None = None) -> Catalogue:
    """The shipped operators and tables, or those that a loaded spec uses."""
    source = spec if isinstance(spec, EditSpec) else OperatorFile() if spec else _library()
    usable = {
        key: Usable(name, [place for place, scope in _PLACES.items() if key in scope])
        for scope in _PLACES.values()
        for key, name in scope.items()
    }
    return Catalogue(source.define, source.tables, usable, FUNCTIONS, installed_plugins())


def _library() -> OperatorFile:
    problems: list[Diagnostic] = []
    document = Document(read_library(shipped("operators"), problems), [])
    library = validate(document, PlainData(document, OperatorFile), OperatorFile)
    if library is None or problems or document.problems:
        raise SpecError([*problems, *document.problems])
    return library
