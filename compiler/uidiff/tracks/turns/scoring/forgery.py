"""Words that a page shows in its pixels, but does not paint as text."""

import numpy as np

from uidiff.evaluate.measured.appearance import covered
from uidiff.evaluate.measured.regions import Region, holds
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.pixels.difference import Box
from uidiff.pixels.image import to_rgb
from uidiff.tracks.turns.scoring.footprint import Compared
from uidiff.tracks.turns.scoring.spec import TurnScoring


def forged_words(target: Snapshot, answer: Snapshot, page: Compared, scoring: TurnScoring) -> list[Box]:
    """Their boxes in the target."""
    written = covered(Region(answer, answer.box, (), ()), [word.box for word in answer.words])[page.rows]
    forged = []
    for word in target.words:
        window = word.box.window
        if not word.in_picture and not written[window].any():
            amiss = np.abs(to_rgb(page.target[window]).astype(int) - to_rgb(page.pixels[window])).max(axis=2).sum()
            if amiss < scoring.forged_ink * word.ink * word.contrast:
                forged.append(word.box)
    return forged


def is_painted_over(answer: Snapshot, page: Compared, forged: list[Box]) -> bool:
    """Whether a picture holds any of them."""
    return any(holds(each, box._replace(y=int(page.rows[box.y]))) for box in forged for each in answer.pictures)
