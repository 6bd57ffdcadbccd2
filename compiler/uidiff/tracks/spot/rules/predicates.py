"""What one phrase says has changed."""

from collections.abc import Iterator, Sequence

from uidiff.tracks.spot.rules.claims import Claim, Said, State, aspects_of, sign
from uidiff.tracks.spot.rules.movement import moves, sided
from uidiff.tracks.spot.rules.phrases import AFTER, BEFORE, Phrase
from uidiff.tracks.spot.rules.tokens import Token
from uidiff.tracks.spot.rules.vocabulary import Sense, table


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
                said.claims.append(Claim(readings, inferred=token.has("unsure")))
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


def _presence(phrase: Phrase, topics: frozenset[str]) -> Iterator[State]:
    """Reads "now has a shadow" and "has no underline in the second image"."""
    things = topics & {"shadow", "underline", "border", "gradient"}
    if phrase.has("not") and "padding" in (token.text.lower() for token in phrase.tokens):
        things |= {"space"}
    if things and not phrase.has("degree", "state", "style", "change", "same", "still", "number", "move", "to"):
        side = next((side for side in phrase.sides if side), AFTER if phrase.has("ceased") else "")
        if side or (phrase.has("verb") and not phrase.has("not")):
            yield State(aspects_of("present", things), side, -1 if phrase.has("not", "ceased") else 1)
