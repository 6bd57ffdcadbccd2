"""The mutations that an operator allows on a page, the accepted defects, and the check that they are independent."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, NamedTuple

from more_itertools import powerset

from uidiff.browser.live import Visit
from uidiff.corpus.tailwind import Tailwind
from uidiff.edits.kinds import KINDS, Kinds, Request
from uidiff.edits.model import Change, Targets
from uidiff.edits.recipe import Candidate
from uidiff.edits.search import Failure
from uidiff.edits.values import colour, quantity
from uidiff.pixels.image import delta_e
from uidiff.spec.operators import Form
from uidiff.tracks.repair.criteria import Appearance, Criteria, CriteriaCheck, around, iou, moved
from uidiff.tracks.repair.generate.utilities import utility_prefix
from uidiff.tracks.turns.damage import Defect
from uidiff.tracks.turns.item import ALIKE

MutationCall = Mapping[str, Any]
"""A call of one of the mechanisms in changes.js."""
_COPY = "copy"
_AROUND = 20
"""Words on either side."""
_BORROWED = 2
"""Values to try on one element, in each direction."""
_AS_IN_VERSION_2 = ("text-decoration-line", "justify-content")
"""Trials use version 3's rules, and version 2 has other colours and no logical sides."""

Lineage = Sequence[str]
"""An element's fingerprint, and then those of its ancestors."""


class Mutation(NamedTuple):
    kind: str
    """`style`, `text`, `delete` or `duplicate`."""
    mechanism: str
    """For `edits`."""
    do: MutationCall
    undo: MutationCall
    fingerprint: str
    """Of the element that is changed, deleted or added."""
    selector: str
    """What to measure: the element or, if it comes or goes, its parent."""

    def spread_to(self, peers: Sequence[str]) -> "Mutation":
        """The same change of classes on peers, which have the same classes to begin with."""
        return self._replace(do={**self.do, ALIKE: peers}, undo={**self.undo, ALIKE: peers}) if peers else self


class Proposals:
    """For one open page. `version` is its Tailwind's, or None for a page that was lifted."""

    def __init__(self, visit: Visit, tailwind: Tailwind, version: str | None) -> None:
        self._visit, self._tailwind, self._version = visit, tailwind, version
        self._utilities: dict[tuple[str, str], dict[str, str]] = {}
        self._compiled: set[str] = set()
        self.kinds: Kinds = {**KINDS, "borrow": self._borrow}

    def mutation(self, candidate: Candidate, fingerprint: str, survey: Targets) -> Mutation | None:
        """None if the change cannot be written without a trace."""
        form, selector = candidate.form.spec, candidate.target.selector
        own = {"fingerprint": fingerprint}
        if form.element:
            if (place := self._visit.call("placeOf", fingerprint)) is None:
                return None
            parent, copy = selector.rpartition(" > ")[0], f"{fingerprint}-{_COPY}"
            if form.element == "delete":
                do, undo = {"mechanism": "remove", **own}, {"mechanism": "insert", **place}
                return Mutation("delete", "element", do, undo, fingerprint, parent)
            do, undo = {"mechanism": "copy", "suffix": _COPY, **own}, {"mechanism": "remove", "fingerprint": copy}
            return Mutation("duplicate", "element", do, undo, copy, parent)
        if form.property is None:
            do, undo = (
                {"mechanism": "words", "value": text, **own}
                for text in (candidate.change.value, candidate.target.text or "")
            )
            return Mutation("text", "text", do, undo, fingerprint, selector)
        name = self.class_for(form, candidate.change, survey)
        if not (found := name and self._visit.call("classesWith", selector, name, form.property)):
            return None
        lists = found["classes"], found["old"]
        do, undo = ({"mechanism": "classes", "value": classes, **own} for classes in lists)
        return Mutation("style", f"class {found['mechanism']}", do, undo, fingerprint, selector)

    def _in_use(self, form: Form) -> dict[str, str]:
        """The page's own classes for a form's property, with their values."""
        assert form.property and form.tailwind
        stem = form.tailwind.prefix and f"{form.tailwind.prefix}-"
        key = form.property, stem if self._version else utility_prefix(form.property)
        if key not in self._utilities:
            self._utilities[key] = dict(self._visit.call("utilities", *key, self._version is None))
        return self._utilities[key]

    def _borrow(self, request: Request) -> Iterator[Change]:
        return borrowed(request, self._in_use(request.form))

    def class_for(self, form: Form, change: Change, survey: Targets) -> str | None:
        """Only Tailwind can make a class that the page lacks, and never one with a value in brackets."""
        assert form.property and form.tailwind
        if form.borrow:
            return change.class_values[0]
        in_use = self._in_use(form)
        if self._version is None:
            wanted = survey.computed.get((form.property, change.value), change.value)
            return next((name for name, value in in_use.items() if value == wanted), None)
        if not change.class_values or "[" in change.class_values[0]:
            return None
        name = "-".join(filter(None, (form.tailwind.prefix, change.class_values[0])))
        if name not in in_use and name not in self._compiled:
            if self._version.partition(".")[0] == "2" and form.property not in _AS_IN_VERSION_2:
                return None
            self._visit.defer("addRules", self._tailwind.rules([name]))
            self._compiled.add(name)
        return name


def borrowed(request: Request, in_use: Mapping[str, str]) -> Iterator[Change]:
    """`in_use` has the page's own ways to write a value, each with what it computes to."""
    fitting = []
    for name, value in in_use.items():
        distance = _distance(request.form.borrow or "", request.current, value)
        if distance and request.amounts.low <= distance * request.direction <= request.amounts.high:
            direction = 0 if request.form.borrow == "delta_e" else request.direction
            fitting.append(Change(value, direction, abs(distance), request.current, value, (name,)))
    yield from request.rng.sample(fitting, min(_BORROWED, len(fitting)))


@cache
def _distance(unit: str, old: str, new: str) -> float | None:
    """Negative for a smaller value."""
    if unit == "delta_e":
        first, second = colour(old), colour(new)
        is_opaque = first and second and first.alpha == second.alpha == 1
        return round(float(delta_e([first.rgb], [second.rgb])[0]), 1) if first and second and is_opaque else None
    start, end = quantity(old), quantity(new)
    if not start or not end or start.unit != end.unit or end.number < 0:
        return None
    if unit == "percent":
        return round(100 * (end.number / start.number - 1), 1) if start.number else None
    return end.number - start.number


class DefectSite(NamedTuple):
    """Where a defect is, and of what kind."""

    step: int
    dimension: str
    kind: str
    lineage: Lineage


@dataclass(frozen=True)
class PlacedDefect:
    site: DefectSite
    mutation: Mutation
    criteria: Criteria
    witnesses: Sequence[Lineage]
    neighbours: Sequence[str]
    """The siblings by which a deleted or doubled element's place is known."""
    operator: str
    sentence: str
    evidence: str
    columns: dict[str, str | None]
    alike: Sequence[tuple[Lineage, Criteria]] = ()
    """Peers that have the same defect."""

    @property
    def elements(self) -> list[tuple[Lineage, Criteria]]:
        return [(self.site.lineage, self.criteria), *self.alike]

    def fault(self, appearance: Appearance) -> str | None:
        return next(filter(None, (CriteriaCheck(each, appearance).fault() for _, each in self.elements)), None)

    def as_defect(self) -> Defect:
        details: dict[str, object] = {
            "criteria": asdict(self.criteria),
            "undo": self.mutation.undo,
            "witnesses": [lineage[0] for lineage in self.witnesses],
        }
        if self.alike:
            details[ALIKE] = [lineage[0] for lineage, _ in self.alike]
            details["alike_criteria"] = [asdict(criteria) for _, criteria in self.alike]
        named = self.operator, self.site.dimension, self.sentence, self.evidence
        return Defect(self.mutation.fingerprint, *named, self.columns, details)

    def forbids(self, site: DefectSite) -> bool:
        """The ancestor rule, and the keeping of this defect's element and evidence as they are."""
        own, damaged = self.site, [lineage for lineage, _ in self.elements]
        is_nested = any(are_nested(site.lineage, each) for each in damaged)
        if (site.step, site.dimension) == (own.step, own.dimension) and is_nested:
            return True
        kept = [*damaged, [self.mutation.fingerprint, *own.lineage[1:]], *self.witnesses]
        if site.kind != "style" or own.kind in ("delete", "duplicate"):
            return site.lineage[0] in self.neighbours or any(are_nested(site.lineage, each) for each in kept)
        return any(site.lineage[0] == each[0] for each in kept)


def are_nested(one: Lineage, other: Lineage) -> bool:
    return one[0] in other or other[0] in one


def _promised_values(placed: Sequence[PlacedDefect]) -> list[tuple[str, str, str]]:
    """Fingerprint, property and value: each damaged element has its wrong one, and its witnesses the right one."""
    return [
        (lineage[0], property, str(each.columns[column]))
        for each in placed
        if (property := each.columns["property"])
        for column, lineages in (
            ("new_value", [lineage for lineage, _ in each.elements]),
            ("old_value", each.witnesses),
        )
        for lineage in lineages
    ]


class Trials:
    """The appearances of one open page with various edits. Each is taken once."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._appearances: dict[str, Appearance] = {}

    def appearance(self, edits: Sequence[MutationCall] = (), *, are_applied: bool = False) -> Appearance:
        key = json.dumps(list(edits))
        if key not in self._appearances:
            if not are_applied:
                self._visit.defer("withOnly", edits)
            self._appearances[key] = Appearance.of(self._visit)
        return self._appearances[key]

    def interference(
        self, earlier: Sequence[PlacedDefect], same_step: Sequence[PlacedDefect], new: PlacedDefect
    ) -> Iterator[Failure]:
        """The page as loaded has the `earlier` steps' defects. `same_step` are this step's, and are independent."""
        step = [*same_step, new]
        for present in powerset(step):
            appearance = self.appearance([each.mutation.do for each in present])
            for each in step:
                if (each.fault(appearance) is not None) != (each in present):
                    beside = " and ".join(other.operator for other in present if other is not each)
                    yield Failure("independent", f"{each.operator} is misjudged beside {beside}")
        mutations = [each.mutation.do for each in step]
        before, after = self.appearance(mutations[:-1]), self.appearance(mutations)
        self._visit.defer("withOnly", mutations)
        if problem := inconsistency(self._visit, after, [*earlier, *step]):
            yield Failure("unspoilt", problem)
        # In chained mode an agent may fix a turn with all the turns before it still undone.
        for number in sorted({each.site.step for each in earlier if _is_touched(each, before, after)}):
            turn = [each for each in earlier if each.site.step == number]
            appearance = self.appearance([*mutations, *(each.mutation.undo for each in turn)])
            for each in turn:
                if fault := each.fault(appearance):
                    yield Failure("unspoilt", f"{each.operator} of step {number} could no longer be fixed: {fault}")


def inconsistency(visit: Visit, appearance: Appearance, placed: Sequence[PlacedDefect]) -> str | None:
    """What is wrong in an open page that should have all of these defects, and the evidence for them."""
    promised = _promised_values(placed)
    found = visit.call("valuesOf", [each[:2] for each in promised])
    for (_, property, value), now in zip(promised, found, strict=True):
        if now != value:
            return f"the {property} of a damaged element or its witness is {now}, and should be {value}"
    seeming = (each for each in placed if each.fault(appearance) is None)
    return next((f"{each.operator} of step {each.site.step} would count as fixed" for each in seeming), None)


def _is_touched(placed: PlacedDefect, before: Appearance, after: Appearance) -> bool:
    """Whether anything differs that its criteria read or, for a deleted element, that lies around its place."""

    def read(criteria: Criteria, appearance: Appearance) -> object:
        check = CriteriaCheck(criteria, appearance)
        words = [check.word(place) for place in range(criteria.start - 1, criteria.stop + 1)]
        distances = [check.distance(start, end) for group in criteria.spacing for start, end, _ in group]
        patches = [patch and patch.traits for patch in check.patches]
        return [word and word.traits for word in words], distances, patches, list(check.faults())

    def surroundings(criteria: Criteria, appearance: Appearance) -> object:
        check = CriteriaCheck(criteria, appearance)
        words = list(filter(None, map(check.word, range(criteria.start - _AROUND, criteria.stop + _AROUND))))
        x, y = words[0].rect[:2] if words else (0, 0)
        near = around([word.rect for word in words]) if words else (0, 0, 0, 0)
        patches = [(each.rect[0], each.rect[2], each.traits) for each in appearance.patches if iou(each.rect, near)]
        return x, [(moved(word.rect, -x, -y), word.traits) for word in words], patches

    look = surroundings if placed.site.kind == "delete" else read
    return any(look(criteria, before) != look(criteria, after) for _, criteria in placed.elements)
