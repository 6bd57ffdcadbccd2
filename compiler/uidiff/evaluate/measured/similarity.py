"""Six measures of how like a golden region its copy is."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np

from uidiff.evaluate.measured.appearance import (
    Floats,
    ImageMatch,
    differ_in,
    foreign_share,
    image_similarity,
    match_images,
    nearness,
    outline_similarity,
    palette_similarity,
    thumbnail,
)
from uidiff.evaluate.measured.regions import Pair, Region, area, letters, shared_letters
from uidiff.evaluate.measured.snapshot import Word
from uidiff.pixels.image import delta_e
from uidiff.spec.models import Measuring

DIMENSIONS = ("layout", "element", "text", "color", "spacing", "overall")
Similarity = dict[str, float]
"""From 0 to 1, for each of the dimensions."""


@dataclass(frozen=True)
class RegionMatch:
    """A golden region, and what stands for it in the answer."""

    golden: Region
    answer: Region
    pairs: Sequence[Pair]
    extra: Sequence[Word]
    """The answer's words there that stand for none."""
    shift: tuple[int, int]
    """A move to the right and down that is not the copy's fault."""

    @cached_property
    def found(self) -> float:
        """The share of the golden text that is painted."""
        return letters([ours for ours, _ in self.pairs]) / letters(self.golden.text) if self.golden.text else 1.0


def in_quarters(similarity: float, rules: Measuring) -> float:
    return bisect_right(rules.grades, similarity) / 4


def merit_of(similarity: Similarity) -> float:
    """One obvious defect is not offset by everything that is correct."""
    return (2 * fmean(similarity.values()) + min(similarity.values())) / 3


def region_grade(match: RegionMatch, merit: float, rules: Measuring) -> float:
    """In quarters. The top grade is kept for a copy that cannot be told from the golden region."""
    if (grade := in_quarters(merit, rules)) < 1:
        return grade
    is_noticed = differ_in(rules.noticed_pixels, match.golden.pixels, match.answer.pixels, rules.noticed_levels)
    return 0.75 if is_noticed else 1.0


def is_same(golden: Region, answer: Region) -> bool:
    """The same pixels, and the same letters painted as text."""
    return np.array_equal(golden.pixels, answer.pixels) and shared_letters(golden.text, answer.words) == 1


def similarity_of(match: RegionMatch, rules: Measuring) -> Similarity:
    golden, answer = match.golden, match.answer
    absent = dict.fromkeys(DIMENSIONS, 0.0)
    if not area(answer.box) or not area(golden.box):
        return absent
    genuine = 1.0 if golden.text else 1 - foreign_share(golden, answer, rules)
    if is_same(golden, answer) and genuine == 1:
        return dict.fromkeys(DIMENSIONS, 1.0)
    if not match.found or match.found < rules.least_found or genuine < 1 - rules.least_found:
        return absent
    seen = match_images(answer, golden, match.shift, rules)
    outlines = outline_similarity(golden, answer, rules.edge_px)
    palette = palette_similarity(golden.pixels, answer.pixels, rules.color_distance)
    if not golden.text and not (seen if golden.pictures else outlines):
        return absent
    layout, spacing = _placing(match, seen, rules) or (outlines or 0.0,) * 2
    parts = [each for each in (outlines, _images_kept(golden, seen)) if each is not None]
    measures = {
        "layout": layout,
        "element": fmean(parts) if parts else 1.0,
        "color": min(palette, _ink_colors(match.pairs, rules)),
        "spacing": spacing,
    }
    # What is missing has no layout or colour either, and pixels alone earn nothing.
    measures = {name: value * match.found for name, value in measures.items()} | {"text": _text(match, rules)}
    glance = image_similarity(thumbnail(golden.pixels), thumbnail(answer.pixels))
    measures["overall"] = fmean([*measures.values(), glance * match.found])
    return {name: measures[name] for name in DIMENSIONS}


def _mean(values: Floats, pairs: Sequence[Pair]) -> float:
    """Long words and large ones count for more."""
    return float(np.average(values, weights=[len(ours.text) * ours.box.height for ours, _ in pairs]))


def _text(match: RegionMatch, rules: Measuring) -> float:
    if not match.pairs:
        return float(not match.extra)
    ratios = np.log([[b.box.width / a.box.width, (b.ink + 1) / (a.ink + 1)] for a, b in match.pairs])
    text_size = _mean(nearness(ratios, rules.size_error).mean(axis=1), match.pairs)
    wanted = letters(match.golden.text)
    return match.found * wanted / (wanted + letters(match.extra)) * (1 + text_size) / 2


def _ink_colors(pairs: Sequence[Pair], rules: Measuring) -> float:
    if not pairs:
        return 1.0
    ours, theirs = ([[pair[side].color, pair[side].behind] for pair in pairs] for side in (0, 1))
    return _mean(nearness(delta_e(ours, theirs), rules.color_distance).mean(axis=1), pairs)


def _images_kept(golden: Region, seen: Sequence[ImageMatch]) -> float | None:
    total = sum(area(each) ** 0.5 for each in golden.pictures)
    return sum(each.similarity * area(each.golden) ** 0.5 for each in seen) / total if total else None


def _placing(match: RegionMatch, seen: Sequence[ImageMatch], rules: Measuring) -> tuple[float, float] | None:
    """Layout: whether things are where they belong. Spacing: whether each line keeps its distance from the last."""
    boxes = sorted(
        [(ours.box, theirs.box) for ours, theirs in match.pairs] + [(each.golden, each.answer) for each in seen],
        key=lambda pair: (pair[0].y, pair[0].x),
    )
    if not boxes:
        return None
    places = np.array([ours[:2] for ours, _ in boxes])
    moves = np.array([theirs[:2] for _, theirs in boxes]) - places - match.shift
    layout = np.average(nearness(np.hypot(*moves.T), rules.layout_px), weights=[area(a) ** 0.5 for a, _ in boxes])
    lines = np.split(moves, np.flatnonzero(np.diff(places[:, 1]) > rules.spacing_px) + 1)
    steps = np.diff([(0, 0), *(np.median(line, axis=0) for line in lines)], axis=0)
    errors = [*np.hypot(*steps.T), match.answer.box.height - match.golden.box.height]
    return float(layout), float(nearness(errors, rules.spacing_px).mean())


def reason_for(match: RegionMatch, similarity: Similarity, grade: float, rules: Measuring) -> str:
    if not any(similarity.values()):
        return f"Absent: {match.found:.0%} of its text is painted." if match.golden.text else "Absent."
    flaws = sorted(
        (value, name) for name, value in similarity.items() if value < rules.grades[-1] and name != "overall"
    )
    if not flaws:
        return "The same." if grade == 1 else "A small part of it differs."
    missing = f" {1 - match.found:.0%} of its text is missing." if match.found < 0.995 else ""
    return f"Similarity: {', '.join(f'{name} {value:.2f}' for value, name in flaws)}.{missing}"
