"""`init` for every track. A stand-in for the dry run keeps the browser out."""

import json
import re

import jsonschema
import pytest
import yaml

import uidiff
from local_pages import document, write_files
from uidiff.api.builds import generator_for
from uidiff.api.registry import tracks
from uidiff.core.paths import shipped
from uidiff.engine.dry_run import Capacity
from uidiff.engine.selection_state import SelectionState
from uidiff.tracks.base import Track

CODING = ["repair", "rebuild", "site", "reference"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def pages_that_give(tmp_path, monkeypatch):
    def prepare(items):
        def capacity(spec, generator, workers, progress):
            tallies, left = SelectionState(generator.cells, (), print).tallies, items
            for tally in tallies.values():
                for part in tally.parts.values():
                    part.items = min(part.quota, left)
                    left -= part.items
                tally.rejects["height"] += 1
            return Capacity(tallies, 3, {}, 3)

        monkeypatch.setattr("uidiff.engine.dry_run.capacity", capacity)
        return write_files(tmp_path / "pages", dict.fromkeys(["a.html", "b.html", "c.html"], document()))

    return prepare


def quota_of(path):
    return sum(cell.quota for cell in generator_for(uidiff.check(path).spec).cells)


@pytest.mark.parametrize("track", CODING)
def test_the_spec_is_short_valid_and_of_the_size_asked_for(track):
    path = uidiff.init("mine", track=track, items=7).path
    text = path.read_text()
    jsonschema.validate(yaml.safe_load(text), json.loads((shipped("schemas") / "spec.schema.json").read_text()))
    assert quota_of(path) == 7 and text.count("\n") < 25
    path.write_text(re.sub(r"(?m)^# (\w+: )", r"\1", text))  # its suggestions must work too
    spec, warnings = uidiff.check(path)
    assert (spec.track, warnings) == (track, [])


@pytest.mark.parametrize("track", CODING)
def test_quotas_are_lowered_to_what_the_pages_give(track, pages_that_give):
    path, starter = uidiff.init("mine", track=track, pages=pages_that_give(1))
    assert quota_of(path) == 1 and "They filled these quotas" in starter.survey
    with pytest.raises(uidiff.InputError, match="gave no item: most failed `height`"):
        uidiff.init("other", track=track, pages=pages_that_give(0))


def test_a_track_without_a_starter_gets_the_shared_keys_or_a_clear_message(monkeypatch):
    for name in ("rebuild", "repair"):
        monkeypatch.setattr(type(tracks()[name]), "base_spec", None)
        monkeypatch.setattr(type(tracks()[name]), "starter", Track.starter)
    assert uidiff.check(uidiff.init("mine", track="rebuild").path).spec.track == "rebuild"
    with pytest.raises(uidiff.InputError, match="Leave out --items"):
        uidiff.init("other", track="rebuild", items=3)
    with pytest.raises(uidiff.InputError, match=r"operators is missing.*Write the spec by hand"):
        uidiff.init("other", track="repair")
    with pytest.raises(uidiff.InputError, match="no track named 'spit'"):
        uidiff.init("other", track="spit")
