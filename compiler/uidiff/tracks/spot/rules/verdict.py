"""Holds what an answer reports against the edits of its pair."""

from collections.abc import Sequence
from dataclasses import replace

from more_itertools import map_reduce

from uidiff.tracks.spot.rules.agreement import Fit, effects_of, fit_of, gives_both_texts
from uidiff.tracks.spot.rules.claims import Claim
from uidiff.tracks.spot.rules.expected import Expected, expected_of, known_from, prepared
from uidiff.tracks.spot.rules.phrases import BEFORE
from uidiff.tracks.spot.rules.reading import Reading, read
from uidiff.tracks.spot.rules.reports import CONTAINERS, INSIDE, Mention, Report
from uidiff.tracks.spot.rules.target import Match, Target
from uidiff.tracks.spot.rules.vocabulary import family_of, signed, table
from uidiff.tracks.spot.truth import Finding, Truth

MOST_INVENTED = 6
"""An answer with more invented changes than this is a list of guesses."""
MOST_HEDGED = 1
"""The same, for those that it only says may be."""
MOST_INVENTED_OF_TARGET = 2
"""The same, for those that it gives to the right element."""
MOST_ALTERNATIVES = 2
"""A sentence that offers more possibilities than this is a list of guesses."""
_SHORTEST_TITLE = 20
"""Shorter text by an image may be a tag or a price."""
_SHARED_BY_PARTS = ("place", "colour", "wording", "tracking", "leading", "weight")
"""What happens to a container shows on the things inside it."""

_Key = tuple[int, str]
"""One claimed change: a report's number and a family of aspects."""


def judge(truth: Truth, text: str) -> Finding:
    return _judge(truth, text, bool(truth.get("reworded"))).under(truth)


def _judge(truth: Truth, text: str, is_reworded: bool) -> Finding:
    truth = prepared(truth)
    known = known_from(truth)
    reading = read(text, known)
    if not reading.reports:
        return _without_reports(reading, len(truth["edits"]))
    edits = [expected_of(edit, truth, known) for edit in truth["edits"]]
    reports = reading.reports
    for expected in edits:
        reports = _with_exchange(expected, reports) if expected.effect == "swapped" else reports
    if not (reports := _without_shift(reports, edits)):
        return Finding((False,) * len(edits), 0, "reports only what moved as a result")
    claimed = {(at, _family(claim)) for at, report in enumerate(reports) for claim in report.claims}
    views = [_without_others(expected, edits, reports) for expected in edits]
    outcomes = list(map(_look_for, edits, views))
    invented = claimed.difference(*(explained for _, explained, _ in outcomes))
    if is_reworded:  # it is true that the words differ, and neither asked for nor invented
        invented = {(at, family) for at, family in invented if family != family_of("wording")}
    misses = [miss for miss, _, _ in outcomes]
    for index, (miss, _, about) in enumerate(outcomes):
        if miss:
            continue
        is_guess = any(_offers_guesses(edits[index], reports[at]) for at in about)
        is_guess |= bool(edits[index].effect) and _guesses_effect(edits[index], reports, about, invented)
        if is_guess or _is_guessing(views[index], about, invented, len(outcomes)):
            misses[index] = "a list of guesses"
    reason = "; ".join(miss or "found" for miss in misses) or "reports a change where there is none"
    return Finding(tuple(not miss for miss in misses), len(invented), reason)


def _with_exchange(expected: Expected, reports: list[Report]) -> list[Report]:
    """To say that each of the two moved, in opposite directions, is to say that they swapped."""

    def moves_of(target: Target | None) -> set[tuple[str, int]]:
        about = (report for report in reports if target and target.match(report.element) is Match.WORDS)
        return {(axis, claim.readings.get(axis, 0)) for report in about for claim in report.claims for axis in "xy"}

    own, other = moves_of(expected.target), moves_of(expected.alias)
    if not any(way and (axis, -way) in other for axis, way in own):
        return reports
    return [*reports, Report(Mention(names=list(expected.target.texts[:1])), [Claim({"order": 1})])]


def _without_shift(reports: Sequence[Report], edits: Sequence[Expected]) -> list[Report]:
    """What moved as a result of an edit is neither that edit nor an invention."""
    shift = signed(table("effects")["shift"])
    moves = any(expected.moves for expected in edits)
    kept = []
    for report in reports:
        about = [expected for expected in edits if _match(expected, report) > Match.KIND]
        if moves or any(expected.effect == "swapped" for expected in about):
            shifted = [claim for claim in report.claims if not shift.keys().isdisjoint(claim.readings)]
            # What is pushed off the screen is gone from it.
            at_edge = "bottom" in report.element.places and any(expected.moves_edge for expected in edits)
            shifted += [claim for claim in report.claims if (shifted or at_edge) and "presence" in claim.readings]
            about += [expected for expected in edits if _match(expected, report) is Match.KIND]
            claims = [
                claim
                for claim in report.claims
                if claim not in shifted
                or any(fit_of(claim, report.element, each) not in (Fit.BESIDE, Fit.OTHER) for each in about)
            ]
            report = replace(report, claims=claims)
        kept += [report] if report.claims else []
    return kept


def _without_others(own: Expected, edits: Sequence[Expected], reports: Sequence[Report]) -> list[Report]:
    """Neighbours may be named alike and change in opposite ways. What is true of one does not count against another."""

    def is_of_another(claim: Claim, report: Report) -> bool:
        about = (each for each in edits if each is not own and _match(each, report) is Match.WORDS)
        is_against = fit_of(claim, report.element, own) is Fit.WRONG
        return is_against and any(fit_of(claim, report.element, each) is Fit.RIGHT for each in about)

    return [replace(each, claims=[c for c in each.claims if not is_of_another(c, each)]) for each in reports]


def _offers_guesses(expected: Expected, report: Report) -> bool:
    """Two names for what one edit looks like, as in "fainter or a lighter grey", are no guess."""
    if not (sentences := [sentence for sentence, count in report.sentences.items() if count > 1]):
        return False
    offered = [claim for claim in report.claims if claim.sentence in (0, *sentences)]
    fits = {fit_of(claim, report.element, expected) for claim in offered}
    return max(report.sentences.values()) > MOST_ALTERNATIVES or not fits.isdisjoint((Fit.OTHER, Fit.UNLIKE))


def _guesses_effect(expected: Expected, reports: Sequence[Report], about: set[int], invented: set[_Key]) -> bool:
    """Whether it gives the element a second effect, or names only its kind and is wrong about something else."""
    if all(_match(expected, reports[at]) is Match.KIND for at in about):
        return bool(invented)
    rivals = {family_of(each) for looks in table("effects")["effects"].values() for each in signed(looks["is"])}
    return any(at in about and (family in rivals or reports[at].offers_choice) for at, family in invented)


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
    if expected.target.kind in CONTAINERS and not expected.effect:
        # A sentence that quotes what the container does not hold is about another one.
        strangers = [report for at, report in enumerate(reports) if at not in matches and report.element.names]
        foreign = {sentence for report in strangers for sentence in report.sentences}
        matches = {
            at: match
            for at, match in matches.items()
            if match is Match.WORDS or foreign.isdisjoint(reports[at].sentences)
        }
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
    # Whether fading lightens or darkens depends on the background, so "brighter" outweighs "lighter".
    is_sure |= expected.aspect == "opacity" and any(
        fit is Fit.ALIKE and claim.readings.get("opacity") for _, claim, fit in fits
    )
    if Fit.WRONG in seen or (Fit.UNLIKE in seen and not is_sure and not _moves_both_ways(expected, seen)):
        miss = "both directions" if best else "wrong direction or value"
    elif best:
        miss = ""
        explained |= {(at, _family(claim)) for at, claim, fit in fits if fit is Fit.UNLIKE}
        explained |= _repeats(expected, reports)
    else:
        miss = "wrong property" if matches else "wrong element"
    return miss, explained, {at for at, match in matches.items() if match >= best}


def _repeats(expected: Expected, reports: Sequence[Report]) -> set[_Key]:
    """The effect once more, of no element: "A broken image icon appears in its corner"."""
    return {
        (at, _family(claim))
        for at, report in enumerate(reports)
        for claim in report.claims
        if not (report.element.names or report.element.kinds) and claim.readings.keys() & expected.looks["is"].keys()
    }


def _moves_both_ways(expected: Expected, seen: set[Fit]) -> bool:
    """When a row spreads or gathers, its items do."""
    return expected.aspect == "align" and Fit.ALIKE in seen and "between" in (expected.before, expected.after)


def _match(expected: Expected, report: Report) -> Match:
    if expected.effect:
        return _match_effect(expected, report)
    match = expected.target.match(report.element)
    if not match and expected.aspect == "wording" and any(gives_both_texts(claim, expected) for claim in report.claims):
        return Match.WORDS
    if match is Match.PART and (family_of(expected.aspect) not in _SHARED_BY_PARTS or expected.aspect == "fill"):
        return Match.NONE
    return match


def _match_effect(expected: Expected, report: Report) -> Match:
    element, target = report.element, expected.target
    targets = [target, *filter(None, [expected.alias])]
    said = {aspect for claim in report.claims for aspect in claim.readings}
    mentions = [element]
    if not said.isdisjoint(("order", "overlap")):  # these hold of two elements, and either may be named first
        quotes = [*element.names, *(text for text, way in element.landmarks.items() if way != INSIDE)]
        mentions += [Mention(names=quotes, places=element.places)] if quotes and target.texts else []
        is_of_both = all(any(map(each.is_quoted, quotes)) for each in targets)
        has_third = any(not any(each.is_quoted(name) for each in targets) for name in element.names)
        if "order" in said and has_third and len(quotes) > 1 and target.texts and not is_of_both:
            return Match.NONE
    if "overlap" in said and element.names and len(element.kinds) > 1:  # "the 'Help' heading and the text below it"
        mentions.append(Mention(kinds=element.kinds[1:], places=element.places))
    knows_title = any(len(text) >= _SHORTEST_TITLE for text in target.landmarks)
    if "broken" in said and not knows_title:  # the quote may be its card's title, which the label does not have
        mentions.append(replace(element, names=[]))
    match = max(each.match(mention) for each in targets for mention in mentions)
    if match is Match.PLACE and target.kind == "picture" and knows_title and element.landmarks:
        return Match.NONE  # it is known by another title
    if match is Match.PART:
        quoted = sum(map(target.is_quoted, [*element.names, *element.landmarks]))
        return match if quoted > (expected.effect == "missing") else Match.NONE
    # Only one element is focused or hovered, but any may be missing.
    is_told = element.kinds or expected.effect in ("focus-ring", "hover-style")
    if not match and is_told and expected.effect != "missing" and any(map(target.could_be, mentions)):
        return Match.KIND
    return match
