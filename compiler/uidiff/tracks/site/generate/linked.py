"""Turns a user's own linked pages into a `frontend` task, whose cases follow its links."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from html import unescape
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Labels, Page, PageRef, Refusal, WorkerContext, parse_html
from uidiff.corpus.sources.local import ROOT_SITE, LocalPage
from uidiff.engine.contracts import Rejected
from uidiff.spec.steps import Step
from uidiff.tracks.site.generate.draft import Draft, fonts_file, slug, unpack
from uidiff.tracks.site.generate.own import bundle, outline_of
from uidiff.tracks.site.generate.webpage import DEADLINE, extract_svgs
from uidiff.tracks.site.spec import Frontend
from uidiff.tracks.site.steps import absent, case, click_link, stands_alone, visible, visual
from uidiff.tracks.site.tables import FONTS, SERVE_FOLDER, START
from uidiff.tracks.site.workflows import Node, Workflow

_SCRIPT = Path(__file__).with_suffix(".js")
_HOMES = ("index.html", "index.htm")
_MAX_CANDIDATES = 20
"""Pages that are read in search of one that links to another."""
_Pages = Mapping[str, Mapping[str, Any]]
"""What `linked.js` found on each, by source. The home page comes first."""
_ANCHOR = re.compile(r'<a\s(?:[^>"]|"[^"]*")*>')
_HREF = re.compile(r'(?<=\s)href="([^"]*)"')
_TARGET = re.compile(r'\starget="[^"]*"')


@dataclass(frozen=True)
class LinkedSiteRef:
    home: LocalPage
    pages: Sequence[LocalPage]
    settings: Frontend
    content_key = None

    @property
    def source(self) -> str:
        return f"site:{self.home.source}"

    @property
    def licence(self) -> str | None:
        return self.home.licence

    @property
    def labels(self) -> Labels:
        return Labels(self.home.site_id, self.home.rules.domain)

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        """Follow the links that a visitor can see, breadth first, and freeze the pages that they lead to."""
        refs, first = {ref.source: ref for ref in self.pages}, self.home.prepare(worker, viewport)
        frozen, tried, outline = [first], {first.source}, []
        for page in frozen:
            found = self._read_links(worker, page)
            for link in found["links"]:
                target = link["target"] = resolve_link(link["href"], page.source, self.home.source, refs)
                if target and target not in tried and link["is_usable"] and len(frozen) < self.settings.pages:
                    tried.add(target)
                    with suppress(PageSkipped):
                        frozen.append(refs[target].prepare(worker, viewport))
            outline.append({"source": page.source, "html": page.frozen.html, "assets": page.frozen.assets, **found})
        blobs = [blob for page in frozen for blob in page.blobs]
        return bundle(worker, self.source, first.labels, self.licence, {"pages": outline}, blobs)

    def _read_links(self, worker: WorkerContext, page: Page) -> Any:
        site = unpack(worker.blobs, {"index.html": worker.blobs.get(page.frozen.html)}, page.frozen.assets)
        with worker.live.visit(site.files, Viewport.parse(self.settings.viewport), seconds=DEADLINE) as visit:
            visit.open()
            visit.rest()
            visit.install(_SCRIPT)
            return visit.call("linksAndTexts")


def linked_sites(refs: Sequence[PageRef], settings: Frontend) -> list[LinkedSiteRef]:
    """A folder with an index page at its top is one site. In any other, each sub-folder is one."""
    pages = [ref for ref in refs if isinstance(ref, LocalPage)]
    has_top = any(page.source.lower() in _HOMES for page in pages)
    groups = defaultdict(list)
    for page in pages:
        groups[ROOT_SITE if has_top and ":" not in page.site_id else page.site_id].append(page)
    sites = []
    for group in (group for group in groups.values() if len(group) > 1):
        sources = {page.source for page in group}
        likeliest = sorted(
            group, key=lambda page: (posixpath.basename(page.source).lower() not in _HOMES, page.source.count("/"))
        )
        for page in likeliest[:_MAX_CANDIDATES]:
            if any(
                resolve_link(href, page.source, page.source, sources) not in (None, page.source)
                for href in _hrefs(page)
            ):
                sites.append(LinkedSiteRef(page, group, settings))
                break
    return sites


def _hrefs(page: LocalPage) -> Iterator[str]:
    with suppress(PageSkipped):
        url, fetcher = page.place.serve()
        if not isinstance(found := fetcher.fetch(url), Refusal):
            yield from (link.get("href", "") for link in parse_html(found.body).iter("a"))


def resolve_link(href: str, page: str, home: str, sources: Container[str]) -> str | None:
    """The page that a link on `page` leads to, as on a server. `/` is the home page's folder, or above it."""
    try:
        parts = urlsplit(href.strip())
    except ValueError:
        return None
    if parts.scheme or parts.netloc or not parts.path:
        return None
    path = unicodedata.normalize("NFC", unquote(parts.path))
    bases = [posixpath.dirname(home), home.partition("/")[0], ""] if path.startswith("/") else [posixpath.dirname(page)]
    stems = (posixpath.join(base, path.lstrip("/")) for base in bases)
    options = (
        posixpath.normpath(name)
        for stem in stems
        for name in (stem, f"{stem}.html", *(posixpath.join(stem, index) for index in _HOMES))
    )
    return next((name for name in options if name in sources), None)


class Link(NamedTuple):
    start: str
    text: str
    end: str
    landmark: str
    """A text that the page at its end shows, and the one at its start does not."""


def navigation_draft(worker: WorkerContext, page: Page, settings: Frontend) -> Draft:
    pages = {each["source"]: each for each in outline_of(worker, page)["pages"]}
    home, links = next(iter(pages)), list(_links(pages))
    routes = _routes(home, links, settings.links)
    if len(routes) < 2:
        raise Rejected(
            "linked", "no link with words of its own leads from the home page to a page that differs from it"
        )
    names = _names(list(routes))
    files = {source: f"{name}.html" for source, name in names.items()} | {home: "index.html"}
    documents = {files[source]: _relinked(worker, pages[source], files) for source in routes}
    site = unpack(worker.blobs, documents, sorted({asset for source in routes for asset in pages[source]["assets"]}))
    with worker.live.visit(site.files, Viewport.parse(settings.viewport), seconds=DEADLINE) as visit:
        for name in reversed(documents):
            visit.open(name)
            extract_svgs(visit, site.resources)
        site.resources[FONTS] = fonts_file(visit.call("typefaces"), site.fonts)
    links = [link for link in links if link.start in routes and link.end in routes]
    workflows = _workflows(routes, links, names, settings)
    title = pages[home]["title"] or page.source
    brief, solution = _brief(title, names, links), site.solution | {START: SERVE_FOLDER}
    return Draft("frontend", "", "", "links", title, brief, site.resources, solution, workflows, is_static=True)


def _links(pages: _Pages) -> Iterator[Link]:
    """Those whose words leave no doubt where they lead."""
    for source, page in pages.items():
        seen = set()
        for link in page["links"]:
            text, end = link["text"], link["target"]
            targets = {other["target"] for other in page["links"] if other["text"].casefold() == text.casefold()}
            if not link["is_usable"] or end not in pages or end == source or len(targets) > 1 or end in seen:
                continue
            if "${" not in text and (
                landmark := next((m for m in pages[end]["marks"] if stands_alone(m, [page["text"]])), None)
            ):
                seen.add(end)
                yield Link(source, text, end, landmark)


def _routes(home: str, links: Sequence[Link], most: int) -> dict[str, list[Link]]:
    """The shortest way to each page."""
    routes: dict[str, list[Link]] = {home: []}
    reached = [home]
    for source in reached:
        for link in links:
            if link.start == source and link.end not in routes and len(routes) <= most:
                routes[link.end] = [*routes[source], link]
                reached.append(link.end)
    return routes


def _names(sources: Sequence[str]) -> dict[str, str]:
    names = {sources[0]: "home"}
    for number, source in enumerate(sources[1:], 2):
        path = PurePosixPath(source)
        name = slug(path.parent.name if path.stem.lower() == "index" else path.stem) or "page"
        while name in names.values() or name == "index":
            name += f"-{number}"
        names[source] = name
    return names


def _relinked(worker: WorkerContext, page: Mapping[str, Any], files: Mapping[str, str]) -> bytes:
    """A frozen page is as the browser wrote it out, so its attributes are in double quotes."""
    targets = {link["href"]: files.get(link["target"], "#") for link in page["links"]}

    def rewritten(anchor: re.Match[str]) -> str:
        return _HREF.sub(lambda href: f'href="{targets.get(unescape(href[1]), "#")}"', _TARGET.sub("", anchor[0]))

    return _ANCHOR.sub(rewritten, worker.blobs.get(page["html"]).decode()).encode()


def _workflows(
    routes: Mapping[str, list[Link]], links: Sequence[Link], names: Mapping[str, str], settings: Frontend
) -> dict[str, Workflow]:
    """One for each page: go there, capture it, and follow links that no case has tested yet."""
    home = {"page": visual("home", "The home page", full_page=True)}
    graphs: dict[str, dict[str, Node]] = {"home": home}
    untried = [link for link in links if link not in (route[-1] for route in routes.values() if route)]
    spare, ends = settings.links - len(routes) + 1, {}
    for source, route in routes.items():
        if route:
            before = [click_link(link.text) for link in route[:-1]]
            needs = [f"{names[route[-1].start]}/open"] * bool(before)
            graphs[names[source]] = {
                "open": _link_case(route[-1], names, needs, *before),
                "page": visual(names[source], f"The page {names[source]}", needs=["open"], full_page=True),
            }
            ends[names[source]] = ("open", source)
    for _ in range(spare):
        for name, (last, source) in ends.items():
            if spare and (link := next((link for link in untried if link.start == source), None)):
                untried.remove(link)
                node = f"link_{len(graphs[name]) - 1}"
                graphs[name][node], ends[name] = _link_case(link, names, [last]), (node, link.end)
                spare -= 1
    return {
        name: Workflow(summary=f"The page {name}", viewport=settings.viewport, nodes=nodes)
        for name, nodes in graphs.items()
    }


def _link_case(link: Link, names: Mapping[str, str], needs: Sequence[str], *before: Step) -> Node:
    objective = f"{link.text} leads from {names[link.start]} to {names[link.end]}"
    return case(
        "navigation",
        objective,
        *before,
        absent(link.landmark),
        click_link(link.text),
        visible(link.landmark),
        needs=needs,
    )


def _brief(title: str, names: Mapping[str, str], links: Sequence[Link]) -> str:
    lines = [
        f"# {title}",
        "",
        f"A site of {len(names)} linked pages. Each has a prototype of its name, and `home` is at `/`.",
        "The links below must work, in the same tab. Any other link or control only has to look right.",
    ]
    for source, name in names.items():
        lines += ["", f"## {name}", ""]
        landmarks = dict.fromkeys(f'"{link.landmark}"' for link in links if link.end == source)
        lines += [f"Among its texts: {', '.join(landmarks)}."] * bool(landmarks)
        lines += [f'- The link "{link.text}" leads to `{names[link.end]}`.' for link in links if link.start == source]
    return "\n".join(lines) + "\n"
