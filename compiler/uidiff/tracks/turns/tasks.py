"""What an agent is given in each turn."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from typing import Any

from uidiff.browser.gateway import Hosted
from uidiff.browser.retry import retried
from uidiff.core.errors import InputError, PageSkipped
from uidiff.core.files import Files, Folder, Overlay, digest_files
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.agents.contracts import BRIEF, CHAINED, INDEPENDENT, AgentTask
from uidiff.evaluate.tasks import TaskOptions
from uidiff.evaluate.templates import render, template_of
from uidiff.pixels.difference import Box
from uidiff.pixels.image import encode_fast
from uidiff.store.blobs import Blobs
from uidiff.store.records import Record
from uidiff.tracks.turns.boxes import boxes_of, clipped, locate, with_red_boxes
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.matching import match
from uidiff.tracks.turns.page import RenderConfig, RenderedPage, as_served, page_files, render_page
from uidiff.tracks.turns.spec import TurnSpec
from uidiff.tracks.turns.tables import SCREENSHOT, TARGET, TASK_IMAGE, name_at


class TurnTasks:
    def __init__(self, spec: TurnSpec, blobs: Blobs, options: TaskOptions) -> None:
        self.blobs, self._render = blobs, options.render
        self._variables, self._max_renders = spec.brief_variables, spec.max_renders
        self._mode, self._captions = options.mode or CHAINED, bool(options.captions)
        if self._mode not in (CHAINED, INDEPENDENT):
            raise InputError(f"There is no mode named {self._mode!r}. Use --mode {CHAINED} or {INDEPENDENT}.")
        shipped = "mt-web2code-macro" if spec.track == "rebuild" else "mt-web2code-micro"
        self.template = template_of(spec, "task", shipped) if options.prompt is None else options.prompt
        self.settings: Mapping[str, Any] = {"mode": self._mode, "captions": self._captions}

    def task(self, worker: WorkerContext, record: Record, turn: int, earlier: Sequence[Folder]) -> AgentTask:
        current = Turn(self.blobs, record, turn)
        if self._mode == INDEPENDENT or turn == 1:
            return self.from_start(current)
        page, rendered = self._last_rendered(worker, current, earlier)
        if rendered is None:
            return self._task(current, page, current.given)
        images = {SCREENSHOT: encode_fast(with_red_boxes(rendered.pixels, boxes_on(current, rendered)))}
        for viewport in current.config.extra_viewports:
            if (name := name_at(SCREENSHOT, viewport)) in current.given:
                other = retried(worker.live, partial(render_or_none, worker, page, current.config.at(viewport)), bool)
                images[name] = other.png if other else current.given[name]
        return self._task(current, page, {**current.given, **images})

    def from_start(self, turn: Turn) -> AgentTask:
        """The turn as it is given when all earlier turns were solved."""
        return self._task(turn, turn.start.files, turn.given)

    def baseline(self, name: str, worker: WorkerContext, record: Record, turn: int, task: AgentTask) -> Files:
        return Turn(self.blobs, record, turn).target.files if name == "oracle" else task.files

    def served(self, worker: WorkerContext, record: Record, folder: Folder) -> AbstractContextManager[Hosted]:
        return nullcontext(as_served(worker, folder, RenderConfig.of(record.item)))

    def viewports(self, record: Record) -> Sequence[Viewport]:
        return RenderConfig.of(record.item).viewports

    def _last_rendered(
        self, worker: WorkerContext, turn: Turn, earlier: Sequence[Folder]
    ) -> tuple[Files, RenderedPage | None]:
        """The agent's latest page that renders, or else the first turn's. The stored start is not rendered again."""
        for page in map(page_files, reversed(earlier)):
            if set(page) == set(turn.start.files) and digest_files(page) == digest_files(turn.start.files):
                return page, None
            if rendered := retried(worker.live, partial(render_or_none, worker, page, turn.config), bool):
                return page, rendered
        first = Turn(self.blobs, turn.record, 1).start
        return first.files, first.rendered

    def _task(self, turn: Turn, page: Files, given: Files) -> AgentTask:
        told = turn.record.item.get("told") or "sentences"
        brief = render(
            "task",
            self.template,
            turn=turn.number,
            turns=turn.record.item["turns"],
            defects=[defect.row["sentence"] for defect in turn.defects] if told == "sentences" else [],
            told=told,
            target=TARGET in given,
            placeholders=bool(turn.record.item.get("placeholders")),
            caption=turn.row["caption"] if self._captions else None,
            assets=turn.row["assets"],
            tailwind=turn.config.tailwind is not None,
            render=self._render,
            max_renders=self._max_renders,
            width=turn.config.viewport.width,
            extra_widths=[viewport.width for viewport in turn.config.extra_viewports],
            held_out=[[each.width for each in turn.config.around(size)] for size in turn.config.held_out],
            **self._variables,
        )
        files = laid_over(page, given)
        images = sorted(filter(TASK_IMAGE.fullmatch, given), key=lambda name: (name != SCREENSHOT, len(name), name))
        return AgentTask(f"{brief}\n", files, images, max_renders=self._max_renders)


def boxes_on(turn: Turn, own: RenderedPage) -> list[list[Box]]:
    """The turn's red boxes on a page that is not its stored start."""
    if own.digest == turn.start.rendered.digest:
        return [[each.box, *boxes_of(each.alike, turn.start.rendered)] for each in turn.boxed]
    found = match(turn.start.rendered.outline, own.outline)

    def box(fingerprint: str) -> Box:
        place = locate(fingerprint, turn.outline_with(fingerprint), own.outline, found)
        return clipped(place, own.pixels.shape[1], own.height)

    return [[box(each) for each in (defect.fingerprint, *defect.alike)] for defect in turn.boxed]


def laid_over(page: Files, given: Files) -> Files:
    """An agent may have left a file where a folder must go, or the reverse."""
    blocking = [name for name in page for ours in (*given, BRIEF) if _clash(name, ours)]
    return Overlay(page, {**dict.fromkeys(blocking), **given})


def _clash(one: str, other: str) -> bool:
    return one.startswith(f"{other}/") or other.startswith(f"{one}/")


def render_or_none(worker: WorkerContext, page: Files, config: RenderConfig) -> RenderedPage | None:
    with suppress(PageSkipped):
        return render_page(worker, page, config)
    return None
