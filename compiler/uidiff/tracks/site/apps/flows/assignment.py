"""Handing records to accounts."""

from collections.abc import Iterator

from uidiff.spec.diagnostics import Diagnostic
from uidiff.tracks.site.apps.builder import ON_A_RECORD, Script, page
from uidiff.tracks.site.apps.flows.base import EMPTY, Kind
from uidiff.tracks.site.apps.plan import Seed
from uidiff.tracks.site.apps.spec import Assignment
from uidiff.tracks.site.steps import click, click_link, has, lacks, select, visible


class AssignmentKind(Kind):
    flow: Assignment
    heading = "Assignment"

    @property
    def controls(self) -> list[str]:
        return ["Person", "Assign"]

    def _free(self) -> list[Seed]:
        return [seed for seed in self.plan.seeds.seen(self.entity_name) if seed.assignee is None]

    def diagnostics(self) -> Iterator[Diagnostic]:
        if len(self._free()) < 2:
            yield Diagnostic(
                (), "too-few-records", "assignment is tested on 2 records with no assignee", "add such records"
            )

    def rules(self) -> list[str]:
        one = self.entity.one
        return [
            f'Each {one} also shows its assignee, as in "Assigned to: {self.plan.name("other")}". '
            'A new one shows "Assigned to: nobody".',
            'For staff alone, its page has a drop-down list "Person" of all accounts by full name, '
            'and a button "Assign", '
            "which makes that account the assignee and stays on the page. An assignee may always see it.",
            f'"{self.flow.page}" has a link for each {one} that is assigned to the account, or says "{EMPTY}"',
        ]

    def write(self, script: Script) -> None:
        (handed, left), name = self._free()[:2], self.plan.name("other")
        script.be("staff")
        script.case(
            "assign",
            "flow",
            f"Staff hand one {self.entity.one} to an account",
            script.to(handed),
            select("Person", name),
            click("Assign"),
            visible(f"Assigned to: {name}"),
        )
        script.be("other")
        script.case(
            "handed",
            "persistence",
            "The assignee finds it on their own page, and nothing that is unassigned",
            page(self.flow.page),
            has("link", handed.title),
            lacks("link", left.title),
            needs=["assign"],
        )
        script.case(
            "staff-assign",
            "authorisation",
            "The assignee cannot hand it on",
            click_link(handed.title),
            ON_A_RECORD,
            visible(f"Assigned to: {name}"),
            lacks("button", "Assign"),
            needs=["handed"],
        )
