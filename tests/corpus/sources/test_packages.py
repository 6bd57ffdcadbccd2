"""Pages from npm, with the real npm and a registry on loopback."""

import base64
import hashlib
import io
import json
import os
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urljoin

import pytest
from PIL import Image
from pydantic import ValidationError

import uidiff
from uidiff.core.errors import InputError
from uidiff.corpus.listing import list_pages
from uidiff.corpus.sources.photos import has_photo, without_photos
from uidiff.spec.base import Access
from uidiff.spec.corpus import Corpus, Source

TOKEN = "a-test-token"
PAGE = """<!doctype html><title>Shop</title><link rel=stylesheet href=/site.css>
<h1>Fresh bread</h1><p>Baked every morning, and delivered to your door.</p><img src=../photo.jpg>"""
CSS = "* { font-family: sans-serif; color: #234 } body { background: #fafaf0; padding: 40px }"
ONE_ITEM = ["corpus.sources=[{package: kit@1.0.0}]", "quota={per_cell: 0, no_diff: 0, cells: {color/easy: 1}}"]


def bitmap(width, height, format="JPEG"):
    Image.linear_gradient("L").resize((width, height)).convert("RGB").save(file := io.BytesIO(), format)
    return file.getvalue()


def archive(files):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(content, tuple):
                member.type, member.linkname, content = tarfile.SYMTYPE, content[0], b""
            data = content.encode() if isinstance(content, str) else content
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def integrity(data):
    return f"sha512-{base64.b64encode(hashlib.sha512(data).digest()).decode()}"


class Registry(BaseHTTPRequestHandler):
    def do_GET(self):
        token = self.headers["Authorization"]
        self.server.tokens.append(token)
        name, _, file = unquote(self.path[1:]).partition("/-/")
        data, claimed = self.server.packages.get(name, (b"", None))
        dist = {"tarball": f"{self.server.url}{name}/-/a.tgz", "integrity": claimed}
        listed = {"name": name, "versions": {"1.0.0": {"name": name, "version": "1.0.0", "dist": dist}}}
        status = 404 if not data else 401 if name.startswith("@own/") and token != f"Bearer {TOKEN}" else 200
        body = b"{}" if status != 200 else data if file else json.dumps(listed).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def registry(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Registry)
    server.url, server.tokens, server.packages = f"http://127.0.0.1:{server.server_port}/", [], {}
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    for name in [name for name in os.environ if name.lower().startswith("npm_config_") or "proxy" in name.lower()]:
        monkeypatch.delenv(name)
    for name in ("userconfig", "globalconfig", "cache"):
        monkeypatch.setenv(f"npm_config_{name}", str(tmp_path / name))
    monkeypatch.setenv("UIDIFF_PINS", str(tmp_path / "pins"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "package.json").write_text("{}")
    settings = f"registry={server.url}\n{server.url.removeprefix('http:')}:_authToken={TOKEN}\nfetch-retries=0\n"
    (tmp_path / ".npmrc").write_text(settings)

    def publish(name, files, claimed=None):
        scripts = dict.fromkeys(("prepare", "prepack", "preinstall", "postinstall"), f"touch {tmp_path}/ran")
        fields = {"name": name, "version": "1.0.0", "license": "ISC", "scripts": scripts}
        data = archive({"package/package.json": json.dumps(fields), **files})
        server.packages[name] = data, claimed or integrity(data)
        return integrity(data)

    server.publish = publish
    yield server
    server.shutdown()
    server.server_close()


def listed(package, access=None, **settings):
    corpus = Corpus.model_validate({"sources": [{"package": package, **settings}]}, context=access)
    return list_pages(corpus, 0).finite


def test_a_private_package_is_fetched_once_and_never_for_a_manifest(registry, tmp_path):
    names = ["index.html", "dist/a.html", "dist/deep/b.html", "dist/deep/c.html"]
    registry.publish("@own/kit", {f"package/{name}": PAGE for name in names})
    with pytest.raises(InputError, match="a manifest alone never has a token sent"):
        listed("@own/kit@1.0.0", Access())
    assert set(registry.tokens) == {None}

    pages = listed("@own/kit@1.0.0")
    assert {(page.site_id, page.licence) for page in pages} == {("npm:@own/kit", "ISC")}
    assert not (tmp_path / "ran").exists()

    registry.tokens.clear()
    for glob, wanted in [(None, names), ("*.html", names[:1]), (["./dist/**/*.html", "!**/c.html"], names[1:3])]:
        found = listed("@own/kit@1.0.0", Access(), pages=glob)
        assert {page.source for page in found} == {f"@own/kit@1.0.0/{name}" for name in wanted}
    assert listed("@own/kit@1.0.0", photo_licence="CC0-1.0")[0].licence == "ISC AND CC0-1.0"
    with pytest.raises(InputError, match=r'no page that matches "docs/\*"; set pages to a glob such as "\*.html"'):
        listed("@own/kit@1.0.0", pages="docs/*")
    with pytest.raises(InputError, match=r"has changed: .* delete .*kit@1\.0\.0\.tgz"):
        listed("@own/kit@1.0.0", integrity=integrity(b"other"))
    assert registry.tokens == []


def test_what_the_registry_lacks_or_alters_is_an_error_and_is_not_kept(registry, tmp_path):
    registry.publish("altered", {"package/a.html": PAGE}, claimed=integrity(b"other"))
    registry.publish("leaving", {"package/a.html": PAGE, "package/../../evil.html": PAGE})
    for name, message in [("absent", "has no absent@1.0.0"), ("altered", "integrity hash"), ("leaving", "leaves the")]:
        with pytest.raises(InputError, match=message):
            listed(f"{name}@1.0.0")
    assert not list((tmp_path / "pins" / "packages").iterdir())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (archive({"/etc/a.html": PAGE}), "the path .* leaves the archive"),
        (archive({"package\\..\\..\\a.html": PAGE}), "the path .* leaves the archive"),
        (archive({"package/a.html": ("../secret.html",)}), "the link .* leaves the archive"),
        (archive({"package/a.html": PAGE * 99})[:-40], "cannot be used"),
        (archive({"package/a.js": ""}), "choose a package that has HTML"),
    ],
    ids=["absolute", "backslashes", "link", "cut short", "no pages"],
)
def test_bad_archives(data, message, tmp_path, monkeypatch):
    monkeypatch.setenv("UIDIFF_PINS", str(tmp_path))
    (tmp_path / "packages").mkdir()
    (tmp_path / "packages" / "kit@1.0.0.tgz").write_bytes(data)
    with pytest.raises(InputError, match=message):
        listed("kit@1.0.0")


def test_a_source_names_one_version_in_a_registry():
    ranges = ["kit", "@own/kit", "kit@^1.0.0", "kit@1", "kit@latest", "kit@npm:other@1.0.0", "kit@1.0.0\n"]
    places = ["kit@http://127.0.0.1/a", "me/kit@1.0.0", "../kit@1.0.0", "-x@1.0.0", "a.tgz@1.0.0", "a@1.0.0-b.tgz"]
    others = [{"package": "a@1.0.0", "pages": "../*"}, {"package": "a@1.0.0", "integrity": "sha1-AA=="}]
    for fields in [*({"package": each} for each in ranges + places), *others, {"folder": "a", "pages": "*"}]:
        with pytest.raises(ValidationError):
            Source.model_validate(fields)


def test_photos_are_found_in_text_too_and_icons_stay():
    photo, icons = bitmap(120, 80), bitmap(240, 22, "PNG")
    css = b"a { background: url(data:image/jpeg;base64,%s) }" % base64.b64encode(photo)
    assert [has_photo(each) for each in (photo, css, icons, PAGE.encode())] == [True, True, False, False]
    assert b'width="120" height="80"' in without_photos(photo)
    assert not has_photo(without_photos(css))


@pytest.fixture
def build(registry):
    files = {"package/dist/shop/a.html": PAGE, "package/dist/site.css": CSS, "package/dist/photo.jpg": bitmap(120, 80)}
    registry.publish("kit", files)
    return uidiff.compile("diffspot", overrides=ONE_ITEM, out="kept")


def test_a_build_records_its_package_and_keeps_photos_out_of_public_exports(build, registry, tmp_path):
    (source,) = build.manifest.spec["corpus"]["sources"]
    assert (build.manifest.items, source["integrity"], source["licence"]) == (1, registry.packages["kit"][1], "ISC")
    assert registry.url not in build.manifest.model_dump_json()

    uidiff.export(build, format="files", to="private")
    with pytest.raises(InputError, match=r"photos that have no licence, from kit@1\.0\.0.*corpus\.photos=replace"):
        uidiff.export(build, format="files", to="public", public=True)
    assert not (tmp_path / "public").exists()
    page = list_pages(Corpus(sources=[source], photos="replace"), 0).finite[0]
    url, fetcher = page.place.serve()
    assert fetcher.fetch(urljoin(url, "../photo.jpg")).content_type == "image/svg+xml"


@pytest.mark.long
def test_a_build_reproduces_without_a_token_and_exports_with_placeholders(build, registry, tmp_path):
    (tmp_path / "pins" / "packages" / "kit@1.0.0.tgz").unlink()
    registry.tokens.clear()
    assert uidiff.reproduce(build, out="again").build.hash == build.hash
    assert set(registry.tokens) == {None}

    replaced = uidiff.compile("diffspot", overrides=[*ONE_ITEM, "corpus.photos=replace"], out="replaced")
    ((assets,),) = replaced.sql("SELECT assets FROM pages").fetchall()
    assert sorted(name.rpartition(".")[2] for name in assets) == ["css", "svg"]
    uidiff.export(replaced, format="files", to="public", public=True)
