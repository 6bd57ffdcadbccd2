"""A render, with the words and images that it truly paints."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from uidiff.browser.live import Visit
from uidiff.browser.tab import SEEING
from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels, decode, encode, to_rgb
from uidiff.spec.models import LONGEST_SIDE

FAINTEST = 12
"""A word that moves no channel of any pixel this far is not painted."""
_MOST_BATCHES = 8

_SCRIPT = Path(__file__).with_suffix(".js")
_LEAST_CONTRAST_SHARE = 0.4
"""A word with less than this share of the contrast in its box is not painted: it may lie on an image of itself."""
_SMALLEST_IMAGE, _LARGEST_REMEMBERED = 6, 3_000
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]")


def strongest(change: NDArray[np.int16]) -> NDArray[np.int16]:
    size = np.abs(change)
    return np.asarray(np.maximum(np.maximum(size[..., 0], size[..., 1]), size[..., 2]))


def _overlaid_words(visit: Visit, boxes: Sequence[Box], pixels: Pixels, bare: Pixels) -> set[int]:
    """The surveyed words that only lie where others are painted, as those of a folded panel do."""
    found: set[int] = set()
    for numbers in _batches(_doubtful(boxes, pixels, bare), boxes, pixels.shape):
        visit.call("hideWords", numbers)
        without = decode(visit.capture())
        visit.call("showText")
        if without.shape == pixels.shape:
            found.update(n for n in numbers if not _changed(boxes[n], pixels, without).any())
    return found


def _changed(box: Box, before: Pixels, after: Pixels) -> NDArray[np.bool_]:
    return strongest(to_rgb(before[box.window]).astype(np.int16) - to_rgb(after[box.window])) >= FAINTEST


def _doubtful(boxes: Sequence[Box], pixels: Pixels, bare: Pixels) -> list[int]:
    """Those whose ink all lies in other words' boxes too."""
    layers = np.zeros(pixels.shape, np.uint16)
    for box in boxes:
        layers[box.window] += 1

    def is_doubtful(box: Box) -> bool:
        if not (shared := layers[box.window] > 1).any():
            return False
        ink = _changed(box, pixels, bare)
        return bool(ink.any() and shared[ink].all())

    return [number for number, box in enumerate(boxes) if is_doubtful(box)]


def _batches(numbers: Sequence[int], boxes: Sequence[Box], shape: tuple[int, ...]) -> list[list[int]]:
    """Words that do not overlap can be hidden in one screenshot. The last batch takes whatever is left."""
    taken = np.zeros(shape, np.uint8)  # a bit for each round
    rounds: list[list[int]] = [[] for _ in range(_MOST_BATCHES)]
    for number in numbers:
        window = boxes[number].window
        busy = int(np.bitwise_or.reduce(taken[window], axis=None))
        free = next((each for each in range(_MOST_BATCHES) if not busy >> each & 1), _MOST_BATCHES - 1)
        taken[window] |= 1 << free
        rounds[free].append(number)
    return [each for each in rounds if each]


class Word(NamedTuple):
    text: str
    box: Box
    """Round its ink, so it tells the size and face of the font."""
    ink: float
    """How many pixels it covers, which tells the weight."""
    color: tuple[int, ...]
    behind: tuple[int, ...]
    in_picture: bool
    """It is part of a vector image, which may as well come as a file."""

    @property
    def contrast(self) -> int:
        return max(abs(ours - theirs) for ours, theirs in zip(self.color, self.behind, strict=True))


class _Piece(NamedTuple):
    text: str
    edges: Sequence[float]
    """Left, top, right and bottom."""
    in_picture: bool
    numbers: tuple[int, ...]
    """Its parts' places in the survey."""


@dataclass(frozen=True, eq=False)
class Snapshot:
    image: bytes | Pixels
    """As PNG, or decoded. The other form is made when it is first needed."""
    words: Sequence[Word]
    pictures: Sequence[Box]
    sources: Mapping[Word, Sequence[int]] = field(default_factory=dict)
    """Each word's places in `uidiff.places`, while its page is open."""
    files: Sequence[Box] = ()
    """The images that are not inline SVG. They are not stored."""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Snapshot) or (self.words, self.pictures) != (other.words, other.pictures):
            return False
        if isinstance(self.image, bytes) and isinstance(other.image, bytes):
            return self.image == other.image
        return np.array_equal(self.pixels, other.pixels)

    @cached_property
    def png(self) -> bytes:
        return self.image if isinstance(self.image, bytes) else encode(self.image)

    @cached_property
    def pixels(self) -> Pixels:
        return decode(self.image) if isinstance(self.image, bytes) else self.image

    @cached_property
    def box(self) -> Box:
        if not isinstance(self.image, bytes):
            return Box(0, 0, self.image.shape[1], len(self.image))
        return Box(0, 0, int.from_bytes(self.png[16:20]), int.from_bytes(self.png[20:24]))

    @cached_property
    def middles(self) -> NDArray[np.intp]:
        """Each word's x and y."""
        boxes = np.array([word.box for word in self.words], np.intp).reshape(-1, 4)
        return boxes[:, :2] + boxes[:, 2:] // 2

    def to_json(self) -> str:
        return json.dumps({"words": self.words, "pictures": self.pictures}, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str, png: bytes) -> "Snapshot":
        stored = json.loads(text)
        words = [
            Word(word, Box(*box), ink, tuple(color), tuple(behind), in_picture)
            for word, box, ink, color, behind, in_picture in stored["words"]
        ]
        return cls(png, words, [Box(*box) for box in stored["pictures"]])


def take_snapshot(visit: Visit, *, whole_page: bool = True, most: int = LONGEST_SIDE) -> Snapshot:
    """The page is rendered with its text and without. A word is painted where the two differ."""
    png = visit.screenshot(whole_page=whole_page, most=most)
    visit.install(*SEEING, _SCRIPT)
    found = visit.call("survey", whole_page)
    pixels = bare = decode(png)
    if found["words"]:
        visit.call("hideText")
        bare = decode(visit.capture())
        visit.call("showText")
    surveyed = found["words"] if bare.shape == pixels.shape else []
    pieces = [_Piece(text, edges, in_picture, (n,)) for n, (text, edges, in_picture) in enumerate(surveyed)]
    inkless = _overlaid_words(visit, [_within(piece.edges, pixels) for piece in pieces], pixels, bare)
    pieces = _joined([piece for n, piece in enumerate(pieces) if n not in inkless])
    painted = [(word, piece.numbers) for piece in pieces for word in _painted(piece, pixels, bare)]
    words = sorted((word for word, _ in painted), key=lambda word: (word.box.y, word.box.x, word.text))
    boxes = [{_within(edges, pixels) for edges in found[kind]} for kind in ("pictures", "files")]
    pictures, files = (sorted(box for box in each if min(box.width, box.height) >= _SMALLEST_IMAGE) for each in boxes)
    snapshot = Snapshot(png, words, pictures, dict(painted), files)
    vars(snapshot)["pixels"] = pixels  # or it would be decoded again
    return snapshot


def _within(edges: Sequence[float], pixels: Pixels) -> Box:
    left, top = max(floor(edges[0]), 0), max(floor(edges[1]), 0)
    right, bottom = min(ceil(edges[2]), pixels.shape[1]), min(ceil(edges[3]), pixels.shape[0])
    return Box(left, top, max(right - left, 0), max(bottom - top, 0))


def _joined(pieces: Sequence[_Piece]) -> list[_Piece]:
    """Pieces that touch on one line are one word, however the markup divides them."""
    words: list[_Piece] = []
    ending_at: dict[tuple[int, int], int] = {}
    for piece in sorted(pieces, key=lambda each: each.edges[0]):
        left, top, right, bottom = piece.edges
        if " " in piece.text or _UNSPACED.match(piece.text):
            words.append(piece)
            continue
        places = ((x, round(bottom)) for x in (floor(left), ceil(left)))
        index = next((ending_at.pop(place) for place in places if place in ending_at), len(words))
        if index == len(words):
            words.append(piece)
        else:
            start = words[index]
            edges = (start.edges[0], min(start.edges[1], top), right, bottom)
            words[index] = _Piece(start.text + piece.text, edges, start.in_picture, start.numbers + piece.numbers)
        ending_at[round(right), round(bottom)] = index
    return words


class _Ink(NamedTuple):
    box: Box
    total: int
    strength: int
    color: tuple[int, ...]
    behind: tuple[int, ...]


def _ink_in(with_text: bytes, without: bytes, width: int) -> _Ink | None:
    """Of one patch of both renders."""
    shown, behind = (np.frombuffer(each, np.uint8).reshape(-1, width, 4) for each in (with_text, without))
    change = strongest(np.subtract(shown, behind, dtype=np.int16))
    if (strength := int(change.max())) < FAINTEST:
        return None
    inked = change * 4 >= strength
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    ink = Box(int(columns[0]), int(rows[0]), int(columns[-1] - columns[0]) + 1, int(rows[-1] - rows[0]) + 1)
    background = behind[0, 0]
    if without == without[:4] * change.size:
        contrast = strength
    else:
        backgrounds = behind[ink.window].reshape(-1, 4)
        background = np.sort(backgrounds, axis=0)[len(backgrounds) // 2]
        contrast = int(strongest(np.subtract(shown[ink.window], background, dtype=np.int16)).max())
    if strength < _LEAST_CONTRAST_SHARE * contrast:
        return None
    color = shown.reshape(-1, 4)[change.argmax()]
    return _Ink(ink, int(change.sum()), strength, tuple(color[:3].tolist()), tuple(background[:3].tolist()))


_remembered_ink = lru_cache(maxsize=2_048)(_ink_in)
"""Most words were in the last answer or page too."""


def _painted(piece: _Piece, pixels: Pixels, bare: Pixels) -> Iterator[Word]:
    place = _within(piece.edges, pixels)
    if not (size := place.width * place.height):
        return
    measure = _remembered_ink if size <= _LARGEST_REMEMBERED else _ink_in
    if not (ink := measure(pixels[place.window].tobytes(), bare[place.window].tobytes(), place.width)):
        return
    text = " ".join(piece.text.upper().casefold().split())
    for word in re.finditer(r"\S+", text):  # a field's text comes whole, and is shared out by its letters
        share = len(word[0]) / len(text)
        left = place.x + ink.box.x + ink.box.width * word.start() // len(text)
        box = Box(left, place.y + ink.box.y, ceil(ink.box.width * share), ink.box.height)
        yield Word(word[0], box, round(share * ink.total / ink.strength, 1), ink.color, ink.behind, piece.in_picture)
