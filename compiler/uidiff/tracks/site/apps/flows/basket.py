"""A basket and checkout, with stock."""

from collections.abc import Iterator

from uidiff.spec.diagnostics import Diagnostic
from uidiff.tracks.site.apps.builder import RELOAD, WorkflowBuilder, page, refused
from uidiff.tracks.site.apps.flows.base import EMPTY, Feature
from uidiff.tracks.site.apps.spec import Basket
from uidiff.tracks.site.steps import click, click_link, fill, has, lacks, visible

_ADDRESS = "14 Alder Row, Eastwick"


class BasketFeature(Feature):
    flow: Basket
    heading = "Ordering"

    @property
    def menu(self) -> dict[str, str]:
        return {self.flow.page: "accounts", "My orders": "accounts"}

    @property
    def controls(self) -> list[str]:
        return [self.flow.action, "Quantity"]

    def diagnostics(self) -> Iterator[Diagnostic]:
        unknown = [*self._needs_field("price", "money"), *self._needs_field("stock", "number")]
        yield from unknown or self._needs_records(3, self.flow.stock)

    def rules(self) -> list[str]:
        flow, one, total = self.flow, self.entity.one, self.plan.money(4250)
        return [
            f'The page of each {one} has a field "Quantity", set to 1, and a button "{flow.action}", '
            "which adds that many "
            f'and opens the page "{flow.page}". What an account has chosen is kept on the server.',
            f"A quantity that, with what the account has already chosen, is more than the {flow.stock} is refused with "
            '"Not enough in stock." One that is not a positive whole number is refused with "Enter a whole number, '
            '1 or more."',
            f'"{flow.page}" has a row for each {one}: its link, "Quantity: N", its cost and a button "Remove". '
            "Below them "
            f'are the sum, as in "Total: {total}", a field "{flow.address}" and a button "Place order". '
            f'With no rows it says "{EMPTY}"',
            f'An order with that field empty is refused with "{flow.address} is required." Otherwise the {flow.stock} '
            f'of each {one} falls by its quantity, "{flow.page}" is emptied, and "My orders" opens with "Thank you for '
            'your order." Stock falls only then, and never below 0.',
            '"My orders" lists the account\'s own orders, each with "Order 1001" (numbered upwards from that), '
            "what was "
            f'bought, what was typed in the field, and its sum, as in "Total: {total}". '
            f'With no orders it says "{EMPTY}"',
            f"At the start there are no orders, and {self.plan.name('other')} has chosen 1 of "
            f'"{self.records[0].title}".',
        ]

    def write(self, builder: WorkflowBuilder) -> None:
        flow, (_, bought, dropped) = self.flow, self.records[:3]
        stock, cost = bought.number(flow.stock), 2 * bought.number(flow.price)
        total = f"Total: {self.plan.money(cost)}"
        builder.act_as("member")
        builder.case(
            "add",
            "flow",
            "Two lines add up to a total, which a reload keeps",
            builder.open(bought),
            fill("Quantity", 2),
            click(flow.action),
            visible(total),
            builder.open(dropped),
            click(flow.action),
            has("button", "Place order"),
            RELOAD,
            visible(f"Total: {self.plan.money(cost + dropped.number(flow.price))}"),
        )
        builder.case(
            "remove",
            "flow",
            "Removing a line lowers the total",
            click("Remove", near=dropped.title),
            lacks("link", dropped.title),
            visible(total),
            needs=["add"],
        )
        builder.case(
            "order",
            "flow",
            "An order needs its details, is listed, and empties what was chosen",
            click("Place order"),
            visible(f"{flow.address} is required."),
            fill(flow.address, _ADDRESS),
            click("Place order"),
            visible("Order 1001"),
            visible(_ADDRESS),
            visible(total),
            page(flow.page),
            visible(EMPTY),
            needs=["remove"],
        )
        builder.act_as("other")
        builder.case(
            "stock",
            "persistence",
            "Another account finds less in stock, and does not see the order",
            builder.open(bought),
            has("button", flow.action),
            visible(f"{flow.stock}: {stock - 2}"),
            click_link("My orders"),
            visible(EMPTY),
            needs=["order"],
        )
        # It is last, since a site that takes the amount would have wrong totals afterwards.
        builder.case(
            "too-many",
            "validation",
            "More than is in stock is refused",
            builder.open(bought),
            refused([fill("Quantity", stock + 1), click(flow.action)], "Not enough in stock."),
        )
