from pathlib import Path

import pytest

import uidiff
from uidiff.spec.diagnostics import SpecError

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
def test_a_flaw_in_a_workflow_is_reported_where_it_is(tmp_path, old, new, expected):
    assert problems_after(tmp_path, old, new) == [expected]


def test_a_gate_may_ask_only_about_known_facts():
    with pytest.raises(SpecError, match=r"page\.overflow"):
        uidiff.check("vision2web", overrides=["webpage.gates.fits=page.overflw < 1"])
