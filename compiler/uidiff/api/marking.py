"""Judging answers that are folders."""

from collections.abc import Iterator, Mapping

from uidiff.api.registry import spec_of, supplied
from uidiff.api.sheets import Place, Sheet
from uidiff.core.hashing import digest
from uidiff.core.paths import cache_home
from uidiff.engine.environment import cache_salt, current_environment
from uidiff.engine.pool import worker_count
from uidiff.evaluate.agents.chains import turns_of
from uidiff.evaluate.marking import Examiner, Handed, Judging, Script, marks_on
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.models.chat import Chat
from uidiff.spec.corpus import Endpoint
from uidiff.store.build import Build
from uidiff.store.cache import Cache
from uidiff.store.records import records
from uidiff.store.upkeep import in_use


def marked(
    build: Build,
    sheet: Sheet,
    endpoint: Endpoint | None,
    judging: Judging,
    workers: int | None,
    *,
    use_cache: bool,
    known: Mapping[tuple[str, int, str], list[Verdict]],
) -> Iterator[list[Verdict]]:
    """The verdicts on each repeat of each item. Their pictures are in the cache.

    `known` are verdicts that stand, by item, repeat and answer.
    """
    spec, environment = spec_of(build), cache_salt(current_environment())
    marker = supplied(build.manifest.track, "judging", "MARKER")(spec, build.blobs, judging)
    judge = [endpoint and Chat(endpoint).settings, judging.template, judging.confinement.network]
    judge.append(judging.confinement.sandbox)  # or a mark made with no sandbox would pass for one made in it
    key = digest(environment, build.hash, build.manifest.spec, sheet.settings.get("mode"), judge)
    cache = Cache(cache_home())
    unmarked = []
    for script in _scripts(build, sheet):
        if known and (verdicts := known.get((script.record.item["id"], script.repeat, script.answer_digest))):
            yield verdicts
        else:
            unmarked.append(script)
    with in_use(cache):
        examiner = Examiner(marker, endpoint, key if use_cache else None)
        yield from marks_on(unmarked, examiner, cache, environment, worker_count(workers))


def _scripts(build: Build, sheet: Sheet) -> Iterator[Script]:
    answers = {(each.id, each.repeat, each.turn): each for each in sheet.answers}

    def handed(place: Place) -> Handed:
        if place in answers and (failure := answers[place].failure):
            return Handed(place[2], None, *failure)
        if place not in answers or not sheet.paths[place].exists():
            return Handed(place[2], None, Failure.MISSING, "There is no answer.")
        return Handed(place[2], sheet.paths[place])

    for record in records(build):
        id, turns = record.item["id"], range(1, turns_of(record.item) + 1)
        for repeat in range(1, sheet.settings.get("repeats", 1) + 1) if id in sheet.ids else ():
            yield Script(record, repeat, [handed((id, repeat, turn)) for turn in turns])
