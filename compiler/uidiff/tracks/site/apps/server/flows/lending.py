"""Loans, one to a record, which staff take back."""

from ..frame import Flow, Link, Page, Redirect, Request, Route, address_of, link_to, refusal
from ..markup import Html, fact, form, h, lines, panel
from ..store import OF_RECORD, OF_USER, Row

_LOANS = "SELECT records.*, user FROM loans JOIN records ON id = record"


class Lending(Flow):
    def seed(self) -> None:
        self.store.run(f"CREATE TABLE loans ({OF_RECORD} UNIQUE, {OF_USER})")
        self.store.run("INSERT INTO loans VALUES (?, ?)", self.settings["seeded"], self.app.seeded("other"))

    def routes(self) -> list[Route]:
        return [
            ("GET", "/lending", self.page),
            ("GET", "/desk", self.desk),
            ("POST", r"/lending/(\d{1,9})", self.borrow),
            ("POST", r"/desk/(\d{1,9})", self.take_back),
        ]

    def links(self, request: Request) -> list[Link]:
        return [*super().links(request), *([(self.settings["desk"], "/desk")] if request.is_staff else [])]

    def _is_out(self, record: Row) -> bool:
        return self.store.one("SELECT 1 FROM loans WHERE record = ?", record["id"]) is not None

    def facts(self, record: Row) -> list[Html]:
        return [fact("Availability", "On loan" if self._is_out(record) else "On the shelf")]

    def panel(self, request: Request, record: Row) -> object:
        if self._is_out(record):
            return panel("Take it home", h("p.empty", "Somebody has this at the moment."))
        rule = h("p", f"You may hold up to {self.settings['limit']} at a time.")
        return panel("Take it home", rule, form(f"/lending/{record['id']}", self.settings["action"]))

    def borrow(self, request: Request, number: str) -> Redirect:
        user, record = request.signed_in(), request.record(number, self.entity)
        if self._is_out(record):
            return Redirect(address_of(record))
        if self.store.number("SELECT count(*) FROM loans WHERE user = ?", user) >= self.settings["limit"]:
            raise refusal(address_of(record), "You have reached your limit.")
        self.store.run("INSERT INTO loans VALUES (?, ?)", record["id"], user)
        return Redirect(address_of(record), "It is yours for now.")

    def take_back(self, request: Request, number: str) -> Redirect:
        request.as_staff()
        self.store.run("DELETE FROM loans WHERE record = ?", int(number))
        return Redirect("/desk", "It is back on the shelf.")

    def page(self, request: Request) -> Page:
        held = self.store.all(f"{_LOANS} WHERE user = ? ORDER BY id", request.signed_in())
        rows = [[h("img", src=record["picture"], alt=""), link_to(record)] for record in held]
        return Page(self.settings["page"], lines(rows, "There is nothing here yet."))

    def desk(self, request: Request) -> Page:
        request.as_staff()
        rows = [
            [
                h("img", src=record["picture"], alt=""),
                link_to(record),
                fact("Held by", self.store.name_of(record["user"])),
                form(f"/desk/{record['id']}", "Mark returned"),
            ]
            for record in self.store.all(f"{_LOANS} ORDER BY id")
        ]
        return Page(self.settings["desk"], lines(rows, "There is nothing here yet."))


FLOW = Lending
