"""What two pages have in common if one repeats the other."""

import io

from PIL import Image

from uidiff.core.hashing import digest_bytes
from uidiff.corpus.curate.markup import parse

VISUAL_BITS = 256


def structure(html: str) -> str:
    """A digest of the tree of tag names in the body, where an `svg` is a leaf."""
    root = parse(html)
    del root[: 1 if len(root) and root[0].tag == "head" else 0]
    for drawing in list(root.iter("svg")):
        del drawing[:]
    # Each tag with its number of children, in document order, spells exactly one tree.
    return digest_bytes(" ".join([f"{element.tag} {len(element)}" for element in root.iter()]).encode())[:32]


def visual(png: bytes) -> str:
    """A perceptual hash, in hexadecimal. The usual 64 bits would see only the layout, which a whole site shares."""
    import imagehash

    with Image.open(io.BytesIO(png)) as image:
        return str(imagehash.phash(image, hash_size=int(VISUAL_BITS**0.5)))
