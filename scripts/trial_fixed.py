"""Hands in every subset of each turn's defects as a page of its own, and checks the `fixed` that it gets."""

import argparse
import sys
from collections import Counter
from contextlib import closing
from itertools import islice
from pathlib import Path

import uidiff
from uidiff.corpus.page import WorkerContext
from uidiff.store.cache import Cache
from uidiff.store.records import records
from uidiff.tracks.repair.score import check_fixes
from uidiff.tracks.repair.verify import subset_folders
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.page import opened


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--limit", type=int, help="tasks to take")
    options = parser.parse_args()
    build, counts = uidiff.open(options.build), Counter[str]()
    with closing(WorkerContext(Cache(build.path), environment="")) as worker:  # a build keeps its blobs as a cache does
        for record in islice(records(build), options.limit):
            for number in range(1, record.item["turns"] + 1):
                turn = Turn(worker.blobs, record, number)
                for chosen, folder in subset_folders(worker, turn):
                    with opened(worker, folder, turn.config) as visit:
                        results = check_fixes(visit, [defect.details for defect in turn.defects])
                    is_right = [each.fixed for each in results] == chosen
                    counts.update(subsets=1, wrong=not is_right)
                    if not is_right:
                        print(f"{record.item['id']}, turn {number}: fixed {chosen}, but got {results}")
                counts.update(turns=1)
            print(f"{counts['wrong']} wrong of {counts['subsets']} subsets in {counts['turns']} turns", flush=True)
    return int(counts["wrong"] > 0)


if __name__ == "__main__":
    sys.exit(main())
