"""An auction for each record."""

from ..frame import Flow, Page, Redirect, Request, Route, address_of, cents, link_to, refusal, value_of
from ..markup import Html, fact, field, form, h, lines, panel
from ..store import OF_RECORD, OF_USER, Row


class Bids(Flow):
    def seed(self) -> None:
        self.store.run(f"CREATE TABLE bids ({OF_RECORD}, {OF_USER}, amount INTEGER)")
        self.store.run(f"CREATE TABLE closed ({OF_RECORD} UNIQUE)")
        record = self.store.all("SELECT * FROM records WHERE id = ?", self.settings["seeded"])[0]
        self.store.run("INSERT INTO bids VALUES (?, ?, ?)", record["id"], self.app.seeded("other"), self._least(record))

    def routes(self) -> list[Route]:
        return [
            ("GET", "/bids", self.page),
            ("POST", r"/bids/(\d{1,9})", self.bid),
            ("POST", r"/bids/(\d{1,9})/close", self.close),
        ]

    def _best(self, record: Row) -> Row | None:
        return self.store.one("SELECT * FROM bids WHERE record = ? ORDER BY amount DESC", record["id"])

    def _least(self, record: Row) -> int:
        best = self._best(record)
        return int(best["amount"] + 100 * self.settings["step"] if best else value_of(record, self.settings["start"]))

    def _is_closed(self, record: Row) -> bool:
        return self.store.one("SELECT 1 FROM closed WHERE record = ?", record["id"]) is not None

    def facts(self, record: Row) -> list[Html]:
        best = self._best(record)
        current = fact("Current bid", self.app.money(best["amount"]) if best else "none")
        return (
            [current, fact("Won by", self.store.name_of(best["user"]))]
            if best and self._is_closed(record)
            else [current]
        )

    def panel(self, request: Request, record: Row) -> object:
        if self._is_closed(record):
            return panel("Auction", h("p.empty", "Bidding has ended."))
        here = f"/bids/{record['id']}"
        close = form(f"{here}/close", "Close bidding", style="button.plain") if request.is_staff else None
        return panel("Auction", form(here, "Place bid", field("Your offer", "amount")), close)

    def bid(self, request: Request, number: str) -> Redirect:
        user, record = request.signed_in(), request.record(number, self.entity)
        if self._is_closed(record):
            return Redirect(address_of(record))
        amount, least = cents(request["amount"]), self._least(record)
        if amount is None or amount < least:
            raise refusal(address_of(record), f"Offer at least {self.app.money(least)}.")
        self.store.run("INSERT INTO bids VALUES (?, ?, ?)", record["id"], user, amount)
        return Redirect(address_of(record), "Your bid is in.")

    def close(self, request: Request, number: str) -> Redirect:
        request.as_staff()
        record = request.record(number, self.entity)
        self.store.run("REPLACE INTO closed VALUES (?)", record["id"])
        return Redirect(address_of(record))

    def page(self, request: Request) -> Page:
        sql = "SELECT * FROM records WHERE id IN (SELECT record FROM bids WHERE user = ?) ORDER BY id"
        rows = []
        for record in self.store.all(sql, request.signed_in()):
            leads = (best := self._best(record)) is not None and best["user"] == request.user_id
            standing = h("span.chip", "Leading" if leads else "Outbid")
            rows.append([h("img", src=record["picture"], alt=""), link_to(record), self.facts(record), standing])
        return Page(self.settings["page"], lines(rows, "There is nothing here yet."))


FLOW = Bids
