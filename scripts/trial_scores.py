"""Scores scripted answers to a `repair` or `rebuild` build, in independent mode, and prints a table.

python scripts/trial_scores.py BUILD [--limit N] [--only NAME]... [--keep DIR]
"""

import argparse
import json
import tempfile
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from lxml import html

import uidiff
from uidiff.core.files import write_files
from uidiff.store.records import records
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.page import STAMP
from uidiff.tracks.turns.tables import CROP, PAGE

Change = Callable[[html.HtmlElement, Turn], None]
"""Of the turn's target, with its fingerprints."""


def styled(rules: str) -> Change:
    """In the rules, & stands for the turn's damaged elements."""

    def change(page: html.HtmlElement, turn: Turn) -> None:
        damaged = ",".join(f'[{STAMP}="{defect.fingerprint}"]' for defect in turn.defects)
        page.head.append(html.fromstring(f"<style>{rules.replace('&', f':is({damaged})')}</style>").find(".//style"))

    return change


def recoded(page: html.HtmlElement, turn: Turn) -> None:
    """Every element gains a class, and every text is in two nodes."""
    for number, element in enumerate(page.body.xpath(".//*[not(ancestor-or-self::svg)]")):
        element.classes.add(f"c{number}")
        if " " in (element.text or "") and element.tag in ("p", "h1", "h2", "h3", "a", "li", "td"):
            element.text, rest = element.text.split(" ", 1)
            element.insert(0, comment := html.HtmlComment(""))
            comment.tail = f" {rest}"


def recoloured_outside(page: html.HtmlElement, turn: Turn) -> None:
    """The smallest text of eight letters or more that lies away from the damage."""
    boxes = [defect.target_box for defect in turn.defects]
    nodes = [each for each in turn.target.rendered.outline.nodes if each.shown and len(each.text) >= 8]
    away = [each for each in nodes if each.box.height > 8 and not any(each.box.overlaps(box) for box in boxes)]
    node = min(away, key=lambda each: each.box.width * each.box.height)
    styled(f'[{STAMP}="{node.fingerprint}"] {{ color: #d0f !important }}')(page, turn)


def pasted(page: html.HtmlElement, turn: Turn) -> None:
    """The crop in the region's place, or the whole target over the page. The true text stays beneath."""
    if CROP in turn.given:
        styled("& { background: url(crop.png) !important } & * { opacity: 0 !important }")(page, turn)
    else:
        style = "position: absolute; top: 0; left: 0; z-index: 9999; max-width: none"
        page.body.append(html.Element("img", src="target.png", style=style))


NEAR = "& * { letter-spacing: 0.2px !important } & { padding-top: 6px; padding-left: 3px; filter: brightness(0.98) }"
LOOSE = "& * { font-family: serif !important; border: 0 !important; border-radius: 0 !important; gap: 4px !important }"
ANSWERS: dict[str, Change] = {
    "recoded": recoded,
    "recoloured outside": recoloured_outside,
    "near": styled(NEAR),
    "loose": styled(f"{NEAR} {LOOSE} & :is(svg, img) {{ visibility: hidden }} & {{ filter: hue-rotate(60deg) }}"),
    "unstyled": styled("&, & * { all: revert !important } & :is(svg, img) { display: none !important }"),
    "pasted": pasted,
}


def write_answer(folder: Path, turn: Turn, change: Change) -> None:
    page = html.document_fromstring(turn.target.stamped)
    change(page, turn)
    text = html.tostring(page.getroottree(), encoding="unicode").replace(STAMP, "data-part")
    pictures = {"target.png": turn.target.rendered.png, "crop.png": turn.given.get(CROP, b"")}
    write_files(folder, {**turn.target.files, **pictures, PAGE: text.encode()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--limit", type=int, default=5, help="how many tasks to answer")
    parser.add_argument("--only", action="append", choices=list(ANSWERS))
    parser.add_argument("--keep", type=Path, help="a folder to leave the answers in")
    options = parser.parse_args()
    build = uidiff.open(options.build)
    chosen = list(islice(records(build), options.limit))
    where = f"id IN ({', '.join(repr(record.item['id']) for record in chosen)})"
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.only or ANSWERS:
            folder = (options.keep or Path(scratch)) / name.replace(" ", "-")
            write_files(folder, {"settings.json": json.dumps({"mode": "independent"}).encode()})
            for record in chosen:
                for number in range(1, record.item["turns"] + 1):
                    turn = Turn(build.blobs, record, number)
                    write_answer(folder / record.item["id"] / f"turn-{number}", turn, ANSWERS[name])
            score = uidiff.score(build, folder, where=where)
            figures = ", ".join(f"{part} {estimate.value_text}" for part, estimate in score.measures.items())
            perfect = sum(verdict.score == 1 for verdict in score.scored)
            print(
                f"{name}: {figures}; {perfect} of {len(score.scored)} turns at 100; {score.failed} failed", flush=True
            )


if __name__ == "__main__":
    main()
