"""From a spec's name or path to a checked model."""

import os
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import reduce
from pathlib import Path
from typing import NamedTuple, get_args, get_origin

from pydantic import BaseModel

from uidiff.core.paths import shipped
from uidiff.spec.checks import check_meaning
from uidiff.spec.checks.quotas import check_quotas
from uidiff.spec.checks.usage import check_audits
from uidiff.spec.diagnostics import Diagnostic, Position, SpecError, in_reading_order, quoted, suggest
from uidiff.spec.document import Document
from uidiff.spec.expr import ExpressionError, Range, parse_range
from uidiff.spec.layers import find_spec, pages_override, read_library, read_lineage, read_override
from uidiff.spec.models import EditSpec, Spec
from uidiff.spec.nodes import Broken, Entries, Items, Node, Null, Scalar, child_of, merge
from uidiff.spec.validation import PlainData, validate

# What an unreadable parent might have supplied.
_ABSENCES = frozenset(
    {"missing-key", "missing-tier", "no-kind", "nothing-to-remove", "unknown-operator", "unknown-table", "unknown-tier"}
)


def expand_sweeps(layers: Sequence[Entries], problems: list[Diagnostic]) -> None:
    """A sweep follows the tiers that its own layer sees, so a later layer may keep only some of them."""
    tiers: Node | None = None
    for layer in layers:
        tiers = child_of(layer, "tiers") or tiers
        for form in _forms(layer):
            if isinstance(sweep := form.values.pop("sweep", None), Null | None):
                continue
            at = form.key_positions["sweep"]
            try:
                if isinstance(form.values.get("tiers"), Entries):
                    raise _refusal(sweep, "sweep and tiers both give the amounts", "keep one of the two")
                form.put("tiers", at, _as_tiers(sweep, _names(tiers, sweep)))
            except SpecError as error:
                problems += error.problems
                form.put("tiers", at, Broken(at))


def spread(ends: Range, count: int) -> list[float]:
    """Amounts in equal ratios, largest first. Whole ends give whole amounts, if there are enough between them."""
    exact = [ends.low * (ends.high / ends.low) ** (place / (count - 1)) for place in range(1, count - 1)]
    if ends.low.is_integer() and ends.high.is_integer() and ends.high - ends.low >= count - 1:
        amounts = [ends.low]
        for amount in exact:
            amounts.append(max(amounts[-1] + 1, round(amount)))
        return [ends.high, *reversed(amounts)]
    for digits in range(2, 16):
        amounts = [ends.low, *(float(f"{amount:.{digits}g}") for amount in exact), ends.high]
        if amounts == sorted(set(amounts)):
            break
    return amounts[::-1]


def _forms(layer: Entries) -> Iterator[Entries]:
    for operator in _mappings(child_of(layer, "define")):
        yield operator
        yield from _mappings(child_of(operator, "forms"))


def _mappings(node: Node | None) -> list[Entries]:
    return [each for each in node.values.values() if isinstance(each, Entries)] if isinstance(node, Entries) else []


def _names(tiers: Node | None, sweep: Node) -> list[str]:
    if tiers is None:
        raise _refusal(sweep, "no tiers are listed for this sweep", "list them under tiers, in this file or a parent")
    items = tiers.items if isinstance(tiers, Items) else []
    names = [item.text for item in items if isinstance(item, Scalar)]
    if not names or len(names) < len(items):
        raise SpecError([])  # the fault is in `tiers`, and is reported there
    return names


def _as_tiers(sweep: Node, names: list[str]) -> Entries:
    if isinstance(sweep, Broken):
        raise SpecError([])
    if isinstance(sweep, Scalar):
        spelt = (f"{Decimal(str(amount)).normalize():f}" for amount in spread(_ends(sweep, names), len(names)))
        amounts: list[Node] = [Scalar(sweep.position, text) for text in spelt]
    elif isinstance(sweep, Items):
        amounts = sweep.items
    else:
        raise _refusal(sweep, "a sweep is a list or a range", "write it like [8, 4, 2, 1] or 1..8")
    if len(amounts) != len(names):
        cause = f"the sweep has {len(amounts)} amount(s) for {len(names)} tier(s)"
        raise _refusal(sweep, cause, f"give one for each of {', '.join(names)}, or list other tiers first")
    positions = {name: amount.position for name, amount in zip(names, amounts, strict=True)}
    return Entries(sweep.position, dict(zip(names, amounts, strict=True)), positions)


def _ends(sweep: Scalar, names: list[str]) -> Range:
    try:
        ends = parse_range(sweep.text)
    except ExpressionError as error:
        raise _refusal(sweep, error.cause, error.remedy) from None
    if not 0 < ends.low < ends.high:
        raise _refusal(sweep, f"a sweep cannot run over {ends}", "give two different ends above 0, as in 1..8")
    if len(names) < 2:
        raise _refusal(sweep, "a range needs two tiers or more to spread over", "list more tiers")
    return ends


def _refusal(sweep: Node, cause: str, remedy: str) -> SpecError:
    return SpecError([Diagnostic(sweep.position, "bad-sweep", cause, remedy)])


class Loaded(NamedTuple):
    spec: Spec
    warnings: list[Diagnostic]


def load_spec(
    spec: str | Path, models: Mapping[str, type[Spec]], overrides: Sequence[str] = (), pages: Path | None = None
) -> Loaded:
    """Reads a spec with its parents and overrides, or raises SpecError with everything that is wrong in them.

    `models` maps each track's name to its model. `pages` replaces the corpus's sources.
    """
    problems: list[Diagnostic] = []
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
    for at, *message in checked.diagnostics() if checked and not document.problems else ():
        document.error(at if isinstance(at, Position) else document.value_at(at), *message)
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
