"""Records in lists, and searching them."""

from collections.abc import Sequence

from .frame import Page, Request, link_to, missing, value_of
from .markup import Html, fact, field, h
from .store import Row


def facts(request: Request, record: Row) -> Html:
    app, shown = request.app, []
    for label, column in app.about["entities"][record["entity"]]["fields"].items():
        value = value_of(record, label)
        shown.append(fact(label, app.money(value) if column["kind"] == "money" else value))
    shown += [one for flow in app.flows_of(record["entity"]) for one in flow.facts(record)]
    return h("div.facts", shown)


def cards(request: Request, records: Sequence[Row]) -> Html:
    def card(record: Row) -> Html:
        words = h("div", h("h3", link_to(record)), h("p", record["text"]), facts(request, record))
        return h("article.card", h("img", src=record["picture"], alt=""), words)

    return h("div.cards", map(card, records))


def list_page(request: Request, name: str) -> Page:
    if (entity := request.app.about["entities"].get(name)) is None:
        raise missing()
    if entity["seen_by"] != "everyone":
        request.signed_in()
    query, found = request["query"].casefold(), request.records(name)
    found = [record for record in found if query in record["title"].casefold() or query in record["text"].casefold()]
    fields = [field("Keyword", "query", request["query"])]
    if label := entity["filter"]:
        options = entity["fields"][label]["options"]
        fields.append(field(f"Filter by {label.lower()}", "only", request["only"], options=["All", *options]))
        found = [
            record for record in found if request["only"] not in options or request["only"] == value_of(record, label)
        ]
    new = h("a.button", f"New {entity['one']}", href=f"/lists/{name}/new") if request.may_create(name) else None
    content = [
        h("div.heading", h("h1", entity["many"]), new),
        h("form.search", fields, h("button.button.plain", "Search")),
        h("div.list", cards(request, found)) if found else h("p.empty", "Nothing matches."),
    ]
    return Page(entity["many"], content, has_heading=True)
