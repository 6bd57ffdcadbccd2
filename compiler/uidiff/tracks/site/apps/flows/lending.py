"""Borrowing up to a limit, and returning."""

from collections.abc import Iterator

from uidiff.spec.diagnostics import Diagnostic
from uidiff.tracks.site.apps.builder import WorkflowBuilder, page
from uidiff.tracks.site.apps.flows.base import EMPTY, Feature
from uidiff.tracks.site.apps.spec import Lending
from uidiff.tracks.site.steps import click, has, lacks, visible

_OUT, _IN = "Availability: On loan", "Availability: On the shelf"


class LendingFeature(Feature):
    flow: Lending
    heading = "Lending"

    @property
    def menu(self) -> dict[str, str]:
        return {self.flow.page: "accounts", self.flow.desk: "staff"}

    @property
    def prototype(self) -> tuple[str, str, str]:
        return "staff", self.name, self.flow.desk

    @property
    def controls(self) -> list[str]:
        return [self.flow.action]

    def diagnostics(self) -> Iterator[Diagnostic]:
        return self._needs_records(self.flow.limit + 2)

    def rules(self) -> list[str]:
        flow, one = self.flow, self.entity.one
        return [
            f'There is one of each {one}, and it also shows "{_IN}" or "{_OUT}".',
            f'While it is on the shelf its page has a button "{flow.action}", which lends it to the account, '
            "stays on the "
            'page and says "It is yours for now." While it is on loan the page says "Somebody has this at the moment." '
            "in place of the button.",
            f"An account may hold {flow.limit} at a time. It still sees the button, "
            'but is refused with "You have reached '
            'your limit."',
            f'"{flow.page}" has a link for each {one} that the account holds, or says "{EMPTY}"',
            f'"{flow.desk}" has a row for every loan: the link, "Held by: NAME" and a button "Mark returned", '
            "which ends "
            'the loan, stays on the page and says "It is back on the shelf." Nobody else can end a loan.',
            f'At the start there is one loan: {self.plan.name("other")} holds "{self.records[0].title}".',
        ]

    def write(self, builder: WorkflowBuilder) -> None:
        flow, (out, first, *more, extra) = self.flow, self.records[: self.flow.limit + 2]
        builder.act_as("member")
        builder.case(
            "borrow",
            "flow",
            "Borrowing puts it on loan, and on the account's page",
            builder.open(first),
            click(flow.action),
            visible("It is yours for now."),
            visible(_OUT),
            lacks("button", flow.action),
            page(flow.page),
            has("link", first.title),
            lacks("link", out.title),
        )
        builder.case(
            "limit",
            "validation",
            "Borrowing beyond the limit is refused",
            [[builder.open(seed), click(flow.action), visible("It is yours for now.")] for seed in more],
            builder.open(extra),
            click(flow.action),
            visible("You have reached your limit."),
            visible(_IN),
            needs=["borrow"],
        )
        builder.act_as("staff")
        builder.case(
            "desk",
            "persistence",
            "Staff see who holds it",
            page(flow.desk),
            visible(self.plan.name("member"), near=first.title),
            needs=["borrow"],
        )
        builder.case(
            "return",
            "flow",
            "A return ends that loan alone, and it can be borrowed again",
            click("Mark returned", near=first.title),
            visible("It is back on the shelf."),
            lacks("link", first.title),
            has("link", out.title),
            builder.open(first),
            has("button", flow.action),
            visible(_IN),
            needs=["desk"],
        )
