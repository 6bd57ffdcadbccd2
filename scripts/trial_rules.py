"""Measure the `rules` judge on labelled answers, and write the figures into docs/rules.md.

Each line of the file is {"truth": Truth, "answer": str, "right": bool, "style": str}.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, StrictBool, ValidationError

from uidiff.evaluate.statistics.intervals import ClusteredMean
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


class Judged(NamedTuple):
    pair: Pair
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
        judged.append(Judged(pair, labelled.right, judge(truth, labelled.answer).right))
    if not judged:
        raise ValueError("it has no answers")
    return judged


def operator_of(pair: Pair) -> str:
    if len(pair.edits) == 1:
        return f"`{pair.edits[0].get('operator')}`"
    return "several edits" if pair.edits else "unchanged"


def row(name: str, judged: Sequence[Judged]) -> str:
    wrong = [each.judged_right for each in judged if not each.labelled_right]
    right = [each.judged_right for each in judged if each.labelled_right]
    accepts, rejects = wrong.count(True), right.count(False)
    agreement = 1 - (accepts + rejects) / len(judged)
    return f"| {name} | {len(judged)} | {agreement:.1%} | {accepts} of {len(wrong)} | {rejects} of {len(right)} |"


def table(title: str, judged: Sequence[Judged], key: Callable[[Pair], str]) -> str:
    groups = defaultdict(list)
    for each in judged:
        groups[key(each.pair)].append(each)
    head = [f"| {title} | Answers | Agreement | False accepts | False rejects |", "| --- | ---: | ---: | ---: | ---: |"]
    return "\n".join([*head, *(row(name, groups[name]) for name in sorted(groups)), row("all", judged)])


def figures(judged: Sequence[Judged], source: str) -> str:
    agrees = [each.labelled_right == each.judged_right for each in judged]
    agreement = ClusteredMean(agrees, [each.pair.id for each in judged])
    low, high = agreement.interval()
    summary = (
        f"`rules` agrees with the label on {sum(agrees)} of the {len(judged)} answers in `{source}`: "
        f"**{agreement.mean:.1%}**\n(95% interval {low:.1%} to {high:.1%}, clustered by pair)."
    )
    by_language = table("Page language", judged, lambda pair: pair.language or "unknown")
    return "\n\n".join([summary, table("Operator", judged, operator_of), by_language])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, help="labelled answers, as JSON Lines in UTF-8")
    parser.add_argument("--doc", type=Path, default=ROOT / "docs" / "rules.md", help="the page to write into")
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
