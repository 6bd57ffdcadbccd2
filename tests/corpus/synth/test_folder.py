"""A spec's own domains, sections and copy."""

import pickle
import shutil
from dataclasses import replace

import lxml.html
import pytest

import uidiff
from uidiff.core.errors import InputError
from uidiff.corpus.listing import list_pages
from uidiff.corpus.synth.catalogue import domain_names, page_types
from uidiff.corpus.synth.copy import DATA
from uidiff.corpus.synth.folder import catalogue_with, read_folder
from uidiff.corpus.synth.page import classes, compose
from uidiff.corpus.synth.site import design_site
from uidiff.spec.corpus import Corpus
from uidiff.spec.diagnostics import SpecError

SECTION = "bands/emergency.html"
FILES = {
    "domains.yaml": "vets: {extends: healthcare, home: surgery}\n",
    "page_types.yaml": "surgery:\n  extends: landing\n  top: [emergency]\n  bottom: []\n",
    "copy/en/vets.yaml": "brands: [Pawsworth, Oakfield, Whiskers]\nnotices: ['<b>Open</b> {{ 6 * 7 }} class=\"@x\"']\n",
    SECTION: '<section class="@wrap py-[13px]">\n<p id="own">{{ one(copy.notices) }}</p>\n</section>\n',
}
SPEC = """\
extends: diffspot
operators: {text: [font_size]}
tiers: [easy]
quota: {per_cell: 1, no_diff: 0}
corpus: {sources: [synthetic: {folder: clinic, domains: [vets]}]}
"""


def write(folder, changes=None):
    for name, text in (FILES | (changes or {})).items():
        (folder / "clinic" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "clinic" / name).write_text(text, encoding="utf-8")
    (folder / "vets.yaml").write_text(SPEC, encoding="utf-8")
    return folder / "vets.yaml"


def test_a_page_shows_the_section_and_its_copy_as_text_where_there_is_no_folder(tmp_path):
    spec = uidiff.check(write(tmp_path)).spec
    sent = pickle.dumps(list_pages(spec.corpus, 0).endless(0))
    shutil.rmtree(tmp_path / "clinic")
    ref = pickle.loads(sent)
    tree = lxml.html.document_fromstring(compose(ref.site, "surgery", "site.css"))
    assert tree.xpath("//p[@id='own']/text()") == ['<b>Open</b> {{ 6 * 7 }} class="@x"']
    assert (ref.labels.domain, ref.labels.language, ref.licence) == ("vets", "en", None)
    assert "py-[13px]" in set(classes(ref.site.catalogue)) - set(classes())


def test_every_built_in_section_renders_the_same_in_the_sandbox(tmp_path):
    extended = catalogue_with(read_folder(str(write(tmp_path).with_name("clinic"))))
    cases = {section: name for name, plan in page_types().items() for section in plan.sections}
    for number, (section, name) in enumerate(cases.items()):
        site = design_site(0, number, tuple(domain_names()), (("en", 1), ("ar", 1)))
        assert compose(replace(site, catalogue=extended), name, "", section) == compose(site, name, "", section)


def test_a_new_language_and_domain_join_the_defaults(tmp_path):
    german = {
        f"copy/lb/{name}.yaml": (DATA / f"copy/de/{name}.yaml").read_text("utf-8") for name in ("_common", "food")
    }
    overrides = ["corpus.sources=[synthetic: {folder: " + str(tmp_path / "clinic") + "}]", "quota.languages={lb: 1}"]
    spec = uidiff.check(write(tmp_path, german), overrides=overrides).spec
    assert {("food", "lb"), ("vets", "en"), ("travel", "ja")} <= list_pages(spec.corpus, 0).subjects.keys()


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        (SECTION, "<p>\n{% if %}", ":2:1 bad-template"),
        (SECTION, "\n\n{{ one(copy.notice) }}", ':3:1 bad-template.*did you mean "notices"'),
        (SECTION, '\n<p class="@wrpa">', ':2:11 unknown-alias.*"@wrap"'),
        (SECTION, '<p class="mt-{{ 43 }}">', "computed-class"),
        (SECTION, "{{ pick }}", "printed where text is needed"),
        (SECTION, "{{ copy.__class__ }}", "may not use"),
        (SECTION, "{{ copy.parse_file('vets.yaml') }}", "may not use"),
        (SECTION, "{{ site.catalogue.environment }}", "may not use"),
        (SECTION, "{% include '../data/languages.yaml' %}", ":1:1 bad-template"),
        (SECTION, "\n<script>1</script>", ":2:1 not-static"),
        (SECTION, '<p title=">" onclick="1">', ":1:14 not-static"),
        (SECTION, '<a href="javascript:1">', "not-static"),
        ("blocks/spare.html", "<p></p>", ":1:1 unused"),
        ("sections/spare.html", "<p></p>", ":1:1 unknown-file"),
        ("domains.yaml", "vets:\n  extends: helthcare", ':2:12 unknown-domain.*"healthcare"'),
        ("page_types.yaml", "surgery:\n  label: words.home\n  top: [emergancy]", ":3:9 unknown-section"),
        ("page_types.yaml", "surgery:\n  label: wrods.home\n  top: [emergency]", ':2:10 bad-template.*"words"'),
        ("copy/en/vets.yaml", "search: Find\nbrands: [One]", ":2:9 bad-length"),
        ("copy/en/_common.yaml", "date: '{day.real}'", ":1:7 bad-value"),
    ],
)
def test_check_reports_a_mistake_at_its_place(tmp_path, name, text, complaint):
    with pytest.raises(SpecError, match=f"clinic/{name}.*{complaint}"):
        uidiff.check(write(tmp_path, {name: text}))


def test_a_link_out_of_the_folder_is_not_read(tmp_path):
    spec = write(tmp_path)
    (tmp_path / "clinic/bands/linked.html").symlink_to(spec)
    with pytest.raises(SpecError, match=r"linked\.html:1:1 unreadable"):
        uidiff.check(spec)


def test_an_edit_changes_the_cache_key_and_a_move_does_not(tmp_path):
    edits = {"first": {}, "moved": {}, "edited": {SECTION: "<p>Closed</p>"}}
    corpora = [
        Corpus(sources=[{"synthetic": {"folder": str(write(tmp_path / name, edit).with_name("clinic"))}}])
        for name, edit in edits.items()
    ]
    first, moved, edited = (list_pages(corpus, 0).endless(0).content_key for corpus in corpora)
    assert first == moved != edited


@pytest.mark.long
def test_a_build_follows_the_files_and_verifies_without_them(tmp_path):
    first = uidiff.compile(write(tmp_path), out=tmp_path / "first", workers=1)
    write(tmp_path, {"copy/en/vets.yaml": "brands: [Tailwag, Purrfect, Hoofbeat]"})
    warnings = []
    again = uidiff.reproduce(first, out=tmp_path / "again", workers=1, cache=True, warn=warnings.append)
    assert again.build.manifest.hash != first.manifest.hash
    assert again.difference.causes == {"pages": ["copy/en/vets.yaml in synthetic.folder has changed"]}
    assert "copy/en/vets.yaml in synthetic.folder has changed" in warnings[0]
    shutil.rmtree(tmp_path / "clinic")
    assert uidiff.verify(first, workers=1).ok
    with pytest.raises(InputError, match=r"clinic does not exist.*--pages"):
        uidiff.reproduce(first, out=tmp_path / "third")
