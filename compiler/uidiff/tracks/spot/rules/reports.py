"""A report names one element, by its words, kind, place and neighbours, and says what changed about it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from uidiff.tracks.spot.rules.claims import ANY, Claim, State, claims_from, heading_places
from uidiff.tracks.spot.rules.phrases import AFTER, BEFORE, Phrase
from uidiff.tracks.spot.rules.tokens import Token
from uidiff.tracks.spot.rules.vocabulary import family_of, words_of

CONTAINERS = ("box", "bar", "group")
INSIDE, NEAR, WITH, HOLDING = "inside", "near", "with", "holding"
_IN_NOUN = frozenset(("word", "hue", "state", "named", "kind", "ordinal"))
_MOST_KEPT = 24
"""Of each thing about one element, so that a rambling answer costs no more for each word than a short one."""


@dataclass
class Mention:
    names: list[str] = field(default_factory=list)
    """Page text that it is said to have."""
    landmarks: dict[str, str] = field(default_factory=dict)
    """Page text near it or round it, and where it lies from there: on a side, `NEAR`, `INSIDE` or `HOLDING` it.

    Text that only shows what the change did is `WITH` it.
    """
    kinds: list[str] = field(default_factory=list)
    head: str = ""
    """The kind that it is said to be: an "icon button" is a button."""
    places: set[str] = field(default_factory=set)
    words: list[str] = field(default_factory=list)
    """Words that no list has, which may say what it is about."""
    in_subject: bool = False
    is_setting: bool = False
    """Whether it only says where to look, as in "one change in the sidebar"."""
    is_label: bool = False
    is_wordless: bool = False
    is_placed: bool = False
    """Whether it is said to lie in or by something else."""

    def __bool__(self) -> bool:
        return bool(self.names or self.landmarks or self.kinds or self.places)

    @property
    def identifies(self) -> bool:
        return bool(self.names or set(self.kinds) - {"text", "group", "picture"} or (self.kinds and self.places))

    def add(self, other: "Mention") -> None:
        if other.kinds or other.names:
            self.is_setting = other.is_setting and (self.is_setting or not (self.kinds or self.names))
        for mine, theirs in zip(self._lists(), other._lists(), strict=True):
            mine += [each for each in theirs if each not in mine][: _MOST_KEPT - len(mine)]
        self.head = self.head or other.head
        self.places |= other.places
        self.landmarks |= dict(list(other.landmarks.items())[: _MOST_KEPT - len(self.landmarks)])
        self.is_label |= other.is_label
        self.is_wordless |= other.is_wordless
        self.is_placed |= other.is_placed

    def as_setting(self) -> "Mention":
        """What an element under this heading inherits from it."""
        landmarks = dict.fromkeys(self.names, INSIDE) | self.landmarks
        return Mention(landmarks=landmarks, places=set(self.places), is_placed=bool(self.kinds) or self.is_placed)

    def has_name(self, other: "Mention") -> bool:
        return any(name.casefold() == mine.casefold() for name in other.names for mine in self.names)

    def key(self) -> object:
        names = tuple(tuple(words_of(name)) for name in self.names)
        return (names, frozenset(self.places)) if names else (*self.kinds, *self.landmarks, frozenset(self.places))

    def _lists(self) -> tuple[list[str], ...]:
        return self.names, self.kinds, self.words


def quoted_values(phrase: Phrase, earlier: Mapping[str, str]) -> dict[str, str]:
    """The quotes that give an element's words in one image, by side."""
    tokens = phrase.tokens
    quotes = [at for at, token in enumerate(tokens) if token.has("quote") and not _relation(phrase, at)]
    values: dict[str, str] = {}
    for at in quotes:
        following = tokens[at + 1 : at + 2]
        is_name = at < phrase.verb_at < len(tokens) and not tokens[phrase.verb_at].has("to", "replaced")
        is_name &= len(quotes) < 2 or len(set(phrase.names("side"))) < 2
        if (is_name or (following and following[0].has("kind"))) and not phrase.marked[at]:
            continue
        is_said = any(token.has("says") for token in tokens[:at])
        side = phrase.sides[at] or (AFTER if is_said and BEFORE in earlier else "")
        if side and (side not in values or (side == AFTER and tokens[at - 1].has("says"))):
            values[side] = tokens[at].text
    if values.keys() == {AFTER} and BEFORE not in earlier and tokens[quotes[0]].text != values[AFTER]:
        values[BEFORE] = tokens[quotes[0]].text  # "'Hut' was changed to 'Cabin'"
    return values


def mention_in(phrase: Phrase, values: Mapping[str, str], *, named: bool) -> Mention:
    """`named` says that the phrases before it have quoted the element."""
    tokens = phrase.tokens
    for at, token in enumerate(tokens if phrase.has("transitive") else ()):
        if token.has("transitive") and not (token.has("front") and phrase.sides[at] == BEFORE):
            # "The 'Plans' card has lost its icon" is about the icon.
            start = at + 1 + any(each.text == "of the" for each in tokens[at + 1 : at + 2])  # "a copy of the card"
            subject, thing = (_part(phrase, part, values, named) for part in (slice(at), slice(start, None)))
            if thing.names or thing.kinds:
                if not token.has("front"):
                    thing.add(subject.as_setting())
                thing.in_subject = True
                return thing
    return _mention(phrase, values, named)


def _part(phrase: Phrase, part: slice, values: Mapping[str, str], named: bool) -> Mention:
    cut = Phrase(phrase.tokens[part], phrase.opener, sides=phrase.sides[part], marked=phrase.marked[part])
    return _mention(cut, values, named)


def _mention(phrase: Phrase, values: Mapping[str, str], named: bool) -> Mention:
    mention = Mention(is_wordless=phrase.has("blank"))
    tokens = phrase.tokens
    headings = heading_places(phrase) if phrase.has("place") else {}
    setting = placing = located = has_thing = beside = within = False
    head_at = 0
    for at, token in enumerate(tokens):
        if at == phrase.verb_at or token.has("holds"):
            setting = placing = False
        # "The colour of the button" and "a change in the title" have named no element yet.
        setting |= token.has("toward", "away", "than") or (token.has("near") and bool(mention))
        setting |= token.has("at") and bool(mention.names or set(mention.kinds) - {"text"})
        beside = token.has("near") or (beside and not token.has("at") and at != phrase.verb_at)
        within |= token.has("at", "near") and not mention and not any(each.has("topic") for each in tokens[:at])
        if token.has("quote"):
            if at > phrase.verb_at and any(each.text.lower() == "alt text" for each in tokens):
                continue
            is_value = token.text in values.values()
            if not is_value and (relation := _relation(phrase, at)):
                mention.landmarks[token.text] = relation
            else:
                mention.names.append(token.text)
                mention.in_subject |= at < phrase.verb_at and not is_value
        elif token.has("word") and at < phrase.verb_at and not setting:
            mention.words.append(token.text.casefold())
        # "The price in the bar" is not the bar, while "the text of the bar" may stand for it.
        setting |= located and token.name("kind") in CONTAINERS
        located |= has_thing and token.has("at")
        has_thing |= token.name("kind") == "text" and not token.has("topic")
        mention.is_placed |= setting and token.has("kind", "word")
        in_predicate = at >= phrase.verb_at and (
            token.has("state") or (token.has("topic") and set(mention.kinds) - set(CONTAINERS)) or mention.in_subject
        )
        if token.has("kind") and not setting and not in_predicate and not _qualifies(tokens, at):
            mention.kinds.append(token.senses["kind"].name)
            if token.name("kind") != "text" and (not mention.head or at == head_at + 1):
                mention.head, head_at = token.senses["kind"].name, at
            mention.in_subject |= at < phrase.verb_at
            mention.is_label |= token.text.lower() == "label"
        # After the verb, "on the right" is more often a part of the element than a part of the page.
        is_part = at > phrase.verb_at and not token.has("kind") and not placing
        is_part &= bool(
            named or mention.names or mention.places or not phrase.topics.isdisjoint(("gradient", "background"))
        )
        if token.has("place") and at not in headings and not is_part:
            if _is_on_page(tokens, at) and not (beside and token.name("place") == "header"):
                placing = True
                mention.places.update(token.senses["place"].name.replace("lower", "bottom").split())
            else:
                mention.is_placed |= at < phrase.verb_at
    mention.is_setting = within
    if mention.names and any(token.text.lower() == "between" for token in tokens):
        mention.kinds, mention.head = [], ""  # of either of two things
    return mention


def _relation(phrase: Phrase, at: int) -> str:
    """Where the element lies from a quote that is not its own: "below 'Name'", "the button in the 'Plans' card"."""
    tokens, verb_at = phrase.tokens, phrase.verb_at
    following = tokens[at + 1 : at + 4]
    if following and (following[0].has("trailing") or _is_chinese_relation(tokens, at)):
        return NEAR
    kinds = [token.name("kind") for token in following]
    if kinds[:1] == ["box"] and kinds[1:2] in (["paragraph"], ["picture"], ["icon"]):
        return INSIDE  # "the 'Plans' card's description"
    # Go back over the rest of its noun phrase, to the preposition.
    start = at
    while start > max(0, at - 5) and tokens[start - 1].tags & _IN_NOUN and not tokens[start - 1].has("near", "at"):
        start -= 1
    if not start:
        return ""
    preposition, earlier = tokens[start - 1], tokens[: start - 1]
    is_labelled = bool(kinds and kinds[0]) and kinds[0] != "text"
    if at > verb_at and is_labelled and any(token.has("quote") for token in tokens[:verb_at]):
        return WITH  # "'Go' is as bold as the 'Help' link"
    if preposition.has("holds") and earlier and earlier[-1].name("kind") == "box":
        return HOLDING if is_labelled or earlier[-1].text.lower() in ("card", "panel", "section") else ""
    if preposition.has("than") and not preposition.has("versus"):
        return NEAR
    things = [token for token in earlier if token.has("kind") and not token.has("topic")]
    if preposition.has("near", "toward", "away"):
        topics = [token for token in earlier if token.has("topic")]  # "the gap above 'X'" is about X
        is_spacing = any(token.name("topic") in ("space", "spacing") for token in topics)
        if is_spacing or (topics and not any(token.has("kind", "quote") for token in earlier)):
            return ""
        if "field" in kinds[:1] and any(token.text.lower() == "label" for token in earlier):
            return INSIDE  # a field is known by its label
        if "field" in kinds[:1] and any(token.name("kind") in ("button", "icon") for token in things):
            return WITH  # the label says nothing of the text that lies nearest
        return preposition.name("near") or NEAR
    if preposition.has("at") and kinds[:1] == ["group"] and things and all(t.name("kind") == "group" for t in things):
        return HOLDING  # "the items in the 'Plans' row"
    named_already = bool(things) or any(token.has("quote") for token in earlier)
    in_container = not set(kinds[:2]).isdisjoint(CONTAINERS) and (named_already or not earlier)
    is_inner = any(token.name("kind") in ("icon", "picture") for token in things) and any(kinds)
    return INSIDE if preposition.has("at") and (in_container or is_inner) else ""


def _is_chinese_relation(tokens: Sequence[Token], at: int) -> bool:
    following = tokens[at + 1 : at + 3]
    return (
        len(following) == 2
        and following[0].has("place")
        and not following[0].text.isascii()
        and following[1].has("kind")
    )


def _qualifies(tokens: Sequence[Token], at: int) -> bool:
    """As "card" does in "the card title"."""
    following = tokens[at + 1 : at + 2]
    if tokens[at].has("state"):
        return any(token.has("kind", "topic") for token in following)
    is_outer = tokens[at].name("kind") in CONTAINERS
    return is_outer and any(
        token.has("kind") and token.name("kind") not in ("text", *CONTAINERS) for token in following
    )


def _is_on_page(tokens: Sequence[Token], at: int) -> bool:
    """Not so in "at the top of the card", nor in "is lower"."""
    token = tokens[at]
    following = [each for each in tokens[at + 1 : at + 6] if not each.has("word", "quote")]
    if token.name("place") == "lower":
        is_twin = any(each.has("quote") for each in tokens[at + 1 : at + 2])
        return bool(following) and following[0].has("place", "kind", "page") and not is_twin
    if token.has("kind"):
        return True
    if at and tokens[at - 1].has("from", "away"):
        return False
    if any(each.text.lower() in ("row", "line", "edge", "end", "stop") for each in tokens[at + 1 : at + 3]):
        return False  # of a grid, or of the element itself
    rest = list(dropwhile(lambda each: each.tags <= {"page", "place"}, tokens[at + 1 : at + 6]))
    return not (rest and rest[0].text.lower() == "of the") or any(each.has("page") for each in rest[1:3])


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
    sentences: dict[int, int] = field(default_factory=dict)
    """The number of each of its sentences, with how many possibilities that offers."""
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
            first.sentences |= report.sentences
            first.offers_choice |= report.offers_choice
    return list(merged.values())


def _narrow(claims: list[Claim]) -> None:
    """In "lighter, from black to grey" the second claim tells which "lighter" is meant."""
    sure = {families.pop() for claim in claims if len(families := set(map(family_of, claim.readings))) == 1}
    for claim in claims:
        claim.readings = {
            each: way for each, way in claim.readings.items() if family_of(each) in sure
        } or claim.readings


def _without_weak_opposites(claims: list[Claim]) -> list[Claim]:
    """In "darker, dimmer" the plain word says which way the shade went, and the other still says that it faded."""
    plain = {each for claim in claims if not claim.is_weak for each in claim.readings.items() if each[1]}
    for claim in claims:
        if claim.is_weak:
            claim.readings = {aspect: way for aspect, way in claim.readings.items() if (aspect, -way) not in plain}
    return [claim for claim in claims if claim.readings]


def _settle(report: Report, *, listing: bool) -> None:
    unexplained = not report.claims
    if not unexplained:  # bare numbers then measure that change
        report.states = [state for state in report.states if "wording" not in state.aspects]
    # "Rounder, from a rounded square to a circle": the comparison gives the direction, and the rest only the values.
    claims = [*report.claims, *claims_from(report.states, changed=report.changed and unexplained, listing=listing)]
    claims = _without_weak_opposites(claims)
    report.claims = [claim for claim in claims if not claim.inferred]
    compared = {aspect for claim in report.claims for aspect, way in claim.readings.items() if way}
    compared |= {"shade"} if "opacity" in compared else set()
    for claim in (claim for claim in claims if claim.inferred):
        if claim.is_weak or not (shared := compared & claim.readings.keys()):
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
