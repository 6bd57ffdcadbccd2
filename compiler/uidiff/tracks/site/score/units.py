"""What gets a verdict in a task: its deployment, each prototype and each scored case."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from uidiff.evaluate.measured.components import Graded
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.store.records import FILES, GIVEN, Record
from uidiff.store.tables import Row
from uidiff.tracks.site.tables import NODES, PROTOTYPES
from uidiff.tracks.site.workflows import FUNCTIONAL, VISUAL

DEPLOYMENT = "deployment"


@dataclass(frozen=True)
class Unit:
    name: str
    kind: str
    title: str
    node: Row | None = None
    """An imported prototype may have none. It counts all the same, as it does in the published evaluator."""
    prototype: str = ""
    blob: str = ""
    """The prototype's image, as a path in the build."""


def units_of(record: Record) -> Iterator[Unit]:
    yield Unit(DEPLOYMENT, DEPLOYMENT, "The site starts")
    given = (row for row in record.rows[FILES.name] if row["folder"] == GIVEN and row["path"].startswith(PROTOTYPES))
    prototypes = {PurePosixPath(row["path"]).stem: row["blob"] for row in given}
    for node in record.rows[NODES.name]:
        if (name := node["prototype"]) in prototypes:
            title = f"Prototype {name}, in a window of {node['viewport']}"
            yield Unit(f"prototype/{name}", VISUAL, title, node, name, prototypes.pop(name))
        elif node["kind"] == FUNCTIONAL and node["scored"] and record.item["level"] != "webpage":
            place = f"{node['workflow']}/{node['name']}"
            yield Unit(f"case/{place}", FUNCTIONAL, f"Case {place}: {node['objective']}".removesuffix(": "), node)
    for name, blob in prototypes.items():
        yield Unit(f"prototype/{name}", VISUAL, f"Prototype {name}", None, name, blob)


def all_failed(record: Record, failure: Failure, reason: str) -> Iterator[Verdict]:
    """For a task with no site to look at. Its deployment has the whole reason."""
    for unit in units_of(record):
        said = reason if unit.kind == DEPLOYMENT else "There was no site to look at."
        yield Verdict(record.item["id"], 0.0, failure, said, unit=unit.name)


def describe_grades(grades: Sequence[Graded]) -> str:
    return "\n".join(f"{each.score:g} for {each.name}: {each.reason}" for each in grades)
