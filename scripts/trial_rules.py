"""Measure the `rules` judge on labelled answers, and write the figures into docs/scoring.md.

Each line of the file is {"truth": Truth, "answer": str, "right": bool, "style": "real" | "near miss" | "other pair"}.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, StrictBool, ValidationError

from uidiff.evaluate.statistics.estimates import ClusteredMean
from uidiff.tracks.spot.rules import judge
from uidiff.tracks.spot.truth import Truth

ROOT = Path(__file__).parent.parent
BEGIN = "<!-- figures: written by scripts/trial_rules.py -->"
END = "<!-- end of figures -->"


class Pair(BaseModel):
    id: str
    language: str | None
    width: int
    height: int
    edits: list[dict[str, Any]]


class Labelled(BaseModel):
    truth: Pair
    answer: str
    right: StrictBool
    style: Literal["real", "near miss", "other pair"]


class Judged(NamedTuple):
    pair: Pair
    style: str
    labelled_right: bool
    judged_right: bool


def judged_answers(path: Path) -> list[Judged]:
    judged = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
        if not line.strip():
            continue
        try:
            labelled = Labelled.model_validate_json(line)
        except ValidationError as error:
            first = error.errors()[0]
            raise ValueError(f"line {number}: {'.'.join(map(str, first['loc']))} {first['msg']}") from None
        pair = labelled.truth
        truth = Truth(id=pair.id, language=pair.language, width=pair.width, height=pair.height, edits=pair.edits)
        judged.append(Judged(pair, labelled.style, labelled.right, judge(truth, labelled.answer).right))
    if not judged:
        raise ValueError("it has no answers")
    return judged


def rate(judged: Sequence[Judged], counts: Callable[[Judged], bool]) -> str:
    if not judged:
        return "0 of 0"
    hits = [counts(each) for each in judged]
    share = ClusteredMean(hits, [each.pair.id for each in judged])
    low, high = share.interval()
    return f"{sum(hits)} of {len(hits)}: **{share.mean:.1%}** ({low:.1%} to {high:.1%})"


def figures(judged: Sequence[Judged], source: str) -> str:
    real = [each for each in judged if each.style == "real"]
    wrong = [each for each in judged if each.style != "real" and not each.labelled_right]
    rows = {"Agreement on real replies": rate(real, lambda each: each.labelled_right == each.judged_right)}
    rows["False accepts on wrong replies"] = rate(wrong, attrgetter("judged_right"))
    for style, name in (("near miss", "near misses"), ("other pair", "real replies given to other pairs")):
        rows[f"... on {name}"] = rate([each for each in wrong if each.style == style], attrgetter("judged_right"))
    languages = ", ".join(sorted({each.pair.language or "unknown" for each in judged}))
    table = [f"| `{source}` | Replies (95% interval, clustered by pair) |", "| --- | --- |"]
    return "\n".join([*table, *(f"| {name} | {figure} |" for name, figure in rows.items()), f"\nPages: {languages}."])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, help="labelled answers, as JSON Lines in UTF-8")
    parser.add_argument("--doc", type=Path, default=ROOT / "docs" / "scoring.md", help="the page to write into")
    options = parser.parse_args(arguments)
    try:
        text = figures(judged_answers(options.answers), options.answers.name)
        page = options.doc.read_text(encoding="utf-8")
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot measure {options.answers}: {error}")
    head, _, rest = page.partition(BEGIN)
    _, end, tail = rest.partition(END)
    if not end:
        sys.exit(f"{options.doc} has no place for the figures. Add the lines {BEGIN} and {END}.")
    options.doc.write_text(f"{head}{BEGIN}\n{text}\n{END}{tail}", encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
