"""The `rebuild` track's part of a report."""

from collections.abc import Iterator

from uidiff.publish.report.sections import ReportContext, Section
from uidiff.tracks.rebuild.score import GRADES
from uidiff.tracks.turns.report import grouped, over_turns, paired, side_by_side


def sections(subject: ReportContext) -> Iterator[Section]:
    about = "Their mean is the inside score. An empty or pasted region gets 0 in all six."
    yield side_by_side(subject.scores, "grades", "The six grades", about, GRADES)
    yield from over_turns(subject)
    yield from paired(subject.scores, "captions", (True, False), "Captions on and off")
    yield grouped(subject, "domain", "Each industry has few tasks, so see the table's intervals.", "heat map")
