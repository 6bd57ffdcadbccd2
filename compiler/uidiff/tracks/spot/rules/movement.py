"""Left, right, up and down: where something went, or on which side it has more space."""

from collections.abc import Iterator
from itertools import dropwhile

from uidiff.tracks.spot.rules.claims import Claim, Said, State, aspects_of
from uidiff.tracks.spot.rules.phrases import AFTER, BEFORE, Phrase

_HEADINGS = {"left": ("x", -1), "right": ("x", 1), "up": ("y", -1), "down": ("y", 1)}
_HEADINGS |= {"top": ("y", -1), "bottom": ("y", 1)}
_SIDES = ("left", "right", "top", "bottom")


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
            yield Claim({axis: way * step * (-1 if leaves else 1)}, inferred=phrase.has("toward", "away"))
    if found or said.claims or said.states:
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
