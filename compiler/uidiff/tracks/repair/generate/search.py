"""Finds defects on one open page: samples candidates, and takes the first that passes every gate."""

import base64
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from uidiff.browser.live import Visit
from uidiff.core.viewport import View
from uidiff.edits.editor import Editor
from uidiff.edits.model import Edit, Facts, Measurement
from uidiff.edits.recipe import Candidate, Recipe
from uidiff.edits.search import Failure, Gates, difference_facts, first_failure
from uidiff.pixels.difference import Box, compare
from uidiff.pixels.image import Pixels, decode
from uidiff.spec import names
from uidiff.tracks.repair.criteria import SCRIPTS
from uidiff.tracks.repair.generate import sentences
from uidiff.tracks.repair.generate.defects import DefectSite, Mutation, PlacedDefect, Proposals, Trials
from uidiff.tracks.repair.generate.derive import Parts, derive
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.damage import StateBuilder
from uidiff.tracks.turns.item import State

_MOST_ALIKE = 2
_KNOWN_AT_ONCE = {*names.TARGET, *names.EVIDENCE, "screen.missing_glyphs"}


def install(visit: Visit) -> Editor:
    editor = Editor(visit, View(visit.viewport, page_height=visit.height()))
    visit.install(*(SCRIPTS / f"{name}.js" for name in ("appearance", "classes", "peers", "changes", "rules")))
    return editor


class DefectSearch:
    """`visit` shows `state`, the target of the step's turn. Each candidate is first tried on it alone."""

    def __init__(
        self, spec: RepairSpec, builder: StateBuilder, visit: Visit, state: State, earlier: Sequence[PlacedDefect]
    ) -> None:
        self.found: list[PlacedDefect] = []
        self._spec, self._builder, self._visit, self._state, self._earlier = spec, builder, visit, state, earlier
        self._editor, self._gates = install(visit), Gates(spec.gates, names.REPAIR_GATES)
        self._early = {name: gate for name, gate in self._gates.all.items() if gate.names <= _KNOWN_AT_ONCE}
        self._proposals = Proposals(visit, builder.worker.tailwind, builder.config.tailwind)
        self._recipes = {
            (name, tier): Recipe(operator, tier, spec.tables, self._proposals.kinds)
            for name, operator in spec.define.items()
            for tier in spec.tiers
        }
        self._trials = Trials(visit)
        visit.defer("rememberLooks")
        self.appearance = self._trials.appearance(are_applied=True)
        visit.defer("keepAppearance")
        ways = [way for recipe in self._recipes.values() for way in recipe.forms]
        self._survey = self._editor.survey(ways, self._gates.all.values(), wrappers=False)
        visit.defer("readClasses")
        self._places = {target.selector: at for at, target in enumerate(self._survey.targets)}
        self._lineages = visit.call("lineages")
        self._numbers = {lineage[0]: at for at, lineage in enumerate(self._lineages)}

    def add(self, step: int, dimension: str, operator: str, rng: Random) -> bool:
        """Whether a defect of this operator was found. It is appended to `found`."""
        labels = {"operator": operator, "difficulty": rng.choice(self._spec.tiers)}
        limits, placed = self._spec.search, [*self._earlier, *self.found]
        evidence: dict[str | None, list[Mapping[str, Any]]] = {}
        skipped: dict[str, str] = {}
        spent: Counter[str] = Counter()
        found, is_spread = None, rng.random() < self._spec.spread
        for candidate in self._recipes[operator, labels["difficulty"]].candidates(self._survey, rng):
            form, at = candidate.form.spec, self._places[candidate.target.selector]
            site = DefectSite(
                step, dimension, form.element or ("style" if form.property else "text"), self._lineages[at]
            )
            if any(each.forbids(site) for each in placed):
                continue
            if form.property not in evidence and site.kind in ("style", "delete"):
                damaged, fresh = ([each.mutation.fingerprint for each in some] for some in (placed, self.found))
                evidence[form.property] = self._visit.call("evidence", form.property, damaged, fresh)
            peer_info: Mapping[str, Any] = (
                evidence[form.property][at] if site.kind in ("style", "delete") else {"peers": [], "dissent": 0}
            )
            facts = {**candidate.target.facts, **_evidence_facts(candidate, site.kind, peer_info)}
            if failure := first_failure(self._early, facts):
                skipped.setdefault(*failure)  # most elements fail here, so one row stands for them all
                continue
            if form.property and not self._proposals.class_for(form, candidate.change, self._survey):
                skipped.setdefault("traceless", "the page has no ordinary class for the value")
                continue
            alike = self._alike(site, peer_info["peers"]) if is_spread and site.kind == "style" else []
            if is_spread and site.kind == "style" and not alike:
                skipped.setdefault("spread", "no peer is free to share the defect")
                continue
            spent["candidates"] += 1
            outcome = self._try(candidate, site, facts, peer_info["peers"], alike, labels, spent)
            self._visit.defer("revert")
            if isinstance(outcome, PlacedDefect):
                found = outcome
                break
            self._builder.reject(*outcome, **labels)
            if spent["candidates"] >= limits.candidates or spent["captures"] >= limits.captures:
                break
        if not spent and not skipped:
            skipped["eligible"] = "no element that is still free can take this defect"
        for gate, detail in skipped.items():
            self._builder.reject(gate, detail, **labels)
        self.found += [found] if found else []
        return found is not None

    def html(self) -> str:
        """The page with all that was found."""
        self._visit.defer("withOnly", [each.mutation.do for each in self.found])
        return self._builder.html_of(self._visit)

    def _alike(self, site: DefectSite, peers: Sequence[str]) -> list[str]:
        """The nearest peers that are free to take the same defect. One at least is left as a witness."""
        placed, lineages = [*self._earlier, *self.found], self._lineages
        sites = [site._replace(lineage=lineages[self._numbers[each]]) for each in peers if each in self._numbers]
        free = [each.lineage[0] for each in sites if not any(other.forbids(each) for other in placed)]
        return free[: max(min(_MOST_ALIKE, len(peers) - 1), 0)]

    def _try(
        self,
        candidate: Candidate,
        site: DefectSite,
        facts: Facts,
        peers: Sequence[str],
        alike: Sequence[str],
        labels: Mapping[str, str],
        spent: Counter[str],
    ) -> PlacedDefect | Failure:
        visit, form, fingerprint = self._visit, candidate.form.spec, site.lineage[0]
        if (mutation := self._proposals.mutation(candidate, fingerprint, self._survey)) is None:
            return Failure("traceless", "it cannot be written as the page's own code is")
        mutation, peers = mutation.spread_to(alike), [each for each in peers if each not in alike]
        targets = [candidate.target, *(self._survey.targets[self._numbers[each]] for each in alike)]
        measurements = self._measure(mutation, form.property, [each.selector for each in targets[1:]])
        for each, own in zip(targets, measurements, strict=True):
            if failure := failure_before_capture(self._gates, candidate, site.kind, own, {**facts, **each.facts}):
                return failure
        visit.call("settleEdit")
        measured = measurements[0]
        facts = {**facts, **measured.facts, "edit.amount": candidate.amount(measured)}
        spent["captures"] += 1
        difference = difference_in(visit, self._state.rendered.pixels, measured.box)
        if failure := first_failure(self._gates.all, {**facts, **difference}):
            return failure
        wrong = self._trials.appearance([mutation.do], are_applied=True)
        witnesses = peers[: self._spec.witnesses]
        parts, (target, *models), others, is_covered = visit.call("asLoaded", [fingerprint, *alike], witnesses)
        if is_covered:
            return Failure("uncovered", "something is painted over the element or a witness")
        derived = [derive(self.appearance, wrong, Parts(**each), site.kind, self._spec.tolerance) for each in parts]
        if len(criteria := list(filter(None, derived))) < len(derived):
            return Failure("measurable", "nothing that `fixed` reads tells the damaged element from the right one")
        values = {"delete": ("present", "absent"), "duplicate": ("once", "twice")}.get(
            site.kind, (measured.old, measured.new)
        )
        columns = {"difficulty": labels["difficulty"], "mechanism": mutation.mechanism, "property": form.property}
        columns |= {"selector": candidate.target.selector, "old_value": values[0], "new_value": values[1]}
        placed = PlacedDefect(
            site,
            mutation,
            criteria[0],
            [each["lineage"] for each in models],
            [each for each in target["siblings"] if each and form.element],
            labels["operator"],
            sentences.sentence(candidate, site.kind, target, models, others),
            sentences.evidence(site.kind, f"{form.property}: {measured.old}", len(peers), target, models),
            columns,
            [(self._lineages[self._numbers[each]], own) for each, own in zip(alike, criteria[1:], strict=True)],
        )
        return next(self._trials.interference(self._earlier, self.found, placed), placed)

    def _measure(self, mutation: Mutation, property: str | None, alike: Sequence[str]) -> list[Measurement]:
        """Leaves the mutation in the page. An added or deleted element has its own box, not its parent's."""
        ink = self._visit.call("inkOf", mutation.fingerprint) if mutation.kind == "delete" else None
        edit = Edit(mutation.selector, property, mutation.do["mechanism"], mutation.do)
        measured, *others = self._editor.measure_on(edit, alike)
        if mutation.kind in ("style", "text") or measured.fault:
            return [measured, *others]
        if not (ink := ink or self._visit.call("inkOf", mutation.fingerprint)):
            return [Measurement("", "", "hidden")]
        x, y = max(0, math.floor(ink[0])), max(0, math.floor(ink[1]))
        box = Box(x, y, math.ceil(ink[2]) - x, math.ceil(ink[3]) - y)
        share = box.width * box.height / self._state.rendered.pixels.size
        own = {"box.width": box.width, "box.height": box.height, "box.share": share}
        return [Measurement(measured.old, measured.new, None, {**measured.facts, **own}, box)]


def difference_in(visit: Visit, page: Pixels, box: Box) -> Facts:
    """Only the box is captured, since what the defect pushes aside says nothing of whether it shows."""
    before = page[box.window]
    if not before.size:
        return {"diff.inside": 0, "diff.delta_e": 0}
    whole = Box(0, 0, before.shape[1], before.shape[0])
    clip = whole._asdict() | {"x": box.x, "y": box.y, "scale": 1}
    request = {"format": "png", "optimizeForSpeed": True, "clip": clip}
    after = decode(base64.b64decode(visit.session.send("Page.captureScreenshot", request)["data"]))
    return difference_facts(compare(before, after, whole))


def _evidence_facts(candidate: Candidate, kind: str, peer_info: Mapping[str, Any]) -> Facts:
    return {
        "evidence.peers": len(peer_info["peers"]),
        "evidence.dissent": peer_info["dissent"],
        "evidence.told": kind in ("text", "duplicate"),
        "evidence.quoted": len(candidate.target.facts["target.text"]) if kind in ("text", "delete") else 0,
    }


def failure_before_capture(
    gates: Gates, candidate: Candidate, kind: str, measured: Measurement, facts: Facts
) -> Failure | None:
    if measured.fault:
        return Failure("uncovered", f"the element is {measured.fault}")
    facts = {**facts, **measured.facts, "edit.amount": candidate.amount(measured)}
    checks = {**candidate.form.checks, **gates.before_capture}
    return _unapplied(candidate, kind, measured) or first_failure(checks, facts)


def _unapplied(candidate: Candidate, kind: str, measured: Measurement) -> Failure | None:
    """The sentence must be true of what the browser computed, whatever was asked for."""
    if kind not in ("style", "text"):
        return None
    gain = (measured.facts["edit.new_number"] - measured.facts["edit.old_number"]) * candidate.change.direction
    is_sized = candidate.change.direction and not measured.old.startswith("rgb")
    if measured.old == measured.new or (is_sized and gain <= 0):
        return Failure("applied", f"the value went from {measured.old[:60]} to {measured.new[:60]}")
    return None
