"""Checks between the values of an application's description."""

from collections.abc import Iterator, Mapping

from uidiff.spec.models import Flaw
from uidiff.spec.suggest import quoted, suggest
from uidiff.tracks.site.apps.spec import Application


def flaws(applications: Mapping[str, Application]) -> Iterator[Flaw]:
    for name, application in applications.items():
        for kind, flow in application.flows.given().items():
            if application.entity_of(flow) not in application.entities:
                keys = ("applications", name, "flows", kind, "of")
                yield Flaw(
                    keys, "unknown-entity", f"no entity {quoted(flow.of)}", suggest(flow.of, application.entities)
                )
