"""Times each spec beside its floor and, with --base, beside another commit. Run it on an idle machine."""

import argparse
import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import uidiff
from bench import spot, tracks
from bench.timing import Version
from uidiff.engine.pool import worker_count

START_UP = "start-up"
_PAPERS = ["diffspot", "mt-web2code-micro", "mt-web2code-macro", "vision2web", "refcraft"]
_HARD = [f"{track}-hard" for track in ("spot", "repair", "rebuild", "site", "reference")]
_STARTS = 7


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("specs", nargs="*", help=f"shipped specs, or {START_UP}; by default the papers' and hard ones")
    parser.add_argument("--base", metavar="COMMIT")
    parser.add_argument("--tasks", type=int, default=6, help="for each coding track, which gets one worker")
    for_spot = parser.add_argument_group("spot")
    for_spot.add_argument("--pages", type=Path, help="a folder of real pages, in place of the built-in ones")
    for_spot.add_argument("--items", type=int, help="as compile's --limit")
    for_spot.add_argument("--workers", type=int, default=worker_count(None))
    for_spot.add_argument("--plain-every", type=int, default=1, metavar="N", help="give the plain loop every Nth item")
    options = parser.parse_args()
    os.environ["PYTHONPATH"] = os.pathsep.join(sys.path)  # for the workers, which import the baselines
    with TemporaryDirectory(prefix="uidiff-bench-") as checkout:
        base = Version.at(options.base, Path(checkout, "base")) if options.base else None
        for spec in options.specs or (["diffspot"] if options.pages else [START_UP, *_PAPERS, *_HARD]):
            with TemporaryDirectory(prefix="uidiff-bench-") as scratch:
                if spec == START_UP:
                    _start_up(Path(scratch), base)
                elif uidiff.check(spec).spec.track == "spot":
                    spot.measure(spec, options, Path(scratch), base)
                else:
                    tracks.measure(spec, options.tasks, Path(scratch), base)


def _start_up(folder: Path, base: Version | None) -> None:
    build = (base or Version()).compile("diffspot", ["--limit=1"], folder / "build", folder / "cache").build
    for command in (["query", str(build.path), "SELECT count(*) FROM items"], ["check", "diffspot"]):
        rounds = [[each.run(command, folder) for each in (Version(), base) if each] for _ in range(_STARTS)]
        now, *before = map(median, zip(*rounds, strict=True))
        print(
            f"{command[0]}: {now:.2f} s", *(f"{each / now:.2f} times as fast as the base" for each in before), sep=", "
        )


if __name__ == "__main__":
    main()
