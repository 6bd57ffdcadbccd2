"""A record's state, the moves between states, and their history."""

from typing import Any

from ..frame import Flow, Link, Page, Redirect, Request, Route, address_of, forbidden, link_to, refusal
from ..markup import Html, fact, field, h, lines, panel
from ..store import OF_RECORD, OF_USER, Row


class States(Flow):
    def seed(self) -> None:
        self.store.run(f"CREATE TABLE history (id INTEGER PRIMARY KEY, {OF_RECORD}, {OF_USER}, state TEXT, note TEXT)")

    def routes(self) -> list[Route]:
        board: list[Route] = [("GET", "/board", self.board)] if self.settings["board"] else []
        return [("POST", r"/states/(\d{1,9})", self.move), *board]

    def links(self, request: Request) -> list[Link]:
        return [(self.settings["board"], "/board")] if request.user and self.settings["board"] else []

    def facts(self, record: Row) -> list[Html]:
        return [fact("Status", record["state"])]

    def hides(self, record: Row) -> bool:
        return bool(self.settings["public"]) and record["state"] not in self.settings["public"]

    def _offered(self, request: Request, record: Row) -> dict[str, Any]:
        return {
            words: move
            for words, move in self.settings["moves"].items()
            if move["at"] == record["state"]
            and (request.is_staff if move["by"] == "staff" else request.user_id == record[move["by"]])
        }

    def panel(self, request: Request, record: Row) -> object:
        rows = [
            h("div.title", h("b", f"{step['state']}, by {self.store.name_of(step['user'])}"), h("p", step["note"]))
            for step in self.store.all("SELECT * FROM history WHERE record = ? ORDER BY id", record["id"])
        ]
        moves, moving = self._offered(request, record), None
        if moves:
            note = field("Reason", "note", kind="long") if any(m["needs"] == "note" for m in moves.values()) else None
            buttons = h("div.tools", [h("button.button", words, name="move", value=words) for words in moves])
            moving = h("form", note, buttons, method="post", action=f"/states/{record['id']}")
        return panel("Progress", lines(rows, "No changes yet."), moving)

    def move(self, request: Request, number: str) -> Redirect:
        user, record = request.signed_in(), request.record(number, self.entity)
        if (move := self._offered(request, record).get(request["move"])) is None:
            raise forbidden()
        if move["needs"] == "note" and not request["note"]:
            raise refusal(address_of(record), "Give a reason first.")
        if move["needs"] == "file" and not self.store.one("SELECT 1 FROM files WHERE record = ?", record["id"]):
            raise refusal(address_of(record), "Upload a file first.")
        self.store.run("UPDATE records SET state = ? WHERE id = ?", move["to"], record["id"])
        sql = "INSERT INTO history (record, user, state, note) VALUES (?, ?, ?, ?)"
        self.store.run(sql, record["id"], user, move["to"], request["note"])
        return Redirect(address_of(record))

    def board(self, request: Request) -> Page:
        request.signed_in()
        records, columns = request.records(self.entity), []
        for state in self.settings["states"]:
            here = [h("article", link_to(one), h("p", one["text"])) for one in records if one["state"] == state]
            columns.append(h("section", h("h2", f"{state} ({len(here)})"), here))
        return Page(self.settings["board"], h("div.board", columns))


FLOW = States
