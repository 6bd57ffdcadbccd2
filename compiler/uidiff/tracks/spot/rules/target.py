"""Whether a mention points at the element that was edited."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from enum import IntEnum

from uidiff.tracks.spot.rules.reports import CONTAINERS, HOLDING, INSIDE, NEAR, WITH, Mention
from uidiff.tracks.spot.rules.vocabulary import is_foreign, is_label, is_translation, table, words_of

_LONGEST_COMPARED = 200
_LONGEST_STORED = 390
"""A longer text may have been cut short when it was stored, as may any of an imported edit."""
_HEADER = 0.25
_WIDEST_ICON = 0.07
_SPANS = {"top": (0, 0.45), "bottom": (0.55, 1), "left": (0, 0.47), "right": (0.53, 1)}
_SPANS |= {"header": (0, 0.3), "hero": (0.05, 0.72)}
"""Where the middle of an element may lie, as a share of the image, for each place that an answer gives."""
_VAGUE_PLACES = {"header", "hero", "centre", "aside"}
"""Cards and tables have headers too, so these do not outweigh the element's own words."""
_WORDED = {"text", "heading", "link", "paragraph", "button", "badge"}
_TITLED = ("tile", "icon", "picture")
"""These lie next to the title of their card."""
_PICTORIAL = {"icon", "logo", "picture", "shape", "avatar"}


class Match(IntEnum):
    NONE = 0
    KIND = 1
    """Only its kind, as in "the button"."""
    PART = 2
    """Something inside it, which moves and fades with it."""
    PLACE = 3
    WORDS = 4


@dataclass(frozen=True)
class Target:
    texts: Sequence[str]
    """Its own words, whole and as its sentence quotes them."""
    landmarks: Mapping[str, str]
    """Text near it, and on which side of that it lies."""
    kind: str | None
    box: tuple[float, float, float, float] | None
    """Left, top, right and bottom, as shares of the image."""
    language: str | None
    family: str
    """Of the edit."""

    def match(self, mention: Mention) -> Match:
        """The strongest evidence decides: its own words, then a neighbour's, then a description."""
        if self._quotes(mention.names, self.texts):
            match = self._by_own_words(mention)
        elif self._quotes(mention.landmarks, self.texts):
            match = self._by_words_round_it(mention)
        elif not self.texts and self._quotes([*mention.names, *mention.landmarks], self.landmarks):
            match = self._by_neighbour(mention)
        else:
            return self._by_description(mention)
        # The same words may be somewhere else too.
        return match if self._is_at(mention.places - _VAGUE_PLACES, slack=0.15) else Match.NONE

    def could_be(self, mention: Mention) -> bool:
        """Whether a mention that quotes nothing has nothing against it."""
        if mention.names or mention.landmarks or not self._is_at(mention.places, slack=0):
            return False
        if self._is_worded and self.kind in ("button", "link") and any(map(is_label, mention.words)):
            return False
        return (self._is_worded and mention.kinds == ["text"]) or self._fits(mention.kinds, closely=True)

    def is_quoted(self, quote: str) -> bool:
        return self._quotes([quote], self.texts)

    def _by_own_words(self, mention: Mention) -> Match:
        kinds = set(mention.kinds)
        if not any(alike(name, text) for name in mention.names for text in self.texts):
            return Match.WORDS if self._fits(kinds, closely=self.kind != "text") else Match.NONE  # in translation
        whole = any(_is_most_of(name, text) for name in mention.names for text in self.texts[:1])
        if self.kind in CONTAINERS:
            is_inner = kinds and kinds.isdisjoint((*CONTAINERS, "shape"))
            return Match.PART if is_inner and not whole else Match.WORDS
        if self.kind in ("heading", "paragraph", "text") and self.family in ("place", "colour"):
            # A card, or an image, is known by its title.
            return Match.NONE if kinds and kinds <= {"box", "picture", "icon", "field"} else Match.WORDS
        return Match.WORDS if whole or self.family == "wording" or self._fits(kinds) else Match.NONE

    def _by_words_round_it(self, mention: Mention) -> Match:
        """The answer has the element's words for those of something else, by which it finds the element."""
        inside = self._quotes([text for text, way in mention.landmarks.items() if way == INSIDE], self.texts)
        if self.kind in CONTAINERS:
            if self._is_misquoted(mention):
                return Match.NONE
            return Match.WORDS if self._fits(mention.kinds) and not mention.names else Match.PART
        if set(mention.landmarks.values()) == {WITH}:
            return self._by_description(replace(mention, landmarks={}))
        # "The title of the 'Plans' card" is the heading 'Plans'.
        is_title = inside and not mention.names and ("heading" in mention.kinds or mention.is_label)
        return Match.WORDS if is_title else Match.NONE

    def _by_neighbour(self, mention: Mention) -> Match:
        kinds = set(mention.kinds)
        if self._quotes(mention.names, self.landmarks):
            # "The 'Search' icon" lies by that word, and "the 'Search' button" is the word.
            fits = {*mention.kinds[:1], mention.head or "text"} - _WORDED - {"box"} and self._fits(kinds)
            is_named = fits or (self.kind in (*CONTAINERS, None) and not kinds.isdisjoint(CONTAINERS))
            return Match.WORDS if is_named or (self.kind == "field" and kinds <= {"box"}) else Match.NONE
        if mention.names and kinds.isdisjoint(_PICTORIAL):
            return Match.NONE
        ways = {way for text, way in mention.landmarks.items() if self._quotes([text], self.landmarks)}
        is_opposite = any(ways | {own} in ({"left", "right"}, {"top", "bottom"}) for own in self.landmarks.values())
        return Match.WORDS if self._fits(kinds) and not is_opposite else Match.NONE

    def _by_description(self, mention: Mention) -> Match:
        kinds = set(mention.kinds)
        places = mention.places - {"header"} if self._is_about(mention.words) else mention.places  # a table's
        if not self._is_at(places, slack=0) or self._is_misquoted(mention) or self._lies_elsewhere(mention):
            return Match.NONE
        is_container = self.kind in CONTAINERS
        is_pictorial = mention.is_wordless or not kinds.isdisjoint(("icon", "picture", "avatar"))
        if self._is_worded and not is_container and (is_pictorial or {"logo", "shape"} <= kinds):
            return Match.NONE
        if self.texts and "icon" in kinds and (mention.head == "box" or self.texts[0].isdigit()) and not mention.places:
            return Match.NONE
        if self._is_about(mention.words) and (self._fits(kinds) or is_container):
            return Match.PLACE if self._fits(kinds) else Match.PART
        if self._is_worded and self.kind in ("button", "link") and any(map(is_label, mention.words)):
            return Match.NONE  # "the search button" is not the one that says "Sign in"
        if "logo" in kinds and not mention.places and not mention.is_placed:
            if self.box and self.box[3] > _HEADER:
                return Match.NONE
        elif not (
            mention.places
            or mention.landmarks
            or mention.is_placed
            or (mention.words and (is_container or not self._is_worded))
        ):
            return Match.NONE  # "a button"
        if self._is_called(mention):
            is_vague = kinds == {"text"} and not mention.is_placed and len(mention.places) < 2
            return Match.NONE if is_vague and self.family != "wording" else Match.PLACE
        in_header = self.box is not None and self.box[3] < _HEADER and ("logo" in kinds or "header" in mention.places)
        return Match.PART if is_container and kinds and in_header and not mention.landmarks else Match.NONE

    def _is_called(self, mention: Mention) -> bool:
        is_small = self.box is not None and self.box[2] - self.box[0] < 1.5 * _WIDEST_ICON
        if is_small and not self.texts and len(mention.places) > 1 and mention.head in ("badge", "shape", "box"):
            return True  # "the chat bubble at the bottom right"
        if self.kind == "picture" and self.box and not is_small and {"icon", "shape"} <= set(mention.kinds):
            return False  # an icon's tile is small
        if self.kind in _PICTORIAL | {"tile"}:
            if mention.is_setting:  # named by what it shows, as "the globe in the header" is
                return bool(mention.words and mention.places)
            # The "icon's box" may be a tile, but an "icon button" is not.
            is_other = mention.head in ("button", "link", "field") and self.kind != "icon"
            return bool(mention.kinds) and self._fits(mention.kinds, closely=True) and not is_other
        # A wordless button is called by its icon too.
        said = [mention.head] if mention.head and "text" not in mention.kinds and self.texts else mention.kinds
        return bool(said) and self._fits(said, closely=True)

    @property
    def _is_worded(self) -> bool:
        """A logo's initial, or a count, is seldom quoted."""
        return any(len(text) > 2 for text in self.texts)

    def _fits(self, kinds: Collection[str], *, closely: bool = False) -> bool:
        is_large = self.kind == "tile" and self.box and self.box[2] - self.box[0] > _WIDEST_ICON
        close, _, loose = table("meanings")["kinds"].get("large tile" if is_large else self.kind, "").partition("|")
        return not kinds or not close or not set(kinds).isdisjoint((close if closely else close + loose).split())

    def _quotes(self, quotes: Collection[str], texts: Collection[str]) -> bool:
        return any(alike(quote, text) or self.translates(quote, text) for quote in quotes for text in texts)

    def translates(self, quote: str, text: str) -> bool:
        return is_translation(quote, text, self.language)

    def _is_misquoted(self, mention: Mention) -> bool:
        """Whether it gives the element words that it lacks. An icon may be called "close" or "x"."""
        names = [name for name in mention.names if any(map(str.isalnum, name))]
        if self.box is None and not self.texts:  # an imported edit, whose words are not known
            return bool(names and self.landmarks and self.kind is None)
        if self.kind in CONTAINERS and (
            self.language is None or any(len(text) > _LONGEST_STORED for text in self.texts)
        ):
            return any(is_foreign(name, self.language) for name in names) or not (mention.places or not names)
        if mention.head == self.kind == "picture" and not self.texts and not any(map(_may_be_title, self.landmarks)):
            return any(is_foreign(name, self.language) for name in names)  # its card's title is not known
        is_icon = not self.texts and "icon" in mention.kinds
        return any(not (is_icon and name.isascii() and len(name.split()) == 1) for name in names)

    def _lies_elsewhere(self, mention: Mention) -> bool:
        """Whether the text that it is said to lie by, which is not known to be there, cannot be."""
        if not mention.landmarks:
            return False
        if all(is_foreign(text, self.language) for text in mention.landmarks):
            return True
        ways = set(mention.landmarks.values())
        if self.texts and not self._is_worded and self.texts[0].isalpha() and {"logo", "avatar"} & set(mention.kinds):
            return not any(self.texts[0][0] in text for text in mention.landmarks)  # the initial of that name
        if self.texts:
            # A container would hold the text by which it is known, and a heading would be it.
            is_titled = self.kind in CONTAINERS or "heading" in mention.kinds
            is_part = self.kind in ("group", "bar") and mention.head == "group"
            return (INSIDE in ways and is_titled and not is_part) or (
                bool(ways & {WITH, HOLDING}) and self.kind in CONTAINERS
            )
        # The nearest text is known, so other text is not on that side of it.
        own = set(self.landmarks.values())
        is_beside = NEAR in ways and own and own <= {"left", "right"} and (self.kind != "button" or not mention.places)
        knows_title = self.kind in _TITLED and any(not text.endswith(("…", "...")) for text in self.landmarks)
        return bool(is_beside or own & ways or (knows_title and INSIDE in ways and not mention.places))

    def _is_about(self, words: Sequence[str]) -> bool:
        own = {word[:6] for text in (*self.texts, *self.landmarks) for word in words_of(text) if len(word) > 3}
        return any(word[:6] in own or any(self.translates(word, text) for text in self.texts) for word in words)

    def _is_at(self, places: set[str], slack: float) -> bool:
        if self.box is None or not places:
            return True
        if self.family == "arrangement":  # its items cross the page
            places = places - {"left", "right", "centre"}
        left, top, right, bottom = self.box
        across, down = (left + right) / 2, (top + bottom) / 2

        def holds(place: str) -> bool:
            start, middle, end = (left, across, right) if place in ("left", "right") else (top, down, bottom)
            low, high = _SPANS[place]
            reaches = end - start > 0.4 and (start < 0.15 if low < 0.5 else end > 0.85)
            return reaches or low - slack <= middle <= high + slack

        if "aside" in places:
            places = places - {"header"}  # a sidebar's navigation runs down the page
            if abs(across - 0.5) < 0.2:
                return False
        rows, columns = places & {"top", "bottom", "hero", "header"}, places & {"left", "right"}
        if any(named and not any(map(holds, named)) for named in (rows, columns)):
            return False
        if "centre" in places and not (rows and columns):
            free = [down] if columns else [across] if rows else [across, down]
            return all(abs(middle - 0.5) <= 0.25 for middle in free)
        return True


def _may_be_title(text: str) -> bool:
    return sum(map(str.isalpha, text)) > 1


def _is_most_of(quote: str, text: str) -> bool:
    return 4 * len("".join(words_of(quote))) >= 3 * len("".join(words_of(text))) or "..." in quote


def alike(quote: str, text: str) -> bool:
    """Whether a quote is the text, a fair part of it, or either with a slip in the reading."""
    pieces = [words for piece in quote[:_LONGEST_COMPARED].split("...") if (words := words_of(piece))]
    own = words_of(text)
    if not pieces or not own:
        return quote.strip() == text.strip()
    said = max(pieces, key=len)
    short, long = " ".join(said), " ".join(own)
    if f" {short} " in f" {long} " or (len(short) >= 12 and short in long):
        is_initial = len(short) < 3 and own[0] == short
        return len(short) >= min(3, len(long)) or is_initial or (len(short) > 1 and any(map(str.isdigit, short)))
    if f" {long} " in f" {short} " or (len(long) >= 20 and long in short):
        return 2 * len(long) >= len(short) or len(own) >= 3
    if any(map(str.isdigit, short)) and len(short) < 12:
        return False
    # Spaces between Han characters would count as agreement.
    short, long = "".join(said), "".join(own)
    matcher = SequenceMatcher(None, short, long[: max(len(short) + 2, 12)], autojunk=False)
    least = 0.82 if short.isascii() else 0.75
    return matcher.quick_ratio() >= least and matcher.ratio() >= least
