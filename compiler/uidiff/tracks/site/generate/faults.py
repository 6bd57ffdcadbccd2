"""Seeded faults: copies of a solution with one feature broken, each with the node that must detect it."""

from typing import NamedTuple

from uidiff.core.files import Files
from uidiff.tracks.site.generate.draft import Draft


class Fault(NamedTuple):
    name: str
    solution: Files
    workflow: str
    node: str
    """It must not pass; or, if it is visual, it must earn less."""


class _Patch(NamedTuple):
    node: str
    file: str
    old: str
    new: str


_PATCHES = {
    "no saving": _Patch("records/edit", "app/records.py", 'fields = ? WHERE id = ?"', 'fields = ? WHERE id = ? AND 0"'),
    "records last one session": _Patch(
        "records/kept",
        "app/accounts.py",
        "    token = secrets.token_urlsafe()\n",
        "    token = secrets.token_urlsafe()\n"
        '    seeded = sum(len(entity["records"]) for entity in request.app.about["entities"].values())\n'
        '    request.app.store.run("DELETE FROM records WHERE id > ?", seeded)\n',
    ),
    "no deleting": _Patch(
        "records/delete", "app/records.py", "FROM records WHERE id = ?", "FROM records WHERE id = ? AND 0"
    ),
    "no validation": _Patch(
        "records/form-refused", "app/records.py", "json.dumps(values), problems", "json.dumps(values), []"
    ),
    "no password check": _Patch(
        "accounts/wrong-password",
        "app/accounts.py",
        ' or not hmac.compare_digest(user["hash"], _hashed(password, user["salt"]))',
        "",
    ),
    "no role check": _Patch("accounts/staff-only", "app/frame.py", "if not self.is_staff:", "if False:"),
    "no owner check": _Patch(
        "records/not-theirs",
        "app/frame.py",
        "class Flow:",
        "Request.may_change = Request.may_see = lambda self, record: True\n\n\nclass Flow:",
    ),
    "dead link": _Patch("records/browse", "app/shell.py", 'f"/lists/{name}"', '"#"'),
    "search ignores its query": _Patch("records/search", "app/listing.py", 'request["query"].casefold()', '""'),
    "upload dropped": _Patch(
        "records/upload", "app/files.py", "content) VALUES (?, ?, ?)", "content) SELECT ?, ?, ? WHERE 0"
    ),
    "no mobile layout": _Patch(
        "phone/see-home-mobile",
        "static/style.css",
        "@media (max-width: 899px) {",
        "body { min-width: 1200px; }\n@media not all {",
    ),
    "stock never falls": _Patch("basket/stock", "app/flows/basket.py", '-= line["quantity"]', "-= 0"),
    "no capacity": _Patch("booking/too-many", "app/flows/booking.py", "places > self._left(record)", "False"),
    "no loan limit": _Patch("lending/limit", "app/flows/lending.py", '>= self.settings["limit"]', "< 0"),
    "low bids win": _Patch("bids/too-low", "app/flows/bids.py", " or amount < least", ""),
    "no ranking": _Patch("votes/overtake", "app/flows/votes.py", "key=self._tally", "key=lambda _: 0"),
    "everybody's work": _Patch("assignment/handed", "app/flows/assignment.py", "assignee = ? ORDER", "? ORDER"),
    "new comments show at once": _Patch(
        "comments/held", "app/flows/comments.py", "NOT is_held", "id > 2 OR NOT is_held"
    ),
    "anybody moves": _Patch(
        "states/not-allowed",
        "app/flows/states.py",
        "and (request.is_staff if",
        "and (True if True else request.is_staff if",
    ),
}


def website_faults(draft: Draft) -> list[Fault]:
    """Those whose feature the draft has. The solution itself holds no trace of them."""
    found = []
    for name, patch in _PATCHES.items():
        workflow, node = patch.node.split("/")
        if workflow in draft.workflows and node in draft.workflows[workflow].nodes:
            source = draft.solution[patch.file].decode()
            assert source.count(patch.old) == 1, f"{patch.file} has changed under the fault {name!r}"
            broken = source.replace(patch.old, patch.new).encode()
            found.append(Fault(name, {**draft.solution, patch.file: broken}, workflow, node))
    return found
