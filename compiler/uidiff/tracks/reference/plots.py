"""The `reference` track's part of a report."""

from collections.abc import Iterator

from uidiff.publish.report.sections import Section, Subject, breakdown

_STYLES = {"number_of_references": "lines", "depth": "lines", "kind": "heat map"}
_ABOUT = {
    "aspect": "Keypoints by the aspect of a reference that they are about. An unresolved one counts as 0.",
    "directive": "Keypoints by what the request says to do with the reference. Avoiding one is far the easiest.",
    "depth": "Whether a thing is there, whether it is right, and whether it is exact.",
    "number_of_references": "Whole tasks. More references mean more to keep apart.",
    "language": "Whole tasks, by the language of the request.",
    "kind": "Whole tasks, by the kind of page that was asked for. Each kind has few, so see the table's intervals.",
}


def sections(subject: Subject) -> Iterator[Section]:
    for grouping in subject.scores[0].benchmark.scheme.groupings:
        yield breakdown(subject.scores, grouping, _ABOUT[grouping.name], style=_STYLES.get(grouping.name, "points"))
