"""What a compiled task keeps of its making, so that its frames and its page can be drawn again."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from uidiff.store.records import Record
from uidiff.store.tables import Row, Table, columns
from uidiff.tracks.reference.kinds.drawing import Content
from uidiff.tracks.reference.requests.directing import Direction, targets
from uidiff.tracks.reference.solutions.looks import changed
from uidiff.tracks.reference.solutions.page import page_for
from uidiff.tracks.reference.traits.catalogue import Readings
from uidiff.tracks.reference.traits.classes import Scales

RECORDINGS = Table(
    "recordings",
    columns("text", "item_id label costume traits") | {"html": "blob", "assets": "blobs"},
    order=("item_id", "label"),
    hashed=True,
)
DESIGNS = Table("designs", columns("text", "item_id content look directions"), order=("item_id",), hashed=True)
PREVIEW = "preview"
"""A folder in `files`, with the solution's first screen as `solution.png`."""

_DEADENER = b"""<script>
for (const type of ["click", "input", "change", "submit"]) {
  addEventListener(type, (event) => event.stopPropagation(), true);
}
addEventListener("submit", (event) => event.preventDefault(), true);
</script></body>"""


@dataclass(frozen=True)
class Design:
    content: Content
    look: Readings
    directions: Sequence[Direction]

    def page(self) -> bytes:
        return page_for(self.content, self.look)

    def page_with_dead_controls(self) -> bytes:
        return self.page().replace(b"</body>", _DEADENER)

    def page_following(self, scales: Scales, direction: Direction, other: Readings) -> bytes:
        """The same page, but that one direction is applied to another reference."""
        wrong = targets(
            scales, direction.directive, {trait: other[trait] for trait in direction.targets if trait in other}
        )
        return page_for(self.content, changed(self.look, wrong))

    def row(self, item_id: str) -> Row:
        return {"item_id": item_id} | {
            key: json.dumps(value, ensure_ascii=False) for key, value in asdict(self).items()
        }

    @classmethod
    def of(cls, record: Record) -> "Design | None":
        """A user's own task has none, and nor has an imported one."""
        for row in record.rows.get(DESIGNS.name, ()):
            content, look, directions = (json.loads(row[key]) for key in ("content", "look", "directions"))
            return cls(Content.from_json(content), look, [Direction(*each) for each in directions])
        return None


def traits_of(record: Record) -> dict[str, Readings]:
    """What each reference shows clearly, by label."""
    return {row["label"]: json.loads(row["traits"]) for row in record.rows.get(RECORDINGS.name, ())}
