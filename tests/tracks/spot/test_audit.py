"""`audit`, on a real build and on tables with planted flaws; and the manual's SQL."""

import io
import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest
from PIL import Image
from typer.testing import CliRunner

import uidiff
from kit import SMALL
from uidiff.cli.main import app
from uidiff.engine.audit.leakage import check_leak
from uidiff.engine.audit.queries import run_queries
from uidiff.spec.layers import shipped_specs
from uidiff.store.build import blob_path
from uidiff.store.manifest import write_manifest
from uidiff.store.publishing import TableWriter
from uidiff.tracks.spot.tables import EDITS, ITEMS

DOCS = Path(__file__).parents[3] / "docs"
TIERS = ("easy", "medium", "hard")


@pytest.fixture
def rewritten(small_build, tmp_path):
    """A copy of the small build, with other items and edits."""
    copy = uidiff.open(shutil.copytree(small_build.path, tmp_path / "build"))

    def write(items, edits):
        for table, rows in ((ITEMS, items), (EDITS, edits)):
            writer = TableWriter(copy.path, table)
            for row in rows:
                writer.add(row)
            copy.manifest.tables[table.name] = writer.finish()
        write_manifest(copy.path, copy.manifest)
        return uidiff.open(copy.path)

    write.blobs = copy.blobs
    return write


def invented(rewritten, *, grey=lambda rng, unchanged: rng.randrange(256), edit=lambda tier: {}, item=lambda tier: {}):
    """120 changed pairs whose size falls with the tier, and 40 unchanged ones. Most columns are null."""
    rng, items, edits = Random(0), [], []
    for number in range(160):
        tier, png = number % 4, io.BytesIO()
        Image.new("L", (8, 8), grey(rng, tier == 3)).save(png, "png")
        row = {"id": str(number), "site_id": str(rng.randrange(60)), "width": 90, "height": 90}
        row |= {"before_image": blob_path(rewritten.blobs.put(png.getvalue(), "png")), "task_type": "no_diff"}
        row |= {"after_image": row["before_image"]}
        if tier < 3:
            row |= {"task_type": "visual_diff", "inside_px": rng.randrange(50) + 40 * (3 - tier), **item(tier)}
            box = {"x": rng.randrange(80), "y": rng.randrange(80), "width": 10, "height": 10}
            change = {"operator": "glow", "difficulty": TIERS[tier], "amount": 3 - tier, "item_id": row["id"]}
            edits.append(change | box | {"target_kind": rng.choice(["link", "button"])} | edit(tier))
        items.append(row)
    return uidiff.audit(rewritten(items, edits))


def statuses(audit, *names):
    return [audit[name].status for name in names]


def test_a_small_sound_build_passes_and_says_what_it_is_too_small_for(small_build):
    result = CliRunner().invoke(app, ["audit", str(small_build.path), "--json"])
    printed = json.loads(result.stdout)
    assert (result.exit_code, printed["ok"], printed["hash"]) == (0, True, small_build.hash)
    unpassed = {check["name"]: check["status"] for check in printed["checks"] if check["status"] != "passed"}
    assert unpassed == dict.fromkeys(("screen", "kinds", "tiers", "leak"), "skipped") | {"shortcuts": "warning"}


def test_another_specs_failed_audit_shows_its_rows_and_exits_with_1(small_build, tmp_path):
    (spec := tmp_path / "strict.yaml").write_text("extends: diffspot\naudits: {none: 'SELECT id, now() FROM items;'}")
    result = CliRunner().invoke(app, ["audit", str(small_build.path), "--spec", str(spec)])
    assert result.exit_code == 1
    assert next(small_build.rows("items"))["id"] in result.stdout
    assert result.stdout.endswith("Failed: audits.none.\n")


def test_every_shipped_audit_catches_its_flaw(small_build, rewritten):
    items, edits = list(small_build.rows("items")), list(small_build.rows("edits"))
    changed = next(item for item in items if item["id"] == edits[0]["item_id"])
    twin = changed | {"split": "train", "task_type": "no_diff", "description": " "}
    flawed = rewritten([*items, twin], [*edits, edits[0] | {"seq": 1, "width": 9_999}])
    failed = {check.name for check in uidiff.audit(flawed).checks if check.status == "failed"}
    assert failed == {"cells", *(f"audits.{name}" for name in small_build.manifest.spec["audits"])}


def test_a_build_whose_oracle_is_rejected_fails(small_build, rewritten):
    first, *others = small_build.rows("edits")
    audit = uidiff.audit(rewritten(small_build.rows("items"), [first | {"sentence": "See the ticket."}, *others]))
    assert (audit.ok, audit["oracle"].status) == (False, "failed")
    assert [row["id"] for row in audit["oracle"].rows] == [first["item_id"]]


def test_the_audits_of_every_shipped_pair_spec_run(small_build):
    specs = (uidiff.check(name).spec for name in shipped_specs())
    queries = {query: query for spec in specs if spec.track == "spot" for query in spec.audits.values()}
    findings = run_queries(small_build, queries)
    assert findings
    assert [finding for finding in findings if "cannot run" in finding.summary] == []


def test_an_audit_can_reach_only_the_tables_and_only_for_a_while(small_build, tmp_path):
    (file := tmp_path / "private.csv").write_text("word\nhidden\n")
    queries = {
        "file": f"FROM '{file}'",
        "write": f"COPY items TO '{tmp_path / 'written.csv'}'",
        "slow": "SELECT 1 FROM range(1000000000000) t(n) WHERE hash(n) = 1",
        "sound": "FROM items WHERE false",
    }
    read, write, slow, sound = run_queries(small_build, queries, seconds=0.5)
    assert [each.status for each in (read, write, slow, sound)] == ["failed", "failed", "failed", "passed"]
    assert "only the build's tables" in read.summary
    assert "took over" in slow.summary
    assert list(tmp_path.iterdir()) == [file]


def test_a_wrong_column_stops_compile_before_any_work(tmp_path):
    overrides = (*SMALL, "audits.mine=SELECT operater FROM items")
    with pytest.raises(uidiff.InputError, match=r'(?s)audits.mine cannot run.*"operater".*"operator"'):
        uidiff.compile("diffspot", overrides=overrides, out=tmp_path / "build", progress=pytest.fail)


def test_tables_without_a_flaw_pass(rewritten):
    assert statuses(invented(rewritten), "screen", "kinds", "tiers", "leak") == ["passed"] * 4


def test_a_leak_in_the_images_and_targets_in_one_place_are_found(rewritten):
    audit = invented(
        rewritten,
        grey=lambda rng, unchanged: rng.randrange(120, 180) if unchanged else rng.randrange(256),
        edit=lambda tier: {"x": 0, "y": 70, "target_kind": "link"},
    )
    assert statuses(audit, "screen", "kinds", "leak") == ["warning", "warning", "failed"]
    assert "brightness" in [row["fact"] for row in audit["leak"].rows[:2]]
    assert audit["screen"].rows[2]["left"] == 100


@pytest.mark.parametrize(
    ("flaw", "status"),
    [
        ({"edit": lambda tier: {"amount": [3, 1, 2][tier]}}, "failed"),
        ({"item": lambda tier: {"inside_px": tier}}, "failed"),
        ({"edit": lambda tier: {"amount": 0}, "item": lambda tier: {"inside_px": 5}}, "warning"),
    ],
)
def test_tiers_out_of_order_are_found(rewritten, flaw, status):
    assert invented(rewritten, **flaw)["tiers"].status == status


@pytest.mark.parametrize("by_site", [False, True])
def test_labels_that_no_fact_predicts_raise_no_alarm(by_site):
    """Where whole sites share a label, a site's own traits would look like a leak unless sites were held out."""
    found = []
    for seed in range(10):
        rng, sites = Random(seed), [number // 4 for number in range(80)]
        traits, labels = [rng.random() for _ in range(20)], [number < 24 for number in range(80)]
        if not by_site:
            rng.shuffle(labels)
        facts = {"site": list(map(str, sites)), "trait": [traits[site] for site in sites]}
        found.append(check_leak("leak", facts | {"size": [rng.random() for _ in sites]}, labels, sites).status)
    assert set(found) == {"passed"}


@pytest.mark.parametrize("query", re.findall(r"```sql\n([^`]*)```", (DOCS / "builds.md").read_text(encoding="utf-8")))
def test_the_manuals_sql_finds_rows(small_build, query):
    columns, rows = small_build.stream(query)
    assert columns
    assert list(rows) or ("FROM rejects" in query and not small_build.manifest.tables["rejects"].rows)


def test_the_manuals_audit_loads(tmp_path):
    (text,) = re.findall(r"```yaml\n([^`]*)```", (DOCS / "builds.md").read_text(encoding="utf-8"))
    (tmp_path / "spec.yaml").write_text(text)
    audits = uidiff.check(tmp_path / "spec.yaml").spec.audits
    assert ("large_enough" in audits, "described" in audits) == (True, False)
