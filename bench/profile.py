"""Where the time of one ticket goes, in one worker."""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import Any

import psutil

import uidiff
from uidiff.browser.static import OnDemandTab
from uidiff.browser.tab import Tab
from uidiff.core.hashing import rng_for
from uidiff.core.viewport import Viewport
from uidiff.corpus.listing import list_pages
from uidiff.corpus.page import WorkerContext
from uidiff.corpus.sources.builtin import BuiltInPage
from uidiff.edits import model
from uidiff.engine.contracts import Job
from uidiff.engine.work import Work
from uidiff.store.cache import Cache
from uidiff.tracks.spot.generate import SpotGenerator
from uidiff.tracks.spot.spec import SpotSpec

_WARM_UP = 40
seconds: dict[str, float] = {}
calls = Counter[str]()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.profile", description=__doc__)
    parser.add_argument("--pages", help="a folder of real pages, in place of the built-in ones")
    parser.add_argument("--tickets", type=int, default=120)
    options = parser.parse_args()
    spec = uidiff.check("diffspot", pages=options.pages).spec
    assert isinstance(spec, SpotSpec)
    work, listing = Work(SpotGenerator(spec), Viewport.parse(spec.viewports[0]), ""), list_pages(spec.corpus, 0)
    cells, tickets = [cell.name for cell in work.generator.cells], options.tickets
    _time(Tab, "call", lambda _, function, *__: f"in the page: {function}")
    _time(Tab, "navigate", lambda *_: "navigate")
    _time(OnDemandTab, "capture", lambda *_: "capture")
    _time(BuiltInPage, "prepare", lambda *_: "make the page")
    _time(model, "decode", lambda *_: "decode")
    _time(model, "pixel_digest", lambda *_: "digest")
    with tempfile.TemporaryDirectory() as cache, closing(WorkerContext(Cache(Path(cache)), "")) as worker:
        if listing.endless:
            pages = list(map(listing.endless, range(tickets + _WARM_UP)))
            for page, cell in zip(pages[tickets:], cycle(cells)):
                work(worker, Job(page, 0, cell))
        else:
            pages = rng_for(0, "profile").sample(listing.finite, min(tickets, len(listing.finite)))
            pages = [page for page in pages if work.prepare(worker, Job(page, 0, "")).page]  # frozen beforehand
            tickets = len(pages)
        seconds.clear()
        calls.clear()
        started, used = time.perf_counter(), _cpu_seconds()
        for page, cell in zip(pages[:tickets], cycle(cells)):
            work(worker, Job(page, 0, cell))
        seconds["the rest"] = time.perf_counter() - started - sum(seconds.values())
        used = {name: total - used.get(name, 0) for name, total in _cpu_seconds().items()}
    for name, total in sorted(seconds.items(), key=lambda each: -each[1]):
        print(f"{name:32} {calls[name] / tickets:5.2f} calls {1e3 * total / tickets:6.1f} ms")
    print("CPU:", ", ".join(f"{name} {1e3 * total / tickets:.0f} ms" for name, total in used.items()))


def _time(owner: object, attribute: str, name_of: Callable[..., str]) -> None:
    function = getattr(owner, attribute)

    def timed(*arguments: Any) -> Any:
        started, name = time.perf_counter(), name_of(*arguments)
        result = function(*arguments)
        seconds[name] = seconds.get(name, 0) + time.perf_counter() - started
        calls[name] += 1
        return result

    setattr(owner, attribute, timed)


def _cpu_seconds() -> dict[str, float]:
    used: dict[str, float] = {}
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        name = next((each for each in ("chrom", "node") if each in process.name()), "python")
        used[name] = used.get(name, 0) + sum(process.cpu_times()[:2])
    return used


if __name__ == "__main__":
    main()
