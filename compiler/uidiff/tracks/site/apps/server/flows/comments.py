"""Comments under a record, which staff may have to approve."""

from ..frame import Flow, Link, Page, Redirect, Request, Route, address_of, link_to, refusal
from ..markup import field, form, h, lines, panel
from ..store import OF_RECORD, OF_USER, Row

_INSERT = "INSERT INTO comments (record, user, text, is_held) VALUES (?, ?, ?, ?)"


class Comments(Flow):
    def seed(self) -> None:
        self.store.run(f"CREATE TABLE comments (id INTEGER PRIMARY KEY, {OF_RECORD}, {OF_USER}, text TEXT, is_held)")
        record, held = self.settings["seeded"], self.settings["held"]
        self.store.run(_INSERT, record, self.app.seeded("staff"), self.settings["shown"], False)
        if held:
            self.store.run(_INSERT, record, self.app.seeded("other"), held, True)

    def routes(self) -> list[Route]:
        return [
            ("POST", r"/comments/(\d{1,9})", self.post),
            ("GET", "/moderation", self.page),
            ("POST", r"/moderation/(\d{1,9})/allow", self.allow),
            ("POST", r"/moderation/(\d{1,9})/discard", self.discard),
        ]

    def links(self, request: Request) -> list[Link]:
        return [("Moderation", "/moderation")] if request.is_staff and self.settings["held"] else []

    def panel(self, request: Request, record: Row) -> object:
        noun, sql = self.settings["noun"], "SELECT * FROM comments WHERE record = ? AND (user = ? OR NOT is_held)"
        rows = [
            [
                h("div.title", h("b", self.store.name_of(comment["user"])), h("p", comment["text"])),
                h("span.chip", "Awaiting approval") if comment["is_held"] else None,
            ]
            for comment in self.store.all(f"{sql} ORDER BY id", record["id"], request.user_id)
        ]
        writing = form(f"/comments/{record['id']}", f"Post {noun}", field(f"Your {noun}", "comment", kind="long"))
        return panel("Discussion", lines(rows, "Nobody has written yet."), writing)

    def post(self, request: Request, number: str) -> Redirect:
        user, record = request.signed_in(), request.record(number, self.entity)
        if not request["comment"]:
            raise refusal(address_of(record), "Write something first.")
        self.store.run(_INSERT, record["id"], user, request["comment"], bool(self.settings["held"]))
        return Redirect(address_of(record))

    def page(self, request: Request) -> Page:
        request.as_staff()
        rows = [
            [
                h("div.title", h("b", self.store.name_of(comment["user"])), h("p", comment["text"])),
                link_to(request.record(comment["record"])),
                form(f"/moderation/{comment['id']}/allow", "Allow"),
                form(f"/moderation/{comment['id']}/discard", "Discard", style="button.danger"),
            ]
            for comment in self.store.all("SELECT * FROM comments WHERE is_held ORDER BY id")
        ]
        return Page("Moderation", lines(rows, "There is nothing here yet."))

    def allow(self, request: Request, number: str) -> Redirect:
        request.as_staff()
        self.store.run("UPDATE comments SET is_held = 0 WHERE id = ?", int(number))
        return Redirect("/moderation", "It is now shown.")

    def discard(self, request: Request, number: str) -> Redirect:
        request.as_staff()
        self.store.run("DELETE FROM comments WHERE id = ?", int(number))
        return Redirect("/moderation", "It is gone.")


FLOW = Comments
