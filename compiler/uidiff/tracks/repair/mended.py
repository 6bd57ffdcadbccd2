"""Whether each defect of a turn is mended, judged on its own element by what the browser shows."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from uidiff.browser.live import Visit
from uidiff.pixels.image import decode, pixel_digest
from uidiff.tracks.repair.criteria import Criteria, Reading
from uidiff.tracks.repair.sight import Sight, likeness, moved


class Finding(NamedTuple):
    fixed: bool
    reason: str


def mended(visit: Visit, defects: Sequence[Mapping[str, Any]], target: str | None = None) -> list[Finding]:
    """`visit` is the answer, open and at rest, and `defects` are the `details` of the turn's rows in `edits`.

    `target` is the digest of the right pixels. With those, real and uncovered words in their place are enough.
    """
    sight, findings = Sight(visit), []
    is_identical = cache(lambda: pixel_digest(decode(visit.picture())) == target)
    for details in defects:
        criteria = Criteria(**details["criteria"])
        reading = Reading(criteria, sight)
        fault = reading.fault()
        places = [] if fault else [reading.places[place] for place in range(criteria.start, criteria.stop)]
        if fault and target and (found := _in_place(criteria, sight)) is not None and is_identical():
            fault, places = None, found
        if not fault and places and visit.call("anyCovered", sorted({places[0], places[len(places) // 2], places[-1]})):
            fault = "something is drawn over it"
        findings.append(Finding(not fault, fault or "mended"))
    return findings


def _in_place(criteria: Criteria, sight: Sight) -> list[int] | None:
    """The element's words, found by where they lie in the target, whatever their order in the document."""
    extent = moved(criteria.extent, *criteria.origin)
    wanted = criteria.text.split(" ")[criteria.start : criteria.stop]
    there = [at for at, word in enumerate(sight.words) if word.text in wanted and likeness(word.rect, extent)]
    is_whole = set(wanted) == {sight.words[at].text for at in there}
    return there if is_whole and sight.pictures_over(extent) <= criteria.pictures else None
