"""Assigning records to accounts."""

from collections.abc import Iterator

from uidiff.spec.diagnostics import Diagnostic
from uidiff.tracks.site.apps.builder import ON_A_RECORD, WorkflowBuilder, page
from uidiff.tracks.site.apps.flows.base import EMPTY, Feature
from uidiff.tracks.site.apps.plan import Seed
from uidiff.tracks.site.apps.spec import Assignment
from uidiff.tracks.site.steps import click, click_link, has, lacks, select, visible


class AssignmentFeature(Feature):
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

    def write(self, builder: WorkflowBuilder) -> None:
        (handed, left), name = self._free()[:2], self.plan.name("other")
        builder.act_as("staff")
        builder.case(
            "assign",
            "flow",
            f"Staff assign one {self.entity.one} to an account",
            builder.open(handed),
            select("Person", name),
            click("Assign"),
            visible(f"Assigned to: {name}"),
        )
        builder.act_as("other")
        builder.case(
            "handed",
            "persistence",
            "The assignee finds it on their own page, and nothing that is unassigned",
            page(self.flow.page),
            has("link", handed.title),
            lacks("link", left.title),
            needs=["assign"],
        )
        builder.case(
            "staff-assign",
            "authorisation",
            "The assignee cannot reassign it",
            click_link(handed.title),
            ON_A_RECORD,
            visible(f"Assigned to: {name}"),
            lacks("button", "Assign"),
            needs=["handed"],
        )
