"""A stored item: its states, and the turns that lead from one to the next."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from uidiff.core.files import Files
from uidiff.core.viewport import Viewport
from uidiff.pixels.difference import Box
from uidiff.store.blobs import Blobs
from uidiff.store.build import blob_at
from uidiff.store.records import FILES, Record, stored_folder
from uidiff.store.tables import Row
from uidiff.tracks.turns.page import Outline, RenderConfig, RenderedPage
from uidiff.tracks.turns.tables import PAGE, SCORER, TURNS, name_at, state_folder, turn_folder

ALIKE = "alike"
"""In a defect's `details`, the fingerprints of further elements that have the same defect."""


@dataclass(frozen=True)
class State:
    """A page after some steps of damage."""

    stamped: str
    """Its HTML with fingerprints, for the compiler and the scorer only."""
    files: Files
    """What an agent may see of it."""
    rendered: RenderedPage
    """Its outline has the fingerprints."""
    extra: Mapping[Viewport, RenderedPage] = field(default_factory=dict)
    """The same in each extra viewport."""

    def at(self, viewport: Viewport) -> "State":
        """With `rendered` as it is in one of the item's viewports."""
        return State(self.stamped, self.files, self.extra.get(viewport, self.rendered))

    @property
    def stamped_files(self) -> dict[str, bytes]:
        """A folder to open where elements must be found by fingerprint, with `uidiff.stamped(fingerprint)`."""
        return {**self.files, PAGE: self.stamped.encode()}


class Anchors(NamedTuple):
    """Fingerprints that locate an element's place where it is absent: its parent, and its nearest visible siblings."""

    parent: str | None = None
    before: str | None = None
    after: str | None = None


@dataclass(frozen=True)
class StoredDefect:
    row: Row
    """Its row in `edits`."""

    @property
    def fingerprint(self) -> str:
        return str(self.row["fingerprint"])

    @property
    def anchors(self) -> Anchors:
        return Anchors(*(self.row[f"anchor_{name}"] for name in Anchors._fields))

    @property
    def box(self) -> Box:
        """In the start state. Where the element is absent, it covers the gap."""
        return Box(*(self.row[name] for name in Box._fields))

    @property
    def target_box(self) -> Box:
        return Box(*(self.row[f"target_{name}"] for name in Box._fields))

    @property
    def alike(self) -> Sequence[str]:
        return list(self.details.get(ALIKE, ()))

    @property
    def details(self) -> dict[str, Any]:
        return dict(json.loads(self.row["details"]))


class Turn:
    """Turns count from 1. `blobs` are the build's."""

    def __init__(self, blobs: Blobs, record: Record, number: int, viewport: Viewport | None = None) -> None:
        self._blobs, self.record, self.number = blobs, record, number
        self.row = next(row for row in record.rows[TURNS.name] if row["turn"] == number)
        self._viewport, config = viewport, RenderConfig.of(record.item)
        self.config = config.at(viewport) if viewport else config
        self.defects = [StoredDefect(row) for row in record.edits if row["turn"] == number]

    def at(self, viewport: Viewport) -> "Turn":
        """With its states and config in one viewport. The boxes in its defects' rows stay those of the main one."""
        return Turn(self._blobs, self.record, self.number, viewport)

    @cached_property
    def start(self) -> State:
        return self._state(self.record.item["turns"] + 1 - self.number)

    @cached_property
    def target(self) -> State:
        return self._state(self.record.item["turns"] - self.number)

    def _state(self, number: int) -> State:
        state = stored_state(self._blobs, self.record, number)
        return state.at(self._viewport) if self._viewport else state

    @property
    def boxed(self) -> Sequence[StoredDefect]:
        """The defects that its screenshot marks."""
        return () if self.record.item.get("told") == "nothing" else self.defects

    def outline_with(self, fingerprint: str) -> Outline:
        """That of the start, or of the target if the start lacks this element."""
        start = self.start.rendered.outline
        return start if fingerprint in start.stamped else self.target.rendered.outline

    @cached_property
    def given(self) -> dict[str, bytes]:
        """The screenshot with red boxes, any crop, and the assets of what is missing."""
        return stored_folder(self._blobs, self.record, turn_folder(self.number))


def stored_state(blobs: Blobs, record: Record, number: int) -> State:
    names = {row["path"]: row["blob"] for row in record.rows[FILES.name] if row["folder"] == SCORER}

    def read(kind: str, viewport: Viewport | None = None) -> bytes:
        return blobs.get(blob_at(names[name_at(f"{number}.{kind}", viewport) if viewport else f"{number}.{kind}"]))

    def rendered(viewport: Viewport | None = None) -> RenderedPage:
        return RenderedPage(read("png", viewport), Outline.from_json(read("json", viewport)))

    extra = {viewport: rendered(viewport) for viewport in RenderConfig.of(record.item).further}
    return State(read("html").decode(), stored_folder(blobs, record, state_folder(number)), rendered(), extra)
