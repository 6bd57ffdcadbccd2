"""A basket, and orders that take from stock."""

import json

from ..frame import Flow, Link, Page, Redirect, Request, Route, address_of, link_to, refusal, value_of, whole
from ..markup import fact, field, form, h, lines, panel
from ..store import OF_RECORD, OF_USER, Row

_SHORT = "Not enough in stock."
_FIRST_ORDER = 1001


class Basket(Flow):
    def seed(self) -> None:
        self.store.run(f"CREATE TABLE basket ({OF_RECORD}, {OF_USER}, quantity INTEGER, PRIMARY KEY (record, user))")
        self.store.run(
            f"CREATE TABLE orders (id INTEGER PRIMARY KEY, {OF_USER}, goods TEXT, address TEXT, total INTEGER)"
        )
        self.store.run("INSERT INTO basket VALUES (?, ?, 1)", self.settings["seeded"], self.app.seeded("other"))

    def routes(self) -> list[Route]:
        return [
            ("GET", "/basket", self.page),
            ("POST", r"/basket/(\d{1,9})", self.add),
            ("POST", r"/basket/(\d{1,9})/remove", self.remove),
            ("GET", "/orders", self.orders),
            ("POST", "/orders", self.order),
        ]

    def links(self, request: Request) -> list[Link]:
        return [(self.settings["page"], "/basket"), ("My orders", "/orders")] if request.user else []

    def panel(self, request: Request, record: Row) -> object:
        quantity = field("Quantity", "quantity", "1")
        return panel("Buy", form(f"/basket/{record['id']}", self.settings["action"], quantity))

    def _held(self, user: int) -> list[Row]:
        sql = "SELECT records.*, quantity FROM basket JOIN records ON id = record WHERE user = ? ORDER BY id"
        return self.store.all(sql, user)

    def _cost(self, line: Row) -> int:
        return int(line["quantity"] * value_of(line, self.settings["price"]))

    def add(self, request: Request, number: str) -> Redirect:
        user, record = request.signed_in(), request.record(number, self.entity)
        if not (quantity := whole(request["quantity"])):
            raise refusal(address_of(record), "Enter a whole number, 1 or more.")
        quantity += self.store.number("SELECT quantity FROM basket WHERE record = ? AND user = ?", record["id"], user)
        if quantity > value_of(record, self.settings["stock"]):
            raise refusal(address_of(record), _SHORT)
        self.store.run("REPLACE INTO basket VALUES (?, ?, ?)", record["id"], user, quantity)
        return Redirect("/basket")

    def remove(self, request: Request, number: str) -> Redirect:
        self.store.run("DELETE FROM basket WHERE record = ? AND user = ?", int(number), request.signed_in())
        return Redirect("/basket")

    def page(self, request: Request) -> Page:
        held = self._held(request.signed_in())
        rows = [
            [
                h("img", src=line["picture"], alt=""),
                link_to(line),
                fact("Quantity", line["quantity"]),
                h("b", self.app.money(self._cost(line))),
                form(f"/basket/{line['id']}/remove", "Remove", style="button.plain"),
            ]
            for line in held
        ]
        total = h("p.total", fact("Total", self.app.money(sum(map(self._cost, held)))))
        checkout = panel("Checkout", total, form("/orders", "Place order", field(self.settings["address"], "address")))
        return Page(self.settings["page"], [lines(rows, "There is nothing here yet."), checkout if held else None])

    def order(self, request: Request) -> Redirect:
        if not (held := self._held(request.signed_in())):
            return Redirect("/basket")
        if not request["address"]:
            raise refusal("/basket", f"{self.settings['address']} is required.")
        for line in held:
            values = json.loads(line["fields"])
            values[self.settings["stock"]] -= line["quantity"]
            if values[self.settings["stock"]] < 0:
                raise refusal("/basket", _SHORT)
            self.store.run("UPDATE records SET fields = ? WHERE id = ?", json.dumps(values), line["id"])
        goods = ", ".join(f"{line['title']} ({line['quantity']})" for line in held)
        sql = "INSERT INTO orders (user, goods, address, total) VALUES (?, ?, ?, ?)"
        self.store.run(sql, request.user_id, goods, request["address"], sum(map(self._cost, held)))
        self.store.run("DELETE FROM basket WHERE user = ?", request.user_id)
        return Redirect("/orders", "Thank you for your order.")

    def orders(self, request: Request) -> Page:
        rows = [
            [
                h("b", f"Order {order['id'] + _FIRST_ORDER - 1}"),
                h("span.title", order["goods"]),
                h("span", order["address"]),
                fact("Total", self.app.money(order["total"])),
            ]
            for order in self.store.all("SELECT * FROM orders WHERE user = ? ORDER BY id", request.signed_in())
        ]
        return Page("My orders", lines(rows, "There is nothing here yet."))


FLOW = Basket
