"""Staff assign a record to an account."""

from ..frame import Flow, Page, Redirect, Request, Route, address_of, link_to, missing, whole
from ..listing import facts
from ..markup import Html, fact, form, h, lines, panel
from ..store import Row


class Assignment(Flow):
    def routes(self) -> list[Route]:
        return [("GET", "/assignment", self.page), ("POST", r"/assignment/(\d{1,9})", self.assign)]

    def facts(self, record: Row) -> list[Html]:
        return [fact("Assigned to", self.store.name_of(record["assignee"]) if record["assignee"] else "nobody")]

    def panel(self, request: Request, record: Row) -> object:
        if not request.is_staff:
            return None
        options = [
            h("option", name, value=user, selected=user == record["assignee"])
            for user, name in self.store.all("SELECT id, name FROM users ORDER BY id")
        ]
        chooser = h("div.field", h("label", "Person", for_="person"), h("select", options, id="person", name="person"))
        return panel("Hand over", form(f"/assignment/{record['id']}", "Assign", chooser))

    def assign(self, request: Request, number: str) -> Redirect:
        request.as_staff()
        record, user = request.record(number, self.entity), whole(request["person"])
        if not self.store.one("SELECT 1 FROM users WHERE id = ?", user):
            raise missing()
        self.store.run("UPDATE records SET assignee = ? WHERE id = ?", user, record["id"])
        return Redirect(address_of(record))

    def page(self, request: Request) -> Page:
        mine = self.store.all("SELECT * FROM records WHERE assignee = ? ORDER BY id", request.signed_in())
        rows = [[link_to(record), facts(request, record)] for record in mine]
        return Page(self.settings["page"], lines(rows, "There is nothing here yet."))


FLOW = Assignment
