"""Bookings up to a capacity."""

from ..frame import Flow, Page, Redirect, Request, Route, address_of, link_to, refusal, value_of, whole
from ..markup import Html, fact, field, form, h, lines, panel
from ..store import OF_RECORD, OF_USER, Row


class Booking(Flow):
    def seed(self) -> None:
        self.store.run(f"CREATE TABLE bookings ({OF_RECORD}, {OF_USER}, places INTEGER, PRIMARY KEY (record, user))")
        self.store.run("INSERT INTO bookings VALUES (?, ?, 1)", self.settings["seeded"], self.app.seeded("other"))

    def routes(self) -> list[Route]:
        return [
            ("GET", "/booking", self.page),
            ("POST", r"/booking/(\d{1,9})", self.book),
            ("POST", r"/booking/(\d{1,9})/cancel", self.cancel),
        ]

    def _left(self, record: Row) -> int:
        taken = self.store.number("SELECT sum(places) FROM bookings WHERE record = ?", record["id"])
        return max(0, int(value_of(record, self.settings["capacity"])) - taken)

    def facts(self, record: Row) -> list[Html]:
        return [fact(f"{self.settings['unit']} left", self._left(record))]

    def panel(self, request: Request, record: Row) -> object:
        if not self._left(record):
            return panel("Reserve", h("p.empty", "Fully booked."))
        places = field(f"{self.settings['unit']} wanted", "places", "1")
        return panel("Reserve", form(f"/booking/{record['id']}", self.settings["action"], places))

    def book(self, request: Request, number: str) -> Redirect:
        user, record = request.signed_in(), request.record(number, self.entity)
        if not (places := whole(request["places"])):
            raise refusal(address_of(record), "Enter a whole number, 1 or more.")
        if places > self._left(record):
            raise refusal(address_of(record), "There are not that many left.")
        places += self.store.number("SELECT places FROM bookings WHERE record = ? AND user = ?", record["id"], user)
        self.store.run("REPLACE INTO bookings VALUES (?, ?, ?)", record["id"], user, places)
        return Redirect(address_of(record), "Your booking is confirmed.")

    def cancel(self, request: Request, number: str) -> Redirect:
        self.store.run("DELETE FROM bookings WHERE record = ? AND user = ?", int(number), request.signed_in())
        return Redirect("/booking", "Your booking is cancelled.")

    def page(self, request: Request) -> Page:
        sql = "SELECT records.*, places FROM bookings JOIN records ON id = record WHERE user = ? ORDER BY id"
        rows = [
            [
                h("img", src=record["picture"], alt=""),
                link_to(record),
                fact(f"{self.settings['unit']} booked", record["places"]),
                form(f"/booking/{record['id']}/cancel", "Cancel booking", style="button.danger"),
            ]
            for record in self.store.all(sql, request.signed_in())
        ]
        return Page(self.settings["page"], lines(rows, "There is nothing here yet."))


FLOW = Booking
