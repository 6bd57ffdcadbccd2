"""Scoring in the test's own process, where its limits can be patched."""

from uidiff.api.registry import track_of
from uidiff.evaluate.score_workers import ScoreWorker
from uidiff.evaluate.scoring import JudgeConfig, ScoreJob, Submission
from uidiff.evaluate.statistics.scores import Benchmark, Score
from uidiff.evaluate.tasks import TaskOptions
from uidiff.evaluate.verdicts import Judged
from uidiff.store.records import records


def scored_here(build, worker, *answers, **settings):
    """The score of one answer for each turn of the first item, and whether it was cached."""
    work = ScoreWorker(track_of(build).scorer(build, JudgeConfig("measured", settings)), None, "key")
    job = ScoreJob(next(records(build)), 1, [Submission(turn, each) for turn, each in enumerate(answers, 1)])
    score = Score(Benchmark(build, track_of(build).metrics(build)), Judged("answers", "measured", work(worker, job)))
    return score, bool(work.cached(worker.cache, job))


def edit(name, old, new):
    return f"{name}\n<<<<<<< SEARCH\n{old}\n=======\n{new}\n>>>>>>> REPLACE\n"


def baseline_reply(build, id, name, turn=1):
    """What a baseline answers, as the one reply that a training export asks for."""
    track, (record,) = track_of(build), records(build, [id])
    mode = {"spot": "structured", "repair": "independent", "rebuild": "independent"}.get(track.name)
    tasks = track.tasks(build, TaskOptions(mode))
    if not track.takes_folders:
        return tasks.baseline(name, record)
    task = tasks.task(None, record, turn, ())
    files = tasks.baseline(name, None, record, turn, task)
    changed = [path for path in files if path == "index.html" or files[path] != task.files.get(path)]
    return "".join(edit(path, "", files[path].decode()) for path in changed)


def idle_machine(monkeypatch):
    """So that a busy one cannot change whose fault a time-out is."""
    monkeypatch.setattr("uidiff.browser.retry._CONTROL_SECONDS", (120, 120))
    monkeypatch.setattr("uidiff.browser.retry._PAUSE_SECONDS", 120)
