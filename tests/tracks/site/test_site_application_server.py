"""A reference application enforces its rules itself, whatever its pages offer."""

import json
import os
import socket
import sqlite3
import subprocess
from contextlib import ExitStack, closing
from random import Random

import httpx
import pytest

import uidiff
from uidiff.core.files import write_files
from uidiff.tracks.site.generate.generator import ApplicationRef
from uidiff.tracks.site.generate.website import application_draft

CLAIM = {"title": "Stamps", "text": "For a mailing.", "field0": "Travel", "field1": "4.20"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    application = uidiff.check("vision2web").spec.applications["expense_claims"]
    task = application_draft("claims", application, ApplicationRef("claims", "erp", 0, 0).site, Random(0))
    write_files(path := tmp_path_factory.mktemp("claims"), task.solution)
    return path


@pytest.fixture(scope="module")
def clients(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        server = stack.enter_context(
            subprocess.Popen(["bash", folder / "start.sh"], env=os.environ | {"PORT": str(port)})
        )
        stack.callback(server.kill)
        made = {}
        for who, account in {"guest": None, **json.loads((folder / "app.json").read_text())["accounts"]}.items():
            transport = httpx.HTTPTransport(retries=8)
            client = httpx.Client(
                base_url=f"http://127.0.0.1:{port}", transport=transport, follow_redirects=True, timeout=60
            )
            made[who] = stack.enter_context(client)
            if account:
                assert "Signed in as" in client.post("/log-in", data=account).text
        yield made


def test_only_its_owner_and_staff_reach_a_private_record(clients):
    assert {who: clients[who].get("/records/1").status_code for who in ("member", "staff", "other")} == {
        "member": 200,
        "staff": 200,
        "other": 403,
    }
    assert clients["guest"].get("/records/1").url.path == "/log-in"


@pytest.mark.parametrize(
    ("who", "path", "data"),
    [
        ("other", "/records/1/edit", CLAIM),
        ("other", "/records/1/delete", {}),
        ("member", "/records/7/delete", {}),
        ("member", "/lists/policies/new", CLAIM),
        ("member", "/states/2", {"move": "Approve"}),
        ("staff", "/states/1", {"move": "Approve"}),
    ],
)
def test_what_a_page_does_not_offer_is_refused(clients, who, path, data):
    assert clients[who].post(path, data=data).status_code == 403


def test_text_stays_text(clients):
    title = "Tea & <b>Anne's</b> cake"
    for page in (
        clients["member"].post("/lists/claims/new", data=CLAIM | {"title": title}),
        clients["member"].get("/lists/claims", params={"query": title}),
    ):
        assert "Tea &amp; &lt;b&gt;Anne&#x27;s&lt;/b&gt; cake</" in page.text
        assert title not in page.text


def test_an_upload_comes_back_whole_and_only_to_those_who_see_its_record(clients):
    content = bytes(range(256)) + b"\r\n\n\r\r\n"
    assert "reçu.bin" in clients["member"].post("/records/1/files", files={"file": ("reçu.bin", content)}).text
    assert clients["staff"].get("/files/1").content == content
    assert clients["other"].get("/files/1").status_code == 403


def test_passwords_are_not_stored(clients, folder):
    with closing(sqlite3.connect(folder / "data.sqlite3")) as database:
        users = repr(database.execute("SELECT * FROM users").fetchall())
    for account in json.loads((folder / "app.json").read_text())["accounts"].values():
        assert account["email"] in users
        assert account["password"] not in users
