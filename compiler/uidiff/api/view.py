"""Looking at a build in a browser."""

import sys
import threading
import webbrowser
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from functools import cache, partial
from pathlib import Path

from uidiff.api.arguments import Reporter, Warn, as_build, as_path, silent, warn_in_python
from uidiff.api.registry import tasks_for, track_of
from uidiff.api.report import comparison_of, run_paths
from uidiff.api.scoring import AnswerSet, answer_set
from uidiff.core.errors import InputError
from uidiff.core.paths import Location, cache_home
from uidiff.evaluate.agents.contracts import CHAINED, INDEPENDENT, scratch_worker
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.tasks import ChatTasks, TaskOptions
from uidiff.evaluate.verdicts import FOLDER, PICTURES
from uidiff.publish.viewer.columns import Extra
from uidiff.publish.viewer.files import ViewerFiles, write_site
from uidiff.publish.viewer.server import ViewerServer
from uidiff.publish.viewer.tasks import ShownRun, TaskSource, Turn
from uidiff.store.build import Build
from uidiff.store.cache import Cache
from uidiff.store.records import Record


def _announce(url: str) -> None:
    print(url, flush=True)
    print("The viewer is at this address. Press Ctrl-C to stop it.", file=sys.stderr, flush=True)


def view(
    build: Location | Build,
    *,
    runs: Location | Sequence[Location] | Mapping[Score, Path] = (),
    to: Location | None = None,
    port: int = 0,
    open_browser: bool = True,
    only: Iterable[str] | None = None,
    extra: Extra | None = None,
    filters: Extra | None = None,
    blind: bool = False,
    ready: Callable[[str], None] = _announce,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
) -> Path | None:
    """Serve the viewer on loopback until Ctrl-C, telling `ready` its address, which holds a secret token.

    With `to`, write it as static files instead, open nothing, and return the path of its `index.html`, to which
    `#item=ID` may be added. `only` picks items, in its order. `extra` adds columns, as `{name: {item_id: value}}`, and
    `filters` adds columns that are only for filtering. With `blind` there is the blind mode alone, and no label in any
    file. The answers of `runs` are shown with the default judge's verdicts; for another's, give `{score: run}`.
    """
    if not 0 <= port <= 65_535:
        raise InputError(f"--port is {port}. Give a number from 1 to 65535, or leave it out.")
    if port and to is not None:
        raise InputError("--to writes files and serves nothing, so it takes no --port. Leave one of them out.")
    if blind and runs:
        raise InputError("--blind shows no label, and a run's verdicts would. Leave out --blind or --run.")
    opened = as_build(build)
    if not isinstance(runs, Mapping):
        paths = run_paths([runs]) if runs else []
        scores = comparison_of(opened, paths, as_kept=True, progress=progress, warn=warn).scores if paths else ()
        runs = dict(zip(scores, paths, strict=True))
    answers = {score: answer_set(opened, path, lambda _: None) for score, path in runs.items()}
    cached = Cache(cache_home()).blobs.root
    site = ViewerFiles(
        opened,
        track_of(opened).item_view(),
        only=only,
        extra=extra,
        filters=filters,
        blind=blind,
        tasks=_task_sources(opened, answers),
        runs=[ShownRun(score, answers[score].paths, [cached, Path(runs[score], FOLDER, PICTURES)]) for score in runs],
    )
    if to is not None:
        folder = as_path(to)
        write_site(site, folder, partial(progress, "Writing the viewer"))
        return folder / "index.html"
    with ViewerServer(site, port) as server, suppress(KeyboardInterrupt):
        ready(server.url)
        if open_browser:
            webbrowser.open(server.single_use_url())
        threading.Event().wait()
    return None


def _task_sources(build: Build, answers: Mapping[Score, AnswerSet]) -> dict[tuple[str, ...], TaskSource]:
    """One for each form in which the runs were given the tasks, by the names of those runs."""
    track, forms = track_of(build), defaultdict[TaskOptions, list[str]](list)
    # A chained turn starts from the agent's own page, so only the independent form is the same for everyone.
    has_turns = track.takes_folders and "mode" in track.task_options
    usual = TaskOptions(mode=INDEPENDENT if has_turns else None)
    for score, each in answers.items():
        if each.run and "baseline" not in each.settings:
            given = {key.name: each.settings[key.name] for key in fields(usual) if key.name in each.settings}
            given["prompt"] = each.run.record.prompt
            if given.get("mode") == CHAINED:
                given["mode"] = INDEPENDENT
            forms[replace(usual, **given)].append(score.name)

    def source(options: TaskOptions) -> TaskSource:
        made = cache(partial(tasks_for, build, options))

        def turns(record: Record) -> list[Turn]:
            if isinstance(tasks := made(), ChatTasks):
                return [tasks.parts(record.item)]
            # A worker starts its browser only if a task needs one, and that cannot pass between the server's threads.
            with scratch_worker() as worker:
                return [tasks.task(worker, record, turn, ()) for turn in record.turns]

        return turns

    return {tuple(names): source(options) for options, names in (forms or {usual: []}).items()}
