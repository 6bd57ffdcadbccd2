"""Starting a new spec."""

import os
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from uidiff.api.arguments import Reporter, as_path, require_positive, silent, user_path
from uidiff.api.registry import track_named
from uidiff.api.specs import check
from uidiff.core.errors import InputError
from uidiff.core.paths import Location
from uidiff.engine.starter import Starter
from uidiff.spec.diagnostics import SpecError, quoted
from uidiff.spec.layers import shipped_specs
from uidiff.spec.models import Spec
from uidiff.tracks.base import Track


class InitResult(NamedTuple):
    path: Path
    starter: Starter


def init(
    name: Location,
    *,
    track: str = "spot",
    pages: Location | None = None,
    items: int | None = None,
    workers: int | None = None,
    progress: Reporter = silent,
) -> InitResult:
    """Write `NAME.yaml`, a spec for `track` with about `items` items, unless the file exists.

    With `pages`, its quotas are ones that those pages have just filled, so its first compile comes from the cache.
    """
    path, chosen = _new_file(name), track_named(track)
    require_positive("--items", items)
    base = chosen.base_spec
    load = partial(_load, chosen)
    starter = chosen.starter(check(shipped_specs().get(base, base)).spec if base else None, items)
    if pages is None:
        load(starter)
    else:
        folder = as_path(pages)
        written = str(folder) if user_path(pages).is_absolute() else os.path.relpath(folder, path.parent)
        starter = _fitted(replace(starter, folder=str(folder)), load, workers, progress)
        starter = replace(starter, folder=re.sub("^~", "./~", written))
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(starter.text(path.stem, track, base))
    return InitResult(path, starter)


def _new_file(name: Location) -> Path:
    given = user_path(name)
    stem = given.stem if given.suffix.lower() in (".yaml", ".yml") else given.name
    if not re.fullmatch(r"\w[\w.-]{0,99}", stem):
        remedy = "Use up to 100 letters, digits, _, . and -, as in word-gaps."
        raise InputError(f"{quoted(stem)} cannot name a benchmark. {remedy}")
    file = given if stem != given.name else given.with_name(f"{stem}.yaml")
    if os.path.lexists(file):
        raise InputError(f"{file} exists already, and init never overwrites. Choose another name, or move it away.")
    return file.resolve()


def _load(track: Track[Any], starter: Starter) -> Spec:
    with TemporaryDirectory() as folder:
        draft = Path(folder, "draft.yaml")
        draft.write_text(starter.text("draft", track.name, track.base_spec), encoding="utf-8")
        try:
            return check(draft).spec
        except SpecError as error:
            causes = "; ".join(problem.cause for problem in error.problems)
            raise InputError(
                f"init cannot write a valid spec for the {track.name} track: {causes}. "
                "Write the spec by hand, or give the track a `base_spec` or a `starter`."
            ) from None


def _fitted(starter: Starter, load: Callable[[Starter], Spec], workers: int | None, progress: Reporter) -> Starter:
    """Fill the quotas, and ask for less until that succeeds. Each round finds most of its work in the cache."""
    # Only a dry run needs the browser's modules, which are slow to import.
    from uidiff.api.builds import generator_for
    from uidiff.corpus.listing import list_pages
    from uidiff.engine.dry_run import capacity
    from uidiff.engine.pool import worker_count

    size, folder = worker_count(workers), starter.folder
    listed = len(list_pages(load(starter).corpus, 0).finite)
    starter = starter.for_pages(listed)
    for number in count(1):
        spec = load(starter)
        found = capacity(spec, generator_for(spec), size, partial(progress, f"Surveying, round {number}"))
        skips = ", ".join(f"{pages:,} {why}" for why, pages in Counter(found.skipped.values()).most_common())
        if not found.usable:
            raise InputError(f"None of the pages in {folder} can be used: {skips}. Give pages that show a styled site.")
        if found.items == found.quota or (lowered := starter.lowered(found)) == starter:
            break
        starter = lowered
    if not found.items:
        gates = sum((tally.rejects for tally in found.tallies.values()), Counter[str]()).most_common(1)
        why = f": most failed `{gates[0][0]}`" if gates else ""
        raise InputError(f"The pages in {folder} gave no item{why}. Add richer pages.")
    summary = f"Opened {min(found.opened, listed):,} of {listed:,} pages" + (
        f", and skipped {skips}." if skips else "."
    )
    if found.items < found.quota:
        return replace(
            starter, survey=f"{summary} They gave {found.items:,} of {found.quota:,} items: lower the quota."
        )
    return replace(starter, survey=f"{summary} They filled these quotas: {found.items:,} items.")
