"""The public names, and what is said of a plug-in track that cannot be used."""

import sys

import pytest

import uidiff
from uidiff.api.registry import tracks

SPOT = "from uidiff.tracks.spot import SpotTrack\n"


@pytest.mark.parametrize("name", uidiff.__all__)
def test_a_public_name_can_be_imported(name):
    assert getattr(uidiff, name)


@pytest.mark.parametrize(
    ("name", "source", "says"),
    [
        ("spot", f"{SPOT}Mine = SpotTrack", "both declare the track 'spot'. Uninstall one"),
        ("mine", "import absent_module", "No module named 'absent_module'"),
        ("mine", "Mine = 1", "faulty_track:Mine is not a subclass of uidiff.Track"),
        ("mine", f"{SPOT}class Mine(SpotTrack): name = 'other'", "its class has the name 'other'"),
        ("mine", f"{SPOT}class Mine(SpotTrack): name = 'mine'; judges = 'rules'", "judges must be a tuple"),
        (
            "mine",
            "import uidiff\nclass Mine(uidiff.Track): name = 'mine'",
            "it lacks spec_model, judges, generator, metrics, scorer, tasks",
        ),
    ],
    ids=["duplicate", "unloadable", "no track", "misnamed", "bad judges", "incomplete"],
)
def test_a_faulty_plug_in_is_named_with_its_fault(tmp_path, monkeypatch, request, name, source, says):
    (tmp_path / "faulty_track.py").write_text(source)
    (record := tmp_path / "faulty_track-1.dist-info").mkdir()
    (record / "METADATA").write_text("Name: faulty-track\nVersion: 1\n")
    (record / "entry_points.txt").write_text(f"[uidiff.tracks]\n{name} = faulty_track:Mine\n")
    monkeypatch.syspath_prepend(tmp_path)
    request.addfinalizer(lambda: sys.modules.pop("faulty_track", None))
    tracks.cache_clear()
    with pytest.raises(uidiff.MachineError, match=says) as raised:
        uidiff.check("diffspot")
    assert "faulty-track" in str(raised.value)
