"""A record's page, and creating, editing and deleting one."""

import json
from typing import Any

from . import files
from .frame import App, Page, Redirect, Reply, Request, Route, address_of, cents, forbidden, missing, whole
from .listing import facts, list_page
from .markup import errors, field, form, h
from .store import Row

_INSERT = "INSERT INTO records (entity, title, text, fields, picture, owner, state, assignee) VALUES (?,?,?,?,?,?,?,?)"


def seed(app: App) -> None:
    for name, entity in app.about["entities"].items():
        for one in entity["records"]:
            shown = (one["title"], one["text"], json.dumps(one["fields"]), one["picture"])
            assignee = one["assignee"] and app.seeded(one["assignee"])
            app.store.run(_INSERT, name, *shown, app.seeded(one["by"]), one["state"], assignee)


def record_page(request: Request, number: str) -> Page:
    record, app = request.record(number), request.app
    here, tools = address_of(record), None
    if request.may_change(record):
        edit = h("a.button.plain", "Edit", href=f"{here}/edit")
        tools = h("div.tools", edit, form(f"{here}/delete", "Delete", style="button.danger"))
    byline = h("p.byline", f"Added by {app.store.name_of(record['owner'])}")
    words = h("div", h("h1", record["title"]), byline, h("p", record["text"]), facts(request, record), tools)
    panels = [*(flow.panel(request, record) for flow in app.flows_of(record["entity"])), files.section(request, record)]
    content = [h("section.record", h("img", src=record["picture"], alt=""), words), h("div.panels", panels)]
    return Page(record["title"], content, has_heading=True)


def _form_page(request: Request, entity: dict[str, Any], verb: str, typed: dict[str, str], *problems: str) -> Page:
    fields = [
        field(entity["title"], "title", typed.get("title", "")),
        field(entity["text"], "text", typed.get("text", ""), "long"),
    ]
    for place, (label, column) in enumerate(entity["fields"].items()):
        fields.append(field(label, f"field{place}", typed.get(f"field{place}", ""), options=column["options"]))
    content = h("section.panel.editor", errors(problems), form(request.path, "Save", fields))
    return Page(f"{verb} {entity['one']}", content, 422 if problems else 200)


def _read(request: Request, entity: dict[str, Any]) -> tuple[str, list[str]]:
    """The further fields as they are stored, and what is wrong with the form."""
    problems = [f"{entity[name]} is required." for name in ("title", "text") if not request[name]]
    values: dict[str, str | int | None] = {}
    for place, (label, column) in enumerate(entity["fields"].items()):
        typed, kind = request[f"field{place}"], column["kind"]
        values[label] = whole(typed) if kind == "number" else cents(typed) if kind == "money" else typed
        if not typed or (kind == "choice" and typed not in column["options"]):
            problems.append(f"{label} is required.")
        elif values[label] is None:
            problems.append(f"{label} must be {'a whole number' if kind == 'number' else 'an amount'}, 0 or more.")
    return json.dumps(values), problems


def _creatable(request: Request, name: str) -> dict[str, Any]:
    if name not in request.app.about["entities"]:
        raise missing()
    request.signed_in()
    if not request.may_create(name):
        raise forbidden()
    return dict(request.app.about["entities"][name])


def _changeable(request: Request, number: str) -> tuple[Row, dict[str, Any]]:
    request.signed_in()
    if not request.may_change(record := request.record(number)):
        raise forbidden()
    return record, request.app.about["entities"][record["entity"]]


def new_page(request: Request, name: str) -> Page:
    return _form_page(request, _creatable(request, name), "New", {})


def create(request: Request, name: str) -> Reply:
    entity = _creatable(request, name)
    values, problems = _read(request, entity)
    if problems:
        return _form_page(request, entity, "New", request.values, *problems)
    shown = (request["title"], request["text"], values, entity["picture"])
    number = request.app.store.run(_INSERT, name, *shown, request.user_id, entity["first_state"], None)
    return Redirect(f"/records/{number}", "Saved.")


def edit_page(request: Request, number: str) -> Page:
    record, entity = _changeable(request, number)
    typed, values = {"title": record["title"], "text": record["text"]}, json.loads(record["fields"])
    for place, (label, column) in enumerate(entity["fields"].items()):
        typed[f"field{place}"] = f"{values[label] / 100:.2f}" if column["kind"] == "money" else str(values[label])
    return _form_page(request, entity, "Edit", typed)


def edit(request: Request, number: str) -> Reply:
    record, entity = _changeable(request, number)
    values, problems = _read(request, entity)
    if problems:
        return _form_page(request, entity, "Edit", request.values, *problems)
    sql = "UPDATE records SET title = ?, text = ?, fields = ? WHERE id = ?"
    request.app.store.run(sql, request["title"], request["text"], values, record["id"])
    return Redirect(address_of(record), "Saved.")


def delete(request: Request, number: str) -> Redirect:
    record, _ = _changeable(request, number)
    request.app.store.run("DELETE FROM records WHERE id = ?", record["id"])
    return Redirect(f"/lists/{record['entity']}", "Deleted.")


ROUTES: list[Route] = [
    ("GET", r"/lists/(\w+)", list_page),
    ("GET", r"/lists/(\w+)/new", new_page),
    ("POST", r"/lists/(\w+)/new", create),
    ("GET", r"/records/(\d{1,9})", record_page),
    ("GET", r"/records/(\d{1,9})/edit", edit_page),
    ("POST", r"/records/(\d{1,9})/edit", edit),
    ("POST", r"/records/(\d{1,9})/delete", delete),
]
