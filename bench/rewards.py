"""A warm reward beside a plain load and decoded full-page screenshot of the same answer, in CPU time.

python -m bench.rewards BUILD... takes builds of `repair` or `rebuild`.
"""

import argparse
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser

import uidiff
from uidiff.browser.chromium import Chromium
from uidiff.core.files import Files, write_files
from uidiff.pixels.image import decode
from uidiff.store.records import records
from uidiff.tracks.turns.item import Turn


def cpu_seconds() -> float:
    """Of this process and all that it started, living or not. Unlike the clock, it holds on a busy machine."""
    total = 0.0
    for process in [psutil.Process(), *psutil.Process().children(recursive=True)]:
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


def spent(work: Callable[[], object]) -> float:
    before = cpu_seconds()
    work()
    return cpu_seconds() - before


def partly_right(turn: Turn, number: int) -> Files:
    """The target, with one element too faint and too low. No two are alike."""
    slip = f"opacity: {0.6 - number / 500}; position: relative; top: {2 + number % 3}px"
    style = f'<style>[data-uidiff-id="{turn.defects[0].fingerprint}"] {{ {slip} }}</style></body>'
    return {**turn.target.files, "index.html": turn.target.stamped.replace("</body>", style).encode()}


def plain_load(browser: Browser, folder: Path, viewport: uidiff.Viewport) -> None:
    page = browser.new_page(viewport={"width": viewport.width, "height": viewport.height})
    page.goto((folder / "index.html").as_uri())
    decode(page.screenshot(full_page=True))
    page.close()


def measure(build: uidiff.Build, items: int, answers: int) -> tuple[float, float, float]:
    """Seconds for a reward and for a plain load, and the mean reward."""
    turns = [Turn(build.blobs, record, 1) for record in islice(records(build), items)]
    rewarding, loading, paid = 0.0, 0.0, list[float]()
    with uidiff.Scorer(build, workers=1) as scorer, Chromium() as chromium, TemporaryDirectory() as scratch:
        for turn in turns:
            for number in range(answers + 1):
                write_files(Path(scratch), files := partly_right(turn, number))
                load = spent(partial(plain_load, chromium.browser, Path(scratch), turn.config.viewport))
                before, reward = cpu_seconds(), scorer.score(turn.record.item["id"], files["index.html"]).reward
                if number:  # the first warms both up
                    rewarding, loading = rewarding + cpu_seconds() - before, loading + load
                    paid.append(reward)
    return rewarding / len(paid), loading / len(paid), sum(paid) / len(paid)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", nargs="+", type=Path)
    parser.add_argument("--items", type=int, default=5)
    parser.add_argument("--answers", type=int, default=8, help="for each item, as in a group of rollouts")
    options = parser.parse_args()
    print(f"{os.cpu_count()} cores\n\n| Build | Reward | Plain load | Ratio | Mean reward |\n|{' --- |' * 5}")
    for path in options.builds:
        reward, load, paid = measure(build := uidiff.open(path), options.items, options.answers)
        print(
            f"| {build.manifest.name} | {reward:.2f} s | {load:.2f} s | {reward / load:.2f} | {paid:.3f} |", flush=True
        )


if __name__ == "__main__":
    main()
