"""What the server hands out, and what the static form writes."""

import json
import os
import shutil
import signal
import subprocess

import httpx
import pytest

import uidiff
from kit import command
from uidiff.core.errors import InputError
from uidiff.core.hashing import digest_file


def get(url, **options):
    return httpx.get(url, trust_env=False, verify=False, **options)


def test_the_server_answers_only_to_its_own_names(server):
    assert server.server_address[0] == "127.0.0.1"
    for host, status in {"localhost:8000": 200, "127.0.0.1": 200, "example.com": 403, "localhost.example": 403}.items():
        assert get(server.url, headers={"Host": host}).status_code == status
    assert get(f"{server.url}data/build.js").headers["Cross-Origin-Resource-Policy"] == "same-origin"


def test_without_its_token_the_server_refuses_everything(server):
    origin, token = server.url.rstrip("/").rsplit("/", 1)
    paths = ["", "data/build.js", next(iter(server.site.images)), "absent", f"{token[:-1]}x/", f"?{token}/", "é"]
    with httpx.Client(trust_env=False, verify=False) as client:
        assert "set-cookie" not in client.get(server.url).headers
        for method in ("GET", "HEAD", "POST", "OPTIONS", "BREW"):
            for reply in (client.request(method, f"{origin}/{path}") for path in paths):
                assert reply.status_code == 403 and token not in f"{reply.headers.items()}{reply.text}"
    assert token not in get(server.url, headers={"Host": "example.com"}).text


def test_the_address_on_a_browsers_command_line_works_once(drawn, monkeypatch):
    printed = []

    def browser(url):
        assert url != printed[0]
        assert get(url, follow_redirects=True).url == printed[0]
        assert (get(url).status_code, get(printed[0]).status_code) == (403, 200)
        raise KeyboardInterrupt

    monkeypatch.setattr("webbrowser.open", browser)
    uidiff.view(drawn, ready=printed.append)


def test_the_server_hands_out_nothing_of_the_build_but_its_images(server, drawn):
    item = next(drawn.rows("items"))
    names = ["manifest.json", "items.parquet", item["before_html"], item["before_image"], "app/", "app/..%2Fsite.py"]
    assert {get(server.url + name).status_code for name in names} == {404}
    name = next(name for name, path in server.site.images.items() if path == item["after_image"])
    reply = get(server.url + name)
    assert (reply.content, reply.headers["Content-Type"]) == (drawn.read(item["after_image"]), "image/png")


def test_a_port_in_use_is_refused(server, drawn):
    with pytest.raises(InputError, match="is in use"):
        uidiff.view(drawn, port=server.server_address[1], open_browser=False)


def test_the_command_serves_until_it_is_stopped(server, drawn):
    with subprocess.Popen(command("view", drawn.path, "--no-open"), stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip()
            assert httpx.URL(url).port != server.server_address[1]  # the build's usual port is taken
            assert "drawn" in get(f"{url}data/build.js").text
        finally:
            process.send_signal(signal.SIGTERM)
    assert process.returncode == 0


def test_a_subset_links_only_its_own_images(drawn, tmp_path):
    index = uidiff.view(drawn, to=tmp_path / "site", only=["phone"])
    item = next(item for item in drawn.rows("items") if item["id"] == "phone")
    after, before = sorted((index.parent / "images").iterdir())
    assert before.samefile(drawn.path / item["before_image"])
    assert after.samefile(drawn.path / item["after_image"])


def test_images_are_copied_to_another_disk(drawn, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError("Invalid cross-device link")

    monkeypatch.setattr(os, "link", refuse)
    images = list((uidiff.view(drawn, to=tmp_path / "site", only=["12e45"]).parent / "images").iterdir())
    item = next(drawn.rows("items"))
    assert {path.read_bytes() for path in images} == {drawn.read(item[f"{side}_image"]) for side in ("before", "after")}


def test_a_viewer_is_replaced_but_no_other_file_is(drawn, tmp_path):
    folder = uidiff.view(drawn, to=tmp_path / "site").parent
    uidiff.view(drawn, to=folder, only=["tall"])
    assert len(list((folder / "images").iterdir())) == 2
    (folder / "images" / "mine.png").write_text("mine")
    with pytest.raises(InputError, match=r"holds images/mine\.png"):
        uidiff.view(drawn, to=folder)
    assert (folder / "images" / "mine.png").read_text() == "mine"
    (folder / "images" / "mine.png").replace(folder / "app" / "app.css")
    with pytest.raises(InputError, match=r"app\.css has been edited"):
        uidiff.view(drawn, to=folder)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"only": ["absent"]}, "has no item 'absent'"),
        ({"extra": {"operator": {}}}, "has a column named 'operator'"),
        ({"port": 8000}, "takes no --port"),
        ({"port": 70_000}, "from 1 to 65535"),
    ],
)
def test_bad_arguments(drawn, tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        uidiff.view(drawn, to=tmp_path / "site", **options)
    assert not (tmp_path / "site").exists()


def test_a_stored_page_cannot_pass_as_an_image(drawn, tmp_path):
    copy = shutil.copytree(drawn.path, tmp_path / "build")
    drawn.sql("SELECT * REPLACE (before_html AS before_image) FROM items").write_parquet(str(copy / "items.parquet"))
    manifest = drawn.manifest.model_dump(mode="json")
    manifest["tables"]["items"]["sha256"] = digest_file(copy / "items.parquet")
    (copy / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(InputError, match="is not a stored image"):
        uidiff.view(copy, to=tmp_path / "site")


def test_a_blind_folder_holds_no_label(drawn, tmp_path):
    folder = uidiff.view(drawn, to=tmp_path / "site", blind=True).parent
    assert [path.name for path in (folder / "data").iterdir()] == ["blind.js"]
    data = (folder / "data" / "blind.js").read_text()
    assert not any(word in data for word in ("Secret", "visual_diff", "opacity", "blobs"))
    images = [path.name for path in (folder / "images").iterdir()]
    assert len(images) == 2 * drawn.manifest.items
    assert not any("no_diff" in name for name in images)
