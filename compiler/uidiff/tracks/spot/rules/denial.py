"""Which phrases of a sentence say that something has not changed."""

from collections.abc import Sequence
from enum import IntEnum

from uidiff.tracks.spot.rules.phrases import Phrase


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
