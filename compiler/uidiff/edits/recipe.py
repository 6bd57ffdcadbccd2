"""One operator at one tier, from YAML or a plug-in, with its conditions compiled and its candidates listed."""

import traceback
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain, islice
from random import Random
from typing import Protocol, TypeVar

from more_itertools import map_reduce, roundrobin

from uidiff.core.errors import InputError
from uidiff.edits.kinds import KINDS, ORDERED, Kinds, Request
from uidiff.edits.model import Change, Edit, Measurement, Target, Targets
from uidiff.spec import names
from uidiff.spec.checks.tables import why_unsafe
from uidiff.spec.diagnostics import quoted
from uidiff.spec.expr import Condition, Range, compile_condition, parse_range
from uidiff.spec.expr.conditions import MATCHES
from uidiff.spec.operators import Form, Operator, Table
from uidiff.spec.plugins import find_plugin, plugin_record

_MAX_CHANGES = 100
"""Of those that a plug-in proposes for one element, so that an endless generator ends."""

# One direction goes first for this many candidates, or the one that passes more easily would always win.
_HEAD_START = 12
T = TypeVar("T")

FOCUSABLE = ":is(a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]):not(:disabled)"
_HOLDERS = {
    "src": "img, svg",
    "placeholder": "input, textarea",
    "checked": "[type=checkbox], [type=radio]",
    "disabled": "button, input, select, textarea, fieldset",
}
"""The elements on which an attribute means something."""


class OperatorPlugin(Protocol):
    def __call__(self, request: Request, /) -> Iterable[Change]:
        """The changes to try on one element, best first. Random choices come from `request.rng` alone."""


class _LazyPlugin:
    """Loaded when it is first asked, so that a build can be verified where the plug-in is not installed."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._propose: OperatorPlugin | None = None

    def __call__(self, request: Request) -> Iterator[Change]:
        if request.form.property is None and request.target.text is None:
            return
        propose = self._loaded()
        with self._reporting_errors(f"failed on the {request.target.facts['target.kind']} {request.target.selector}"):
            changes = list(islice(propose(request), _MAX_CHANGES))
        for change in changes:
            if fault := _fault(change, request):
                raise InputError(f"The operator plug-in {quoted(self._name)} {fault}. Fix the plug-in.")
            # Each element is asked about twice, and a change that has no direction must not be tried twice.
            if (change.direction or 1) == request.direction:
                old = change.old_step or (request.current if request.form.property else "")
                yield replace(change, old_step=old, new_step=change.new_step or change.value)

    def _loaded(self) -> OperatorPlugin:
        if self._propose is None:
            entry = find_plugin(self._name)
            with self._reporting_errors(f"could not be loaded from {entry.value}"):
                self._propose = entry.load()
        return self._propose

    @contextmanager
    def _reporting_errors(self, what: str) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
            place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
            raise InputError(
                f"The operator plug-in {quoted(self._name)} {what}: {type(error).__name__}: {error}{place}. "
                "Fix the plug-in, or take its operator out of the spec."
            ) from None


def _fault(change: object, request: Request) -> str | None:
    if not isinstance(change, Change) or not isinstance(change.value, str):
        return f"proposed {change!r:.80}, which is not a uidiff.Change with text as its value"
    if not isinstance(change.old_step, str) or not isinstance(change.new_step, str):
        return "gave an old_step or new_step that is not text"
    if change.direction not in (-1, 0, 1):
        return f"gave the direction {change.direction!r:.80}, which is not 1, -1 or 0"
    if not isinstance(change.amount, int | float) or not request.amounts.low <= change.amount <= request.amounts.high:
        return f"gave the amount {change.amount!r:.80}, where the tier asks for {request.amounts}"
    if request.form.property and (cause := why_unsafe(change.value)):
        return f"proposed the value {quoted(change.value)}, but {cause}"
    return None


class CompiledForm:
    """One form of the operator, at one tier."""

    def __init__(
        self, name: str, form: Form, tier: str, tables: Mapping[str, Table], kinds: Kinds, state: str | None = None
    ) -> None:
        self.name = name
        self.effect = form.effect_name(state)
        self.spec = form
        (kind,) = form.kinds()
        self.propose = _LazyPlugin(form.plugin) if form.plugin else kinds[kind]
        self.is_ordered = kind in ORDERED
        self.kind = kind if form.property or form.is_outright() else "text"
        """A plug-in with no property changes text, and is treated as `text` is."""
        table = form.step or form.shade or form.swap
        self.table = tables[table] if table else {}
        holders = [_HOLDERS[name] for name in form.attributes or () if name in _HOLDERS]
        asked = compile_condition(form.where or "true", names.WHERE)
        self._wrappers = [MATCHES + selector for selector in (*asked.selectors, *holders)]
        holders += [f"{FOCUSABLE}, {FOCUSABLE} *"] if state == "focus" else []
        needs = "".join(f' and matches("{selector}")' for selector in holders)
        self.where = compile_condition(f"({asked.text}){needs}", names.WHERE) if needs else asked
        self.checks: dict[str, Condition] = {"ensure": compile_condition(form.ensure or "true", names.ENSURE)}
        if not form.has_amounts():
            self.amounts = Range(0, 0)
            self.checks["tier"] = compile_condition(form.tiers.get(tier, "true"), names.ENSURE)
        else:
            self.amounts = parse_range(form.tiers[tier])

    def may_take(self, target: Target) -> bool:
        """A swap's tier that asks only about the element as it is need not wait for a trial."""
        tier = self.checks.get("tier")
        is_known = tier is not None and all(name in target.facts for name in tier.names)
        return (
            self.reaches(target) and self.where(target.facts) and (tier is None or not is_known or tier(target.facts))
        )

    def reaches(self, target: Target) -> bool:
        return not target.is_wrapper or any(target.facts[name] for name in self._wrappers)


@dataclass(frozen=True)
class Candidate:
    form: CompiledForm
    target: Target
    change: Change

    def amount(self, measured: Measurement) -> float:
        """The size that was asked for or, for a swap, the one that its `measure` names."""
        name = self.form.spec.measure if self.form.spec.swap else None
        return round(float({**self.target.facts, **measured.facts}[name]), 2) if name else float(self.change.amount)

    @property
    def plain_edit(self) -> Edit:
        """The edit with no change of class."""
        if self.form.spec.is_outright():
            form, vanishes = self.form.spec, self.form.spec.natural_effect() == "missing"
            arguments = {**self.change.arguments, **({"vanishes": True} if vanishes else {})}
            return Edit(self.target.selector, None, form.element or self.form.kind, arguments)
        mechanism = "text" if self.form.kind == "text" else "inline"
        return Edit(self.target.selector, self.form.spec.property, mechanism, {"value": self.change.value})


class Recipe:
    def __init__(
        self, operator: Operator, tier: str, tables: Mapping[str, Table], kinds: Kinds = KINDS, state: str | None = None
    ) -> None:
        self.state = state
        forms = operator.resolved_forms()
        self.forms = [
            CompiledForm(name, form, tier, tables, kinds, state) for name, form in forms.items() if form.serves(tier)
        ]

    def definition(self) -> object:
        """All that decides what this recipe makes, as JSON. The operator's other tiers are no part of it."""
        return [
            [form.name, form.spec.model_dump(mode="json", exclude={"tiers"}), list(form.table.items()), form.amounts]
            + [self.state, list(form.spec.css or form.spec.attributes or ())]
            + [check.text for check in form.checks.values()]
            + ([plugin_record(form.spec.plugin)] if form.spec.plugin else [])
            for form in self.forms
        ]

    def to_put_in_state(self, at_rest: Targets, rng: Random) -> Iterator[Target]:
        """The targets that may be eligible once they are in the state, which can change their style."""
        tests = [(form, form.where.without("style.")) for form in self.forms]
        likely = [
            each for each in at_rest.targets if any(form.reaches(each) and may(each.facts) for form, may in tests)
        ]
        return roundrobin(*_grouped(likely, lambda each: (each.facts["target.kind"], each.facts["target.region"]), rng))

    def candidates(self, survey: Targets, rng: Random, only: Target | None = None) -> Iterator[Candidate]:
        """Forms, kinds of element and parts of the screen take turns, so that the commonest do not win every time."""
        first = rng.choice((1, -1))
        streams = [
            roundrobin(*(_of_form(form, survey, direction, rng, only) for form in _shuffled(self.forms, rng)))
            for direction in (first, -first)
        ]
        return chain(islice(streams[0], _HEAD_START), roundrobin(*streams[::-1]))


def _of_form(
    form: CompiledForm, survey: Targets, direction: int, rng: Random, only: Target | None
) -> Iterator[Candidate]:
    if not form.is_ordered and direction < 0:
        return iter(())

    def of_kind(targets: list[Target]) -> Iterator[Candidate]:
        for target in roundrobin(*_grouped(targets, lambda each: each.facts["target.region"], rng)):
            request = Request(form.spec, form.table, form.amounts, survey, target, direction, rng)
            yield from (Candidate(form, target, change) for change in form.propose(request))

    eligible = [target for target in ([only] if only else survey.targets) if form.may_take(target)]
    return roundrobin(*map(of_kind, _grouped(eligible, lambda each: each.facts["target.kind"], rng)))


def _grouped(targets: list[Target], key: Callable[[Target], Hashable], rng: Random) -> list[list[Target]]:
    return _shuffled((_shuffled(group, rng) for group in map_reduce(targets, key).values()), rng)


def _shuffled(things: Iterable[T], rng: Random) -> list[T]:
    shuffled = list(things)
    rng.shuffle(shuffled)
    return shuffled
