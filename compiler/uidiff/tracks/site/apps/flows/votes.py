"""One vote for each account, and a ranking."""

from collections.abc import Iterator

from uidiff.spec.diagnostics import Diagnostic
from uidiff.tracks.site.apps.builder import WorkflowBuilder, page
from uidiff.tracks.site.apps.flows.base import Feature
from uidiff.tracks.site.apps.spec import Votes
from uidiff.tracks.site.steps import click, has, in_order, lacks, visible


class VotesFeature(Feature):
    flow: Votes
    heading = "Voting"

    @property
    def controls(self) -> list[str]:
        return [self.flow.action, self.flow.undo]

    def diagnostics(self) -> Iterator[Diagnostic]:
        return self._needs_records(2)

    def rules(self) -> list[str]:
        flow, one = self.flow, self.entity.one
        return [
            f'Each {one} also shows how many accounts have voted for it, as in "{flow.count}: 3".',
            f'Its page has a button "{flow.action}". Any account may vote once, its owner too. The page stays, and for '
            f'that account the button becomes "{flow.undo}", which takes the vote away.',
            f'"{flow.page}" has a row for each {one} that the account may see, with its link and its tally: most votes '
            "first, and then oldest first.",
            f'At the start there is one vote: by {self.plan.name("other")} for "{self.records[0].title}".',
        ]

    def write(self, builder: WorkflowBuilder) -> None:
        flow, leader, last = self.flow, self.records[0], self.records[-1]
        builder.act_as("member")
        builder.case(
            "vote",
            "flow",
            "A vote is counted, and cannot be given twice",
            builder.open(last),
            click(flow.action),
            has("button", flow.undo),
            visible(f"{flow.count}: 1"),
            lacks("button", flow.action),
        )
        builder.act_as("other")
        builder.case(
            "overtake",
            "persistence",
            "A second account's vote lifts it to the top of the ranking",
            builder.open(last),
            click(flow.action),
            visible(f"{flow.count}: 2"),
            page(flow.page),
            in_order(last.title, leader.title),
            needs=["vote"],
        )
        builder.case(
            "take-back",
            "flow",
            "Taking a vote back lowers the tally",
            builder.open(last),
            click(flow.undo),
            has("button", flow.action),
            visible(f"{flow.count}: 1"),
            needs=["overtake"],
        )
