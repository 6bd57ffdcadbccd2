"""A feature is a flow in one task: its requirements, and the cases that test them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from uidiff.spec.diagnostics import Diagnostic, quoted, suggest
from uidiff.tracks.site.apps.builder import WorkflowBuilder
from uidiff.tracks.site.apps.plan import AppPlan, Seed
from uidiff.tracks.site.apps.spec import Flow

EMPTY = "There is nothing here yet."


class Feature(ABC):
    heading: str
    """Of its section in the requirements, and of its workflow."""

    def __init__(self, plan: AppPlan, name: str, flow: Flow) -> None:
        self.plan, self.name, self.flow = plan, name, flow
        self.entity_name = plan.application.entity_of(flow)
        self.entity = plan.entity(self.entity_name)
        self.records = plan.seeds.shared(flow)

    @property
    def seeded(self) -> Seed | None:
        """The record that its first rows belong to. Its steps change others."""
        return next(iter(self.records), None)

    @property
    def menu(self) -> dict[str, str]:
        """Its links in the header, each with who has it: `accounts` or `staff`. By default, the flow's `page`."""
        return {page: "accounts"} if (page := getattr(self.flow, "page", None)) else {}

    @property
    def prototype(self) -> tuple[str, str, str] | None:
        """Who opens its page, the prototype's name, and the link."""
        return next((("other", self.name, link) for link in self.menu), None)

    @property
    def controls(self) -> list[str]:
        """The words of the buttons and labels that it may put on a record's page."""
        return []

    @abstractmethod
    def diagnostics(self) -> Iterator[Diagnostic]:
        """With keys from the flow down."""

    @abstractmethod
    def rules(self) -> list[str]:
        """Its requirements: all that its steps rely on."""

    @abstractmethod
    def write(self, builder: WorkflowBuilder) -> None: ...

    def _needs_field(self, key: str, kind: str) -> Iterator[Diagnostic]:
        label = getattr(self.flow, key)
        fitting = [name for name, column in self.entity.fields.items() if column.kind == kind]
        if label not in fitting:
            remedy = suggest(label, fitting, f"add one to its fields: {label}: {{kind: {kind}}}")
            yield Diagnostic((key,), "unknown-field", f"{self.entity_name} has no {kind} field {quoted(label)}", remedy)

    def _needs_records(self, count: int, label: str | None = None) -> Iterator[Diagnostic]:
        if len(self.records) < count:
            cause = (
                f"{self.name} is tested on {count} records that every account sees, and there are {len(self.records)}"
            )
            yield Diagnostic((), "too-few-records", cause, "add records, or let more be seen with seen_by and public")
        elif label and (low := [seed.title for seed in self.records[:count] if seed.number(label) < 2]):
            cause = f"{self.name} is tested on {quoted(low[0])}, whose {label} is under 2"
            yield Diagnostic((), "too-few-records", cause, f"raise it, or move that record below the first {count}")
