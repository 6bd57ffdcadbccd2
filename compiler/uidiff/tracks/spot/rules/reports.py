"""A report names one element, and says what changed about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from uidiff.tracks.spot.rules.claims import ANY, Claim, State, claims_from
from uidiff.tracks.spot.rules.mentions import Mention
from uidiff.tracks.spot.rules.phrases import AFTER, BEFORE
from uidiff.tracks.spot.rules.vocabulary import family_of


@dataclass
class Report:
    element: Mention = field(default_factory=Mention)
    claims: list[Claim] = field(default_factory=list)
    states: list[State] = field(default_factory=list)
    vague: list[Claim] = field(default_factory=list)
    """Claims with no direction, which stand only if nothing more exact is said."""
    texts: dict[str, str] = field(default_factory=dict)
    """Its words in each image."""
    topics: frozenset[str] = frozenset()
    changed: bool = False
    denied: bool = False
    offers_choice: bool = False
    """Whether it says "or" between changes."""
    is_hedged: bool = False
    heads: bool = False
    """Whether it began as a heading or a label."""

    @property
    def is_exact(self) -> bool:
        return bool(self.claims or self.states or self.texts)

    @property
    def speaks(self) -> bool:
        return self.is_exact or self.denied or bool(self.vague)


def settled(reports: Iterable[Report], *, says_same: bool) -> list[Report]:
    """Those that claim a change, with all that was said of each turned into claims."""
    merged = _merged(reports)
    for report in merged:
        _settle(report, listing=not says_same)
    exact = any(report.claims and report.element for report in merged)
    # "Colour changes" with no element is a heading or a summary, unless it is all there is.
    return [
        report
        for report in merged
        if report.claims
        and (
            report.element
            or not (exact or says_same)
            or (not exact and report.is_exact and any(claim.is_directed for claim in report.claims))
        )
    ]


def _merged(reports: Iterable[Report]) -> list[Report]:
    """Join reports of one element: a summary repeats them, and some answers describe each image in turn."""
    merged: dict[object, Report] = {}
    for report in reports:
        if not report.speaks and not report.changed:
            continue
        first = merged.setdefault(report.element.key(), report)
        if first is not report:
            first.element.add(report.element)
            first.claims += report.claims
            first.states += report.states
            first.vague += report.vague
            first.texts = report.texts | first.texts
            first.changed |= report.changed
            first.is_hedged |= report.is_hedged
            first.offers_choice |= report.offers_choice
    return list(merged.values())


def _narrow(claims: list[Claim]) -> None:
    """In "lighter, from black to grey" the second claim tells which "lighter" is meant."""
    sure = {families.pop() for claim in claims if len(families := set(map(family_of, claim.readings))) == 1}
    for claim in claims:
        claim.readings = {
            each: way for each, way in claim.readings.items() if family_of(each) in sure
        } or claim.readings


def _settle(report: Report, *, listing: bool) -> None:
    unexplained = not report.claims
    if not unexplained:  # bare numbers then measure that change
        report.states = [state for state in report.states if "wording" not in state.aspects]
    # "Rounder, from a rounded square to a circle": the comparison gives the direction, and the rest only the values.
    claims = [*report.claims, *claims_from(report.states, changed=report.changed and unexplained, listing=listing)]
    report.claims = [claim for claim in claims if not claim.inferred]
    compared = {aspect for claim in report.claims for aspect, way in claim.readings.items() if way}
    compared |= {"shade"} if "opacity" in compared else set()
    for claim in (claim for claim in claims if claim.inferred):
        if not (shared := compared & claim.readings.keys()):
            report.claims.append(claim)
        elif shared.isdisjoint(("x", "y", "opacity")):
            report.claims.append(replace(claim, readings=dict.fromkeys(claim.readings, 0)))
    old, new = report.texts.get(BEFORE, ""), report.texts.get(AFTER, "")
    if old != new and ((old and new) or not report.claims) and (new or report.changed):
        readings = {"case": new.isupper() - old.isupper()} if old.casefold() == new.casefold() else {}
        report.claims.append(Claim(readings | {"wording": 0}, old, new))
    _narrow(report.claims)
    exact = {aspect for claim in report.claims for aspect in claim.readings}
    exact |= {aspect.removesuffix("_presence") for aspect in exact}
    report.claims += [claim for claim in report.vague if exact.isdisjoint(claim.readings)]
    if any(family_of(aspect) == "place" for aspect in compared):  # "moved left, further from the title"
        report.claims = [claim for claim in report.claims if claim.is_directed or "y" not in claim.readings]
    if not report.claims and report.changed and report.element.identifies:
        report.claims.append(Claim({"wording": 0} if report.topics == {"text"} else {ANY: 0}))
    report.claims = list(
        {(*claim.readings.items(), claim.before, claim.after): claim for claim in report.claims}.values()
    )
