"""Compiles and scores at several sizes, or gives many rewards, to show how time and memory grow."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import psutil

import uidiff
from bench.answers import Answers
from bench.timing import Version, family_of, memory_of
from uidiff.core.hashing import rng_for
from uidiff.engine.pool import worker_count

_ITEMS_PER_SMALL_PAGE = 50
_WORDS = "river stone market garden window morning letter bridge harbour meadow lantern orchard"
_READINGS = 20
_BAD_PAGES = {
    300: b"<script>for (;;);</script>",
    800: b"<body><script>for (let e = document.body, n = 0; n < 2e4; n++) e = e.appendChild(e.cloneNode())</script>",
}
"""By their place in every 2,000 answers. One never ends, and the other is nested deep enough to crash its tab."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.scale", description=__doc__)
    parser.add_argument("--items", type=int, nargs="+", default=[4_400, 44_000])
    parser.add_argument("--workers", type=int, default=worker_count(None))
    parser.add_argument("--light", action="store_true", help="small pages in a small window, not the default spec")
    parser.add_argument("--rewards", type=int, metavar="N", help="in place of that, N rewards from one Scorer")
    options = parser.parse_args()
    if options.rewards:
        with tempfile.TemporaryDirectory(prefix="uidiff-bench-") as scratch:
            _many_rewards(options.rewards, options.workers, Path(scratch))
        return
    for items in options.items:
        with tempfile.TemporaryDirectory(prefix="uidiff-bench-") as scratch:
            arguments = _light(items, Path(scratch, "pages")) if options.light else _default(items)
            arguments.append(f"--workers={options.workers}")
            run = Version().compile("diffspot", arguments, Path(scratch, "build"), cache := Path(scratch, "cache"))
            uidiff.run(run.build, out=Path(scratch, "run"), baseline="oracle")
            scoring = Version().run(["score", str(run.build.path), str(Path(scratch, "run"))], cache)
        made = run.build.manifest
        print(
            f"{made.items:9,} items {run.seconds:8.1f} s   {1e3 * run.seconds / made.items:.1f} ms an item, "
            f"peak {run.peak_bytes / 2**30:.2f} GiB, {made.faults} faults; scored in {scoring:.1f} s",
            flush=True,
        )


def _many_rewards(count: int, workers: int, folder: Path) -> None:
    """On a small page, so that whatever each reward leaks shows all the more."""
    (folder / "pages").mkdir()
    cards = "".join(f"<li><h3>{word}</h3><p>A {word} in a few words</p></li>" for word in _WORDS.split()[:4])
    style = "body { font: 14px sans-serif } li { display: inline-block; width: 40%; padding: 8px; color: #246 }"
    page = f"<!doctype html><html lang=en><style>{style}</style><body><h1>{_WORDS[:25]}</h1><ul>{cards}</ul></body>"
    (folder / "pages" / "cards.html").write_text(page)
    small = ["turns=1", "defects=1", "quota={tasks: 1, even_domains: false}", "viewports=[400x300]"]
    arguments = [f"--pages={folder / 'pages'}", *(f"--set={each}" for each in small)]
    answers = Answers(Version().compile("mt-web2code-micro", arguments, folder / "build", folder / "cache").build)
    (record,), failures, batch = answers.records, Counter[object](), count // _READINGS
    with uidiff.Scorer(answers.build, workers=workers) as scorer:
        for start in range(0, count, batch):
            given = [
                _BAD_PAGES.get(each % 2_000) or answers.of(record, 1, each) for each in range(start, start + batch)
            ]
            failures.update(each.failure for each in scorer.score_many((record.item["id"], each) for each in given))
            memory = memory_of(family_of(psutil.Process())) / 2**20
            print(f"{start + batch:9,} rewards {memory:6.0f} MiB; failures {dict(failures)}", flush=True)


def _default(items: int) -> list[str]:
    per_cell = items // 44
    return [f"--set=quota={{per_cell: {per_cell}, no_diff: {items - 39 * per_cell}}}"]


def _light(items: int, pages: Path) -> list[str]:
    """Items that cost the browser little, so any growth in the compiler's own work shows all the more."""
    pages.mkdir()
    for number in range(items // _ITEMS_PER_SMALL_PAGE):
        rng = rng_for(0, "small page", number)
        lines = "".join(f"<p>{' '.join(rng.sample(_WORDS.split(), 4))}</p>" for _ in range(8))
        style = "body { font: 16px/1.5 sans-serif; margin: 12px } p { margin: 0; color: #334155 }"
        (pages / f"{number}.html").write_text(f"<!doctype html><html lang=en><style>{style}</style>{lines}")
    return [
        f"--pages={pages}",
        "--set=corpus.dedupe=[]",
        "--set=viewports=[320x240]",
        "--set=operators={all: [opacity, position]}",
        "--set=tiers=[medium, hard]",
        f"--set=quota={{per_cell: {items // 4}, no_diff: 0, per_page: {3 * _ITEMS_PER_SMALL_PAGE}}}",
    ]


if __name__ == "__main__":
    main()
