"""What pages and flows share: the application, a request, and who may do what."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from .markup import Html, h
from .store import Row, Store

Link = tuple[str, str]
"""Its words and its address."""


class Page(NamedTuple):
    title: str
    content: object
    status: int = 200
    has_heading: bool = False


class Redirect(NamedTuple):
    address: str
    notice: str = ""
    is_refusal: bool = False
    session: str | None = None


class Download(NamedTuple):
    content: bytes
    kind: str


Reply = Page | Redirect | Download
Route = tuple[str, str, Callable[..., Reply]]
"""A method, a pattern for the path, and what takes the request and the pattern's groups."""


class Stop(Exception):
    """Ends a request with this reply, and undoes what it wrote."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


def forbidden() -> Stop:
    return Stop(Page("No access", h("p.empty", "You do not have permission to view this page."), 403))


def missing() -> Stop:
    return Stop(Page("Not found", h("p.empty", "There is nothing at this address."), 404))


def refusal(address: str, reason: str) -> Stop:
    return Stop(Redirect(address, reason, is_refusal=True))


def whole(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None


def cents(text: str) -> int | None:
    return int(Decimal(text) * 100) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,2})?", text) else None


def value_of(record: Row, label: str) -> Any:
    return json.loads(record["fields"])[label]


def address_of(record: Row) -> str:
    return f"/records/{record['id']}"


def link_to(record: Row) -> Html:
    return h("a.title", record["title"], href=address_of(record))


@dataclass
class App:
    about: dict[str, Any]
    store: Store
    flows: list["Flow"] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)

    def money(self, amount: int) -> str:
        return f"{self.about['currency']}{amount // 100}.{amount % 100:02}"

    def flows_of(self, entity: str) -> list["Flow"]:
        return [flow for flow in self.flows if flow.entity == entity]

    def seeded(self, account: str) -> int:
        return list(self.about["accounts"]).index(account) + 1


@dataclass
class Request:
    app: App
    path: str
    values: dict[str, str]
    uploads: dict[str, tuple[str, bytes]]
    token: str
    user: Row | None

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "").strip()

    @property
    def user_id(self) -> int:
        """0 for a guest."""
        return int(self.user["id"]) if self.user else 0

    @property
    def is_staff(self) -> bool:
        return bool(self.user and self.user["is_staff"])

    def signed_in(self) -> int:
        if not self.user:
            raise refusal("/log-in", "Please log in first.")
        return self.user_id

    def as_staff(self) -> None:
        self.signed_in()
        if not self.is_staff:
            raise forbidden()

    def may_create(self, entity: str) -> bool:
        return self.is_staff or (bool(self.user) and self.app.about["entities"][entity]["made_by"] == "member")

    def may_change(self, record: Row) -> bool:
        return self.is_staff or self.user_id == record["owner"]

    def may_see(self, record: Row) -> bool:
        if self.is_staff or self.user_id in (record["owner"], record["assignee"]):
            return True
        seen_by = self.app.about["entities"][record["entity"]]["seen_by"]
        is_open = seen_by == "everyone" or (seen_by == "accounts" and bool(self.user))
        return is_open and not any(flow.hides(record) for flow in self.app.flows_of(record["entity"]))

    def records(self, entity: str) -> list[Row]:
        found = self.app.store.all("SELECT * FROM records WHERE entity = ? ORDER BY id", entity)
        return [record for record in found if self.may_see(record)]

    def record(self, number: str | int, entity: str | None = None) -> Row:
        record = self.app.store.one("SELECT * FROM records WHERE id = ?", int(number))
        if record is None or entity not in (None, record["entity"]):
            raise missing()
        if not self.may_see(record):
            self.signed_in()
            raise forbidden()
        return record


class Flow:
    """Something that accounts do with the records of one entity."""

    def __init__(self, app: App, settings: dict[str, Any]) -> None:
        self.app, self.store, self.settings, self.entity = app, app.store, settings, settings["of"]

    def seed(self) -> None:
        """Make its tables and their first rows."""

    def routes(self) -> list[Route]:
        return []

    def links(self, request: Request) -> Sequence[Link]:
        """For the menu."""
        return [(self.settings["page"], f"/{type(self).__name__.lower()}")] if request.user else []

    def facts(self, record: Row) -> Sequence[Html]:
        """Shown wherever the record is."""
        return []

    def panel(self, request: Request, record: Row) -> object:
        """On the record's page."""
        return None

    def hides(self, record: Row) -> bool:
        return False
