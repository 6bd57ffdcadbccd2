"""From a spec's name or path to a checked model."""

import os
from collections.abc import Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import NamedTuple, get_args, get_origin

from pydantic import BaseModel

from uidiff.core.paths import shipped
from uidiff.spec.checks import check_meaning
from uidiff.spec.checks.audits import check_audits
from uidiff.spec.checks.quotas import check_quotas
from uidiff.spec.document import Document
from uidiff.spec.layers import find_spec, read_library, read_lineage
from uidiff.spec.merge import merge
from uidiff.spec.models import EditSpec, Spec
from uidiff.spec.nodes import Broken, Entries, Node, Scalar
from uidiff.spec.overrides import pages_override, read_override
from uidiff.spec.plain import PlainData
from uidiff.spec.problems import Problem, SpecError, in_reading_order
from uidiff.spec.structure import validate
from uidiff.spec.suggest import quoted, suggest
from uidiff.spec.sweeps import expand_sweeps

# What an unreadable parent might have supplied.
_ABSENCES = frozenset(
    {"missing-key", "missing-tier", "no-kind", "nothing-to-remove", "unknown-operator", "unknown-table", "unknown-tier"}
)


class Loaded(NamedTuple):
    spec: Spec
    warnings: list[Problem]


def load_spec(
    spec: str | Path, models: Mapping[str, type[Spec]], overrides: Sequence[str] = (), pages: Path | None = None
) -> Loaded:
    """Reads a spec with its parents and overrides, or raises SpecError with everything that is wrong in them.

    `models` maps each track's name to its model. `pages` replaces the corpus's sources.
    """
    problems: list[Problem] = []
    layers, has_all_parents = read_lineage(find_spec(spec), problems)
    parents = len(layers) - 1
    library = read_library(shipped("operators"), problems)
    merged = reduce(merge, layers, library)
    for argument in overrides:
        layers.append(read_override(argument, merged, problems))
        merged = merge(merged, layers[-1])
    if pages is not None:
        layers.append(pages_override(pages))

    expand_sweeps(layers, problems)
    document = Document(library, layers)
    model = _model_for(document, models)
    if not issubclass(model, EditSpec):
        with_library, document = document, Document(Entries(library.position), layers)
        document.problems += with_library.problems
        if "track" in with_library.root.values:  # it is marked, if it has been reported
            document.root.values["track"] = with_library.root.values["track"]
    plain = PlainData(document, model)
    checked = validate(document, plain, model)
    if issubclass(model, EditSpec):
        check_meaning(document, plain.data, parents, model.gate_names)
    for flaw in checked.flaws() if checked and not document.problems else ():
        document.error(document.value_at(flaw.keys), flaw.code, flaw.cause, flaw.remedy)
    check_quotas(document)
    check_audits(document)
    _warn_of_absent_paths(document, plain)

    problems += [problem for problem in document.problems if has_all_parents or problem.code not in _ABSENCES]
    if problems or checked is None:
        raise SpecError(problems)
    return Loaded(_without_unused(checked), in_reading_order(document.warnings))


def _model_for(document: Document, models: Mapping[str, type[Spec]]) -> type[Spec]:
    track = document.node(("track",))
    if isinstance(track, Scalar):
        if track.text in models:
            return models[track.text]
        cause = f"there is no track {quoted(track.text)}"
        document.error(track.position, "unknown-track", cause, suggest(track.text, models))
        document.root.values["track"] = Broken(track.position)
    # The other keys are still worth checking, against the track that they fit best.
    return max(models.values(), key=lambda model: sum(_fit(layer, model) for layer in document.layers))


def _fit(node: Node, kind: object) -> int:
    """How many of the keys, at any depth, the type has a place for."""
    if isinstance(node, Entries) and isinstance(kind, type) and issubclass(kind, BaseModel):
        fields = kind.model_fields
        return sum(1 + _fit(value, fields[key].annotation) for key, value in node.values.items() if key in fields)
    if isinstance(node, Entries) and get_origin(kind) in (dict, Mapping):
        return sum(_fit(value, get_args(kind)[1]) for value in node.values.values())
    return 0


def _warn_of_absent_paths(document: Document, plain: PlainData) -> None:
    """Only a warning, since a spec may be checked on a machine that does not hold its pages."""
    for keys, path in plain.paths.items():
        if not os.path.exists(path):  # noqa: PTH110 (pathlib raises on a name that is too long)
            remedy = (
                "a relative path starts from the file that holds it, or on the command line from the working folder"
            )
            document.warn(document.value_at(keys), "no-such-path", f"{path} does not exist", remedy)


def _without_unused(spec: Spec) -> Spec:
    if not isinstance(spec, EditSpec):
        return spec
    define = {name: spec.define[name] for family in spec.operators.values() for name in family}
    tables = {name: spec.tables[name] for operator in define.values() for name in operator.table_names()}
    return spec.model_copy(update={"define": define, "tables": tables})
