"""A defect that has been accepted, and what it forbids to those that come after it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple

from uidiff.tracks.repair.criteria import Criteria
from uidiff.tracks.repair.proposals import Harm
from uidiff.tracks.turns.contracts import Defect

Lineage = Sequence[str]
"""An element's fingerprint, and then those of its ancestors."""


class Site(NamedTuple):
    """Where a defect is, and of what sort."""

    step: int
    dimension: str
    sort: str
    lineage: Lineage


@dataclass(frozen=True)
class Made:
    site: Site
    harm: Harm
    criteria: Criteria
    witnesses: Sequence[Lineage]
    neighbours: Sequence[str]
    """The siblings by which a deleted or doubled element's place is known."""
    operator: str
    sentence: str
    evidence: str
    columns: dict[str, str | None]

    def as_defect(self) -> Defect:
        details = {
            "criteria": asdict(self.criteria),
            "undo": self.harm.undo,
            "witnesses": [lineage[0] for lineage in self.witnesses],
        }
        named = self.operator, self.site.dimension, self.sentence, self.evidence
        return Defect(self.harm.fingerprint, *named, self.columns, details)

    def forbids(self, site: Site) -> bool:
        """The ancestor rule, and the keeping of this defect's element and evidence as they are."""
        own = self.site
        if (site.step, site.dimension) == (own.step, own.dimension) and are_nested(site.lineage, own.lineage):
            return True
        kept = [own.lineage, [self.harm.fingerprint, *own.lineage[1:]], *self.witnesses]
        if site.sort != "style" or own.sort in ("delete", "duplicate"):
            return site.lineage[0] in self.neighbours or any(are_nested(site.lineage, each) for each in kept)
        return any(site.lineage[0] == each[0] for each in kept)


def are_nested(one: Lineage, other: Lineage) -> bool:
    return one[0] in other or other[0] in one


def promised_values(made: Sequence[Made]) -> list[tuple[str, str, str]]:
    """Fingerprint, property and value: each damaged element has its wrong one, and its witnesses the right one."""
    return [
        (lineage[0], property, str(each.columns[column]))
        for each in made
        if (property := each.columns["property"])
        for column, lineages in (("new_value", [each.site.lineage]), ("old_value", each.witnesses))
        for lineage in lineages
    ]
