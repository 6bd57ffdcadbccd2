"""Rejects pages that repeat an earlier one, by fingerprints of their markup and pixels."""

import io
from array import array
from collections.abc import Iterable, Iterator

from PIL import Image

from uidiff.core.hashing import digest_bytes
from uidiff.corpus.page import Page, parse_html

VISUAL_BITS = 256

LISTED_AS = "listed as"
"""Among a crawled page's fingerprints: the URL that led to it. Redirects can lead several to one page."""
MAX_DISTANCE = 7
"""Two screenshots are duplicates if their perceptual hashes differ in at most this many bits."""

_BANDS = MAX_DISTANCE + 1
# Bands run diagonally through the 16 x 16 bits, since plain layouts share whole rows and columns.
_BAND_MASKS = [
    sum(1 << bit for bit in range(VISUAL_BITS) if sum(divmod(bit, 16)) % _BANDS == band) for band in range(_BANDS)
]
_BUCKETS = 1_000_003  # a prime


def structure_hash(html: str) -> str:
    """A digest of the tree of tag names in the body, where an `svg` is a leaf."""
    root = parse_html(html)
    del root[: 1 if len(root) and root[0].tag == "head" else 0]
    for svg in list(root.iter("svg")):
        del svg[:]
    # Each tag with its number of children, in document order, identifies exactly one tree.
    return digest_bytes(" ".join([f"{element.tag} {len(element)}" for element in root.iter()]).encode())[:32]


def perceptual_hash(png: bytes) -> str:
    """A perceptual hash, in hexadecimal. The usual 64 bits would see only the layout, which a whole site shares."""
    import imagehash

    with Image.open(io.BytesIO(png)) as image:
        return str(imagehash.phash(image, hash_size=int(VISUAL_BITS**0.5)))


class Duplicates:
    """The first page of each kind wins, so pages must be offered in a fixed order."""

    def __init__(self, methods: Iterable[str]) -> None:
        methods = set(methods)
        self._listed_as: dict[str, str] = {}
        self._structures: dict[str, str] | None = {} if "structure" in methods else None
        self._visual = _HashIndex() if "visual" in methods else None

    def admit(self, page: Page) -> str | None:
        """None if the page is new, and now remembered, or was admitted before. Otherwise, what it repeats."""
        prints = page.fingerprints
        listed_as = prints.get(LISTED_AS, page.source)
        if earlier := self._listed_as.get(page.source):
            return None if earlier == listed_as else f"the same page as {earlier}"
        if self._structures is not None and (twin := self._structures.get(prints["structure"])):
            return f"the same structure as {twin}"
        if self._visual is not None and (twin := self._visual.near(int(prints["visual"], 16))):
            return f"the same appearance as {twin}"
        self._listed_as[page.source] = listed_as
        if self._structures is not None:
            self._structures[prints["structure"]] = page.source
        if self._visual is not None:
            self._visual.add(int(prints["visual"], 16), page.source)
        return None


class _HashIndex:
    """Two hashes that differ in fewer bits than there are bands agree in a whole band, so only those are compared.

    Each band has a chained hash table in flat arrays: a million pages in dictionaries would take a gigabyte.
    """

    def __init__(self) -> None:
        self._hashes: list[int] = []
        self._sources: list[str] = []
        self._latest = [array("i", [-1]) * _BUCKETS for _ in _BAND_MASKS]
        self._previous = [array("i") for _ in _BAND_MASKS]

    def add(self, phash: int, source: str) -> None:
        for mask, latest, previous in zip(_BAND_MASKS, self._latest, self._previous, strict=True):
            bucket = (phash & mask) % _BUCKETS
            previous.append(latest[bucket])
            latest[bucket] = len(self._hashes)
        self._hashes.append(phash)
        self._sources.append(source)

    def near(self, phash: int) -> str | None:
        """The earliest source with a hash near this one."""
        found = [each for each in self._candidates(phash) if (self._hashes[each] ^ phash).bit_count() <= MAX_DISTANCE]
        return self._sources[min(found)] if found else None

    def _candidates(self, phash: int) -> Iterator[int]:
        for mask, latest, previous in zip(_BAND_MASKS, self._latest, self._previous, strict=True):
            entry = latest[(phash & mask) % _BUCKETS]
            while entry >= 0:
                yield entry
                entry = previous[entry]
