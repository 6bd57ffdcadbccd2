"""The `rebuild` track's figures."""

from uidiff.evaluate.statistics.metrics import MetricSet
from uidiff.store.build import Build
from uidiff.tracks.turns.scoring.measures import of_fact, turn_scheme

GRADES = (
    of_fact("layout", "Layout", "Whether the region's parts are where they belong."),
    of_fact("element", "Element", "Whether its boxes, icons and pictures are all there."),
    of_fact("text", "Text", "Its wording and lettering."),
    of_fact("color", "Colour", "The colours of its text and surfaces."),
    of_fact("spacing", "Spacing", "Its distances and sizes."),
    of_fact("overall", "Impression", "How like the golden region it looks as a whole."),
)


def scheme(build: Build) -> MetricSet:
    return turn_scheme(build, GRADES)
