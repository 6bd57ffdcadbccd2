from pathlib import Path

import pytest

import uidiff
from uidiff.core.paths import shipped
from uidiff.spec.diagnostics import SpecError
from uidiff.spec.layers import shipped_specs

OWN = (Path(__file__).parents[2] / "fixtures" / "site" / "counter.yaml").read_text()


def problems_after(tmp_path, old, new):
    assert old in OWN
    (tmp_path / "own.yaml").write_text(OWN.replace(old, new))
    with pytest.raises(SpecError) as raised:
        uidiff.check(tmp_path / "own.yaml")
    return [(problem.code, problem.position.line) for problem in raised.value.problems]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("needs: [load]", "needs: [lod]", ("unknown-node", 23)),
        ("needs: [load]", "needs: [other/load]", ("unknown-node", 23)),
        ("needs: [load]", "needs: [loaded]", ("cyclic-needs", 23)),
        ("function: state", "needs: [loading/loaded]", ("cyclic-needs", 19)),
        ("{prototype: home}", "{prototype: home, needs: [load]}", ("later-node", 16)),
        ("prototype: loaded", "prototype: Home", ("repeated", 23)),
        ("prototype: loaded", "prototype: ../up", ("bad-name", 23)),
        ("{prototype: home}", "{objective: Nothing}", ("empty-node", 16)),
        ("{prototype: home}", "{actions: [Look round]}", ("inexact-prototype", 23)),
        ("text: The kiln is loaded}", "text: '${count}'}", ("unknown-name", 22)),
        ("expect: visible, text", "do: hover, text", ("no-case", 13)),
    ],
)
def test_an_error_in_a_workflow_is_reported_where_it_is(tmp_path, old, new, expected):
    assert problems_after(tmp_path, old, new) == [expected]


def test_a_gate_may_ask_only_about_known_facts():
    with pytest.raises(SpecError, match=r"page\.overflow"):
        uidiff.check("vision2web", overrides=["webpage.gates.fits=page.overflw < 1"])


def test_an_application_may_have_a_file_of_its_own(tmp_path):
    text = (shipped("specs") / "applications/team_board.yaml").read_text().replace("team_board:", "my_board:")
    (application := tmp_path / "board.yaml").write_text(text)
    (spec := tmp_path / "spec.yaml").write_text("extends: [vision2web, board.yaml]\n")
    assert list(uidiff.check(spec).spec.applications) == [*uidiff.check("vision2web").spec.applications, "my_board"]
    assert "team_board" not in shipped_specs()

    application.write_text(text.replace("category: saas", "category: sas", 1))
    with pytest.raises(SpecError, match=r"board\.yaml:3:15 unknown-category"):
        uidiff.check(spec)
