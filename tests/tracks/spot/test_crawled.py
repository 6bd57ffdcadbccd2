import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import uidiff
from kit import FIXTURES


@pytest.mark.long
def test_a_crawled_build_has_the_same_hash_once_the_site_is_gone(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=FIXTURES / "awkward")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        urls = [f"http://{host}/{name}.html" for name in ("absent", "canvas-drawing", "math-random")]
        (tmp_path / "urls.txt").write_text("\n".join(urls))
        overrides = [
            f"corpus={{sources: [{{urls: '{tmp_path / 'urls.txt'}'}}], crawl: {{rate: 50, allow_hosts: ['{host}']}}}}",
            *("operators={a: [color]}", "tiers=[easy]", "quota={per_cell: 3, no_diff: 0}"),
        ]
        online = uidiff.compile("diffspot", overrides=overrides, out=tmp_path / "a", cache=False)
        server.shutdown()
    pages = [(page["source"], page["status"]) for page in online.rows("pages")]
    assert pages == list(zip(urls, ("skipped", "used", "used"), strict=True))
    assert uidiff.compile("diffspot", overrides=overrides, out=tmp_path / "b", cache=False).hash == online.hash
