"""Comments, with or without moderation."""

from collections.abc import Iterator

from uidiff.spec.diagnostics import Diagnostic
from uidiff.tracks.site.apps.builder import WorkflowBuilder, page
from uidiff.tracks.site.apps.flows.base import EMPTY, Feature
from uidiff.tracks.site.apps.plan import AppPlan
from uidiff.tracks.site.apps.spec import Comments
from uidiff.tracks.site.steps import absent, click, fill, visible


class CommentsFeature(Feature):
    flow: Comments
    heading = "Discussion"

    def __init__(self, plan: AppPlan, name: str, flow: Comments) -> None:
        super().__init__(plan, name, flow)
        if not flow.held:
            self.records = plan.seeds.seen(self.entity_name, "member")

    @property
    def menu(self) -> dict[str, str]:
        return {"Moderation": "staff"} if self.flow.held else {}

    @property
    def prototype(self) -> tuple[str, str, str] | None:
        return ("staff", "moderation", "Moderation") if self.flow.held else None

    @property
    def controls(self) -> list[str]:
        return [f"Your {self.flow.noun}", f"Post {self.flow.noun}"]

    def diagnostics(self) -> Iterator[Diagnostic]:
        yield from self._needs_records(1)
        texts = [text.casefold() for text in (self.flow.shown, self.flow.typed, self.flow.held) if text]
        if sum(one in other for one in texts for other in texts) > len(texts):
            yield Diagnostic(
                ("typed",), "ambiguous-words", "one of shown, typed and held is part of another", "reword it"
            )

    def rules(self) -> list[str]:
        flow, noun, name = self.flow, self.flow.noun, self.plan.name
        start = f'At the start, "{self.records[0].title}" has one {noun} by {name("staff")}: "{flow.shown}"'
        rules = [
            f'The page of each {self.entity.one} has a section "Discussion", with every {noun} and its writer\'s name, '
            f'oldest first. Below are a field "Your {noun}" and a button "Post {noun}", which stays on the page.',
            'Any account that sees the page may write. An empty text is refused with "Write something first."',
        ]
        if not flow.held:
            return [*rules, start]
        return [
            *rules,
            f"A new {noun} is held until staff allow it. Until then that page shows it only to its writer, not even to "
            'staff, and marks it "Awaiting approval".',
            f'"Moderation" has a row for each held {noun}, with its text and two buttons. '
            '"Allow" shows it to all and says '
            f'"It is now shown." "Discard" deletes it and says "It is gone." Both stay on the page. '
            f'With no rows it says "{EMPTY}"',
            f'{start} It also has a held one by {name("other")}: "{flow.held}"',
        ]

    def write(self, builder: WorkflowBuilder) -> None:
        flow, record, post = self.flow, self.records[0], click(f"Post {self.flow.noun}")
        builder.act_as("member")
        builder.case(
            "write",
            "create",
            f"An empty {flow.noun} is refused, and a written one is added",
            builder.open(record),
            post,
            visible("Write something first."),
            fill(f"Your {flow.noun}", flow.typed),
            post,
            [visible("Awaiting approval"), absent(flow.held)] if flow.held else [],
            visible(flow.typed),
        )
        builder.act_as("staff")
        if not flow.held:
            builder.case(
                "read",
                "persistence",
                f"Another account reads the {flow.noun}",
                builder.open(record),
                visible(flow.shown),
                visible(flow.typed),
                needs=["write"],
            )
            return
        builder.case(
            "held",
            "authorisation",
            f"A held {flow.noun} is not on the page for others",
            builder.open(record),
            visible(flow.shown),
            absent(flow.typed),
            needs=["write"],
        )
        builder.case(
            "moderate",
            "flow",
            f"The {flow.noun} that staff allow is shown, and the one that they discard is not",
            page("Moderation"),
            click("Allow", near=flow.typed),
            visible("It is now shown."),
            click("Discard", near=flow.held),
            visible(EMPTY),
            builder.open(record),
            visible(flow.typed),
            absent(flow.held),
            needs=["write"],
        )
