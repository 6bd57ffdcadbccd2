"""How a spec describes an application: its entities, and the flows that act on them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from uidiff.spec.base import Model, Scalar


def _as_shown(text: str) -> str:
    """A page collapses white space, and steps look for what the page shows."""
    if not (shown := " ".join(text.split())):
        raise ValueError("the text is empty; write what the page should show")
    if "${" in shown:
        raise ValueError("steps would read ${ as a remembered value; leave it out")
    return shown


Words = Annotated[Scalar, Field(max_length=80), AfterValidator(_as_shown)]
Prose = Annotated[Scalar, Field(max_length=600), AfterValidator(_as_shown)]
Account = Literal["member", "other", "staff"]
"""The seeded accounts. `member` and `other` have the member's role."""


class Column(Model):
    """A field of an entity."""

    kind: Literal["text", "number", "money", "choice"] = "text"
    """A `number` is whole. Numbers and money are never negative."""
    options: tuple[Words, ...] = Field(default=(), max_length=12)
    """For a `choice`."""


class Entry(Model):
    title: Words
    """Its name in lists, and the heading of its page."""
    text: Prose
    """A sentence or two about it."""
    values: tuple[Words, ...] = ()
    """One for each of the entity's `fields`, in their order."""


class Record(Entry):
    picture: str | None = None
    """A built-in illustration. Without it, the entity's."""
    by: Account | None = None
    """Its owner. Without it, `staff` or `member`, whichever makes such records."""
    state: Words | None = None
    """With the `states` flow. Without it, the first state."""
    assignee: Account | None = None
    """With the `assignment` flow."""


class Entity(Model):
    one: Words
    """The noun, as it stands in a sentence: `product`."""
    many: Words
    """Its plural, as it stands in the menu: `Products`."""
    title: Words = "Title"
    """The label of a record's title."""
    text: Words = "Description"
    """The label of a record's text."""
    fields: dict[Words, Column] = Field(default={}, max_length=8)
    """Further fields, by label. All must be filled in."""
    made_by: Literal["staff", "member"] = "staff"
    """Who may create one. Staff always may."""
    seen_by: Literal["everyone", "accounts", "owner"] = "everyone"
    """Who may see one. Staff, its owner and its assignee always may."""
    files: Words = "Attachment"
    """The label of the field for uploads."""
    picture: str = "abstract"
    """The built-in illustration for records that name none."""
    records: tuple[Record, ...] = Field(min_length=3, max_length=24)
    """What the database holds at the start."""


class Flow(Model):
    of: str | None = None
    """The entity that it acts on. Without it, the first."""


class Basket(Flow):
    """Quantities go into a basket, and an order takes them from stock."""

    price: Words = "Price"
    """A `money` field."""
    stock: Words = "Stock"
    """A `number` field."""
    page: Words = "Basket"
    """The page that holds what was chosen."""
    action: Words = "Add to basket"
    """The button that adds to it."""
    address: Words = "Delivery address"
    """The label of the field that an order needs."""


class Booking(Flow):
    """Places are booked up to a capacity, and cancelling frees them."""

    capacity: Words = "Capacity"
    """A `number` field."""
    unit: Words = "Places"
    """What is booked."""
    action: Words = "Book now"
    """The button that books."""
    page: Words = "My bookings"
    """The page of an account's bookings."""


class Lending(Flow):
    """One account at a time borrows a record, and staff take it back."""

    limit: int = Field(default=2, ge=1, le=3)
    """The most that an account may hold."""
    action: Words = "Borrow"
    """The button that borrows."""
    page: Words = "My loans"
    """The page of an account's loans."""
    desk: Words = "Returns desk"
    """The staff's page of all loans."""


class Bids(Flow):
    """Accounts outbid each other until staff close the bidding."""

    start: Words = "Starting price"
    """A `money` field."""
    step: int = Field(default=5, ge=1, le=10_000)
    """The least by which a bid must beat the current one."""
    page: Words = "My bids"
    """The page of an account's bids."""


class Votes(Flow):
    """Each account may vote once for a record, and votes rank the records."""

    action: Words = "Vote"
    """The button that votes."""
    undo: Words = "Take it back"
    """The button that replaces it."""
    count: Words = "Votes"
    """The label of the tally."""
    page: Words = "Ranking"
    """The page that ranks."""


class Move(Model):
    at: Words
    """The state in which it is offered."""
    to: Words
    """The state that it leads to."""
    by: Literal["owner", "staff", "assignee"] = "staff"
    """Who alone may make it."""
    needs: Literal["note", "file"] | None = None
    """A written reason, or an uploaded file."""


class States(Flow):
    """A record moves from state to state, and keeps a history."""

    states: tuple[Words, ...] = Field(min_length=2, max_length=6)
    """A new record is in the first."""
    moves: dict[Words, Move] = Field(min_length=1, max_length=8)
    """By the words on their buttons. They are tested in this order."""
    public: tuple[Words, ...] = ()
    """If given, records in other states are seen only by staff, their owner and their assignee."""
    board: Words | None = None
    """The name of a page with a column for each state."""
    note: Prose = "Please add more detail."
    """What the steps give as a reason."""


class Assignment(Flow):
    """Staff assign a record to an account."""

    page: Words = "My work"
    """The page of an account's assignments."""


class Comments(Flow):
    """Accounts write under a record."""

    noun: Words = "comment"
    """What one is called."""
    shown: Prose
    """One that is there at the start."""
    typed: Prose
    """The one that the steps write."""
    held: Prose | None = None
    """One that waits at the start. Giving it turns moderation on: staff must approve each before others see it."""


class Flows(Model):
    basket: Basket | None = None
    """A basket and checkout, with stock."""
    booking: Booking | None = None
    """Booking up to a capacity, and cancelling."""
    lending: Lending | None = None
    """Borrowing up to a limit, and returning."""
    bids: Bids | None = None
    """An auction."""
    votes: Votes | None = None
    """One vote for each account, and a ranking."""
    assignment: Assignment | None = None
    """Assigning records to accounts."""
    comments: Comments | None = None
    """Comments, with or without moderation."""
    states: States | None = None
    """States, and who may move a record between them."""

    def given(self) -> dict[str, Flow]:
        return {kind: flow for kind, flow in self if flow is not None}


class Application(Model):
    category: str
    """One of the spec's categories."""
    subcategory: str
    """Scores are split by it. If it is a domain of the built-in pages, the look is one of that domain's."""
    family: str
    """Names its combination of flows, such as `shop` or `approval`."""
    brands: tuple[Words, ...] = Field(min_length=1)
    """Each task takes one as the product's name."""
    tagline: Words
    """The heading of the home page."""
    about: Prose
    """What it is for."""
    points: dict[Words, Prose] = Field(default={}, max_length=4)
    """Selling points on the home page, by heading."""
    picture: str = "abstract"
    """The built-in illustration on the home page."""
    member: Words = "Member"
    """The name of the role that signing up gives."""
    staff: Words = "Administrator"
    """The name of the role that runs it."""
    currency: Words = "$"
    """The sign before an amount."""
    entities: dict[str, Entity] = Field(min_length=1, max_length=4)
    """The kinds of record. Creating, editing, uploading, searching and deleting are tested on the first."""
    trial: Entry
    """The record that the steps create."""
    renamed: Words
    """The title that they then give it."""
    flows: Flows = Flows()
    """What accounts do with records."""

    def entity_of(self, flow: Flow) -> str:
        return flow.of or next(iter(self.entities))
