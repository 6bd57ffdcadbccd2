"""One operator at one tier, ready to use: its conditions compiled, and its candidates in a seeded order."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from random import Random
from typing import TypeVar

from more_itertools import roundrobin

from uidiff.edits.kinds import KINDS, ORDERED, Kinds, Request
from uidiff.edits.model import Change, Edit, Measurement, Survey, Target
from uidiff.edits.plugins import Plugin
from uidiff.spec import names
from uidiff.spec.expr import Condition, Range, compile_condition, parse_range
from uidiff.spec.operators import Form, Operator, Table
from uidiff.spec.plugins import plugin_record

# One direction goes first for this many candidates, or the one that passes more easily would always win.
_HEAD_START = 12
T = TypeVar("T")


class Way:
    """One form of the operator."""

    def __init__(self, name: str, form: Form, tier: str, tables: Mapping[str, Table], kinds: Kinds) -> None:
        self.name = name
        self.form = form
        (kind,) = form.kinds()
        self.propose = Plugin(form.plugin) if form.plugin else kinds[kind]
        self.is_ordered = kind in ORDERED
        self.kind = kind if form.property else "text"
        """A plug-in with no property changes text, and is treated as `text` is."""
        table = form.step or form.shade or form.swap
        self.table = tables[table] if table else {}
        self.where = compile_condition(form.where or "true", names.WHERE)
        self.checks: dict[str, Condition] = {"ensure": compile_condition(form.ensure or "true", names.ENSURE)}
        if not form.has_amounts():
            self.amounts = Range(0, 0)
            self.checks["tier"] = compile_condition(form.tiers[tier], names.ENSURE)
        else:
            self.amounts = parse_range(form.tiers[tier])

    def may_take(self, target: Target) -> bool:
        """A swap's tier that asks only about the element as it is need not wait for a trial."""
        tier = self.checks.get("tier")
        is_known = tier is not None and all(name in target.facts for name in tier.names)
        return self.where(target.facts) and (tier is None or not is_known or tier(target.facts))


@dataclass(frozen=True)
class Candidate:
    way: Way
    target: Target
    change: Change

    def amount(self, measured: Measurement) -> float:
        """The size that was asked for or, for a swap, the one that its `measure` names."""
        name = self.way.form.measure if self.way.form.swap else None
        return round(float({**self.target.facts, **measured.facts}[name]), 2) if name else float(self.change.amount)

    @property
    def plain_edit(self) -> Edit:
        """The edit as an inline override, or as new text."""
        mechanism = "text" if self.way.kind == "text" else "inline"
        return Edit(self.target.selector, self.way.form.property, mechanism, {"value": self.change.value})


class Recipe:
    def __init__(self, operator: Operator, tier: str, tables: Mapping[str, Table], kinds: Kinds = KINDS) -> None:
        forms = operator.resolved_forms()
        self.ways = [Way(name, form, tier, tables, kinds) for name, form in forms.items() if tier in form.tiers]

    def definition(self) -> object:
        """All that decides what this recipe makes, as JSON. The operator's other tiers are no part of it."""
        return [
            [way.name, way.form.model_dump(mode="json", exclude={"tiers"}), list(way.table.items()), way.amounts]
            + [check.text for check in way.checks.values()]
            + ([plugin_record(way.form.plugin)] if way.form.plugin else [])
            for way in self.ways
        ]

    def candidates(self, survey: Survey, rng: Random) -> Iterator[Candidate]:
        """Forms, kinds of element and parts of the screen take turns, so that the commonest do not win every time."""
        first = rng.choice((1, -1))
        streams = [
            roundrobin(*(_of_way(way, survey, direction, rng) for way in _shuffled(self.ways, rng)))
            for direction in (first, -first)
        ]
        return chain(islice(streams[0], _HEAD_START), roundrobin(*streams[::-1]))


def _of_way(way: Way, survey: Survey, direction: int, rng: Random) -> Iterator[Candidate]:
    if not way.is_ordered and direction < 0:
        return iter(())

    def of_kind(targets: list[Target]) -> Iterator[Candidate]:
        for target in roundrobin(*_grouped(targets, lambda each: each.facts["target.region"], rng)):
            request = Request(way.form, way.table, way.amounts, survey, target, direction, rng)
            yield from (Candidate(way, target, change) for change in way.propose(request))

    eligible = [target for target in survey.targets if way.may_take(target)]
    return roundrobin(*map(of_kind, _grouped(eligible, lambda each: each.facts["target.kind"], rng)))


def _grouped(targets: list[Target], key: Callable[[Target], Hashable], rng: Random) -> list[list[Target]]:
    groups = defaultdict(list)
    for target in targets:
        groups[key(target)].append(target)
    return _shuffled((_shuffled(group, rng) for group in groups.values()), rng)


def _shuffled(things: Iterable[T], rng: Random) -> list[T]:
    shuffled = list(things)
    rng.shuffle(shuffled)
    return shuffled
