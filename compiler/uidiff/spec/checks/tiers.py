"""Whether operators have the spec's tiers, and whether each tier's amount can be made."""

from collections import Counter
from itertools import pairwise

from uidiff.spec.checks.subject import PlacedForm, Subject, check_condition
from uidiff.spec.diagnostics import Keys, nearest, quoted, suggest
from uidiff.spec.expr import ExpressionError, Range, parse_range
from uidiff.spec.names import ENSURE
from uidiff.spec.nodes import Items, Scalar, child_of, descend
from uidiff.spec.operators import COUNTED


def check_tier_names(subject: Subject) -> None:
    document = subject.document
    offered = {name: [tier for placed in forms for tier in placed.form.tiers] for name, forms in subject.forms.items()}
    anywhere = dict.fromkeys(tier for tiers in offered.values() for tier in tiers)
    once_listed = _tiers_of_any_layer(subject)
    unknown = [tier for tier in subject.tiers if tier not in anywhere]
    for name, listing in subject.used.items():
        forms = subject.forms[name]
        misspelt = {meant for placed in forms for meant in _check_unlisted_tiers(subject, placed, once_listed)}
        for tier, tier_keys in subject.tiers.items():
            paths = [(*keys, "tiers", tier) for placed in forms for keys in (placed.keys, ("define", name))]
            is_served = any(placed.form.serves(tier) for placed in forms)
            if is_served or tier in misspelt or any(map(document.is_damaged, paths)):
                continue
            if tier in unknown:
                cause, remedy = f"no operator has a tier {quoted(tier)}", "give each operator an amount for it"
                remedy = (
                    suggest(tier, anywhere) if nearest(tier, anywhere) else f"{remedy}, or {suggest(tier, anywhere)}"
                )
                document.error(document.value_at(tier_keys), "unknown-tier", cause, remedy)
                continue
            tiers = forms[0].origin("tiers")
            at = document.key_at(tiers)
            if not subject.is_users(tiers):
                at = document.latest(document.value_at(tier_keys), document.value_at(listing))
            remedy = f"set {'.'.join(map(str, tiers))}.{tier}, or take the tier or the operator out of the spec"
            document.error(at, "missing-tier", f"operator {quoted(name)} has no tier {quoted(tier)}", remedy)


def _tiers_of_any_layer(subject: Subject) -> set[str]:
    lists = [child_of(layer, "tiers") for layer in subject.document.layers]
    return {
        item.text for tiers in lists if isinstance(tiers, Items) for item in tiers.items if isinstance(item, Scalar)
    }


def _check_unlisted_tiers(subject: Subject, placed: PlacedForm, once_listed: set[str]) -> list[str]:
    """Reports a form's tiers that no spec lists, and returns the tiers that they were probably meant to be."""
    document, keys = subject.document, placed.origin("tiers")
    if not subject.tiers or document.has_damage(("tiers",)):
        return []
    meant = []
    for tier in placed.form.tiers.keys() - once_listed:
        if len(descend(document.library, (*keys, tier))) > len(keys) + 1:
            continue
        at, cause = document.key_at((*keys, tier)), f"the spec has no tier {quoted(tier)}"
        # `level3` beside `level2` is a spare tier, but `hrad` with no `hard` beside it is a typo.
        beside = [other for other in placed.form.tiers if document.key_at((*keys, other)).file == at.file]
        if near := nearest(tier, (other for other in subject.tiers if other not in beside)):
            document.error(at, "unknown-tier", cause, f"did you mean {quoted(near)}?")
            meant.append(near)
        else:
            document.warn(at, "unused-tier", cause, "add it to tiers, or remove it")
    return meant


def check_amounts(subject: Subject, placed: PlacedForm) -> None:
    document, kinds = subject.document, placed.form.kinds()
    if len(kinds) != 1:
        return
    amounts = {}
    for tier, text in placed.form.tiers.items():
        keys = (*placed.origin("tiers"), tier)
        if not placed.form.has_amounts():
            check_condition(document, keys, ENSURE)
            continue
        try:
            amount = parse_range(text)
        except ExpressionError as error:
            document.reject_expression(keys, "bad-amount", error)
            continue
        if _is_well_formed(subject, keys, kinds[0], amount):
            amounts[tier] = amount
            if tier in subject.tiers:
                _check_reach(subject, placed, keys, amount)
    _check_order(subject, placed, {tier: amounts[tier] for tier in subject.tiers if tier in amounts})


def _is_well_formed(subject: Subject, keys: Keys, kind: str, amount: Range) -> bool:
    if amount.low <= 0:
        cause, remedy = f"an amount of {amount} is not above 0", "write the size alone, as both directions are tried"
    elif kind in COUNTED and not (amount.low.is_integer() and amount.high.is_integer()):
        cause, remedy = f"{amount} is not a whole number of {COUNTED[kind]}", "write whole numbers"
    else:
        return True
    subject.document.error(subject.document.value_at(keys), "bad-amount", cause, remedy)
    return False


def _check_reach(subject: Subject, placed: PlacedForm, keys: Keys, amount: Range) -> None:
    document, form = subject.document, placed.form
    if (table := form.step or form.shade) is not None:
        steps = subject.tables.get(table)
        if not steps or document.has_damage(("tables", table)):
            return
        longest = len(steps) if form.step else max(Counter(name.rpartition("-")[0] for name in steps).values())
        reach: float = longest - 1
        limit, others = f"table {quoted(table)}", [("tables", table), placed.origin(form.kinds()[0])]
    elif form.offset and form.min is not None and form.max is not None and form.min < form.max:
        reach, limit, others = (
            round(form.max - form.min, 9),
            "min and max",
            [placed.origin("min"), placed.origin("max")],
        )
    else:
        return
    if amount.high > reach:
        at = document.latest(*map(document.value_at, [keys, *others]))
        cause = f"tier {quoted(keys[-1])} of {placed} moves by {amount}, but {reach:g} is the most within {limit}"
        report = document.error if amount.low > reach else document.warn
        report(at, "unreachable", cause, f"lower the amount, or widen {limit}")


def _check_order(subject: Subject, placed: PlacedForm, amounts: dict[str, Range]) -> None:
    document = subject.document
    for (easier, more), (harder, less) in pairwise(amounts.items()):
        if less.high < more.low:
            continue
        at = document.latest(*(document.value_at((*placed.origin("tiers"), tier)) for tier in (harder, easier)))
        pair = f"{quoted(easier)} ({more}) and {quoted(harder)} ({less}) of {placed}"
        if less.low > more.high:
            at = at if document.rank(at) else document.value_at(subject.tiers[harder])
            document.warn(at, "tier-order", f"{pair} are out of order", "put the tier with the largest change first")
        else:
            document.warn(at, "tier-overlap", f"{pair} overlap", "give each tier amounts of its own")
