"""An auction."""

from collections.abc import Iterator

from uidiff.spec.diagnostics import Diagnostic
from uidiff.tracks.site.apps.builder import Steps, WorkflowBuilder, page
from uidiff.tracks.site.apps.flows.base import EMPTY, Feature
from uidiff.tracks.site.apps.spec import Bids
from uidiff.tracks.site.steps import absent, click, fill, lacks, visible


class BidsFeature(Feature):
    flow: Bids
    heading = "Bidding"

    @property
    def controls(self) -> list[str]:
        return ["Your offer", "Place bid", "Close bidding"]

    def diagnostics(self) -> Iterator[Diagnostic]:
        yield from [*self._needs_field("start", "money")] or self._needs_records(2)

    def rules(self) -> list[str]:
        flow, one, money, first = self.flow, self.entity.one, self.plan.money, self.records[0]
        return [
            f'Each {one} also shows its highest bid, as in "Current bid: {money(7500)}", or "Current bid: none".',
            'Its page has a field "Your offer" and a button "Place bid". Any account may bid, its owner too. Bidding '
            'stays on the page and says "Your bid is in."',
            f"A first bid must be at least the {flow.start}, "
            f"and a later one at least {money(100 * flow.step)} above the "
            f'current bid. Less is refused with the least that would do, as in "Offer at least {money(8000)}."',
            f'"{flow.page}" has a row for each {one} that the account has bid for: its link, the current bid, and '
            f'"Leading" or "Outbid". With no rows it says "{EMPTY}"',
            'Staff alone have a button "Close bidding" on its page. After that the page says "Bidding has ended." in '
            "place of the field and the buttons. If there was a bid, it also names the winner, as in "
            f'"Won by: {self.plan.name("staff")}".',
            f"At the start there is one bid: {money(first.number(flow.start))} by {self.plan.name('other')} for "
            f'"{first.title}".',
        ]

    def write(self, builder: WorkflowBuilder) -> None:
        flow, lot, money = self.flow, self.records[1], self.plan.money
        opening = lot.number(flow.start) + 100
        beating = opening + 100 * flow.step

        def offer(amount: int) -> list[Steps]:
            return [fill("Your offer", f"{amount / 100:.2f}"), click("Place bid")]

        builder.act_as("member")
        builder.case(
            "bid",
            "flow",
            "A first bid becomes the current one, and leads",
            builder.open(lot),
            offer(opening),
            visible(f"Current bid: {money(opening)}"),
            page(flow.page),
            visible("Leading"),
        )
        builder.act_as("staff")
        builder.case(
            "too-low",
            "validation",
            "A bid that does not beat the current one by the step is refused",
            builder.open(lot),
            offer(beating - 1),
            visible(f"Offer at least {money(beating)}."),
            needs=["bid"],
        )
        builder.case(
            "outbid",
            "flow",
            "A higher bid takes the lead",
            builder.open(lot),
            offer(beating),
            visible(f"Current bid: {money(beating)}"),
            needs=["bid"],
        )
        builder.case(
            "close",
            "flow",
            "Closing names the winner, and ends the bidding",
            click("Close bidding"),
            visible("Bidding has ended."),
            visible(f"Won by: {self.plan.name('staff')}"),
            lacks("button", "Place bid"),
            needs=["outbid"],
        )
        builder.act_as("member")
        builder.case(
            "lost",
            "persistence",
            "The first bidder finds that they were outbid",
            page(flow.page),
            visible("Outbid"),
            absent("Leading"),
            needs=["outbid"],
        )
