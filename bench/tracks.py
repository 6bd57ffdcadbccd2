"""Compiling, scoring and the warm reward in a coding track, each beside its floor, with one worker."""

import time
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser

import uidiff
from bench.answers import Answers
from bench.timing import Version
from uidiff.browser.chromium import Chromium
from uidiff.core.files import Files, write_files
from uidiff.pixels.image import decode

_WIDTHS = "(1 + coalesce(len(extra_viewports), 0) + coalesce(len(held_out_viewports), 0))"
_STATES = f"SELECT sum((turns + 1) * {_WIDTHS}) AS states, states FROM items"
_TURNS = f"SELECT sum(turns * {_WIDTHS}) AS pages, pages FROM items"
_WORKFLOWS = "SELECT count(DISTINCT (item_id, workflow_index)), count(prototype) FROM nodes"
_CASES = "SELECT count(*) + (SELECT count(*) FROM cases) AS loads, count(*) AS shots FROM items"
_REFERENCES = f"SELECT loads + n, shots + n FROM ({_CASES}), (SELECT count(DISTINCT page_id) AS n FROM refs)"
FLOORS = {
    "repair": (_STATES, _TURNS),
    "rebuild": (_STATES, _TURNS),
    "site": (_WORKFLOWS, _WORKFLOWS),
    "reference": (_REFERENCES, _CASES),
}
"""Counts of the loads and the screenshots that a compile, and a score, cannot do without."""
_REWARDS = 4
_REWARDED_TASKS = 2


class Plain(NamedTuple):
    """Seconds."""

    load: float
    screenshot: float

    def floor(self, build: uidiff.Build, counts: str) -> float:
        ((loads, screenshots),) = build.sql(counts).fetchall()
        return float(loads * self.load + screenshots * self.screenshot)


def plain_load(browser: Browser, files: Files, viewport: uidiff.Viewport) -> Plain:
    """A load in a new profile, and a decoded full-page screenshot."""
    with TemporaryDirectory() as scratch:
        write_files(Path(scratch), files)
        started = time.perf_counter()
        page = browser.new_page(viewport={"width": viewport.width, "height": viewport.height})
        page.goto(Path(scratch, "index.html").as_uri())
        loaded = time.perf_counter()
        decode(page.screenshot(full_page=True))
        screenshot = time.perf_counter() - loaded
        page.close()
        return Plain(time.perf_counter() - started - screenshot, screenshot)


def rewards(answers: Answers) -> tuple[float, Plain, float]:
    """The means of a warm reward's seconds, of a plain load of the same answers, and of the rewards."""
    seconds, plains, paid = list[float](), list[Plain](), list[float]()
    # A site with a server of its own has no plain load.
    pages = [record for record in answers.records if "index.html" in answers.of(record, 1, 0)]
    with uidiff.Scorer(answers.build, workers=1) as scorer, Chromium() as chromium:
        for record in pages[:_REWARDED_TASKS]:
            for number in range(_REWARDS + 1):
                files = answers.of(record, 1, number)
                plain = plain_load(chromium.browser, files, uidiff.Viewport.parse(record.item["viewport"]))
                started, reward = time.perf_counter(), scorer.score(record.item["id"], files).reward
                if number:  # the first warms both up
                    seconds.append(time.perf_counter() - started)
                    plains.append(plain)
                    paid.append(reward)
    return mean(seconds), Plain(*map(mean, zip(*plains, strict=True))), mean(paid)


def measure(spec: str, tasks: int, folder: Path, base: Version | None) -> None:
    arguments, now = [f"--limit={tasks}", "--workers=1"], Version()
    compiled = now.compile(spec, arguments, folder / "build", folder / "cache")
    build, answers = compiled.build, Answers(compiled.build)
    reward, plain, paid = rewards(answers)
    count, (to_compile, to_score) = build.manifest.items, FLOORS[build.manifest.track]
    print(f"{spec}: {count} tasks, {compiled.stored_bytes / count / 1e6:.1f} MB each")
    _report("compile", compiled.seconds, count, plain.floor(build, to_compile))
    _report("score", _timed_score(now, answers, folder / "answers"), count, plain.floor(build, to_score))
    print(f"  reward  {reward:7.2f} s, {reward / sum(plain):.2f} times a plain load; the mean reward is {paid:.2f}")
    if base and base.has(spec):
        old = base.compile(spec, arguments, folder / "base-build", folder / "base-cache")
        _report_base("compile", old.seconds / old.build.manifest.items, compiled.seconds / count)
        answers = Answers(old.build)  # which both versions can score
        before, after = (_timed_score(each, answers, folder / f"answers-{each is now}") for each in (base, now))
        _report_base("score", before / old.build.manifest.items, after / old.build.manifest.items)


def _timed_score(version: Version, answers: Answers, folder: Path) -> float:
    answers.write(folder)
    options = ["--workers=1", "--no-cache", "--no-network"]
    return version.run(["score", str(answers.build.path), str(folder), *options], folder.with_suffix(".cache"))


def _report(work: str, seconds: float, tasks: int, floor: float) -> None:
    print(f"  {work:7} {seconds / tasks:7.2f} s a task, {seconds / floor:.2f} times its floor", flush=True)


def _report_base(work: str, before: float, after: float) -> None:
    print(f"  {work:7} {before:7.2f} s a task at the base, and {before / after:.2f} times as fast now", flush=True)
