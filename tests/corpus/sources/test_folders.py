import os
import pickle
import shutil
import stat
import zipfile

import pytest

from local_pages import PROSE, document, everything_in, listed, outcome, write_files
from uidiff.core.errors import InputError
from uidiff.corpus.page import Refusal
from uidiff.corpus.sources import trees

SITE = {
    "index.html": document(head='<link rel="stylesheet" href="/css/site.css">'),
    "shop/café 50% #1?.HTM": document(PROSE + "<hr>", '<link rel="stylesheet" href="../CSS/Site.css">'),
    "css/site.css": "body { font: 18px sans-serif; color: #123456 }",
}
CLUTTER = dict.fromkeys(["__MACOSX/a.html", "._index.html", ".git/a.html", "node_modules/a/a.html", "a.html.bak"], "x")


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def link_member(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def fetch(ref, path):
    found = ref.place.serve()[1].fetch(path if "://" in path else f"http://source.invalid{path}")
    return found.reason if isinstance(found, Refusal) else found.body


def test_pages_are_listed_in_order_with_their_sites_and_without_clutter(tmp_path):
    refs = listed(write_files(tmp_path, SITE | CLUTTER | {"shop/a/b.Html": ""}))
    assert [(ref.source, ref.site_id) for ref in refs] == [
        ("index.html", "(root)"),
        ("shop/a/b.Html", "shop"),
        ("shop/café 50% #1?.HTM", "shop"),
    ]
    assert pickle.loads(pickle.dumps(refs)) == refs


def test_a_folder_gives_the_same_pages_moved_or_zipped(tmp_path, worker):
    folder = write_files(tmp_path / "one", SITE)
    pages = [outcome(ref, worker) for ref in listed(folder)]
    assert [(page.domain, page.language, page.licence) for page in pages] == [("other", "en", None)] * 2
    assert all("#123456" in everything_in(page, worker) for page in pages)
    others = [
        shutil.move(folder, tmp_path / "two"),
        write_zip(tmp_path / "plain.zip", SITE),
        write_zip(tmp_path / "mac.ZIP", {f"site/{name}": each for name, each in SITE.items()} | {"__MACOSX/x": ""}),
        write_zip(tmp_path / "windows.zip", {name.replace("/", "\\"): each for name, each in SITE.items()}),
    ]
    for other in others:
        assert [outcome(ref, worker) for ref in listed(other)] == pages


def test_an_edited_asset_reaches_the_page(tmp_path, worker):
    ref = listed(write_files(tmp_path, SITE))[0]
    assert "#123456" in everything_in(outcome(ref, worker), worker)
    (tmp_path / "css/site.css").write_text("body { font: 18px sans-serif; color: #654321 }")
    assert "#654321" in everything_in(outcome(ref, worker), worker)


def test_odd_names_have_one_printable_spelling(tmp_path):
    refs = listed(write_files(tmp_path, {"cafe\u0301.html": "a", os.fsdecode(b"na\xefve.html"): "b"}))
    assert [ref.source for ref in refs] == ["café.html", "na\\xefve.html"]
    assert [fetch(ref, ref.place.serve()[0]) for ref in refs] == [b"a", b"b"]


def test_a_zip_with_unflagged_utf8_names_reads_like_any_other(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"cafXX.html": "a"})
    path.write_bytes(path.read_bytes().replace(b"cafXX", "café".encode()))
    assert [ref.source for ref in listed(path)] == ["café.html"]


def test_two_sources_keep_their_pages_sites_and_labels_apart(tmp_path):
    first = write_files(tmp_path / "a", {"index.html": ""})
    second = write_files(tmp_path / "b", {"index.html": "", "more.html": ""})
    refs = listed(first, {"folder": str(second), "licence": "CC0-1.0", "domain": "news"})
    assert [(ref.source, ref.site_id, ref.licence, ref.rules.domain) for ref in refs] == [
        ("2:index.html", "2:(root)", "CC0-1.0", "news"),
        ("index.html", "(root)", None, "other"),
        ("more.html", "2:(root)", "CC0-1.0", "news"),
    ]


def test_a_page_reads_only_what_lies_under_the_root(tmp_path, worker):
    write_files(tmp_path, {"private/note.css": "private", "private/page.html": document()})
    root = write_files(tmp_path / "pages", {"a/index.html": "", "a/own.css": "own", "shared.css": "shared"})
    (root / "inner.css").symlink_to("shared.css")
    (root / "note.css").symlink_to(tmp_path / "private/note.css")
    (root / "door").symlink_to(tmp_path / "private")
    (root / "loop").symlink_to("loop")
    (root / "detour.css").symlink_to("loop/../door/note.css")
    (root / "z.html").symlink_to(tmp_path / "private/page.html")
    os.mkfifo(root / "pipe.css")
    (tmp_path / "alias").symlink_to(root)
    ref, linked = listed(tmp_path / "alias")
    assert [fetch(ref, path) for path in ("/inner.css", "/a/../shared.css?v=2", "/own.css")] == [b"shared"] * 2 + [
        b"own"
    ]
    for path in ("/note.css", "/door/note.css", "/..%2Fprivate/note.css", (tmp_path / "private/note.css").as_uri()):
        assert fetch(ref, path) == "outside the source"
    for path in (f"/{tmp_path}/private/note.css", "/loop", "/pipe.css", "/a%00", "/" + "a" * 5000, "/shared.css/a"):
        assert fetch(ref, path) == "missing"
    assert fetch(ref, "/detour.css") == "missing"
    assert fetch(ref, "https://cdn.invalid/shared.css") == "remote"
    assert outcome(linked, worker).reason == "outside the source"


def test_links_and_names_in_a_zip_stay_within_it(tmp_path):
    files = {"index.html": "", "a.css": "a", "../up.html": "", link_member("in.css"): "a.css"}
    (ref,) = listed(write_zip(tmp_path / "a.zip", files | {link_member("out.css"): "../a.css"}))
    assert (fetch(ref, "/in.css"), fetch(ref, "/out.css")) == (b"a", "outside the source")


def test_limits_on_size(tmp_path, worker, monkeypatch):
    files = {"big.html": "a" * 2000}
    monkeypatch.setattr(trees, "MAX_FILE_BYTES", 1000)
    for source in (write_files(tmp_path / "pages", files), write_zip(tmp_path / "a.zip", files)):
        assert outcome(listed(source)[0], worker).reason == "too large"
    monkeypatch.setattr(trees, "MAX_UNPACKED_BYTES", 1999)
    with pytest.raises(InputError, match="unpacks to over"):
        listed(write_zip(tmp_path / "b.zip", files))


def test_a_damaged_member_costs_one_page(tmp_path, worker):
    path = write_zip(tmp_path / "a.zip", {zipfile.ZipInfo("a.html"): "stored as it is"})
    path.write_bytes(path.read_bytes().replace(b"stored", b"broken"))
    assert outcome(listed(path)[0], worker).reason == "unreadable"


@pytest.mark.parametrize(
    ("name", "said"),
    [("absent", "does not exist"), ("empty", "no .html"), ("a.zip", "as a zip"), ("a.parquet", "as parquet:")],
)
def test_a_source_without_pages_is_refused(tmp_path, name, said):
    write_files(tmp_path, {"empty/notes.txt": "", "a.zip": "not a zip", "a.parquet": ""})
    with pytest.raises(InputError, match=said):
        listed(tmp_path / name)
