"""Booking up to a capacity, and cancelling."""

from collections.abc import Iterator

from uidiff.spec.diagnostics import Diagnostic
from uidiff.tracks.site.apps.builder import WorkflowBuilder, page, refused
from uidiff.tracks.site.apps.flows.base import EMPTY, Feature
from uidiff.tracks.site.apps.spec import Booking
from uidiff.tracks.site.steps import click, fill, has, lacks, visible


class BookingFeature(Feature):
    flow: Booking
    heading = "Booking"

    @property
    def controls(self) -> list[str]:
        return [self.flow.action, f"{self.flow.unit} wanted"]

    def diagnostics(self) -> Iterator[Diagnostic]:
        yield from [*self._needs_field("capacity", "number")] or self._needs_records(2, self.flow.capacity)

    def rules(self) -> list[str]:
        flow, one = self.flow, self.entity.one
        return [
            f'Each {one} also shows its "{flow.capacity}" less all that is booked, as in "{flow.unit} left: 4".',
            f'Its page has a field "{flow.unit} wanted", set to 1, and a button "{flow.action}". Booking stays on that '
            'page and says "Your booking is confirmed." A second booking by the same account is added to its first.',
            'More than are left is refused with "There are not that many left." What is not a positive whole number is '
            'refused with "Enter a whole number, 1 or more."',
            'When none are left, the page says "Fully booked." in place of the field and the button.',
            f'"{flow.page}" has a row for each of the account\'s bookings: the link, how many, as in '
            f'"{flow.unit} booked: 2", and a button '
            '"Cancel booking", which frees them all, stays on the page and says "Your booking is cancelled." '
            f'With no rows it says "{EMPTY}"',
            f'At the start there is one booking: {self.plan.name("other")} has 1 for "{self.records[0].title}".',
        ]

    def write(self, builder: WorkflowBuilder) -> None:
        flow, wanted = self.flow, self.records[1]
        room, field, left = wanted.number(flow.capacity), f"{flow.unit} wanted", f"{flow.unit} left"
        builder.act_as("member")
        builder.case(
            "book",
            "flow",
            "A booking lowers what is left, and is listed",
            builder.open(wanted),
            fill(field, room - 1),
            click(flow.action),
            visible("Your booking is confirmed."),
            visible(f"{left}: 1"),
            page(flow.page),
            visible(f"{flow.unit} booked: {room - 1}"),
        )
        builder.act_as("other")
        builder.case(
            "fill-up",
            "persistence",
            "Another account takes the last one, and then nobody can book",
            builder.open(wanted),
            click(flow.action),
            visible("Fully booked."),
            visible(f"{left}: 0"),
            lacks("button", flow.action),
            needs=["book"],
        )
        builder.case(
            "cancel",
            "flow",
            "Cancelling frees what that booking held, and no more",
            page(flow.page),
            click("Cancel booking", near=wanted.title),
            visible("Your booking is cancelled."),
            lacks("link", wanted.title),
            has("link", self.records[0].title),
            builder.open(wanted),
            has("button", flow.action),
            visible(f"{left}: 1"),
            needs=["fill-up"],
        )
        # It is last, and on another record, since a site that takes the booking would have none left afterwards.
        builder.case(
            "too-many",
            "validation",
            "More than the capacity is refused",
            builder.open(self.records[0]),
            refused(
                [fill(field, self.records[0].number(flow.capacity) + 1), click(flow.action)],
                "There are not that many left.",
            ),
        )
