"""HTML, built so that all text is escaped."""

from collections.abc import Iterable, Sequence
from html import escape

_VOID = {"img", "input", "meta", "link"}


class Html(str):
    """Text that is markup already."""


def join(content: object) -> Html:
    if content is None or content is False:
        return Html()
    if isinstance(content, Html):
        return content
    if isinstance(content, Iterable) and not isinstance(content, str):
        return Html("".join(map(join, content)))
    return Html(escape(str(content)))


def h(tag: str, /, *content: object, **attributes: object) -> Html:
    """`h("p.lead", text)`. An attribute that is None or False is left out, and `aria_label` is `aria-label`."""
    name, *classes = tag.split(".")
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape("" if value is True else str(value))}"'
        for key, value in ({"class": " ".join(classes) or None} | attributes).items()
        if value is not None and value is not False
    )
    return Html(f"<{name}{written}>" + ("" if name in _VOID else f"{join(content)}</{name}>"))


def field(label: str, name: str, value: str = "", kind: str = "text", options: Sequence[str] = ()) -> Html:
    if options:
        control = h("select", [h("option", one, selected=one == value) for one in options], id=name, name=name)
    elif kind == "long":
        control = h("textarea", value, id=name, name=name, rows=3)
    else:
        control = h("input", id=name, name=name, type=kind, value=value or None)
    return h("div.field", h("label", label, for_=name), control)


def form(action: str, button: str, *fields: object, style: str = "button", **attributes: object) -> Html:
    content = (fields, h(f"button.{style}", button))
    return h("form", content, method="post", action=action, novalidate=True, **attributes)


def errors(messages: Sequence[str]) -> Html:
    return h("div.notice.bad", [h("p", message) for message in messages], role="alert") if messages else Html()


def fact(label: str, value: object) -> Html:
    return h("span.fact", h("span", f"{label}:"), " ", h("b", value))


def panel(title: str, *content: object) -> Html:
    return h("section.panel", h("h2", title), content)


def lines(rows: Sequence[object], empty: str) -> Html:
    return h("ul.lines", [h("li", row) for row in rows]) if rows else h("p.empty", empty)
