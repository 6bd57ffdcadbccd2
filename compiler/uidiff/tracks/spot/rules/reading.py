"""Reads an answer line by line, and gives each phrase to the report of the element that it is about."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from uidiff.tracks.spot.rules.claims import Claim, changed_topics, read_phrase
from uidiff.tracks.spot.rules.phrases import AFTER, BEFORE, Denial, Phrase, alternatives, denials, sentences_of
from uidiff.tracks.spot.rules.reports import WITH, Mention, Report, mention_in, quoted_values, settled
from uidiff.tracks.spot.rules.tokens import Known, outline, tokens_of


@dataclass
class Reading:
    reports: list[Report] = field(default_factory=list)
    says_same: bool = False
    says_rest_same: bool = False
    """As in "nothing else changed", which leaves room for a change."""
    says_different: bool = False
    """That the images differ, which may be all that it says."""
    remarks: bool = False
    """Whether it says something of an element, and not that it is the same."""
    has_unread_part: bool = False
    refuses: bool = False
    sentences: int = 0

    def begin(self, report: Report) -> Report:
        self.reports.append(report)
        return report


class _Parent(NamedTuple):
    depth: int
    report: Report
    side: str


def read(answer: str, known: Known) -> Reading:
    reading = Reading()
    parents: list[_Parent] = []
    report = Report()
    for depth, text in outline(answer):
        while parents and parents[-1].depth >= depth:
            parents.pop()
        parent = parents[-1] if parents else _Parent(-1, Report(), "")
        sentences = list(sentences_of(tokens_of(text, known), parent.side))
        if not sentences:
            continue
        if not _goes_on(sentences[0], report):
            report = _under(parent.report, reading)
        for sentence in sentences:
            report = _read_sentence(sentence, report, reading)
        first = sentences[0]
        is_label = len(sentences) == 1 and not any(phrase.has("verb", "looking") for phrase in first)
        sides = {side for phrase in first for side in phrase.names("side")}
        side = sides.pop() if len(sides) == 1 and (is_label or text.endswith(":")) else parent.side
        report.heads = not report.is_exact and (is_label or not report.speaks)
        parents.append(_Parent(depth, report if is_label or not report.denied else Report(), side))
    reading.reports = settled(reading.reports, says_same=reading.says_same)
    return reading


def _under(parent: Report, reading: Reading) -> Report:
    """The report that a line starts from: its heading's, or a new one with the heading's topic."""
    if parent.element:
        return parent
    if not parent.heads:
        return reading.begin(Report())
    return reading.begin(
        Report(topics=parent.topics, vague=parent.vague[:4], changed=parent.changed and bool(parent.vague))
    )


def _goes_on(sentence: Sequence[Phrase], report: Report) -> bool:
    """Lines such as "After: ...", "Change: ..." and "It is ..." belong to the line before them."""
    first = sentence[0]
    if not report.element and not report.is_exact:
        return False
    if first.tokens[0].has("pronoun") or (not report.element and first.opener == "colon"):
        return True
    is_label = len(sentence) > 1 and sentence[1].opener == "colon" and not first.has("quote", "number")
    if is_label and (first.has("side") or (len(first.tokens) == 1 and first.has("change", "field"))):
        placed_anew = first.has("field") and report.is_exact and report.element.places and sentence[1].has("place")
        return not placed_anew and (first.side != BEFORE or not _has_side(report, BEFORE))
    return first.side == AFTER and _has_side(report, BEFORE) and not _has_side(report, AFTER)


def _has_side(report: Report, side: str) -> bool:
    return side in report.texts or any(state.side == side for state in report.states[-8:])


def _read_sentence(phrases: Sequence[Phrase], report: Report, reading: Reading) -> Report:
    if _is_aside(phrases, reading):
        return report
    reading.sentences += 1
    denied = denials(phrases)
    if _retracts(phrases, denied):
        reading.reports.clear()
        reading.says_same, reading.says_different, reading.remarks = True, False, False
        return reading.begin(Report())
    changing = any(_asserts_change(phrase) and not denial for phrase, denial in zip(phrases, denied, strict=True))
    has_rest = any(phrase.has("rest") for phrase in phrases)
    offered = alternatives([p for p, denial in zip(phrases, denied, strict=True) if not denial or p.hedges])
    predicated = follows = False
    for index, (phrase, denial) in enumerate(zip(phrases, denied, strict=True)):
        following = phrases[index + 1] if index + 1 < len(phrases) else None
        if following and following.opener == "colon" and len(phrase.tokens) == 1 and phrase.has("field"):
            continue
        if denial is Denial.SOUGHT:
            continue
        values = quoted_values(phrase, report.texts)
        mention = mention_in(phrase, values, named=bool(report.element.names) and index > 0)
        # What follows from a change is neither another change nor a second try at the first.
        follows &= phrase.opener not in ("semicolon", "contrast") and not _names_another(phrase)
        follows |= bool(report.claims or report.states) and _is_result(phrase)
        if (report.claims or report.states) and _is_of_others(phrase, phrases[max(0, index - 1)]):
            follows = report.changed = True
        if follows or (
            phrase.opener == "colon"
            and mention.in_subject
            and mention.kinds
            and report.claims
            and report.element.kinds
            and not report.element.names
        ):
            company = [name for name in mention.names if name not in values.values()]
            report.element.add(Mention(landmarks=dict.fromkeys(company, WITH)))
        if follows:
            report.texts = values | report.texts if phrase.has("says") else report.texts
            continue
        if _is_new_subject(mention, phrase, report, first=index == 0, predicated=predicated):
            report = reading.begin(_successor(report))
            predicated = False
        if report.element.identifies and not mention.names and (report.is_exact or phrase.opener == "open"):
            mention.kinds.clear()  # "..., from a square to a circle"
            mention.head = ""
            if report.is_exact and (report.element.names or report.element.landmarks):
                mention.places.clear()
        if not denial or not report.speaks:
            report.element.add(mention)
        if denial is not Denial.LISTED:
            inherited = report.topics | _shared_topics(phrase, following)
            said = read_phrase(phrase, inherited, predicated=predicated or phrase.opener == "colon" or report.heads)
            report.claims += [replace(claim, sentence=reading.sentences) for claim in said.claims]
            if not denial or (phrase.side and not phrase.has("same")):
                report.states += said.states
            exact = bool(said.claims)
        if denial:
            _deny(phrase, mention, report, reading, has_rest=has_rest)
        else:
            report.texts = values | report.texts
            report.sentences[reading.sentences] = offered
            _affirm(phrase, report, reading, changing=changing, exact=exact)
            predicated = predicated or phrase.verb_at < len(phrase.tokens)
    return report


def _is_result(phrase: Phrase) -> bool:
    first = phrase.tokens[0]
    is_participle = phrase.opener == "comma" and first.text.endswith("ing") and first.has("move", "degree", "word")
    is_participle &= first.has("move") or not phrase.has("from")  # "..., fading from black to grey" says it again
    return phrase.opener == "result" or phrase.has("result") or is_participle


def _is_of_others(phrase: Phrase, earlier: Phrase) -> bool:
    """As in "it is thin, while the other titles are bold", and "thinner than the other titles, which are bold"."""
    is_subject = any(token.has("others") for token in phrase.tokens[: phrase.verb_at]) and not phrase.has("change")
    return is_subject or (earlier.has("others") and phrase.tokens[0].text == "which")


def _names_another(phrase: Phrase) -> bool:
    """As in "..., and the 'Help' link is darker", and not in "so the logo and the 'Help' link moved"."""
    is_clause = phrase.verb_at < len(phrase.tokens) and any(
        each.has("quote") for each in phrase.tokens[: phrase.verb_at]
    )
    return phrase.opener == "and" and is_clause and not phrase.has("move", "toward", "away", "heading")


def _deny(phrase: Phrase, mention: Mention, report: Report, reading: Reading, *, has_rest: bool) -> None:
    is_absence = phrase.has("side") and not phrase.has(
        "same", "change", "degree", "move", "state", "topic", "still", "pair"
    )
    if is_absence and phrase.has("not") and report.element.identifies and not report.is_exact:
        report.claims.append(Claim({"presence": 1 if phrase.names("side")[-1] == BEFORE else -1}))
        return
    if has_rest:
        reading.says_rest_same = True
    elif phrase.has("same", "change", "pair", "zero", "degree", "move", "still") or len(phrase.tokens) == 1:
        reading.says_same = True
    if not has_rest and not mention and not report.is_exact and (phrase.opener == "colon" or len(phrase.tokens) <= 2):
        report.vague.clear()  # "Colour changes: none"
        report.changed = False
    report.denied = True


def _affirm(phrase: Phrase, report: Report, reading: Reading, *, changing: bool, exact: bool) -> None:
    own = phrase.topics
    has_verb = phrase.verb_at < len(phrase.tokens)
    if not exact and (_asserts_change(phrase) or (changing and own and not phrase.has("verb"))):
        vague = changed_topics(phrase, own) or changed_topics(phrase, own | report.topics)
        report.vague += [replace(claim, sentence=reading.sentences) for claim in vague]
        report.changed = True
        reading.says_different |= "" in phrase.names("change") or (phrase.has("change", "same") and phrase.has("verb"))
    report.offers_choice |= phrase.has("or") and phrase.has("degree", "topic", "move", "heading", "style")
    report.is_hedged |= phrase.hedges > 0
    reading.has_unread_part |= phrase.opener == "contrast" and reading.says_same and phrase.has("kind")
    reading.remarks |= has_verb and report.element.identifies and not phrase.has("pair")
    report.topics = own if own - {"text"} and has_verb else own | report.topics


def _shared_topics(phrase: Phrase, following: Phrase | None) -> frozenset[str]:
    """In "a heavier, darker border" the border is the topic of both."""
    if not following or following.opener not in ("comma", "and") or following.has("verb"):
        return frozenset()
    adjoin = phrase.tokens[-1].has("degree", "state") and following.tokens[0].has("degree", "state")
    return following.topics if adjoin else frozenset()


def _is_aside(phrases: Sequence[Phrase], reading: Reading) -> bool:
    """Note what a sentence says of the answer as a whole. Returns whether that is all it says."""
    tags = set().union(*(phrase.tags for phrase in phrases))
    if "refusal" in tags:
        reading.refuses = True
        return True
    if phrases[0].tokens[0].has("suppose"):
        return True
    if "noise" in tags and tags.isdisjoint(("quote", "degree", "move")):
        reading.says_same |= "same" in tags or "not" in tags
        return True
    if tags.isdisjoint(("same", "not", "looking", "pair", "verb", "change", "filler", "at")):
        tokens = [token for phrase in phrases for token in phrase.tokens]
        unknown = sum(token.has("word") for token in tokens)
        reading.has_unread_part |= unknown >= 3 and 2 * unknown > len(tokens) and phrases[-1].opener != "colon"
    reading.has_unread_part |= any(phrase.opener == "except" and not phrase.has("rest", "same") for phrase in phrases)
    opening = phrases[0]
    is_of_both = opening.tokens[0].has("pair") and opening.verb_at == 1 and opening.has("verb")
    if is_of_both and tags.isdisjoint(("same", "not", "change", "side", "than", "move", "from")):
        return not any(phrase.opener in ("contrast", "except", "colon") for phrase in phrases)  # "both images show ..."
    exact = not tags.isdisjoint(("degree", "quote", "move", "same", "not", "heading", "from", "to", "style"))
    return "looking" in tags and not exact and not any("" in phrase.names("change") for phrase in phrases)


def _retracts(phrases: Sequence[Phrase], denied: Sequence[Denial]) -> bool:
    """Whether it takes all back, as in "on closer inspection they are the same"."""
    start = next((at for at, phrase in enumerate(phrases) if phrase.has("retract")), len(phrases))
    later = list(zip(phrases[start:], denied[start:], strict=True))
    narrows = any(p.has("rest", "topic", "degree", "move", "quote", "kind") or p.opener == "except" for p, _ in later)
    return not narrows and any(denial and phrase.has("same", "change") for phrase, denial in later)


def _asserts_change(phrase: Phrase) -> bool:
    is_unlike = phrase.has("same") and phrase.has("not")
    is_unlike |= phrase.has("move") and "colour" in phrase.topics  # "its shade shifted"
    return (
        phrase.has("change", "replaced") or is_unlike or phrase.opener == "except" or "wording" in phrase.names("topic")
    )


def _successor(report: Report) -> Report:
    if not report.heads and report.speaks and not report.element.is_setting:
        return Report()
    return Report(report.element.as_setting(), topics=report.topics if report.heads else frozenset())


def _is_new_subject(mention: Mention, phrase: Phrase, report: Report, *, first: bool, predicated: bool) -> bool:
    element = report.element
    if phrase.has("rest"):
        return report.speaks or report.changed
    if not mention.in_subject or phrase.opener == "open" or phrase.tokens[0].has("pronoun"):
        return False
    if phrase.opener == "and" and not (first or predicated or report.is_exact or report.denied):
        return False  # "the fill of the bar and the search box changed"
    if phrase.opener == "colon" and not (element.names or mention.kinds) and phrase.verb_at == len(phrase.tokens):
        return False  # "a letter is missing from the title: 'Hlp'"
    if phrase.opener == "colon" and not element.names and any("order" in claim.readings for claim in report.claims):
        return False  # "two tabs swapped places: 'Help' is now first"
    if phrase.opener == "comma" and phrase.tokens[0].has("from") and not mention.names:
        return False  # "..., from the left of the column to its right"
    if element.is_setting and not report.is_exact and not mention.is_setting:
        is_other = set(mention.kinds) - {"text", "group"} - set(element.kinds)
        return bool(is_other or (mention.names and not element.has_name(mention)))
    if not report.speaks:
        return bool(mention.names and element.names and (first or report.heads) and not element.has_name(mention))
    kinds = set(mention.kinds) - {"text", "group"}
    if report.denied and not report.is_exact:
        return not element.has_name(mention) and bool(mention.names or kinds - set(element.kinds) or not element)
    if not report.is_exact and not element.names and (not first or not element or report.heads):
        return False  # "Colour change: the button ..."
    if mention.names:
        return not element.has_name(mention) and bool(
            element.names or (report.claims and element and kinds.isdisjoint(element.kinds))
        )
    elsewhere = bool(mention.places and element.places and mention.places.isdisjoint(element.places))
    if not first and element.names and set(element.kinds) <= {"text"}:
        return elsewhere  # "the 'Go' text is bolder, so the button is wider"
    return elsewhere or bool(kinds and element.kinds and kinds.isdisjoint(element.kinds) and not report.heads)
