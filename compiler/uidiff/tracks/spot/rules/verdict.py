"""Holds what an answer reports against the edits of its pair."""

from collections.abc import Sequence

from more_itertools import map_reduce

from uidiff.tracks.spot.rules.agreement import Fit, effects_of, fit_of, gives_both_texts
from uidiff.tracks.spot.rules.claims import Claim
from uidiff.tracks.spot.rules.expected import Expected, expected_of, known_from
from uidiff.tracks.spot.rules.phrases import BEFORE
from uidiff.tracks.spot.rules.reading import Reading, read
from uidiff.tracks.spot.rules.reports import Report
from uidiff.tracks.spot.rules.target import Match
from uidiff.tracks.spot.rules.vocabulary import family_of
from uidiff.tracks.spot.truth import Finding, Truth

MOST_INVENTED = 6
"""An answer with more invented changes than this is a list of guesses."""
MOST_HEDGED = 1
"""The same, for those that it only says may be."""
MOST_INVENTED_OF_TARGET = 2
"""The same, for those that it gives to the right element."""
_SHARED_BY_PARTS = ("place", "colour", "wording", "tracking", "leading", "weight")
"""What happens to a container shows on the things inside it."""

_Key = tuple[int, str]
"""One claimed change: a report's number and a family of aspects."""


def judge(truth: Truth, text: str) -> Finding:
    known = known_from(truth)
    reading = read(text, known)
    if not reading.reports:
        return _without_reports(reading, len(truth["edits"]))
    claimed = {(at, _family(claim)) for at, report in enumerate(reading.reports) for claim in report.claims}
    outcomes = [_look_for(expected_of(edit, truth, known), reading.reports) for edit in truth["edits"]]
    invented = claimed.difference(*(explained for _, explained, _ in outcomes))
    misses = [miss for miss, _, _ in outcomes]
    for index, (miss, _, about) in enumerate(outcomes):
        if not miss and _is_guessing(reading.reports, about, invented, len(outcomes)):
            misses[index] = "a list of guesses"
    reason = "; ".join(miss or "found" for miss in misses) or "reports a change where there is none"
    return Finding(tuple(not miss for miss in misses), len(invented), reason)


def _is_guessing(reports: Sequence[Report], about: set[int], invented: set[_Key], edits: int) -> bool:
    """A long answer may add details, sentence by sentence. Guesses come in a row."""
    claims = [(claim, (at, _family(claim)) in invented) for at in about for claim in reports[at].claims]
    sentences = map_reduce(claims, lambda pair: pair[0].sentence)
    offers_choice = any(reports[at].offers_choice for at in about)
    for sentence, each in [(0, claims), *sentences.items()]:  # 0 is the whole answer
        wrong = len({_family(claim) for claim, is_invented in each if is_invented})
        others = len({_family(claim) for claim, _ in each}) - edits  # side effects included
        most = 1 if offers_choice else 2 - bool(wrong) if sentence else MOST_INVENTED_OF_TARGET + 1
        if wrong > MOST_INVENTED_OF_TARGET or others > most:
            return True
    hedged = sum(reports[at].is_hedged or reports[at].offers_choice for at, _ in invented)
    return (
        len(invented) > MOST_INVENTED or hedged > MOST_HEDGED or any(_contradicts_itself(reports[at]) for at in about)
    )


def _contradicts_itself(report: Report) -> bool:
    """The items of a row may part, and one word may go as another comes, but nothing is both larger and smaller."""
    ways = {next(iter(claim.readings.items())) for claim in report.claims if not claim.inferred}
    layouts = {state.value for state in report.states if "align" in state.aspects and state.side != BEFORE}
    if report.offers_choice and len(layouts) > 1:
        return True
    free = () if report.offers_choice else ("place", "wording")
    return any(way and (aspect, -way) in ways and family_of(aspect) not in free for aspect, way in ways)


def _without_reports(reading: Reading, edits: int) -> Finding:
    missed = (False,) * edits
    if reading.says_different:
        return Finding(missed, int(not edits), "says that the images differ, and not how")
    if reading.refuses:
        return Finding(missed, 0, "declines to answer", readable=False)
    leaves_room = reading.has_unread_part or (reading.says_rest_same and reading.remarks)
    if (reading.says_same or reading.says_rest_same) and not leaves_room:
        return Finding(missed, 0, "reports no change")
    return Finding(missed, 0, "neither a change nor the lack of one could be read", readable=False)


def _family(claim: Claim) -> str:
    return family_of(next(iter(claim.readings)))


def _look_for(expected: Expected, reports: Sequence[Report]) -> tuple[str, set[_Key], set[int]]:
    """Returns why the edit is missed (nothing if it is found), the claims it explains and the reports about it."""
    matches = {at: match for at, report in enumerate(reports) if (match := _match(expected, report))}
    fits = [(at, claim, fit_of(claim, reports[at].element, expected)) for at in matches for claim in reports[at].claims]
    # "Its font is larger and it is wider" has blamed the width on another property.
    causes = [(at, claim) for at, claim, fit in fits if fit in (Fit.BESIDE, Fit.OTHER)]
    blamed = {(at, effect) for at, claim in causes for effect in effects_of(claim)}
    fits = [
        (at, claim, Fit.BESIDE if fit is Fit.ALIKE and (at, next(iter(claim.readings))) in blamed else fit)
        for at, claim, fit in fits
    ]
    explained = {(at, _family(claim)) for at, claim, fit in fits if fit in (Fit.RIGHT, Fit.ALIKE, Fit.BESIDE)}
    # A loosely placed report may be about a neighbour, so it cannot undo one that quotes the element.
    best = max((matches[at] for at, _, fit in fits if fit in (Fit.RIGHT, Fit.ALIKE)), default=Match.NONE)
    seen = {fit for at, _, fit in fits if matches[at] >= best}
    is_sure = any(fit is Fit.RIGHT and claim.is_directed for _, claim, fit in fits)
    if Fit.WRONG in seen or (Fit.UNLIKE in seen and not is_sure and not _moves_both_ways(expected, seen)):
        miss = "both directions" if best else "wrong direction or value"
    elif best:
        miss = ""
        explained |= {(at, _family(claim)) for at, claim, fit in fits if fit is Fit.UNLIKE}
    else:
        miss = "wrong property" if matches else "wrong element"
    return miss, explained, {at for at, match in matches.items() if match >= best}


def _moves_both_ways(expected: Expected, seen: set[Fit]) -> bool:
    """When a row spreads or gathers, its items do."""
    return expected.aspect == "align" and Fit.ALIKE in seen and "between" in (expected.before, expected.after)


def _match(expected: Expected, report: Report) -> Match:
    match = expected.target.match(report.element)
    if not match and expected.aspect == "wording" and any(gives_both_texts(claim, expected) for claim in report.claims):
        return Match.WORDS
    if match is Match.PART and (family_of(expected.aspect) not in _SHARED_BY_PARTS or expected.aspect == "fill"):
        return Match.NONE
    return match
