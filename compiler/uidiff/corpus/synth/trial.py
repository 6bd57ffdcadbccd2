"""Composes sample pages from a spec's folder, so that `check` finds the mistakes that show only in rendering."""

from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from uidiff.corpus.synth.folder import ExtendedCatalogue
from uidiff.corpus.synth.page import classes, compose
from uidiff.corpus.synth.site import CLASS_ATTRIBUTE, design_site
from uidiff.spec.diagnostics import Diagnostic, SpecError

_LEAST_TRIES = 24
"""For each section and page type, since a template's branches are chosen at random."""

Subject = tuple[str, str]
"""A domain and a language."""


def try_pages(catalogue: ExtendedCatalogue, subjects: list[Subject]) -> None:
    """Each addition is tried in every domain and language that can show it. Raises SpecError."""
    own = {Path(name).stem: name for name in catalogue.templates}
    groups: dict[str, list[tuple[Subject, str, str | None]]] = {}
    for subject in subjects:
        traits = catalogue.domains[subject[0]]
        for page_type in (traits.home, *traits.pages):
            for section in own.keys() & catalogue.page_types[page_type].sections:
                groups.setdefault(own[section], []).append((subject, page_type, section))
            if page_type in catalogue.own_page_types:
                groups.setdefault(page_type, []).append((subject, page_type, None))
    problems: list[Diagnostic] = []
    for name, cases in groups.items():
        try:
            for number, case in enumerate(islice(cycle(cases), max(len(cases), _LEAST_TRIES))):
                _try_page(catalogue, name, number, *case)
        except SpecError as error:
            problems += error.problems
    if problems:
        raise SpecError(problems)


def _try_page(
    catalogue: ExtendedCatalogue, name: str, number: int, subject: Subject, page_type: str, section: str | None
) -> None:
    site = design_site(0, number, subject[:1], ((subject[1], 1),), catalogue)
    site = replace(site, pages=tuple(dict.fromkeys([page_type, *site.pages])))
    html = compose(site, page_type, "", prefer=section)
    used = {each for names in CLASS_ATTRIBUTE.findall(html) for each in names.split()}
    if section and (unlisted := used.difference(classes(catalogue))):
        remedy = "write each class in full, since the stylesheet is compiled from the templates"
        raise catalogue.mistake(name, min(unlisted), "computed-class", "is not written in any template", remedy)
