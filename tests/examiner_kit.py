"""Scoring in the test's own process, where its limits can be patched."""

from uidiff.api.registry import spec_of, supplied
from uidiff.evaluate.marking import Examiner, Handed, Judging, Script
from uidiff.evaluate.statistics.scores import Benchmark, Score
from uidiff.evaluate.verdicts import Judged
from uidiff.store.records import records


def examined(build, workshop, *answers, **scoring):
    """The score of one answer for each turn of the first item, and whether it was cached."""
    spec = spec_of(build)
    if scoring:
        spec = spec.model_copy(update={"scoring": spec.scoring.model_copy(update=scoring)})
    examiner = Examiner(supplied(spec.track, "judging", "MARKER")(spec, build.blobs, Judging({})), None, "key")
    script = Script(next(records(build)), 1, [Handed(turn, each) for turn, each in enumerate(answers, 1)])
    judged = Judged("answers", "measured", examiner(workshop, script))
    score = Score(Benchmark(build, supplied(spec.track, "measures", "scheme")(build)), judged)
    return score, bool(examiner.cached(workshop.cache, script))


def idle_machine(monkeypatch):
    """So that a busy one cannot change whose fault a time-out is."""
    monkeypatch.setattr("uidiff.browser.control._CONTROL_SECONDS", (120, 120))
    monkeypatch.setattr("uidiff.browser.control._PAUSE_SECONDS", 120)
