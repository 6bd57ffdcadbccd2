"""Six measures of how like a golden region its copy is."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from uidiff.evaluate.measured.appearance import (
    Floats,
    Seen,
    differing_pixels,
    foreign_share,
    nearness,
    outline_likeness,
    palette_likeness,
    picture_likeness,
    seen_in,
    thumbnail,
)
from uidiff.evaluate.measured.regions import Pair, Region, area, letters, shared_letters
from uidiff.evaluate.measured.snapshot import Word
from uidiff.pixels.image import delta_e
from uidiff.spec.models import Measuring

DIMENSIONS = ("layout", "element", "text", "color", "spacing", "overall")
Likeness = dict[str, float]
"""From 0 to 1, for each of the dimensions."""


@dataclass(frozen=True)
class Copy:
    """A golden region, and what stands for it in the answer."""

    golden: Region
    answer: Region
    pairs: Sequence[Pair]
    extra: Sequence[Word]
    """The answer's words there that stand for none."""
    shift: tuple[int, int]
    """A move to the right and down that is not the copy's fault."""

    @property
    def found(self) -> float:
        """The share of the golden text that is painted."""
        return letters([ours for ours, _ in self.pairs]) / letters(self.golden.text) if self.golden.text else 1.0


def in_quarters(likeness: float, rules: Measuring) -> float:
    return bisect_right(rules.grades, likeness) / 4


def as_a_whole(copy: Copy, merit: float, rules: Measuring) -> float:
    """In quarters. The top grade is kept for a copy that cannot be told from the golden region."""
    if (grade := in_quarters(merit, rules)) < 1:
        return grade
    differing = differing_pixels(copy.golden.pixels, copy.answer.pixels, rules.noticed_levels)
    return 1.0 if differing < rules.noticed_pixels else 0.75


def is_same(golden: Region, answer: Region) -> bool:
    """The same pixels, and the same letters painted as text."""
    return np.array_equal(golden.pixels, answer.pixels) and shared_letters(golden.text, answer.words) == 1


def likeness_of(copy: Copy, rules: Measuring) -> Likeness:
    golden, answer = copy.golden, copy.answer
    absent = dict.fromkeys(DIMENSIONS, 0.0)
    if not area(answer.box) or not area(golden.box):
        return absent
    genuine = 1.0 if golden.text else 1 - foreign_share(golden, answer, rules)
    if is_same(golden, answer) and genuine == 1:
        return dict.fromkeys(DIMENSIONS, 1.0)
    if not copy.found or copy.found < rules.least_found or genuine < 1 - rules.least_found:
        return absent
    seen = seen_in(answer, golden, copy.shift, rules)
    outlines = outline_likeness(golden, answer, rules.edge_px)
    palette = palette_likeness(golden.pixels, answer.pixels, rules.color_distance)
    if not golden.text and not (seen if golden.pictures else outlines):
        return absent
    layout, spacing = _placing(copy, seen, rules) or (outlines or 0.0,) * 2
    parts = [each for each in (outlines, _pictures_kept(golden, seen)) if each is not None]
    measures = {
        "layout": layout,
        "element": fmean(parts) if parts else 1.0,
        "color": min(palette, _ink_colors(copy.pairs, rules)),
        "spacing": spacing,
    }
    # What is missing has no layout or colour either, and pixels alone earn nothing.
    measures = {name: value * copy.found for name, value in measures.items()} | {"text": _text(copy, rules)}
    glance = picture_likeness(thumbnail(golden.pixels), thumbnail(answer.pixels))
    measures["overall"] = fmean([*measures.values(), glance * copy.found])
    return {name: measures[name] for name in DIMENSIONS}


def _mean(values: Floats, pairs: Sequence[Pair]) -> float:
    """Long words and large ones count for more."""
    return float(np.average(values, weights=[len(ours.text) * ours.box.height for ours, _ in pairs]))


def _text(copy: Copy, rules: Measuring) -> float:
    if not copy.pairs:
        return float(not copy.extra)
    ratios = np.log([[b.box.width / a.box.width, (b.ink + 1) / (a.ink + 1)] for a, b in copy.pairs])
    lettering = _mean(nearness(ratios, rules.size_error).mean(axis=1), copy.pairs)
    wanted = letters(copy.golden.text)
    return copy.found * wanted / (wanted + letters(copy.extra)) * (1 + lettering) / 2


def _ink_colors(pairs: Sequence[Pair], rules: Measuring) -> float:
    if not pairs:
        return 1.0
    ours, theirs = ([[pair[side].color, pair[side].behind] for pair in pairs] for side in (0, 1))
    return _mean(nearness(delta_e(ours, theirs), rules.color_distance).mean(axis=1), pairs)


def _pictures_kept(golden: Region, seen: Sequence[Seen]) -> float | None:
    total = sum(area(each) ** 0.5 for each in golden.pictures)
    return sum(each.likeness * area(each.golden) ** 0.5 for each in seen) / total if total else None


def _placing(copy: Copy, seen: Sequence[Seen], rules: Measuring) -> tuple[float, float] | None:
    """Layout: whether things are where they belong. Spacing: whether each line keeps its distance from the last."""
    boxes = sorted(
        [(ours.box, theirs.box) for ours, theirs in copy.pairs] + [(each.golden, each.answer) for each in seen],
        key=lambda pair: (pair[0].y, pair[0].x),
    )
    if not boxes:
        return None
    places = np.array([ours[:2] for ours, _ in boxes])
    moves = np.array([theirs[:2] for _, theirs in boxes]) - places - copy.shift
    layout = np.average(nearness(np.hypot(*moves.T), rules.layout_px), weights=[area(a) ** 0.5 for a, _ in boxes])
    lines = np.split(moves, np.flatnonzero(np.diff(places[:, 1]) > rules.spacing_px) + 1)
    steps = np.diff([(0, 0), *(np.median(line, axis=0) for line in lines)], axis=0)
    errors = [*np.hypot(*steps.T), copy.answer.box.height - copy.golden.box.height]
    return float(layout), float(nearness(errors, rules.spacing_px).mean())


def reason_for(copy: Copy, likeness: Likeness, grade: float, rules: Measuring) -> str:
    if not any(likeness.values()):
        return f"Absent: {copy.found:.0%} of its text is painted." if copy.golden.text else "Absent."
    flaws = sorted((value, name) for name, value in likeness.items() if value < rules.grades[-1] and name != "overall")
    if not flaws:
        return "The same." if grade == 1 else "A small part of it differs."
    missing = f" {1 - copy.found:.0%} of its text is missing." if copy.found < 0.995 else ""
    return f"Likeness: {', '.join(f'{name} {value:.2f}' for value, name in flaws)}.{missing}"
