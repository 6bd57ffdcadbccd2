import pytest

from local_pages import PROSE, STYLE, VIEWPORT, document
from uidiff.core.errors import PageSkipped
from uidiff.corpus.curate.curation import CurationRules, curate
from uidiff.corpus.curate.filters import blocked_host, blocked_word
from uidiff.corpus.page import Frozen
from uidiff.spec.corpus import PAGE, Corpus, Source

MENU = '<nav><a href="#">404 Error</a><br><a href="#">Page not found</a></nav>'
SPINNER = '<div style="width: 40px; height: 40px; border: 4px solid; border-radius: 50%"></div>'


@pytest.fixture
def verdict(worker):
    """The skip's reason, or None. Static markup needs no freezing."""

    def judge(html, **settings):
        frozen = Frozen(worker.blobs.put(html.encode(), "html"), (), vector_only=True)
        rules = CurationRules.of(Source(folder="pages", domain="sport"), Corpus(**settings))
        try:
            curate("club/a.html", "club", frozen, rules, worker, VIEWPORT)
        except PageSkipped as skip:
            judge.detail = skip.detail
            return skip.reason

    return judge


@pytest.mark.parametrize(
    ("reason", "html"),
    [
        ("blank", document(SPINNER)),
        ("blank", document(f"{SPINNER}<p>Loading…</p><div hidden>{PROSE}</div>")),
        ("blank", document(f'<div style="opacity: 0">{PROSE}</div>')),
        ("unstyled", document(PROSE + "<ul><li><a href='#'>Tides</a></ul><button>Join</button>", head="")),
        ("unstyled", document(PROSE, "<style>.unused { color: red }</style>")),
        ("error page", document(f"{MENU}<h1>404</h1><p>Page Not Found</p>")),
        ("error page", document('<p style="font-size: 100px">500</p><p>We are looking into it.</p>')),
        ("error page", document("<h1>Oops! That page can’t be found.</h1>")),
        ("error page", document("<h1>ページが見つかりません</h1>")),
        ("error page", document(PROSE, f"<title>Club | 503 Service Unavailable</title>{STYLE}")),
    ],
)
def test_each_filter_takes_its_pages_unless_it_is_off(verdict, reason, html):
    assert verdict(html) == reason
    assert verdict(html, filters={reason.split()[0]: False}) is None


@pytest.mark.parametrize(
    "html",
    [
        document("<h1>Hello</h1>"),
        document(SPINNER * 3),
        document('<svg width="500" height="400"><circle r="200"/></svg>'),
        document(PROSE, "<style>body { max-width: 40em }</style>"),
        document(f'<div style="color: #234">{PROSE}</div>', head=""),
        document(f'<x-club><template shadowrootmode="open">{PROSE}</template></x-club>'),
        document("<h1>Sign in</h1><input><input type=password><p>Something went wrong? Ask for help.</p>"),
        document(MENU + PROSE),
        document("<h1>How to mend a 404 Not Found</h1><p>Look at the address first.</p>"),
        document("<h1>404 Not Found</h1>" + "<p>This status tells a client that the address leads nowhere.</p>" * 30),
        document("<p>Members</p><h1>404</h1><p>Swims</p><h2>1,250</h2>"),
        document("<h1>500</h1><p>members and counting</p>"),
    ],
)
def test_sparse_and_ordinary_pages_pass(verdict, html):
    assert verdict(html) is None


def test_keep_sees_every_fact(verdict):
    body = f'{PROSE}<p hidden>unseen</p><a href="#">Join</a><input><svg><path/></svg><div style="height: 2000px"></div>'
    html = document(body, f"<title>Club</title>{STYLE}")
    keep = (
        'page.source == "club/a.html" and page.site == "club" and page.domain == "sport" and page.language == "en" '
        'and not page.tailwind and page.notes == 0 and page.title == "Club" and page.direction == "ltr" '
        'and "club We meet" in page.text and "unseen" not in page.text and page.words == 17 and page.elements == 7 '
        "and page.images == 1 and page.links == 1 and page.fields == 1 and page.width == 800 and page.height > 2000"
    )
    assert all(name in keep for name in PAGE)
    assert verdict(html, keep=keep) is None
    assert verdict(html, keep="page.words > 17") == "keep"
    assert "page.words is 17" in verdict.detail


def test_a_blocked_word_skips_the_page(verdict):
    assert verdict(document(), block={"words": ["LIGHTHOUSE"]}) == "blocked"


@pytest.mark.parametrize(
    ("body", "found"),
    [
        ("<p>Visit our CASINO!</p>", "casino"),
        ("<p>cas<b>ino</b></p>", "casino"),
        ("<p>the</p><p hidden>casino</p><p>tonight</p>", "casino"),
        ('<img alt="A casino">', "casino"),
        ("<p>Free\n  spins</p>", "free spins"),
        ("<p>这是赌场网站</p>", "赌场"),
        ("<p>casinos and free spinsters</p>", None),
        ('<style>.casino {}</style><p class="casino">a</p>', None),
    ],
)
def test_words_match_whole_wherever_they_are_written(body, found):
    assert blocked_word(document(body), ("casino", "free spins", "赌场")) == found


def test_a_host_covers_its_subdomains_only():
    urls = ["http://ads.test/", "https://A.Ads.test.:8/x", "http://xn--bcher-kva.test", "http://bads.test/ads.test"]
    assert [bool(blocked_host(url, ("ads.test", "bücher.test"))) for url in urls] == [True, True, True, False]
