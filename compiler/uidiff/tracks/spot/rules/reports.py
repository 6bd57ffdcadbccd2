"""Reads an answer as a list of reports: each names one element, and says what changed about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from uidiff.tracks.spot.rules.claims import ANY, Claim, State, changed_topics, claims_from, read_phrase, topics_of
from uidiff.tracks.spot.rules.mentions import Mention, mention_in, quoted_values
from uidiff.tracks.spot.rules.outline import outline
from uidiff.tracks.spot.rules.phrases import AFTER, BEFORE, Phrase, sentences_of
from uidiff.tracks.spot.rules.tokens import Known, tokens_of

_MOST_FOREIGN_WORDS = 12
"""In a sentence that says "no change" in a language of which nothing else is understood."""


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
    heads: bool = False
    """Whether deeper lines go on from it."""

    @property
    def speaks(self) -> bool:
        return bool(self.claims or self.states or self.denied or self.texts or self.vague)


@dataclass
class Reading:
    reports: list[Report] = field(default_factory=list)
    says_same: bool = False
    says_different: bool = False
    """That the images differ, which may be all that it says."""
    says_more: bool = False
    """Whether some of it points to a change that may not have been understood."""
    refuses: bool = False


@dataclass
class _Parent:
    depth: int
    report: Report
    side: str
    topics: frozenset[str]


def read(answer: str, known: Known) -> Reading:
    reading = Reading()
    parents: list[_Parent] = []
    report, last_depth = Report(), -1
    for depth, text in outline(answer):
        while parents and parents[-1].depth >= depth:
            parents.pop()
        parent = parents[-1] if parents else _Parent(-1, Report(), "", frozenset())
        sentences = list(sentences_of(tokens_of(text, known), parent.side))
        if not sentences:
            continue
        if not (depth == last_depth and _goes_on(sentences[0], report)):
            report = parent.report if parent.report.element else Report(topics=parent.topics)
            if report is not parent.report:
                reading.reports.append(report)
        for sentence in sentences:
            report = _read_sentence(sentence, report, reading)
        is_label = len(sentences) == 1 and not any(phrase.has("verb", "looking") for phrase in sentences[0])
        side = sentences[0][0].side if is_label or text.endswith(":") else parent.side
        named = {side for phrase in sentences[0] for side in phrase.names("side")}
        report.heads = not report.speaks or is_label
        heir = report if is_label or not report.denied else Report()
        parents.append(_Parent(depth, heir, side if len(named) < 2 else "", report.topics if is_label else frozenset()))
        last_depth = depth
    reading.reports = [report for report in _merged(reading.reports) if _settle(report)]
    return reading


def _goes_on(sentence: Sequence[Phrase], report: Report) -> bool:
    """Lines such as "After: ...", "Change: ..." and "It is ..." belong to the line before them."""
    first = sentence[0]
    if first.tokens[0].has("pronoun"):
        return True
    if len(sentence) > 1 and sentence[1].opener == "colon" and not first.has("quote", "kind"):
        is_field = first.has("side", "change") or first.tokens[0].text.lower() in ("location", "property", "direction")
        return bool(report.element) and is_field and not first.has("number")
    return first.side == AFTER and (BEFORE in report.texts or any(state.side == BEFORE for state in report.states))


def _read_sentence(phrases: Sequence[Phrase], report: Report, reading: Reading) -> Report:
    if _is_aside(phrases, reading):
        return report
    silent = _silenced(phrases)
    changing = any(_asserts_change(phrase) and not quiet for phrase, quiet in zip(phrases, silent, strict=True))
    if any(phrase.has("retract") for phrase in phrases) and any(silent) and not changing:
        if not any(phrase.has("rest", "topic", "degree") for phrase in phrases):
            reading.reports.clear()
            report = Report()
            reading.reports.append(report)
    predicated = False
    for index, (phrase, quiet) in enumerate(zip(phrases, silent, strict=True)):
        values = quoted_values(phrase, report.texts)
        mention = mention_in(phrase, values)
        if _is_new_subject(mention, phrase, report, first=index == 0):
            above = report.element.as_setting() if report.heads or not report.speaks else Mention()
            report = Report(above, topics=report.topics if report.heads else frozenset())
            reading.reports.append(report)
            predicated = False
        if quiet:
            reading.says_same = True
            if not report.speaks:
                report.element.add(mention)
            if not phrase.has("rest") and not mention and (phrase.opener == "colon" or report.heads):
                report.vague.clear()  # "Colour changes: none"
                report.changed = False
            report.denied = True
        else:
            report.element.add(mention)
            report.texts = values | report.texts
        own = topics_of(phrase)
        said = read_phrase(phrase, report.topics, predicated=predicated or phrase.opener == "colon" or report.heads)
        if not quiet or phrase.side or phrase.has("degree", "heading"):
            report.claims += said.claims
            report.states += [state for state in said.states if not quiet or not phrase.has("same")]
        if not quiet:
            cued = _asserts_change(phrase) or (changing and not phrase.has("verb") and bool(own))
            if cued and not said.claims:
                report.vague += changed_topics(phrase, own) or changed_topics(phrase, own | report.topics)
                report.changed = True
                reading.says_different |= phrase.has("change") and phrase.has("verb", "pair")
            report.topics = own if own - {"text"} and phrase.verb_at < len(phrase.tokens) else own | report.topics
            predicated = predicated or phrase.verb_at < len(phrase.tokens)
    return report


def _is_aside(phrases: Sequence[Phrase], reading: Reading) -> bool:
    """Note what a sentence says of the answer as a whole. Returns whether that is all it says."""
    tags = set().union(*(phrase.tags for phrase in phrases))
    tokens = [token for phrase in phrases for token in phrase.tokens]
    unknown = sum(len(token.senses) == 1 and token.has("word") for token in tokens)
    if any(token.name("same") == "foreign" for token in tokens):
        reading.says_same = True
        reading.says_more |= "more_to_say" in tags or unknown > _MOST_FOREIGN_WORDS or "quote" in tags
        return True
    if "refusal" in tags:
        reading.refuses = True
        return True
    if tags.isdisjoint(("same", "not", "looking", "pair", "verb", "change", "noise")):
        reading.says_more |= unknown >= 3 and 2 * unknown > len(tokens)
    reading.says_more |= any(phrase.opener == "except" for phrase in phrases)
    if "noise" in tags and "quote" not in tags:
        return True
    exact = not tags.isdisjoint(("degree", "quote", "move", "same", "not", "heading", "from", "to", "style"))
    return "looking" in tags and not exact and not any("" in phrase.names("change") for phrase in phrases)


def _asserts_change(phrase: Phrase) -> bool:
    return phrase.has("change", "replaced") or phrase.opener == "except" or "wording" in phrase.names("topic")


def _silenced(phrases: Sequence[Phrase]) -> list[bool]:
    """Which phrases deny a change. A denial covers the list that follows it, and the list that leads up to it."""
    denies = [_denies(phrase) for phrase in phrases]
    listed = [not phrase.has("verb", "from", "to", "side") and phrase.opener != "except" for phrase in phrases]
    for at in range(1, len(phrases)):
        phrase = phrases[at]
        if denies[at - 1] and listed[at] and phrase.opener in ("comma", "and", "open", "colon", "dash", "close"):
            goes_on = not phrase.has("degree", "move", "change") or phrase.has("or")
            goes_on |= any(later.has("or") for later in phrases[at : at + 4]) and not phrase.has("quote")
            denies[at] |= goes_on
    for at in reversed(range(len(phrases) - 1)):
        phrase, following = phrases[at], phrases[at + 1]
        bare = phrase.verb_at == len(phrase.tokens) or (following.opener == "colon" and not phrase.has("verb"))
        if denies[at + 1] and bare and listed[at] and following.opener in ("comma", "and", "colon", "dash"):
            denies[at] |= not phrase.has("state", "hue", "style")
    return denies


def _denies(phrase: Phrase) -> bool:
    if phrase.has("same"):
        at = next(at for at, token in enumerate(phrase.tokens) if token.has("same"))
        return not any(token.has("not") for token in phrase.tokens[max(0, at - 2) : at]) and not (
            phrase.has("from", "instead") and phrase.has("change") and not phrase.has("not")
        )
    if not phrase.has("not", "still"):
        return False
    at = next(at for at, token in enumerate(phrase.tokens) if token.has("not", "still"))
    return not any(token.has("degree", "move") or token.name("change") == "" for token in phrase.tokens[:at])


def _is_new_subject(mention: Mention, phrase: Phrase, report: Report, *, first: bool) -> bool:
    element = report.element
    if phrase.has("rest"):
        return True
    if not mention.in_subject or phrase.opener == "open" or phrase.tokens[0].has("pronoun"):
        return False
    if not report.speaks:
        return bool(mention.names and element.names and (first or report.heads) and not element.has_name(mention))
    if report.denied and not report.claims and not report.states:
        return not element.has_name(mention) and bool(mention.names or set(mention.kinds) - {"text", *element.kinds})
    if not report.claims and not report.states and not report.texts and not element.names and not first:
        return False  # "Colour change: the button ..."
    if mention.names:
        return bool(element.names or report.claims) and not element.has_name(mention)
    elsewhere = bool(mention.places and element.places and mention.places.isdisjoint(element.places))
    kinds = set(mention.kinds) - {"text", "group"}
    return elsewhere or bool(kinds and element.kinds and kinds.isdisjoint(element.kinds) and not report.heads)


def _merged(reports: Sequence[Report]) -> list[Report]:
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
    return list(merged.values())


def _settle(report: Report) -> bool:
    """Turn all that was said into claims. Returns whether there are any."""
    report.claims += claims_from(report.states, changed=report.changed and not report.claims)
    old, new = report.texts.get(BEFORE, ""), report.texts.get(AFTER, "")
    if old != new and ((old and new) or not report.claims) and (new or report.changed):
        recased = old.casefold() == new.casefold()
        readings = {"case": 1 if new.isupper() else -1 if old.isupper() else 0} if recased else {}
        report.claims.append(Claim(readings | {"wording": 0}, old, new))
    exact = {aspect for claim in report.claims for aspect in claim.readings}
    if not report.states or report.claims or report.changed:
        report.claims += [claim for claim in report.vague if exact.isdisjoint(claim.readings)]
    if not report.claims and report.changed and report.element.identifies:
        report.claims.append(Claim({"wording": 0} if "text" in report.topics else {ANY: 0}))
    return bool(report.claims)
