"""The `repair` track's part of a report."""

from collections.abc import Iterator

from uidiff.publish.report.sections import ReportContext, Section
from uidiff.tracks.turns.report import grouped, over_turns


def sections(subject: ReportContext) -> Iterator[Section]:
    yield from over_turns(subject)
    yield grouped(subject, "dimension", "Each defect counts alike here, however few pixels it changed.")
    yield grouped(subject, "operator", "Each operator has few defects, so see the table's intervals.", "heat map")
    yield grouped(subject, "domain", "Each industry has few tasks, so see the table's intervals.", "heat map")
