"""How often the element matcher is right, on the states of a `repair` or `rebuild` build. It needs no browser.

Usage: trial_matcher.py BUILD
"""

import json
import sys
from collections import Counter

import uidiff
from uidiff.store.records import records
from uidiff.tracks.turns.boxes import locate
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.matching import match
from uidiff.tracks.turns.page import Outline, RenderedPage


def rewritten(rendered: RenderedPage) -> Outline:
    """Every element a `div` with no attributes, so that only words, order and boxes are left."""
    entries = json.loads(rendered.outline.to_json())
    return Outline([[parent, "div", text, {}, *rest] for parent, _, text, _, *rest in entries])


def main(path: str) -> None:
    build = uidiff.open(path)
    counts: dict[str, Counter[str]] = {"as it is": Counter(), "rewritten": Counter()}
    for record in records(build):
        # The last turn, posed on the page of an agent that has fixed nothing.
        first, last = (Turn(build.blobs, record, number) for number in (1, record.item["turns"]))
        page = first.start.rendered
        start, target = last.start.rendered.outline, last.target.rendered.outline
        for count, own in zip(counts.values(), (page.outline, rewritten(page)), strict=True):
            found = match(start, own)  # it never reads the fingerprints of `own`
            for fingerprint, node in start.stamped.items():
                if node.shown:
                    count["elements"] += 1
                    count["right"] += found.get(fingerprint) is own.stamped.get(fingerprint)
            for defect in last.defects:
                place = defect.fingerprint, start if defect.fingerprint in start.stamped else target, own
                count["boxes"] += 1
                count["placed"] += locate(*place, found) == locate(*place, own.stamped)
    for name, count in counts.items():
        print(f"{name}: {count['right']} of {count['elements']} elements, {count['placed']} of {count['boxes']} boxes")


if __name__ == "__main__":
    main(sys.argv[1])
