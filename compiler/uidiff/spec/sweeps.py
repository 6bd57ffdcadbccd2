"""`sweep`: an amount for every tier at once. It is written out as `tiers` before the layers merge."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from uidiff.spec.expr import ExpressionError, Range, parse_range
from uidiff.spec.nodes import Broken, Entries, Items, Node, Null, Scalar, child_of
from uidiff.spec.problems import Problem, SpecError


def expand_sweeps(layers: Sequence[Entries], problems: list[Problem]) -> None:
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
    return SpecError([Problem(sweep.position, "bad-sweep", cause, remedy)])
