"""A user's text in the data card."""

import html
import json
import shutil

from markdown_it import MarkdownIt

import uidiff
from uidiff.core.hashing import digest_file
from uidiff.store.tables import content_hash

LICENCE = r"<b>MIT</b> ![a](http://a.invalid/a.png) *b* _c_ `d` ~~e~~ &amp; \| f"


def test_a_licence_and_a_name_stay_text(small_build, tmp_path):
    folder = shutil.copytree(small_build.path, tmp_path / "build")
    pages = small_build.sql(f"SELECT * REPLACE ('{LICENCE}' || chr(13) || 'g' AS licence) FROM pages")
    pages.write_parquet(str(folder / "pages.parquet"))
    manifest = small_build.manifest.model_dump(mode="json") | {"name": "_set_"}
    manifest["tables"]["pages"]["sha256"] = digest_file(folder / "pages.parquet")
    manifest["hash"] = content_hash(folder, "spot", small_build.manifest.tables)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    uidiff.export(folder, format="hf", to=tmp_path / "out")
    card = MarkdownIt("js-default", {"html": True}).render((tmp_path / "out" / "README.md").read_text())
    assert f"<td>{html.escape(LICENCE)} g</td>" in card
    assert "<h1>_set_</h1>" in card
