"""The `site` track's part of a report."""

from collections.abc import Iterator

from uidiff.publish.report.sections import Section, Subject, breakdown

_ABOUT = {
    "level": "A single page, a front end of several pages, and a site with a server. Overall is their mean.",
    "visual_by_level": "Every prototype of a level counts alike. One that was never reached counts 0.",
    "functional_by_level": "Every scored case of a level counts alike. A blocked one counts 0.",
    "deployed_by_level": "It is no part of Overall, but a site that does not start earns nothing there.",
    "device": "The same pages, in windows of different sizes.",
    "category": "The mean of the levels within each category. Categories differ in which tasks they have.",
    "function": "Test cases by what they test. A failure early in a workflow also blocks the cases that need it.",
}


def sections(subject: Subject) -> Iterator[Section]:
    for grouping in subject.scores[0].benchmark.scheme.groupings:
        style = "points" if grouping.name in _ABOUT else "heat map"
        yield breakdown(subject.scores, grouping, _ABOUT.get(grouping.name, ""), style=style)
