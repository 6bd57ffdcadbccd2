"""Whether a mention points at the element that was edited."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import IntEnum

from uidiff.tracks.spot.rules.mentions import CONTAINERS, Mention
from uidiff.tracks.spot.rules.translation import is_translation, may_be_translation
from uidiff.tracks.spot.rules.vocabulary import table, words_of

_LONGEST_COMPARED = 200
_HEADER = 0.2
_SPANS = {"top": (0, 0.45), "bottom": (0.55, 1), "left": (0, 0.47), "right": (0.53, 1), "hero": (0.05, 0.72)}
"""Where the middle of an element may lie, as a share of the image, for each place that an answer gives."""


class Match(IntEnum):
    NONE = 0
    PART = 1
    """Something inside it, which moves and fades with it."""
    PLACE = 2
    WORDS = 3


@dataclass(frozen=True)
class Target:
    texts: Sequence[str]
    """Its own words, whole and as its sentence quotes them."""
    landmarks: Sequence[str]
    kind: str | None
    box: tuple[float, float, float, float] | None
    """Left, top, right and bottom, as shares of the image."""
    language: str | None
    relations: frozenset[str]
    """On which side of its landmarks it lies."""
    is_rearranged: bool
    """Whether its items cross the page, so that left and right say nothing of where it is."""

    def match(self, mention: Mention) -> Match:
        kinds = set(mention.kinds)
        fits = not kinds or not self.kind or not kinds.isdisjoint(table("meanings")["kinds"].get(self.kind, kinds))
        nearby = self._is_at(mention.places, slack=0.15)
        if _any_alike(mention.names, self.texts):
            if not nearby:
                return Match.NONE  # the same words, somewhere else
            is_inner = self.kind in CONTAINERS and kinds and kinds.isdisjoint(CONTAINERS)
            whole = any(words_of(name) == words_of(self.texts[0]) for name in mention.names)
            return Match.PART if is_inner and not whole else Match.WORDS
        if not self.texts and _any_alike([*mention.names, *mention.landmarks], self.landmarks):
            is_landmark = mention.names and kinds <= {"text", "heading", "link", "paragraph"}
            return Match.WORDS if fits and nearby and not is_landmark else Match.NONE
        if not self._is_at(mention.places, slack=0) or (mention.is_wordless and self.texts):
            return Match.NONE
        if _any_alike(mention.landmarks, self.texts):
            if self.kind not in CONTAINERS:
                return Match.NONE  # something beside it
            return Match.WORDS if fits and not mention.names else Match.PART
        if not all(self._may_be_called(name, mention) for name in mention.names) or self._has_other_neighbour(mention):
            return Match.NONE
        if self._is_about(mention.words) and (fits or self.kind in CONTAINERS):
            return Match.PLACE if fits else Match.PART
        specific = bool(kinds - {"text"}) or self.kind in ("text", "paragraph", "heading", "link", None)
        located = bool(mention.places or mention.names or mention.landmarks)
        located |= (self.kind in kinds or self.kind == "group") and (
            mention.is_placed or (self.kind not in CONTAINERS and "box" in kinds)
        )
        if "logo" in kinds and (self.box is None or self.box[3] < _HEADER):
            return Match.PLACE if fits else Match.PART if self.kind in CONTAINERS else Match.NONE
        described = bool(kinds or (mention.names and mention.places))
        return Match.PLACE if fits and described and (specific or mention.names) and located else Match.NONE

    def may_translate(self, quote: str, text: str, mention: Mention) -> bool:
        return may_be_translation(quote, text, self.language, into_chinese=mention.in_chinese)

    def _may_be_called(self, name: str, mention: Mention) -> bool:
        """A name that is not its text may be a translation, or say what a wordless element is for."""
        if any(self.may_translate(name, text, mention) for text in (self.texts or self.landmarks)[-1:]):
            # Nothing can check the words, so the kind must be close.
            close = table("meanings")["kinds"].get(self.kind, mention.kinds)[: 8 if self.kind in CONTAINERS else 3]
            return not mention.kinds or not set(close).isdisjoint(mention.kinds)
        return not self.texts and len(name.split()) == 1 and "icon" in mention.kinds

    def _has_other_neighbour(self, mention: Mention) -> bool:
        if self.texts or not self.landmarks or self.relations.isdisjoint(mention.relations):
            return False
        return bool(mention.landmarks) and not self.may_translate(mention.landmarks[0], self.landmarks[0], mention)

    def _is_about(self, words: Sequence[str]) -> bool:
        own = {word[:6] for text in (*self.texts, *self.landmarks) for word in words_of(text) if len(word) > 3}
        return any(word[:6] in own for word in words)

    def _is_at(self, places: set[str], slack: float) -> bool:
        if self.box is None or not places:
            return True
        if self.is_rearranged:
            places = places - {"left", "right", "centre"}
        left, top, right, bottom = self.box
        across, down = (left + right) / 2, (top + bottom) / 2

        def holds(place: str) -> bool:
            start, middle, end = (left, across, right) if place in ("left", "right") else (top, down, bottom)
            low, high = _SPANS[place]
            reaches = end - start > 0.4 and (start < 0.15 if low < 0.5 else end > 0.85)
            return reaches or low - slack <= middle <= high + slack

        rows, columns = places & {"top", "bottom", "hero"}, places & {"left", "right"}
        if any(named and not any(map(holds, named)) for named in (rows, columns)):
            return False
        if "aside" in places and abs(across - 0.5) < 0.2 - slack:
            return False
        if "centre" in places and not (rows and columns):
            free = [down] if columns else [across] if rows else [across, down]
            return all(abs(middle - 0.5) <= 0.25 + slack for middle in free)
        return True


def alike(quote: str, text: str) -> bool:
    """Whether a quote is the text, a fair part of it, or either with a slip in the reading."""
    pieces = [words for piece in quote[:_LONGEST_COMPARED].split("...") if (words := words_of(piece))]
    own = words_of(text)
    if not pieces or not own:
        return quote.strip() == text.strip()
    said = max(pieces, key=len)
    short, long = " ".join(said), " ".join(own)
    if f" {short} " in f" {long} " or (len(short) >= 12 and short in long):
        return len(short) >= min(4, len(long)) or not short.isascii() or any(map(str.isdigit, short))
    if f" {long} " in f" {short} ":
        return 2 * len(long) >= len(short) or len(own) >= 3
    if any(map(str.isdigit, short)) and len(short) < 12:
        return False
    matcher = SequenceMatcher(None, short, long[: max(len(short) + 2, 24)], autojunk=False)
    return matcher.quick_ratio() >= 0.82 and matcher.ratio() >= 0.82


def _any_alike(quotes: Sequence[str], texts: Sequence[str]) -> bool:
    return any(alike(quote, text) or is_translation(quote, text) for quote in quotes for text in texts)
