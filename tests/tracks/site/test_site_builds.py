import shutil
from pathlib import Path
from statistics import fmean

import pytest

import uidiff
from kit import SCREEN
from uidiff.api.registry import spec_of
from uidiff.core.errors import InputError
from uidiff.core.files import Folder
from uidiff.engine.contracts import Job
from uidiff.evaluate.measured.components import grade_components
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.evaluate.tasks import TaskOptions
from uidiff.store.records import records, stored_folder
from uidiff.tracks.site.generate.generator import SiteGenerator
from uidiff.tracks.site.generate.own import OwnSiteRef
from uidiff.tracks.site.report import VIEW
from uidiff.tracks.site.runner import run_workflows
from uidiff.tracks.site.tables import SERVE_FOLDER
from uidiff.tracks.site.tasks import SiteTasks
from uidiff.tracks.site.verify import SiteVerifier
from uidiff.tracks.site.workflows import workflows_of
from viewer_kit import assert_fits_a_phone

FIXTURES = Path(__file__).parents[2] / "fixtures" / "site"
SMALL_WINDOWS = ["webpage.devices={desktop: 1100x500, tablet: null, mobile: 375x600}", "frontend.viewport=1100x500"]


@pytest.fixture(scope="module")
def pottery(tmp_path_factory):
    out = tmp_path_factory.mktemp("pottery") / "build"
    return uidiff.compile("vision2web", pages=FIXTURES / "pottery", overrides=SMALL_WINDOWS, out=out)


def task_of(build, level):
    return next(record for record in records(build) if record.item["level"] == level)


def rejects_of(path, worker):
    """In this process, since a worker would start another browser."""
    spec = uidiff.check(path).spec
    site = OwnSiteRef("kiln", spec.tasks["kiln"].solution, "other")
    attempt = SiteGenerator(spec).attempt(worker, site.prepare(worker, None), Job(site, 0, "task:kiln"))
    assert not attempt.rows
    return [(reject["gate"], reject["detail"]) for reject in attempt.rejects]


def test_pages_give_the_levels_that_they_can(pottery):
    assert {cell.name: (cell.items, cell.quota) for cell in pottery.manifest.cells} == {
        "webpage": (1, 100),
        "frontend": (1, 1),
    }


def test_pages_that_are_not_responsive_are_rejected(pottery):
    found = pottery.sql("SELECT source, gate FROM rejects JOIN pages ON id = page_id ORDER BY 1").fetchall()
    assert found == [("classes.html", "fits"), ("visit/index.html", "roomy")]


def test_an_agent_gets_prototypes_and_resources_but_no_code(pottery, worker):
    task = SiteTasks(spec_of(pottery), pottery.blobs, TaskOptions()).task(worker, task_of(pottery, "webpage"), 1, [])
    assert task.pictures == ["prototypes/desktop.png", "prototypes/mobile.png"]
    assert set(task.files) == {*task.pictures, "resources/image-red-bowl.svg", "resources/fonts.txt"}
    assert b"Inter" in task.files["resources/fonts.txt"]
    assert "`prototypes/mobile.png`: the whole page, in a window of 375x600" in task.brief


def test_a_differently_coded_page_matches_the_prototypes(pottery, worker):
    record = task_of(pottery, "webpage")
    given, measures = (stored_folder(pottery.blobs, record, name) for name in ("given", "measures"))
    results = run_workflows(worker, {**given, **Folder(FIXTURES / "pottery_again")}, workflows_of(record))
    assert [result.status for result in results] == ["Pass", "Pass"]
    for result in results:
        name = result.workflow
        golden = Snapshot.from_json(measures[f"{name}.json"].decode(), given[f"prototypes/{name}.png"])
        grades = grade_components(golden, result.snapshot)
        assert fmean(each.score for each in grades) == 1, grades


def test_navigation_cases_follow_the_links(pottery):
    cases = pottery.sql("SELECT objective, needs FROM nodes WHERE function = 'navigation' ORDER BY ALL").fetchall()
    assert cases == [
        ("Classes leads from home to classes", []),
        ("Find us leads from classes to visit", ["classes/open"]),
        ("Home leads from classes to home", ["open"]),
        ("Home leads from visit to home", ["open"]),
    ]


def test_the_viewer_gets_every_prototype(pottery):
    item = task_of(pottery, "frontend").item
    details = VIEW.details(pottery, [item["id"]])[item["id"]]
    roles = {role for owner, role, _ in VIEW.images(pottery) if owner == item["id"]}
    assert roles == {node["role"] for node in details["nodes"] if node["prototype"]}
    assert len(roles) == item["prototypes"] == 3


def test_the_viewers_tables_scroll_on_a_phone(pottery, worker, tmp_path):
    folder = uidiff.view(pottery, to=tmp_path / "viewer", only=[task_of(pottery, "frontend").item["id"]]).parent
    with worker.live.visit(Folder(folder), SCREEN) as visit:
        visit.open()
        visit.page.wait_for_selector("#item table")
        assert '"Find us" leads to `visit`' in visit.page.text_content("#task")
        assert_fits_a_phone(visit.page)


@pytest.fixture
def own(tmp_path):
    shutil.copytree(FIXTURES / "counter", tmp_path / "counter")
    return Path(shutil.copy(FIXTURES / "counter.yaml", tmp_path))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.long
def test_an_own_task_compiles_and_verify_notices_other_pixels(own, worker):
    build = uidiff.compile(own, overrides=["resource_names=opaque"], out=own.with_name("build"))
    [record] = records(build)
    assert (record.item["project"], record.item["prototypes"], record.item["cases"]) == ("kiln", 2, 1)
    assert not any("bowl" in row["path"] for row in record.rows["files"])
    next(row for row in record.rows["files"] if row["path"] == "prototypes/loaded.png")["pixels"] = "other"
    own_blobs, worker.blobs = worker.blobs, build.blobs
    try:
        problems = SiteVerifier(spec_of(build)).check_rendered(worker, record)
    finally:
        worker.blobs = own_blobs
    assert problems == ["its solution does not give the pixels of the prototype loaded"]


@pytest.mark.parametrize(
    ("old", "new", "gate", "detail"),
    [
        ("onclick", "title", "passes", "loading/load"),
        ("</html>", "<script>document.body.append(crypto.randomUUID())</script>", "steady", "home"),
    ],
)
def test_a_task_is_kept_only_if_its_solution_holds(own, worker, old, new, gate, detail):
    edit(own.with_name("counter") / "index.html", old, new)
    [reject] = rejects_of(own, worker)
    assert reject[0] == gate
    assert detail in reject[1]


def test_a_step_may_not_name_what_the_task_hides(own, worker):
    edit(own, '"Load it" changes the line to "The kiln is loaded".', "Its button works.")
    edit(own, "          loaded: {prototype: loaded, needs: [load]}\n", "")
    [(gate, detail)] = rejects_of(own, worker)
    assert gate == "shown"
    assert detail.endswith("lack 'The kiln is loaded'")


@pytest.mark.parametrize(
    ("script", "failure"), [(SERVE_FOLDER.replace(b"\n", b"\r\n"), "loading/load"), (b"exit 7", "status 7")]
)
def test_a_start_script_is_run_in_the_sandbox(own, worker, script, failure):
    edit(own.with_name("counter") / "index.html", "onclick", "title")
    (own.with_name("counter") / "start.sh").write_bytes(script)
    [(gate, detail)] = rejects_of(own, worker)
    assert gate == "passes"
    assert failure in detail


def test_a_solution_without_a_home_page_is_refused(own):
    (own.with_name("counter") / "index.html").unlink()
    with pytest.raises(InputError, match=r"neither start\.sh nor index\.html"):
        uidiff.compile(own, out=own.with_name("build"))


@pytest.mark.long
def test_every_level_compiles_alike_twice_and_verifies(tmp_path):
    quota = ["quota={webpage: 2, frontend: 1, website: 1}"]
    first, second = (uidiff.compile("vision2web", overrides=quota, out=tmp_path / n, cache=False) for n in "ab")
    assert first.manifest.complete
    assert first.manifest.hash == second.manifest.hash
    assert uidiff.verify(first.path).ok
