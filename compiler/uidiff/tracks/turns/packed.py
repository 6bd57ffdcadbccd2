"""Chained turns without their stored states, each of which is the answer to the turn before.

A pack has only the first turn's page. A later turn's boxes are kept as places on that page, and its screenshot is made
from the agent's own. The first outline's fingerprints are hashes of the undamaged elements, so numbers replace them.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice

from pydantic import BaseModel

from uidiff.browser.gateway import Hosted
from uidiff.browser.retry import retried
from uidiff.core.files import Files, Folder
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.agents.contracts import AgentTask, AgentTasks
from uidiff.evaluate.agents.packed import PackedItem, PackedTasks, PackedTurn
from uidiff.pixels.difference import Box
from uidiff.pixels.image import encode_fast
from uidiff.store.blobs import Blobs
from uidiff.store.records import Record
from uidiff.tracks.turns.boxes import Found, clipped, gap_beside, locate, siblings, with_red_boxes
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.matching import match
from uidiff.tracks.turns.page import Outline, RenderConfig, RenderedPage, as_served, page_files, render_page
from uidiff.tracks.turns.tables import SCREENSHOT, name_at
from uidiff.tracks.turns.tasks import TurnTasks, laid_over, render_or_none


class Anchor(BaseModel):
    """The nearest sibling on one side that the first page has."""

    node: int
    is_before: bool
    restored: int
    """How many siblings earlier turns put back between the two."""
    missing: int
    """How many are still missing there."""
    gap: Box
    """The box along its edge."""


class Place(BaseModel):
    """Where a red box belongs. Nodes and boxes are those of the first page, so it tells nothing of any other."""

    node: int | None
    anchors: list[Anchor]
    holder: int
    box: Box

    @classmethod
    def of(cls, turn: Turn, fingerprint: str, first: Outline) -> "Place":
        stored, known = turn.outline_with(fingerprint), first.stamped
        node, anchors = stored.stamped[fingerprint], []
        ancestors = list(stored.ancestors(node))
        # What lies in a restored element is placed as that element is.
        *_, outermost = node, *(each for each in ancestors if each.fingerprint not in known)
        for side, is_before in zip(siblings(stored, outermost), (True, False), strict=True):
            for distance, each in enumerate(side):
                if (old := known.get(each.fingerprint or "")) and old.shown:
                    back = sum(other.fingerprint in turn.start.rendered.outline.stamped for other in side[:distance])
                    gap = gap_beside(outermost.box, each.box, old.box, None)
                    anchors.append(
                        Anchor(node=old.index, is_before=is_before, restored=back, missing=distance - back, gap=gap)
                    )
                    break
        return cls(
            node=known[fingerprint].index if fingerprint in known else None,
            anchors=sorted(anchors, key=lambda anchor: (anchor.missing, anchor.restored)),
            holder=next((known[each.fingerprint].index for each in ancestors if each.fingerprint in known), 0),
            box=locate(fingerprint, stored, first, known),
        )

    def on(self, own: Outline, first: Outline, found: Found) -> Box:
        """`found` has the first page's nodes by number."""
        if (same := found.get(str(self.node))) and same.shown:
            return same.box
        if near := [(each, box) for each in self.anchors if (box := _neighbour(each, own, found))]:
            (anchor, now), *others = near
            facing = next((box for each, box in others if not each.missing), None)
            return gap_beside(anchor.gap, first.nodes[anchor.node].box, now, facing)
        then = first.nodes[self.holder].box
        now = found[str(self.holder)].box if str(self.holder) in found else then
        return self.box._replace(x=self.box.x + now.x - then.x, y=self.box.y + now.y - then.y)


def _neighbour(anchor: Anchor, own: Outline, found: Found) -> Box | None:
    """The anchor on the agent's page, or the last of what the agent has put back beside it."""
    if not ((node := found.get(str(anchor.node))) and node.shown):
        return None
    matched = set(found.values())
    for each in islice(siblings(own, node)[anchor.is_before], anchor.restored):
        if each in matched:
            break
        node = each
    return node.box


def numbered(outline: Outline) -> Outline:
    entries = json.loads(outline.to_json())
    return Outline([[*entry[:6], str(index), *entry[7:]] for index, entry in enumerate(entries)])


class PackedTurns(PackedTasks):
    columns = ("viewport", "extra_viewports", "tailwind", "tailwind_config")

    @classmethod
    def pack_turn(cls, tasks: AgentTasks, worker: WorkerContext, record: Record, turn: int, blobs: Blobs) -> PackedTurn:
        assert isinstance(tasks, TurnTasks)
        current, first = Turn(tasks.blobs, record, turn), Turn(tasks.blobs, record, 1).start
        task, outline = tasks.from_start(current), first.rendered.outline
        if turn == 1:
            return PackedTurn.of(task, blobs, notes={"page": sorted(first.files)})
        of_start = {SCREENSHOT, *(name_at(SCREENSHOT, viewport) for viewport in current.config.extra_viewports)}
        given = {name: task.files[name] for name in current.given if name in task.files and name not in of_start}
        groups = [(each.fingerprint, *each.alike) for each in current.boxed]
        notes = {
            "outline": blobs.put(numbered(outline).to_json(), "json"),
            "places": [[Place.of(current, each, outline).model_dump() for each in group] for group in groups],
        }
        return PackedTurn.of(replace(task, files=given), blobs, notes=notes)

    def task(self, worker: WorkerContext, record: Record, turn: int, earlier: Sequence[Folder]) -> AgentTask:
        packed = self.turns(record)[turn - 1]
        task = packed.unpacked(self.blobs)
        if turn == 1:
            return task
        config = RenderConfig.of(PackedItem.of(record).columns)
        page, own = self._last_rendered(worker, record, config, earlier)
        first = Outline.from_json(self.blobs.get(packed.notes["outline"]))
        places = [[Place.model_validate(each) for each in group] for group in packed.notes["places"]]
        given = {**task.files, SCREENSHOT: encode_fast(with_red_boxes(own.pixels, boxes_at(places, first, own)))}
        for viewport in config.extra_viewports:
            name, render = name_at(SCREENSHOT, viewport), partial(render_or_none, worker, page, config.at(viewport))
            if name in task.pictures and (other := retried(worker.live, render, bool)):
                given[name] = other.png
        return replace(task, files=laid_over(page, given), pictures=[name for name in task.pictures if name in given])

    @contextmanager
    def served(self, worker: WorkerContext, record: Record, folder: Folder) -> Iterator[Hosted]:
        yield as_served(worker, folder, RenderConfig.of(PackedItem.of(record).columns))

    def _last_rendered(
        self, worker: WorkerContext, record: Record, config: RenderConfig, earlier: Sequence[Folder]
    ) -> tuple[Files, RenderedPage]:
        """The agent's latest page that renders, or else the first turn's."""
        for page in map(page_files, reversed(earlier)):
            if rendered := retried(worker.live, partial(render_or_none, worker, page, config), bool):
                return page, rendered
        first = self.turns(record)[0]
        files = {name: self.blobs.get(first.files[name]) for name in first.notes["page"]}
        return files, render_page(worker, files, config)


def boxes_at(places: Sequence[Sequence[Place]], first: Outline, own: RenderedPage) -> list[list[Box]]:
    found, size = match(first, own.outline), (own.pixels.shape[1], own.height)
    return [[clipped(each.on(own.outline, first, found), *size) for each in group] for group in places]
