"""What one phrase claims: that some aspect of an element changed, and which way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import dropwhile
from typing import NamedTuple

from uidiff.tracks.spot.rules.phrases import AFTER, BEFORE, Phrase
from uidiff.tracks.spot.rules.tokens import Token
from uidiff.tracks.spot.rules.vocabulary import Sense, signed, table

ANY = "any"
"""The aspect of "it looks different"."""
OWN = "own"
"""The aspect of a property that the tables lack."""
_SHOWN = ("icon", "picture", "logo", "shape")
_TELLING = (
    "line",
    "slant",
    "underline",
    "shadow",
    "case",
    "align",
    "opacity",
    "blur",
    "strike",
    "checked",
    "typeface",
    OWN,
)

_HEADINGS = {"left": ("x", -1), "right": ("x", 1), "up": ("y", -1), "down": ("y", 1)}
_SIDES = ("left", "right", "top", "bottom")


@dataclass
class Claim:
    readings: dict[str, int]
    """Each aspect that the words may mean, likeliest first, with its direction: 1, -1, or 0 for none."""
    before: str = ""
    after: str = ""
    """The values, where they are named: a style, a hue or a text."""
    inferred: bool = False
    """Whether it comes from how the element is said to look, which is less sure than a word such as "darker"."""
    is_weak: bool = False
    """Whether it gives way to a claim of the opposite."""
    sentence: int = field(default=0, compare=False)

    @property
    def is_directed(self) -> bool:
        return bool(self.after) or any(self.readings.values())


class State(NamedTuple):
    """How something looks in one image. Two of them, or one with a side, make a claim."""

    aspects: Mapping[str, int]
    side: str
    rank: float
    value: str = ""
    needs_pair: bool = False


@dataclass
class Said:
    claims: list[Claim] = field(default_factory=list)
    states: list[State] = field(default_factory=list)


def sign(number: float) -> int:
    return (number > 0) - (number < 0)


@cache
def aspects_of(scale: str, topics: frozenset[str]) -> dict[str, int]:
    rules: dict[str, str] = table("meanings")["scales"][scale]
    fitting = [needed for needed in rules if topics.issuperset(needed.split())]
    # A rule gives way to a later one that asks for all that it does, and more.
    best = next((each for each in fitting if not any(set(each.split()) < set(o.split()) for o in fitting)), "")
    return signed(rules.get(best, ""))


def _on_side(states: Sequence[State], side: str) -> State | None:
    """The first that is said of one image. The colours of a gradient count together."""
    said = [state for state in states if state.side == side]
    if said and "gradient" in said[0].aspects:
        return said[-1]._replace(rank=sum(state.rank for state in said) / len(said))
    return next(iter(said), None)


def claims_from(states: Sequence[State], *, changed: bool, listing: bool) -> Iterator[Claim]:
    """Set what is said of the first image against what is said of the second.

    A state with no side is taken as new if the report speaks of a change or has an earlier state. In a `listing` of
    differences so is one that no page has as a matter of course, such as a dashed border.
    """
    groups: dict[str, list[State]] = {}
    for state in sorted(states, key=lambda state: len(state.aspects)):
        if state.aspects:
            key = next((aspect for aspect in state.aspects if aspect in groups), next(iter(state.aspects)))
            groups.setdefault(key, []).append(state)
    for key, group in groups.items():
        worded = [state for state in group if not state.needs_pair]
        numbers = [state for state in group if state.needs_pair]
        group = numbers if {state.side for state in numbers} >= {BEFORE, AFTER} else worded
        old, new = (_on_side(group, side) for side in (BEFORE, AFTER))
        loose = next((state for state in group if not state.side), None)
        if loose and not new and (old or changed or (listing and key in _TELLING)):
            new = loose
        if not (known := new or old):
            continue
        if old and new and (old.rank, old.value) == (new.rank, new.value):
            continue
        step = sign((new.rank if new else 0) - (old.rank if old else 0))
        shared = [aspect for aspect in known.aspects if not (old and new) or aspect in old.aspects] or [key]
        readings = {aspect: step * known.aspects.get(aspect, 1) for aspect in shared}
        if known.value == "solid" and "opacity" in readings:
            readings["opacity"] = 1 if new and new.value == "solid" else -1
        if known.needs_pair and key == "wording":
            readings = {"wording": 0}
        yield Claim(readings, old.value if old else "", new.value if new else "", inferred=True)


_HEADINGS |= {"top": ("y", -1), "bottom": ("y", 1)}


def heading_places(phrase: Phrase) -> dict[int, str]:
    """The places that say where something went, or which side of it changed, and not where it is."""
    found: dict[int, str] = {}
    if not phrase.has("place", "near"):
        return found
    moving = locating = False
    spaced = not phrase.topics.isdisjoint(("space", "spacing"))
    for at, token in enumerate(phrase.tokens):
        moving = moving or token.has("move", "toward", "away") or (token.name("topic") in ("position", "align"))
        locating = (token.has("at") or (locating and token.has("place", "filler"))) and not phrase.marked[at]
        place = token.name("place") or token.name("near") or ""
        if place not in (*_SIDES, "centre") or token.has("kind"):
            continue
        following = phrase.tokens[at + 1 : at + 3]
        after_verb = at > phrase.verb_at
        if (
            token.has("near")
            and at
            and phrase.tokens[at - 1].has("kind", "quote")
            and not spaced
            and not phrase.has("toward", "away")
        ) or (
            spaced and token.has("place") and following and following[0].has("kind") and not following[0].has("topic")
        ):
            continue  # "the list below it", "the top bar"
        if spaced:
            beside_topic = any(t.has("topic") for t in [*following[:1], *phrase.tokens[max(0, at - 2) : at]])
            in_corner = any(t.has("place") for t in [*following[:1], *phrase.tokens[max(0, at - 1) : at]])
            named_first = token.has("near") and not after_verb and not beside_topic
            if (beside_topic or after_verb) and not in_corner and not named_first:
                found[at] = place
        elif following and following[0].has("kind") and not phrase.has("toward", "away"):
            continue  # "the right button"
        elif (moving and not locating and (after_verb or phrase.verb_at == len(phrase.tokens))) or phrase.marked[at]:
            found[at] = place
    return found


def moves(phrase: Phrase, topics: frozenset[str], said: Said) -> Iterator[Claim]:
    tokens = phrase.tokens
    way = -1 if phrase.side == BEFORE else 1
    if {"gradient", "flow"} <= topics and not phrase.has("hue", "degree"):
        yield from _flow(phrase)
        return
    found = False
    for at, token in enumerate(tokens):
        if token.has("heading") and not (at and tokens[at - 1].has("degree", "style") and not phrase.has("move")):
            axis, step = _HEADINGS[token.senses["heading"].name]
            resized = aspects_of("amount", topics) if axis == "y" and len(tokens) > 1 and not phrase.has("move") else {}
            found = True
            yield Claim({aspect: -step * each for aspect, each in resized.items()} or {axis: way * step})
    if not phrase.topics.isdisjoint(("space", "spacing")) and not phrase.has("move"):
        return
    if not phrase.has("move", "away") and (
        (phrase.has("hue") and phrase.has("degree", "instead")) or "gradient" in topics
    ):
        return  # "darker toward the bottom"
    places = heading_places(phrase)
    if found:  # "moved down from the top" has said it all
        places = {at: place for at, place in places.items() if not phrase.marked[at] and not tokens[at].has("near")}
    travelled = {phrase.sides[at] for at in places} == {BEFORE, AFTER}
    for at, place in places.items():
        if place == "centre" or travelled or (phrase.sides[at] == BEFORE and phrase.marked[at]):
            if place not in ("top", "bottom"):
                said.states.append(State({"align": 1, "x": 0}, phrase.sides[at] or AFTER, 0, place))
                found = True
            elif phrase.sides[at] == AFTER:
                yield Claim({"y": _HEADINGS[place][1]})
        elif (
            phrase.has("move", "toward", "away", "change")
            or phrase.side
            or (phrase.has("number") and not tokens[at].has("near"))
        ):
            axis, step = _HEADINGS[place]
            found = True
            leaves = tokens[at - 1].has("from") or any(token.has("away") for token in tokens[:at])
            # "Closer to the top of the cards" may be either way.
            is_relative = phrase.has("toward", "away") or tokens[at].has("near")
            yield Claim({axis: way * step * (-1 if leaves else 1)}, inferred=is_relative)
    if found or ((said.claims or said.states) and not phrase.has("or")):
        return
    if phrase.has("toward", "away"):
        closeness = way * (1 if phrase.has("away") else -1)
        spacing = aspects_of("loose", phrase.topics - {"text"}) if phrase.topics - {"text"} else {}
        yield Claim({aspect: closeness for aspect in spacing if aspect != "space"} | {"x": 0, "y": 0})
    elif phrase.has("move") and topics.isdisjoint(("colour", "gradient")):
        yield Claim(dict.fromkeys(phrase.names("axis") or ("x", "y"), 0))


def _flow(phrase: Phrase) -> Iterator[Claim]:
    """Which way a gradient now runs: toward the last side that is named, or along an axis."""
    ways = [
        (token.name("heading") or token.name("place") or token.name("axis") or "", side)
        for token, side in dropwhile(
            lambda pair: "flow" not in (pair[0].name("topic") or ""), zip(phrase.tokens, phrase.sides, strict=True)
        )
    ]
    if new := [way for way, side in ways if way in (*_HEADINGS, "x", "y") and side != BEFORE]:
        yield Claim({"flow": 0}, after={"up": "top", "down": "bottom"}.get(new[-1], new[-1]))


def sided(readings: dict[str, int], phrase: Phrase) -> dict[str, int]:
    """Turn "space" into "space on the left", where the phrase says so."""
    if "space" not in readings:
        return readings
    sides = [place for place in heading_places(phrase).values() if place in _SIDES]
    if any(token.has("near") and token.name("near") and at > phrase.verb_at for at, token in enumerate(phrase.tokens)):
        sides = sides[:1]
    if not sides and (axes := phrase.names("axis")):
        sides = list(_SIDES[:2] if axes[0] == "x" else _SIDES[2:])
        return {f"space_{side}": readings["space"] for side in sides} | {
            aspect: each for aspect, each in readings.items() if aspect == ("tracking" if axes[0] == "x" else "leading")
        }
    return {f"space_{side}": readings["space"] for side in sides} or readings


def read_phrase(phrase: Phrase, inherited: frozenset[str], *, predicated: bool) -> Said:
    """`inherited` are the topics of the words before it. A `predicated` phrase follows a verb or a label."""
    said = Said()
    own = phrase.topics
    tokens = phrase.tokens
    denied, ceased = "trailing" in phrase.names("not"), False
    used = -1
    for at, token in enumerate(tokens):
        denied = denied or token.has("not", "still")
        ceased = ceased or token.has("ceased")
        if at <= used or not token.has("degree", "state", "hue", "style", "number"):
            continue
        sense, used = _sense_at(phrase, at)
        side = phrase.sides[at]
        if token.has("front") and side == BEFORE:
            continue  # that it was in front does not say what is now
        is_placed = sense.name == "high" and phrase.has("placed")  # "the gap is smaller: it sits higher"
        aspects = _aspects(sense, _next_topics(tokens, used), own, frozenset() if is_placed else inherited)
        if "wording" in aspects and token.text.endswith("px"):
            aspects = {"font_size": 1, "wording": 0}
        if tokens[used].has("hue") and sense.name == "light":  # "a lighter grey" is no weight
            aspects = {aspect: way for aspect, way in aspects.items() if aspect != "weight"} or aspects
        if sense.tag == "degree":
            if not denied and not _only_describes(phrase, at, used):
                is_verb = token.text.endswith("ed") and not phrase.side and not token.has("state")
                way = -1 if (side == BEFORE and not is_verb) or ceased else 1
                readings = {aspect: way * each * sign(sense.rank) for aspect, each in aspects.items()}
                restates = side == BEFORE and phrase.opener in ("comma", "open") and not phrase.has("verb")
                said.claims.append(
                    Claim(readings, inferred=token.has("unsure"), is_weak=token.has("unsure") or restates)
                )
            continue
        stated = phrase.marked[at] or at > phrase.verb_at or (phrase.verb_at == len(tokens) and (predicated or side))
        stated = stated or (bool(side) and any(t.name("to") == "arrow" for t in tokens))
        names_element = not phrase.marked[at] and not side and any(t.has("kind") for t in tokens[used + 1 : used + 2])
        if not stated or names_element or phrase.has("still") or (denied and not side):
            continue
        value = sense.name.split()[-1] if sense.tag in ("style", "hue") and sense.name else ""
        value = token.text if "wording" in aspects and sense.tag == "number" else value
        if denied or ceased:
            side = BEFORE if ceased or side == AFTER else AFTER
        said.states.append(State(aspects, side, sense.rank, value, sense.tag == "number"))
    if "trailing" not in phrase.names("not") and not any(
        t.has("not", "same", "still") for t in tokens[: phrase.verb_at + 2]
    ):
        said.claims += moves(phrase, own | inherited, said)
    said.states += _presence(phrase, own)
    if _depicts_another(phrase):
        said.claims.append(Claim({"replaced": 1}))
    for each in said.claims:
        each.readings = sided(each.readings, phrase)
    said.claims = [claim for claim in said.claims if claim.readings]
    return said


def changed_topics(phrase: Phrase, topics: frozenset[str]) -> list[Claim]:
    """The claims of "its colour and size changed"."""
    aspects = aspects_of("change", topics)
    if axes := [axis for axis in phrase.names("axis") if axis in aspects]:
        aspects = {axes[0]: 0}
    return [Claim(sided(dict.fromkeys(aspects, 0), phrase))] if aspects else []


def _sense_at(phrase: Phrase, at: int) -> tuple[Sense, int]:
    """Join "less" with "rounded" and "dark" with "blue". Returns the last token used."""
    token, following = phrase.tokens[at], phrase.tokens[at + 1 : at + 2]
    senses = token.senses
    if "degree" in senses and not ("state" in senses and phrase.marked[at]):
        sense = senses["degree"]
        if sense.name == "amount" and following and following[0].has("state", "degree"):
            inner = following[0].senses.get("state") or following[0].senses["degree"]
            return Sense("degree", inner.name, sign(inner.rank) * sense.rank), at + 1
        if following and following[0].has("hue") and sense.name in ("dark", "light", "bright", "fade", "strong"):
            return sense, at + 1
        if (
            sense.name == "present"
            and any(t.has("state") and not t.has("topic") for t in following)
            and "background" not in phrase.topics
        ):
            return Sense("degree", following[0].senses["state"].name, sense.rank), at + 1
        styles = [each.senses["state"] for each in phrase.tokens[: phrase.verb_at] if each.has("state")]
        if sense.name == "present" and styles and styles[0].name in ("slant", "bold") and phrase.tokens[0].has("state"):
            return Sense("degree", styles[0].name, sense.rank), at  # "the italics were removed"
        return sense, at
    if token.name("state") in ("dark", "light", "bright", "plain") and following and following[0].has("hue"):
        hue, state = following[0].senses["hue"], senses["state"]
        return hue._replace(rank=hue.rank + {"plain": 0, "bright": -1}.get(state.name, state.rank)), at + 1
    return next(senses[tag] for tag in ("style", "hue", "state", "number") if tag in senses), at


def _next_topics(tokens: Sequence[Token], at: int) -> frozenset[str]:
    names: list[str] = []
    for token in tokens[at + 1 : at + 4]:
        if not token.has("topic"):
            break
        names += token.senses["topic"].name.split()
    return frozenset(names)


def _aspects(sense: Sense, following: frozenset[str], own: frozenset[str], inherited: frozenset[str]) -> dict[str, int]:
    if sense.tag == "degree" and sense.name not in table("meanings")["scales"]:
        return {sense.name: 1}  # a spec's own wording
    if sense.tag == "number" and sense.name:
        return {sense.name: 1}  # a coordinate
    if sense.tag == "style":
        if sense.name == "line solid" and "border" not in own | inherited:
            return {"opacity": 1, "line": 1}
        return {sense.name.split()[0]: 1}
    scale = {"number": "amount", "hue": "hue"}.get(sense.tag, sense.name)
    # The word just after it decides, unless it is as loose as "colour" or "text".
    vague = {"colour", "text", "size", "width", "style", "space", "spacing", "thickness", "weight", "edges", "lines"}
    for topics in (following - vague and following, own - vague and own, own | inherited):
        if topics and (aspects := aspects_of(scale, topics)):
            return aspects
    return aspects_of(scale, frozenset({"alone"})) or ({"wording": 1} if sense.tag == "number" else {})


def _only_describes(phrase: Phrase, at: int, used: int) -> bool:
    """As "lower" does in "the lower left", and "smaller" in "the smaller button is darker"."""
    token, following = phrase.tokens[at], phrase.tokens[used + 1 : used + 3]
    if token.name("place") == "lower" and following and following[0].has("place", "kind", "page"):
        return True
    later = any(each.has("verb", "move") for each in phrase.tokens[used + 1 :])
    if token.has("definite") and following and (following[0].has("kind", "quote") or following[0].text == "end"):
        return later or (at > 0 and phrase.tokens[at - 1].has("to", "at", "near", "than"))
    return at == phrase.verb_at and later and bool(following) and following[0].has("kind", "quote") and at <= 1


def _depicts_another(phrase: Phrase) -> bool:
    """As in "the icon is now a star", whose last word no list can have."""
    if not phrase.has("depicts") or phrase.has("degree", "move", "same", "not", "still") or phrase.topics - {"edges"}:
        return False
    rest = list(zip(phrase.tokens, phrase.sides, strict=True))[phrase.verb_at :]
    return any(side == AFTER and (token.has("word") or token.name("kind") in _SHOWN) for token, side in rest)


def _presence(phrase: Phrase, topics: frozenset[str]) -> Iterator[State]:
    """Reads "now has a shadow" and "has no underline in the second image"."""
    things = topics & {"shadow", "underline", "border", "gradient", "tick", "hover"}
    if phrase.has("not") and "padding" in (token.text.lower() for token in phrase.tokens):
        things |= {"space"}
    words = {token.text.lower() for token in phrase.tokens}
    is_compared = phrase.has("not", "degree", "change", "same", "still", "from", "instead", "zero", "than")
    if phrase.side == AFTER and not is_compared and words & {"has", "have"} and words & {"margin", "padding"}:
        yield State(aspects_of("present", frozenset({"space"})), AFTER, 1)  # "it now has a left margin"
    if things and not phrase.has("degree", "state", "style", "change", "same", "still", "number", "move", "to"):
        side = next((side for side in phrase.sides if side), AFTER if phrase.has("ceased") else "")
        if side or (phrase.has("verb") and not phrase.has("not")):
            yield State(aspects_of("present", things), side, -1 if phrase.has("not", "ceased") else 1)
