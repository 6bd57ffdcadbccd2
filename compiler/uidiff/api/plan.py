"""Trying a spec out before it is compiled in full."""

import threading
import warnings
import webbrowser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from uidiff.api.arguments import Reporter, require_positive, silent
from uidiff.api.builds import compile, default_out, generator_for, seeded
from uidiff.api.specs import as_loaded
from uidiff.api.view import view
from uidiff.core.paths import Location
from uidiff.corpus.listing import list_pages
from uidiff.engine.planning import CompilePlan, make_plan
from uidiff.engine.pool import worker_count
from uidiff.spec.load import Loaded
from uidiff.store.build import Build

_SECONDS_TO_OPEN = 3


class Preview(NamedTuple):
    build: Build
    page: Path | None
    """The viewer's `index.html`. None if no item could be made."""


def plan(
    spec: Location | Loaded,
    *,
    pages: Location | None = None,
    overrides: Sequence[str] = (),
    limit: int | None = None,
    sample: int = 2,
    workers: int | None = None,
    progress: Reporter = silent,
    warn: Callable[[str], None] = warnings.warn,
) -> CompilePlan:
    """Forecast a compile from the cache and `sample` items of each cell. The sample is cached, and no build is made."""
    loaded = as_loaded(spec, overrides, pages, warn)
    require_positive("--limit", limit)
    require_positive("--sample", sample)
    size, resolved = worker_count(workers), seeded(loaded.spec, default_out(loaded.spec, limit))
    return make_plan(resolved, generator_for(resolved), limit, sample, size, partial(progress, "Sampling cells"))


def preview(
    spec: Location | Loaded,
    *,
    out: Location | None = None,
    pages: Location | None = None,
    overrides: Sequence[str] = (),
    workers: int | None = None,
    open_browser: bool = False,
    progress: Reporter = silent,
    warn: Callable[[str], None] = warnings.warn,
) -> Preview:
    """Make one item for each cell that has a quota, and write the viewer beside that build, as `<out>-view`."""
    loaded = Loaded(as_loaded(spec, overrides, pages, warn).spec, [])
    generator = generator_for(loaded.spec)
    if all(source.kind in ("folder", "parquet", "package") for source in loaded.spec.corpus.sources):
        # A track may drop the cells that these pages cannot serve. Other sources cost requests to list.
        generator.listed(list_pages(loaded.spec.corpus, loaded.spec.seed, loaded.spec.track))
    cells = max(1, sum(cell.quota > 0 for cell in generator.cells))
    out = out or Path("build", f"{loaded.spec.name}-preview")
    build = compile(loaded, out=out, limit=cells, workers=workers, progress=progress, warn=warn)
    if not build.manifest.items:
        return Preview(build, None)
    page = view(build, to=build.path.with_name(f"{build.path.name}-view"))
    if page and open_browser:
        # Some browsers return only when they are closed.
        opening = threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True)
        opening.start()
        opening.join(_SECONDS_TO_OPEN)
    return Preview(build, page)
