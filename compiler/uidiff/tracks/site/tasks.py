"""What an agent is given for a task, and what the baselines submit."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Any

from uidiff.browser.gateway import Hosted
from uidiff.core.errors import InputError
from uidiff.core.files import Files, Folder
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.agents.contracts import BLANK_PAGE, AgentTask
from uidiff.evaluate.sandbox.hosting import deployed
from uidiff.evaluate.tasks import TaskOptions
from uidiff.evaluate.templates import render, template_of
from uidiff.store.blobs import Blobs
from uidiff.store.records import GIVEN, Record, stored_folder
from uidiff.tracks.site.spec import SiteSpec
from uidiff.tracks.site.tables import BRIEFS, FONTS, NODES, PROTOTYPES, RESOURCES, SERVE_FOLDER, START, solution_of


class SiteTasks:
    def __init__(self, spec: SiteSpec, blobs: Blobs, options: TaskOptions) -> None:
        self._limits, self._blobs, self._options = spec.scoring, blobs, options
        self._max_renders = spec.max_renders
        self.template = options.prompt or template_of(spec, "task", "vision2web")

    @property
    def settings(self) -> Mapping[str, Any]:
        return {}

    def task(self, worker: WorkerContext, record: Record, turn: int, earlier: Sequence[Folder]) -> AgentTask:
        files, level = stored_folder(self._blobs, record, GIVEN), record.item["level"]
        paths = {PurePosixPath(path).stem: path for path in files if path.startswith(PROTOTYPES)}
        prototypes = [
            {"name": name, "path": paths[name], "viewport": row["viewport"], "full_page": row["full_page"]}
            for row in record.rows[NODES.name]
            if (name := row["prototype"]) in paths
        ]
        brief = render(
            "task",
            self.template,
            level=level,
            prototypes=prototypes,
            brief=BRIEFS.get(level, ""),
            resources=[path for path in files if path.startswith(RESOURCES)],
            has_fonts=RESOURCES + FONTS in files,
            render=self._options.render,
            max_renders=self._max_renders,
        )
        pictures = dict.fromkeys([*(each["path"] for each in prototypes), *paths.values()])  # some have no test
        return AgentTask(f"{brief}\n", files, list(pictures), level == "website", self._max_renders)

    def baseline(self, name: str, worker: WorkerContext, record: Record, turn: int, task: AgentTask) -> Files:
        if name == "nothing":
            return {START: SERVE_FOLDER, "index.html": BLANK_PAGE}
        if not (solution := solution_of(self._blobs, record)):
            raise InputError("Imported tasks have no solutions, so there is no oracle. Run an agent or a model.")
        return solution

    @contextmanager
    def served(self, worker: WorkerContext, record: Record, folder: Folder) -> Iterator[Hosted]:
        seconds, memory_mb = self._limits.start_seconds, self._limits.memory_mb
        with deployed(folder, self._options.sandbox_config, seconds=seconds, memory_mb=memory_mb) as deployment:
            yield deployment.dial

    def viewports(self, record: Record) -> Sequence[Viewport]:
        sizes = dict.fromkeys(row["viewport"] for row in record.rows[NODES.name] if row["prototype"])
        return [Viewport.parse(size) for size in sizes or [record.item["viewport"]]]
