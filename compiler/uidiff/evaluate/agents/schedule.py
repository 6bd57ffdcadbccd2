"""Hands a run's open turns to the workers, in order within each chain, and saves each answer as it comes."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait

from uidiff.engine.pool import LocalPool
from uidiff.evaluate.agents.chains import Chain
from uidiff.evaluate.agents.contracts import Ending
from uidiff.evaluate.agents.sitting import Turn
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.verdicts import Failure
from uidiff.models.refusals import MODERATED
from uidiff.store.records import Record

FAILURES_IN_A_ROW = 3
_LOST = Ending(Failure.AGENT_FAILED, "The worker died on every try, as when memory runs out.")


def answered(chains: Sequence[Chain]) -> int:
    return sum(each.error is None for chain in chains for each in chain.standing().values())


def work_through(
    chains: Sequence[Chain],
    records: Mapping[str, Record],
    pool: LocalPool[Turn, Answer | bool],
    save: Callable[[Answer], None],
    progress: Callable[[int, int], None],
) -> str | None:
    """Each open turn is tried once. Says why, if it stopped early. The pool gives False for a lost turn."""
    total, done = sum(chain.turns for chain in chains), answered(chains)
    # Those that have failed least come first, so that a few hopeless items cannot stop every run.
    waiting = deque(
        (chain, 0) for chain in sorted(chains, key=lambda chain: sum(bool(a.error) for a in chain.attempts))
    )
    running: dict[Future[Answer | bool], tuple[Chain, Turn]] = {}
    failures, stopped = 0, None
    progress(done, total)
    while running or (waiting and not stopped):
        while waiting and not stopped and len(running) < pool.size:
            chain, after = waiting.popleft()
            if number := chain.next_turn(after):
                turn = Turn(records[chain.item_id], chain.repeat, number, *chain.before(number))
                running[pool.submit(turn)] = chain, turn
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            chain, turn = running.pop(future)
            result = future.result()
            answer = result if isinstance(result, Answer) else turn.answer(_LOST)
            save(answer)
            done -= answered([chain])
            chain.attempts.append(answer)
            done += answered([chain])
            waiting.appendleft((chain, turn.number))
            # A filter or a long reply says nothing of the other tasks.
            if answer.finish_reason != Failure.CUT_OFF and not (answer.error or "").endswith(MODERATED):
                failures = failures + 1 if answer.error else 0
            if failures >= FAILURES_IN_A_ROW:
                stopped = stopped or f"{failures} turns failed in a row"
            progress(done, total)
    return stopped
