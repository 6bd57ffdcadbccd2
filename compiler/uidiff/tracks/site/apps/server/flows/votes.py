"""One vote for each account and record, and the ranking that they make."""

from ..frame import Flow, Page, Redirect, Request, Route, address_of, link_to
from ..markup import Html, fact, form, h, lines, panel
from ..store import OF_RECORD, OF_USER, Row


class Votes(Flow):
    def seed(self) -> None:
        self.store.run(f"CREATE TABLE votes ({OF_RECORD}, {OF_USER}, PRIMARY KEY (record, user))")
        self.store.run("INSERT INTO votes VALUES (?, ?)", self.settings["seeded"], self.app.seeded("other"))

    def routes(self) -> list[Route]:
        return [
            ("GET", "/votes", self.page),
            ("POST", r"/votes/(\d{1,9})", self.vote),
            ("POST", r"/votes/(\d{1,9})/undo", self.undo),
        ]

    def _tally(self, record: Row) -> int:
        return self.store.number("SELECT count(*) FROM votes WHERE record = ?", record["id"])

    def facts(self, record: Row) -> list[Html]:
        return [fact(self.settings["count"], self._tally(record))]

    def panel(self, request: Request, record: Row) -> object:
        here = f"/votes/{record['id']}"
        if self.store.one("SELECT 1 FROM votes WHERE record = ? AND user = ?", record["id"], request.user_id):
            return panel("Have your say", form(f"{here}/undo", self.settings["undo"], style="button.plain"))
        return panel("Have your say", h("p", "Each account counts once."), form(here, self.settings["action"]))

    def vote(self, request: Request, number: str) -> Redirect:
        user, record = request.signed_in(), request.record(number, self.entity)
        self.store.run("REPLACE INTO votes VALUES (?, ?)", record["id"], user)
        return Redirect(address_of(record))

    def undo(self, request: Request, number: str) -> Redirect:
        user, record = request.signed_in(), request.record(number, self.entity)
        self.store.run("DELETE FROM votes WHERE record = ? AND user = ?", record["id"], user)
        return Redirect(address_of(record))

    def page(self, request: Request) -> Page:
        request.signed_in()
        ranked = sorted(request.records(self.entity), key=self._tally, reverse=True)
        rows = [[h("img", src=record["picture"], alt=""), link_to(record), self.facts(record)] for record in ranked]
        return Page(self.settings["page"], lines(rows, "There is nothing here yet."))


FLOW = Votes
