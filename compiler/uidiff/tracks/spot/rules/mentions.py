"""How an answer points at an element: by its words, its kind, its place and what lies near it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from uidiff.tracks.spot.rules.movement import heading_places
from uidiff.tracks.spot.rules.phrases import AFTER, BEFORE, Phrase
from uidiff.tracks.spot.rules.tokens import Token
from uidiff.tracks.spot.rules.vocabulary import words_of

CONTAINERS = ("box", "bar", "group")
_MOST_KEPT = 24
"""Of each thing about one element, so that a rambling answer costs no more for each word than a short one."""


@dataclass
class Mention:
    names: list[str] = field(default_factory=list)
    """Page text that it is said to have."""
    landmarks: list[str] = field(default_factory=list)
    """Page text near it or round it."""
    kinds: list[str] = field(default_factory=list)
    places: set[str] = field(default_factory=set)
    words: list[str] = field(default_factory=list)
    """Words that no list has, which may say what it is about."""
    relations: set[str] = field(default_factory=set)
    in_subject: bool = False
    in_chinese: bool = False
    is_wordless: bool = False
    is_placed: bool = False
    """Whether it is said to lie in or by something else."""

    def __bool__(self) -> bool:
        return bool(self.names or self.landmarks or self.kinds or self.places)

    @property
    def identifies(self) -> bool:
        return bool(self.names or set(self.kinds) - {"text", "group", "picture"} or (self.kinds and self.places))

    def add(self, other: "Mention") -> None:
        for mine, theirs in zip(self._lists(), other._lists(), strict=True):
            mine += [each for each in theirs if each not in mine][: _MOST_KEPT - len(mine)]
        self.places |= other.places
        self.relations |= other.relations
        self.in_chinese |= other.in_chinese
        self.is_wordless |= other.is_wordless
        self.is_placed |= other.is_placed

    def as_setting(self) -> "Mention":
        """What an element under this heading inherits from it."""
        return Mention(landmarks=[*self.names, *self.landmarks][:_MOST_KEPT], places=set(self.places))

    def has_name(self, other: "Mention") -> bool:
        return any(name.casefold() == mine.casefold() for name in other.names for mine in self.names)

    def key(self) -> object:
        names = tuple(tuple(words_of(name)) for name in self.names)
        return (names, frozenset(self.places)) if names else (*self.kinds, *self.landmarks, frozenset(self.places))

    def _lists(self) -> tuple[list[str], ...]:
        return self.names, self.landmarks, self.kinds, self.words


def quoted_values(phrase: Phrase, earlier: Mapping[str, str]) -> dict[str, str]:
    """The quotes that give an element's words in one image, by side."""
    tokens = phrase.tokens
    quotes = [at for at, token in enumerate(tokens) if token.has("quote") and not _is_setting(tokens, at)]
    values: dict[str, str] = {}
    for at in quotes:
        following = tokens[at + 1 : at + 2]
        is_name = at < phrase.verb_at < len(tokens) and not tokens[phrase.verb_at].has("to", "replaced")
        is_name &= len(quotes) < 2 or len(set(phrase.names("side"))) < 2
        if (is_name or (following and following[0].has("kind"))) and not phrase.marked[at]:
            continue
        is_said = any(token.has("says") for token in tokens[:at])
        if side := phrase.sides[at] or (AFTER if is_said and BEFORE in earlier else ""):
            values.setdefault(side, tokens[at].text)
    if values.keys() == {AFTER} and BEFORE not in earlier and tokens[quotes[0]].text != values[AFTER]:
        values[BEFORE] = tokens[quotes[0]].text  # "'Hut' was changed to 'Cabin'"
    return values


def mention_in(phrase: Phrase, values: Mapping[str, str]) -> Mention:
    mention = Mention(is_wordless=phrase.has("blank"))
    tokens = phrase.tokens
    headings = heading_places(phrase) if phrase.has("place") else {}
    topics = phrase.topics
    setting = placing = located = has_thing = False
    for at, token in enumerate(tokens):
        if at == phrase.verb_at or token.has("holds"):
            setting = placing = False
        # "The colour of the button" and "a change in the title" have named no element yet.
        setting |= token.has("toward", "away", "than") or (token.has("near") and bool(mention))
        setting |= token.has("at") and bool(mention.names or set(mention.kinds) - {"text"})
        if token.name("near"):
            mention.relations.add(token.senses["near"].name)
        mention.in_chinese |= token.has("kind") and "\u3400" <= token.text[0] <= "\u9fff"
        if token.has("quote"):
            is_landmark = _is_setting(tokens, at) and token.text not in values.values()
            (mention.landmarks if is_landmark else mention.names).append(token.text)
            mention.in_subject |= not is_landmark and at < phrase.verb_at and token.text not in values.values()
        elif token.has("word"):
            mention.words.append(token.text.casefold())
        # "The price in the bar" is not the bar, while "the text of the bar" may stand for it.
        setting |= located and token.name("kind") in CONTAINERS
        located |= has_thing and token.has("at")
        has_thing |= token.name("kind") == "text" and not token.has("topic")
        mention.is_placed |= setting and token.has("kind")
        in_predicate = at >= phrase.verb_at and (
            token.has("state") or (token.has("topic") and set(mention.kinds) - set(CONTAINERS))
        )
        if token.has("kind") and not setting and not in_predicate and not _qualifies(tokens, at):
            mention.kinds.append(token.senses["kind"].name)
            mention.in_subject |= at < phrase.verb_at
        # After the verb, "on the right" is more often a part of the element than a part of the page.
        is_part = (
            at > phrase.verb_at and not token.has("kind") and (mention.names or mention.places or "gradient" in topics)
        )
        if token.has("place") and at not in headings and not (is_part and not placing) and _is_on_page(tokens, at):
            placing = True
            mention.places.update(token.senses["place"].name.replace("lower", "bottom").split())
    return mention


def _is_setting(tokens: Sequence[Token], at: int) -> bool:
    """As in "below 'Name'" and "the button in the 'Plans' card"."""
    earlier = [token for token in tokens[max(0, at - 3) : at] if not token.has("word", "hue", "state", "named")]
    if earlier and earlier[-1].has("kind"):
        earlier.pop()
    following = tokens[at + 1 : at + 3]
    if following and (following[0].has("trailing") or _is_chinese_relation(tokens, at)):
        return True
    if not earlier:
        return False
    if earlier[-1].has("than") and not earlier[-1].has("versus"):
        return True
    if earlier[-1].has("near", "toward", "away"):
        topics = [token for token in tokens[:at] if token.has("topic")]  # "the gap above 'X'" is about X
        is_spacing = any(token.name("topic") in ("space", "spacing") for token in topics)
        return not is_spacing and not (topics and not any(token.has("kind", "quote") for token in tokens[:at]))
    in_container = any(token.name("kind") in CONTAINERS for token in following)
    named_already = any(token.has("quote") or (token.has("kind") and not token.has("topic")) for token in tokens[:at])
    return earlier[-1].has("at") and in_container and (named_already or tokens[0] is earlier[-1])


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
        return bool(following) and following[0].has("place", "kind", "page")
    if token.has("kind"):
        return True
    if at and tokens[at - 1].has("from", "away"):
        return False
    rest = [each for each in following if not each.has("page") and not (each.has("place") and not each.has("kind"))]
    return not (len(rest) > 1 and rest[0].text.lower() == "of the" and rest[1].has("kind"))
