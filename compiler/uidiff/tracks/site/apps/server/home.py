"""The home page."""

from .frame import Page, Request, Route
from .listing import cards
from .markup import h


def home(request: Request) -> Page:
    about = request.app.about
    words = h("div", h("h1", about["tagline"]), h("p", about["about"]))
    points = [h("section.panel", h("h3", title), h("p", text)) for title, text in about["points"].items()]
    featured = [
        [h("h2", f"Featured {entity['many'].lower()}"), cards(request, found[:3])]
        for name, entity in about["entities"].items()
        if (found := request.records(name))
    ]
    hero = h("section.hero", words, h("img", src=about["picture"], alt=""))
    return Page("Home", [hero, h("div.points", points) if points else None, featured], has_heading=True)


ROUTES: list[Route] = [("GET", "/", home)]
