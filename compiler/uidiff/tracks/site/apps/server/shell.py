"""What surrounds every page: the head, the menu, notices and the footer."""

from .frame import Page, Request
from .markup import Html, errors, form, h


def document(request: Request, page: Page, notice: str, refusal: str) -> str:
    about = request.app.about
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", f"{page.title} | {about['brand']}"),
        h("link", rel="icon", href=about["logo"]),
        h("link", rel="stylesheet", href="/static/style.css"),
    )
    main = h(
        "main",
        h("div.notice", notice, role="status") if notice else None,
        errors([refusal] if refusal else []),
        None if page.has_heading else h("h1", page.title),
        page.content,
    )
    footer = h("footer", h("div", h("b", about["brand"]), h("a", "Staff area", href="/staff")))
    return "<!doctype html>" + h("html", head, h("body", _header(request), main, footer), lang="en")


def _header(request: Request) -> Html:
    about = request.app.about
    links = [("Home", "/"), *((entity["many"], f"/lists/{name}") for name, entity in about["entities"].items())]
    links += [link for flow in request.app.flows for link in flow.links(request)]
    menu = [h("a", words, href=to, aria_current="page" if to == request.path else None) for words, to in links]
    if request.user:
        account = [h("span", f"Signed in as {request.user['name']}"), form("/log-out", "Log out", style="button.plain")]
    else:
        account = [h("a", "Log in", href="/log-in"), h("a.button", "Sign up", href="/sign-up")]
    brand = h("div.brand", h("img", src=about["logo"], alt=""), about["brand"])
    return h("header", h("div", brand, h("nav", menu), h("div.account", account)))
