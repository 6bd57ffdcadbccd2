import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from local_pages import PROSE, STYLE, document, everything_in, listed, outcome, write_files
from uidiff.corpus.curate.duplicates import Duplicates


@pytest.fixture
def crawl(tmp_path):
    """Lists some paths of a site on loopback, which redirects /club to /club/."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        head = f'{STYLE}<link rel="stylesheet" href="http://localhost:{server.server_port}/ad.css">'
        write_files(tmp_path, {"club/index.html": document(PROSE + "<p>Write to ada@harbour.test", head)})

        def refs(paths, blocked=("localhost",), **settings):
            (tmp_path / "urls.txt").write_text("\n".join(f"http://{host}{path}" for path in paths))
            settings |= {"crawl": {"rate": 1000, "allow_hosts": [host]}, "block": {"hosts": blocked}}
            return listed({"urls": str(tmp_path / "urls.txt")}, **settings)

        refs.url, refs.asked = f"http://{host}", asked
        yield refs
        server.shutdown()


def test_a_redirected_page_is_filed_once_under_its_final_url(crawl, worker):
    redirected, direct, absent = (outcome(ref, worker) for ref in crawl(["/club", "/club/", "/gone"], dedupe=[]))
    assert (redirected.source, redirected.site_id) == (f"{crawl.url}/club/", "127.0.0.1")
    duplicates = Duplicates([])
    verdicts = [duplicates.admit(page) for page in (redirected, direct, redirected)]
    assert verdicts == [None, f"the same page as {crawl.url}/club", None]
    assert absent.reason == "error page"


def test_contacts_are_replaced_unless_the_spec_keeps_them(crawl, worker):
    assert "ada@" not in everything_in(outcome(crawl(["/club/"])[0], worker), worker)
    assert "ada@" in everything_in(outcome(crawl(["/club/"], contacts="keep")[0], worker), worker)


def test_a_blocked_host_is_asked_for_neither_pages_nor_files(crawl, worker):
    assert outcome(crawl(["/club/"], blocked=["127.0.0.1"])[0], worker).reason == "blocked"
    assert crawl.asked == []
    (note,) = outcome(crawl(["/club/"])[0], worker).frozen.notes
    assert "localhost is in corpus.block.hosts" in note
