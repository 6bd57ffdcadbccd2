"""Degrades pages step by step, and prints how steadily the `measured` judge's similarity falls.

python tests/ladders.py PAGE.html...
"""

import sys
from pathlib import Path
from statistics import fmean

import numpy as np
from scipy.stats import spearmanr

from uidiff.browser.live import LiveBrowser
from uidiff.core.files import Folder
from uidiff.core.viewport import Viewport
from uidiff.evaluate.measured.components import grade_components
from uidiff.evaluate.measured.snapshot import take_snapshot
from uidiff.spec.models import Measuring

USUAL, COSTED = Measuring(), Measuring(flaw_cost=0.25)
SHARES = (0.15, 0.3, 0.45, 0.6, 0.75, 0.9)
LADDERS = {
    "right": (3, 8, 16, 32, 64, 128),
    "down": (4, 12, 32, 64, 128, 256),
    "spacing": (2, 4, 8, 16, 32, 64),
    "colour": (5, 10, 16, 24, 34, 46),
    "font": (1.02, 1.05, 1.1, 1.2, 1.35, 1.5),
    "text": SHARES,
    "blocks": SHARES,
}
DEGRADE = """([ladder, amount]) => {
  const restyle = (selector, change) => [...document.querySelectorAll(selector)]
    .map((each) => [each, change(getComputedStyle(each))])
    .forEach(([each, styles]) => Object.entries(styles).forEach((s) => each.style.setProperty(...s, "important")));
  const mix = (own, other) => own.endsWith(", 0)") ? own : `color-mix(in srgb, ${own}, ${other} ${amount}%)`;
  // Spread over the page, and each step's share holds the last one's.
  const share = (all) => all.map((each, n) => [each, (n + 1) * 0.618 % 1]).sort((a, b) => a[1] - b[1])
    .slice(0, Math.ceil(amount * all.length)).map(([each]) => each);
  const blocks = (each) => !each.innerText?.trim() || !each.offsetHeight ? []
    : each.offsetHeight > 200 && each.children.length ? [...each.children].flatMap(blocks) : [each];
  restyle("*", () => ({ transition: "none" }));
  ({
    right: () => restyle("body", () => ({ position: "relative", left: `${amount}px` })),
    down: () => restyle("html", () => ({ "padding-top": `${amount}px` })),
    spacing: () => restyle("h1, h2, h3, h4, p, li, td", (style) => (
      { "padding-bottom": `${parseFloat(style.paddingBottom) + amount}px` })),
    colour: () => restyle("body, body *", (style) => (
      { color: mix(style.color, "#e06"), "background-color": mix(style.backgroundColor, "#0a8") })),
    font: () => restyle("body *", (style) => ({ "font-size": `${parseFloat(style.fontSize) * amount}px` })),
    text() {
      const nodes = [...document.querySelectorAll("body :not(script, style)")].flatMap((each) => [...each.childNodes]);
      const next = (letter) => String.fromCharCode(letter.charCodeAt() + 1);
      for (const node of share(nodes.filter((each) => each.nodeType === Node.TEXT_NODE && each.data.trim()))) {
        node.data = node.data.replace(/[a-yA-Y0-8]/g, next);
      }
    },
    blocks: () => share(blocks(document.body)).forEach((each) => each.remove()),
  })[ladder]();
}"""


def steps(visit, page, ladder):
    """A snapshot of the page at each step of a ladder."""
    for amount in LADDERS[ladder]:
        visit.open(page)
        visit.page.evaluate(DEGRADE, [ladder, amount])
        yield take_snapshot(visit)


def similarities(golden, answers, rules=USUAL):
    """In points, after the golden page's own."""
    graded = (grade_components(golden, answer, rules) for answer in (golden, *answers))
    return [100 * fmean(each.similarity for each in blocks) for blocks in graded]


def summary(values):
    falling = spearmanr(values, -np.arange(len(values))).statistic
    listed = " ".join(f"{value:5.1f}" for value in values)
    return f"{listed}  rank correlation {falling:.2f}, largest rise {np.diff(values).max():+.1f}"


def main():
    with LiveBrowser() as live:
        for path in map(Path, sys.argv[1:]):
            with live.visit(Folder(path.parent), Viewport(1024, 700), seconds=1_800) as visit:
                visit.open(path.name)
                golden = take_snapshot(visit)
                for ladder in LADDERS:
                    answers = list(steps(visit, path.name, ladder))
                    for name, rules in (("usual", USUAL), ("costed", COSTED)):
                        print(path, f"{ladder:8} {name:8}", summary(similarities(golden, answers, rules)))


if __name__ == "__main__":
    main()
