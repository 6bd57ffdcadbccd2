"""The generated pages of the manual."""

import json
import re
import runpy
from collections import Counter

import pytest
from PIL import Image

import uidiff
from uidiff.api.registry import spec_models
from uidiff.core.paths import shipped
from uidiff.spec.reference import IMAGES, SENTENCES, spec_reference
from uidiff.spec.schema import spec_schema

DOCS = shipped("docs")


def script(name):
    return runpy.run_path(str(DOCS.with_name("scripts") / f"{name}.py"))


def test_generated_pages_are_current():
    for path, text in script("write_schemas")["generated_docs"]().items():
        assert path.read_text(encoding="utf-8") == text, "run `make schemas`"


def test_the_reference_has_every_key_of_the_schema_and_no_dead_link():
    page, schema = spec_reference(spec_models()), spec_schema(spec_models())
    keys = {key for model in (schema, *schema["$defs"].values()) for key in model.get("properties", ())}
    assert keys - set(re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE)) == set()
    seen = Counter()
    for part in page.split("\n## "):  # a link leads to its own track's table, though other tracks have that heading
        anchors = set()
        for title in re.findall(r"^### (.*)", part, re.MULTILINE):
            anchor = re.sub(r"[^\w-]", "", title.lower())
            anchors.add(f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor)
            seen[anchor] += 1
        assert set(re.findall(r"\]\(#(.*?)\)", part)) - anchors == set()


def test_every_operator_has_a_small_picture_and_a_sentence_that_it_could_still_say():
    define = {**uidiff.check("extended").spec.define, **uidiff.check("regressions").spec.define}
    sentences = json.loads((DOCS / SENTENCES).read_bytes())
    pictures = list((DOCS / IMAGES).glob("*.webp"))
    assert {path.stem for path in pictures} == sentences.keys() == define.keys(), "run `make gallery`"
    assert sum(path.stat().st_size for path in pictures) < 300_000
    for name, operator in define.items():
        wordings = [form.says for form in operator.resolved_forms().values() if form.says]
        endings = [re.sub(r"\\\{\w+\\\}", ".+", re.escape(each)) for w in wordings for each in (w.more, w.less) if each]
        assert not endings or re.search(f"({'|'.join(endings)})\\.$", sentences[name]), "run `make gallery`"


def test_pictures_are_drawn_from_a_build(small_build, tmp_path):
    draw, options = script("draw_gallery")["main"], ["--build", str(small_build.path), "--docs", str(tmp_path)]
    draw(options)
    sentences = json.loads((tmp_path / SENTENCES).read_bytes())
    edits = small_build.sql("select operator, sentence, item_id from edits").fetchall()
    assert sentences.keys() == {"font_weight", "opacity"}
    assert set(sentences.items()) <= {edit[:2] for edit in edits}
    assert Image.open(tmp_path / IMAGES / "opacity.webp").width == 836
    draw([*options, "--pair", edits[0][2]])
    assert Image.open(tmp_path / "images" / "pair.png").size == (1636, 580)
    with pytest.raises(SystemExit):
        draw([*options, "--pair", "absent"])
