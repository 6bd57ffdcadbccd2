"""Poses a step of damage in reverse, as a turn."""

from dataclasses import dataclass

from uidiff.pixels.difference import Box
from uidiff.tracks.turns.contracts import Anchors
from uidiff.tracks.turns.drawing import Drawing
from uidiff.tracks.turns.outline import Node
from uidiff.tracks.turns.places import anchors_of, clipped, locate


@dataclass(frozen=True)
class Place:
    """A damaged element, measured by its fingerprint after all of its step's damage."""

    box: Box
    target_box: Box
    anchors: Anchors
    text: str
    area: int

    @classmethod
    def of(cls, fingerprint: str, start: Drawing, target: Drawing) -> "Place":
        having = target.outline if fingerprint in target.outline.stamped else start.outline
        boxes = [
            clipped(locate(fingerprint, having, side.outline, side.outline.stamped), side.pixels.shape[1], side.height)
            for side in (start, target)
        ]
        nodes: list[Node | None] = [side.outline.stamped.get(fingerprint) for side in (start, target)]
        area = max(box.width * box.height for box, node in zip(boxes, nodes, strict=True) if node)
        node = having.stamped[fingerprint]
        return cls(boxes[0], boxes[1], anchors_of(having, node), having.text(node)[:200], area)

    @property
    def columns(self) -> dict[str, object]:
        """Of `edits`."""
        targets = {f"target_{name}": value for name, value in self.target_box._asdict().items()}
        anchors = {f"anchor_{name}": value for name, value in self.anchors._asdict().items()}
        return {**self.box._asdict(), **targets, **anchors}
