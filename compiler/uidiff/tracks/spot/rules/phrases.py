"""Cuts tokens into sentences and phrases, and works out which image each is about and which deny a change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import pairwise

from more_itertools import split_at, triplewise

from uidiff.tracks.spot.rules.tokens import Token

BEFORE, AFTER = "before", "after"
OTHER_SIDE = {BEFORE: AFTER, AFTER: BEFORE, "": ""}
PREDICATE = (
    "verb",
    "change",
    "move",
    "degree",
    "heading",
    "says",
    "same",
    "ceased",
    "replaced",
    "still",
    "toward",
    "away",
)
"""The tags that end a phrase's subject."""
VALUES = ("state", "hue", "style", "number", "quote", "degree")
_TURNS = frozenset(("than", "instead", "replaced", "from", "to", "verb"))
_OF_A_KIND = frozenset(("number", "hue", "quote", "word"))
"""An "or" between two of these is about a detail: "by 2 or 3 px"."""
_LONGEST_PHRASE = 80


@dataclass
class Phrase:
    tokens: list[Token]
    opener: str
    """What cut it from the phrase before: comma, colon, contrast, except and so on."""
    hedges: int = 0
    """How often the sentence has said "maybe" or the like so far."""
    side: str = ""
    """The image that the phrase as a whole is about, if it says so."""
    sides: list[str] = field(default_factory=list)
    """For each token."""
    marked: list[bool] = field(default_factory=list)
    """For each token, whether it stands after "from", "to" or the like."""
    verb_at: int = 0
    """Where the subject ends."""
    tags: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.tags = set().union(*(token.tags for token in self.tokens))
        self.verb_at = next((at for at, token in enumerate(self.tokens) if token.has(*PREDICATE)), len(self.tokens))

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def names(self, tag: str) -> list[str]:
        return [token.senses[tag].name for token in self.tokens if tag in token.tags] if tag in self.tags else []

    @cached_property
    def topics(self) -> frozenset[str]:
        """Without those that only tell the element, as in "on the dark background" and "the outlined button"."""
        topics: set[str] = set()
        setting = describes = False
        for at, token in enumerate(self.tokens if "topic" in self.tags else ()):
            setting = token.text.lower() in ("on", "against", "over") or (
                setting and token.has("state", "hue", "topic")
            )
            describes = at < self.verb_at < len(self.tokens) and (describes or "holds" in token.tags)
            names = token.name("topic") or ""
            # "The line 'Open daily' has less space below it" is not about the space between lines.
            is_noun = names in ("lines", "text words") and any(
                each.has("quote") for each in self.tokens[at + 1 : at + 2]
            )
            is_noun &= any("space" in each.split() for each in self.names("topic")) if is_noun else False
            is_epithet = at < self.verb_at < len(self.tokens) and token.text.endswith("ed")
            is_epithet &= any(each.has("quote", "kind") for each in self.tokens[at + 1 : at + 3])
            if not describes and not is_noun and not is_epithet and not (setting and "background" in names):
                topics.update(names.split())
        return frozenset(topics)


def sentences_of(tokens: Sequence[Token], side: str) -> Iterator[list[Phrase]]:
    """`side` is the image that a heading above has named."""
    for sentence in split_at(tokens, lambda token: token.has("stop")):
        phrases = list(_phrases(sentence))
        carried = side
        for phrase in phrases:
            carried = _mark_sides(phrase, carried)
        _mark_past(phrases)
        if phrases:
            yield phrases


def _phrases(tokens: Sequence[Token]) -> Iterator[Phrase]:
    run: list[Token] = []
    opener = ""
    between, hedged = False, 0
    is_of_order = any("order" in (token.name("topic"), token.name("degree")) for token in tokens)
    for at, token in enumerate(tokens):
        hedged += token.has("hedge") and not (at and tokens[at - 1].has("hedge"))
        if token.text == "," and _offers_side(tokens[at + 1 : at + 3]):
            continue
        joins = between and token.text.lower() == "and"  # "the gap between A and B"
        if is_of_order and 0 < at < len(tokens) - 1 and token.text in (",", "and"):  # "the order is B, A, C"
            joins |= all(each.has("quote", "word") for each in (tokens[at - 1], tokens[at + 1]))
        between = token.text.lower() == "between" or (between and not token.has("split"))
        if (token.has("split") and not joins) or len(run) == _LONGEST_PHRASE:
            if run:
                yield Phrase(run, opener, hedged)
            opener = (token.name("split") or "and") if run or opener not in ("except", "result") else opener
            run = [token] if token.has("pronoun") else []
        elif not token.tags <= {"filler", "hedge"}:
            run.append(token)
    if run:
        yield Phrase(run, opener, hedged)


def _offers_side(following: Sequence[Token]) -> bool:
    """As in "it moved left, or right"."""
    return len(following) == 2 and following[0].has("or") and following[1].has("place", "heading")


def alternatives(phrases: Sequence[Phrase]) -> int:
    """How many possibilities a sentence offers, whether or not each can be read."""
    tokens = [token for phrase in phrases for token in phrase.tokens]
    start = next((at for at, token in enumerate(tokens) if token.has(*PREDICATE)), len(tokens))
    ors = sum(
        token.has("or") and token.text.lower() != "either" and not (earlier.tags & later.tags & _OF_A_KIND)
        for earlier, token, later in triplewise(tokens[start:])
    )
    return max(ors + 1, max((phrase.hedges for phrase in phrases), default=0))


def _mark_sides(phrase: Phrase, carried: str) -> str:
    """Returns the side that the next phrase inherits: "In the first image, ..." reaches past its comma."""
    tokens = phrase.tokens
    parts: list[tuple[str, list[Token]]] = [("", [])]
    for at, token in enumerate(tokens):
        if not token.tags.isdisjoint(_TURNS) and (role := _role(phrase, at, parts[-1][0])):
            parts.append((role, []))
        parts[-1][1].append(token)
    named = [next((side for token in part if (side := token.name("side"))), "") for _, part in parts]
    if (
        parts[-1][0] == "than"
        and tokens[-1].text == "now"
        and len(parts[-1][1]) > 2
        and "past" not in phrase.names("verb")
    ):
        named[0], named[-1] = AFTER, ""  # "it is lower than the others now"
    compared = next((side for (role, _), side in zip(parts, named, strict=True) if role == "than"), "")
    if phrase.opener in ("contrast", "semicolon"):
        carried = ""
    roles = {role for role, _ in parts}
    main = named[0] or OTHER_SIDE[compared] or carried
    phrase.side = main
    if not main and "instead" in roles:
        main = AFTER
    elif (
        "to" in roles
        and "from" not in roles
        and any(t.name("to") == "arrow" or t.has("replaced", "versus") for t in tokens)
    ):
        main = BEFORE
    for (role, part), side in zip(parts, named, strict=True):
        if role in ("than", "instead"):
            side = side or OTHER_SIDE[main or AFTER]
        else:
            side = {"from": side or BEFORE, "to": AFTER}.get(role, main)
        sides = _each_side(part, side) if not role else [side] * len(part)
        if role == "than" and any(token.has("degree") for token in part) and part[0].text.startswith(("比", "相")):
            sides = [OTHER_SIDE[side]] * len(part)  # Chinese puts the degree after what it is compared with
        phrase.sides += sides
        phrase.marked += [role in ("from", "to", "instead")] * len(part)
    leads = named[0] and not phrase.has(*VALUES)
    return named[0] if leads or (named[0] and tokens[0].has("side", "at")) else carried if not named[0] else ""


def _role(phrase: Phrase, at: int, last: str) -> str:
    token, following = phrase.tokens[at], phrase.tokens[at + 1 : at + 6]
    if token.has("versus") and phrase.verb_at == len(phrase.tokens) and not phrase.has("side"):
        return "to"
    if token.has("than", "instead"):
        return "than" if token.has("than") else "instead"
    if token.has("replaced") or token.name("to") == "arrow":
        return "to"
    if token.has("from"):
        earlier = phrase.tokens[:at]
        if token.text.isascii() and at < phrase.verb_at and any(each.name("kind") == "group" for each in earlier):
            return ""  # "the items from Home to Help"
        leads_to = any(each.has("to") for each in phrase.tokens[at:])
        follows_change = any(each.has("change") or each.name("verb") == "becomes" for each in earlier)
        is_range = at < phrase.verb_at < len(phrase.tokens) and token.text.isascii() and not phrase.has("change")
        return "from" if (leads_to and not is_range) or follows_change or _is_departure(phrase, at) else ""
    if token.has("to") and following and (last == "from" or not following[0].has("verb")):
        changing = at >= phrase.verb_at and any(
            each.has("change", "degree", "move") for each in phrase.tokens[: at + 1]
        )
        return "to" if last == "from" or changing else ""
    return "to" if token.name("verb") == "becomes" and not (following and following[0].has("from")) else ""


def _is_departure(phrase: Phrase, at: int) -> bool:
    """As in "moved from the left", and not in "moved 10 px from the left" or "removed from the title"."""
    return at > 0 and phrase.tokens[at - 1].has("move")


def _each_side(part: Sequence[Token], side: str) -> list[str]:
    """One phrase may name both images: "bold in the first image thin in the second", or with each name in front."""
    markers = [(at, name) for at, token in enumerate(part) if (name := token.name("side"))]
    if len({name for _, name in markers}) < 2:
        return [side] * len(part)
    leads = not any(token.has(*VALUES) for token in part[: markers[0][0]])
    if leads:
        return [next((name for place, name in reversed(markers) if place <= at), side) for at in range(len(part))]
    return [next((name for place, name in markers if place >= at), markers[-1][1]) for at in range(len(part))]


def _mark_past(phrases: Sequence[Phrase]) -> None:
    """In "is dashed, where it was solid" the tenses tell the sides, and so does a lone "(before)"."""
    for earlier, phrase in pairwise(phrases):
        if phrase.opener == "open" and phrase.side and not phrase.has(*VALUES) and not earlier.side:
            earlier.sides = [side or phrase.side for side in earlier.sides]
    past = [_is_past(phrase) for phrase in phrases]
    if not any(past):
        return
    contrasted = any(
        not was and (phrase.side == AFTER or phrase.has("verb")) for phrase, was in zip(phrases, past, strict=True)
    )
    # "It was faded" is the change itself, unless it is now the opposite.
    is_now_opaque = not past[-1] and any(
        each.name("state") == "clear" and each.senses["state"].rank < 0 for each in phrases[-1].tokens
    )
    for phrase, was in zip(phrases, past, strict=True):
        for at, token in enumerate(phrase.tokens):
            if phrase.sides[at] or (at < phrase.verb_at and phrase.has("verb")):
                continue
            if was and (not token.has("degree") or (contrasted and token.text.endswith("er")) or is_now_opaque):
                phrase.sides[at] = BEFORE
            elif not was and phrase.has("verb"):
                phrase.sides[at] = AFTER


def _is_past(phrase: Phrase) -> bool:
    made = phrase.has("change", "move") or any(token.text.lower() == "made" for token in phrase.tokens)
    return "past" in phrase.names("verb") and not made and phrase.side != AFTER


class Denial(IntEnum):
    NONE = 0
    OWN = 1
    """The phrase denies something, and may yet affirm something else: "darker but not bolder"."""
    LISTED = 2
    """It is one of a list that is denied as a whole."""
    SOUGHT = 3
    """It is what was looked for, and says nothing of what was found."""


def denials(phrases: Sequence[Phrase]) -> list[Denial]:
    """A denial covers the list that follows it, and the list that leads up to it."""
    found = [Denial.LISTED if phrase.has("whether") else Denial(_denies(phrase)) for phrase in phrases]
    last = phrases[-1]
    finds_none = "none" in last.names("same") and last.tags <= {"same", "found", "word", "pronoun", "at"}
    if finds_none and last.opener in ("and", "contrast"):  # "..., but I see none"
        return [Denial.SOUGHT] * (len(phrases) - 1) + [Denial.OWN]
    seeking = False
    for at, phrase in enumerate(phrases):  # "I looked for a bolder heading, or a moved logo"
        seeking = phrase.has("sought") or (seeking and _is_item(phrase))
        found[at] = Denial.SOUGHT if seeking and found[at] is not Denial.OWN else found[at]
    listed = [not phrase.has("verb", "from", "to", "side") and phrase.opener != "except" for phrase in phrases]
    for at, phrase in enumerate(phrases[1:], 1):
        if (
            found[at - 1] in (Denial.OWN, Denial.LISTED)
            and not found[at]
            and listed[at]
            and phrase.opener not in ("contrast", "semicolon")
        ):
            ends_in_or = any(later.has("or") for later in phrases[at : at + 5]) and not phrase.has("quote")
            if ends_in_or or not phrase.has("degree", "move", "change", "heading", "style"):
                found[at] = Denial.LISTED
    for at in reversed(range(len(phrases) - 1)):
        phrase, following = phrases[at], phrases[at + 1]
        is_label = following.opener in ("colon", "dash") and not phrase.has("verb") and len(following.tokens) <= 4
        is_item = phrase.verb_at == len(phrase.tokens) and following.opener in ("comma", "and", "colon", "dash")
        stands_alone = phrase.has("state", "hue", "style") or following.has("rest", "side")
        if found[at + 1] and not found[at] and listed[at] and (is_label or is_item) and not stands_alone:
            found[at] = Denial.LISTED
    return found


def _is_item(phrase: Phrase) -> bool:
    has_subject = any(token.has("kind", "quote") for token in phrase.tokens[: phrase.verb_at])
    is_clause = phrase.has("found") or (has_subject and phrase.has("verb"))
    return phrase.opener in ("comma", "and", "open", "close") and not is_clause


def _denies(phrase: Phrase) -> bool:
    tokens = phrase.tokens
    if len(tokens) == 1 and phrase.has("zero"):
        return True
    if phrase.has("same"):
        at = next(at for at, token in enumerate(tokens) if token.has("same"))
        negated = any(token.has("not") for token in tokens[max(0, at - 2) : at]) or "trailing" in phrase.names("not")
        return not negated and not (phrase.has("from", "instead") and phrase.has("change") and not phrase.has("not"))
    if not phrase.has("not", "still"):
        return False
    at = next(at for at, token in enumerate(tokens) if token.has("not", "still"))
    affirmed = any(token.has("degree", "move") or token.name("change") == "" for token in tokens[:at])
    return not affirmed or tokens[at].name("not") == "trailing"
