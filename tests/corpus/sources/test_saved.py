"""Sites as build tools, browsers and wget leave them."""

import plistlib
import zipfile
from email.message import EmailMessage
from urllib.parse import urljoin

import pytest

from local_pages import PROSE, STYLE, document, everything_in, listed, outcome, write_files
from uidiff.core.errors import PageSkipped

CSS = "body { font: 18px sans-serif; color: #123456 }"
SVG = '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><circle r="5" fill="#b5541c"/></svg>'
SINGLE_FILE = "<!--\n Page saved with SingleFile \n url: https://club.example/ \n-->"
SAVED_FROM = "<!-- saved from url=(0030)https://club.example/swim/times -->"


def linking(href, more=""):
    return document(PROSE + more, f'{STYLE}<link rel="stylesheet" href="{href}">')


def routed(path):
    script = f"<script>view.innerHTML = location.pathname == '{path}' ? '{PROSE}' : ''</script>"
    return document(f'<header>The club</header><main id="view"></main>{script}')


@pytest.mark.parametrize(
    ("page", "href", "more", "file", "address"),
    [
        ("index.html", "site.css?v=3", "", "site.css?v=3", "/"),
        ("index.html", "site.css?v=3", "", "site.css@v=3.css", "/"),
        ("index.html", "site.css%3Fv=3.css", "", "site.css?v=3.css", "/"),
        ("index.html", "/my-repo/assets/site.css", "", "assets/site.css", "/my-repo/"),
        ("shop/dist/index.html", "/assets/site.css", "", "shop/dist/assets/site.css", "/"),
        ("shop/dist/index.html", "./assets/site.css", "", "shop/dist/assets/site.css", "/"),
        ("web/out/about.html", "/a/b/_next/s.css", '<a href="/a/b/news">', "web/out/_next/s.css", "/a/b/about"),
        ("about.html", "site.css", '<a href="news.html">', "site.css", "/about.html"),
        ("public/p/index.html", "https://a.example/b/s.css", '<a href="//a.example/">', "public/s.css", "/b/p/"),
        ("a.example/news/index.html", "../../cdn.example/s.css", "", "cdn.example/s.css", "/news/"),
        ("a.example/news", "https://cdn.example/css?family=A", "", "cdn.example/css?family=A", "/news"),
        ("Times.html", "./Times_files/css2", SAVED_FROM, "Times_files/css2", "/swim/times"),
    ],
)
def test_a_page_is_opened_at_its_own_address_and_finds_its_stylesheet(tmp_path, page, href, more, file, address):
    (ref,) = listed(write_files(tmp_path, {page: linking(href, more), file: CSS}))
    url, fetcher = ref.place.serve()
    assert url == f"http://source.invalid{address}"
    assert fetcher.fetch(urljoin(url, href)).body == CSS.encode()


def test_a_site_is_not_given_the_files_of_another(tmp_path):
    files = {"a/index.html": linking("site.css"), "b/index.html": linking("../site.css"), "site.css": CSS}
    found = []
    for ref, href in zip(
        listed(write_files(tmp_path, files | {"b/site.css": ""})), ["site.css", "../site.css"], strict=True
    ):
        url, fetcher = ref.place.serve()
        found.append(fetcher.fetch(urljoin(url, href)))
    assert (found[0].reason, found[1].body) == ("missing", CSS.encode())


def test_frames_are_not_pages(tmp_path):
    page = '<iframe width=9 src="parts/map.html"></iframe><iframe src="menu.html"></iframe><a href="menu.html">'
    names = [
        "Page_files/saved_resource.html",
        "Page-Dateien/a.htm",
        "parts/map.html",
        "menu.html",
        "Other_files/a.html",
    ]
    refs = listed(write_files(tmp_path, dict.fromkeys(names, "") | {"Page.html": page}))
    assert [ref.source for ref in refs] == ["Other_files/a.html", "Page.html", "menu.html"]


@pytest.mark.parametrize(
    ("name", "encoding"), [("咖啡", "gbk"), ("喫茶", "cp932"), ("кафе", "cp866"), ("café", "cp437")]
)
def test_names_in_a_zip_are_read_in_the_code_page_that_wrote_them(tmp_path, name, encoding):
    path, stand_in = tmp_path / "a.zip", "X" * len(name.encode(encoding))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(f"{stand_in}.html", linking(f"{name}_files/a.css"))
        archive.writestr(f"{stand_in}_files/a.css", CSS)
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), name.encode(encoding)))
    (ref,) = listed(path)
    url, fetcher = ref.place.serve()
    assert (ref.source, fetcher.fetch(urljoin(url, f"{name}_files/a.css")).body) == (f"{name}.html", CSS.encode())


def test_web_archives_are_read_or_refused(tmp_path):
    def part(url, text, kind):
        return {"WebResourceURL": url, "WebResourceData": text.encode(), "WebResourceMIMEType": kind}

    archive = {
        "WebMainResource": part("https://a.example/", linking("s.css"), "text/html"),
        "WebSubresources": [part("https://a.example/s.css", CSS, "text/css")],
    }
    files = {"a.webarchive": plistlib.dumps(archive, fmt=plistlib.FMT_BINARY), "b.mht": "Torn"}
    whole, torn = listed(write_files(tmp_path, files))
    assert whole.place.serve()[1].fetch("https://a.example/s.css").body == CSS.encode()
    with pytest.raises(PageSkipped, match="not a whole web archive"):
        torn.place.serve()


def mhtml():
    message = EmailMessage()
    message.make_related()
    for location, kind, text in [
        ("https://club.example/", "html", linking("cid:css-1@mhtml.blink")),
        ("cid:css-1@mhtml.blink", "css", '@import "site.css?v=3";'),
        ("https://club.example/site.css?v=3", "css", CSS),
    ]:
        message.add_related(text, kind, cte="quoted-printable", headers=[f"Content-Location: {location}"])
    return message.as_bytes()


XHTML = document(head=f"<style>{CSS}</style>").replace(
    "<!doctype html><html", '<html xmlns="http://www.w3.org/1999/xhtml"'
)
WHOLE = {
    "router": ({"app/dist/index.html": routed("/")}, ["<h1>Harbour"]),
    "names that say nothing": (
        {
            "Page.html": linking(
                "Page_files/css2",
                '<img src="Page_files/logo"><script type=module src="Page_files/a.js.download"></script>',
            ),
            "Page_files/css2": CSS,
            "Page_files/logo": SVG,
            "Page_files/a.js.download": "document.body.append('script ' + 'ran')",
        },
        ["#123456", "#b5541c", "script ran"],
    ),
    "scripts wipe out a saved view, beside a sandboxed frame": (
        {
            "a.html": SINGLE_FILE
            + document(
                f"<div id=v>{PROSE}</div><script>v.innerHTML = 'Failed to fetch'</script>"
                '<iframe srcdoc="<p>Tide table" sandbox="allow-popups"></iframe>'
            )
        },
        ["<h1>Harbour", "<p>Tide table</p>"],
    ),
    "a stylesheet that wget rewrote, under its old hash": (
        {"a.html": linking("a.css").replace(" href=", f' integrity="sha384-{"A" * 64}" href='), "a.css": CSS},
        ["#123456"],
    ),
    "mhtml": ({"a.mhtml": mhtml()}, ["#123456"]),
    "xhtml": ({"a.xhtml": XHTML}, ["#123456"]),
}


@pytest.mark.parametrize(("files", "wanted"), WHOLE.values(), ids=WHOLE)
def test_a_page_is_used_whole(tmp_path, worker, files, wanted):
    (ref,) = listed(write_files(tmp_path, files), dedupe=[])
    content = everything_in(outcome(ref, worker), worker)
    assert [each for each in wanted if each not in content] == []


@pytest.mark.parametrize(
    ("name", "page", "reason", "said"),
    [
        (
            "a.html",
            linking("site.css").replace("<head>", "<link rel=stylesheet media=print href=a.css>"),
            "missing file",
            "/site.css",
        ),
        (
            "a.html",
            document("<header>The club</header><script type=module src=app.js></script>"),
            "missing file",
            "/app.js",
        ),
        ("index.htm", routed("/elsewhere"), "empty view", '<main id="view">'),
        ("a.xhtml", XHTML.replace("</p>", ""), "not loaded", "well-formed"),
    ],
    ids=["stylesheet", "script", "router", "xhtml"],
)
def test_a_broken_page_is_skipped_with_the_cause(tmp_path, worker, name, page, reason, said):
    skip = outcome(listed(write_files(tmp_path, {name: page}))[0], worker)
    assert (skip.reason, said in skip.detail) == (reason, True)
