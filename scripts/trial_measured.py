"""Grades ever worse copies of some pages with the `measured` judge, and prints each kind's mean and range.

python scripts/trial_measured.py PAGE.html...
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from uidiff.browser.live import LiveBrowser
from uidiff.core.files import Folder
from uidiff.core.viewport import Viewport
from uidiff.evaluate.measured.components import grade_components
from uidiff.evaluate.measured.snapshot import take_snapshot

NEAR = "html { font-size: 97% } body * { letter-spacing: 0.1px } h1, h2, h3 { padding-bottom: 3px }"
LOOSE = "body * { font-family: serif !important; border: 0 !important; box-shadow: none !important }"
STYLES = {
    "drawn again": "",
    "more room above headings": "h2:first-of-type { margin-top: 200px !important }",
    "near": NEAR,
    "loose": f"{NEAR} {LOOSE} html {{ filter: hue-rotate(60deg) }} svg, img {{ visibility: hidden }}",
    "unstyled": "body, body * { all: revert !important } svg, img { display: none !important }",
    "pasted over its text": "html::after { content: url(SHOT); position: absolute; top: 0; left: 0; z-index: 99999 }",
    "blank": "html { opacity: 0 !important }",
}


def main() -> None:
    means = defaultdict(list)
    with LiveBrowser() as live:
        for path in map(Path, sys.argv[1:]):
            with live.visit(Folder(path.parent), Viewport(1280, 800), seconds=600) as visit:
                visit.open(path.name)
                golden = take_snapshot(visit)
                visit.page.route("**/SHOT", lambda route, _, png=golden.png: route.fulfill(body=png))
                for name, style in STYLES.items():
                    visit.open(path.name)
                    visit.page.add_style_tag(content=style or "html {}")
                    visit.page.wait_for_load_state("networkidle")
                    graded = grade_components(golden, take_snapshot(visit))
                    means[name].append(100 * fmean(each.score for each in graded))
            print(path, len(graded), "blocks:", *(f"{each[-1]:.0f}" for each in means.values()), file=sys.stderr)
    for name, values in means.items():
        print(f"{name}: {fmean(values):.1f} ({min(values):.1f} to {max(values):.1f}) on {len(values)} pages")


if __name__ == "__main__":
    main()
