"""Many requests to one server: several at once, and no more once it is plainly not going to answer."""

import threading
from collections.abc import Callable, Iterable, Iterator
from queue import SimpleQueue
from typing import TypeVar

from uidiff.models.errors import ChatError, Moderated, ServerUnusable

Task = TypeVar("Task")
Result = TypeVar("Result")

# Failures in a row that end the asking: before the first reply, and after it.
_MOST_FAILURES = (8, 40)
_MOST_FAILURES_IF_UNUSABLE = (1, 4)


class CircuitBreaker:
    """Threads may share one."""

    def __init__(self) -> None:
        self.reason: str | None = None
        """Why nothing more is to be asked."""
        self._lock = threading.Lock()
        self._has_replied = False
        self._failures = 0

    def call(self, request: Callable[[], Result]) -> Result:
        try:
            result = request()
        except Moderated:
            raise
        except ChatError as error:
            patience = _MOST_FAILURES_IF_UNUSABLE if isinstance(error, ServerUnusable) else _MOST_FAILURES
            with self._lock:
                self._failures += 1
                if self._failures >= patience[self._has_replied]:
                    self.reason = self.reason or str(error)
            raise
        with self._lock:
            self._has_replied, self._failures = True, 0
        return result


def as_finished(work: Callable[[Task], Result], tasks: Iterable[Task], at_once: int) -> Iterator[Result]:
    """A task is taken only once an earlier result has been dealt with, so a kill loses `at_once` at most.

    The threads are daemons, unlike an executor's, so that Ctrl-C does not wait for a stalled request.
    """
    finished: SimpleQueue[tuple[Result] | BaseException] = SimpleQueue()

    def attempt(task: Task) -> None:
        try:
            finished.put((work(task),))
        except BaseException as error:
            finished.put(error)

    def next_result() -> Result:
        if isinstance(outcome := finished.get(), BaseException):
            raise outcome
        return outcome[0]

    running = 0
    for task in tasks:
        threading.Thread(target=attempt, args=(task,), daemon=True).start()
        running += 1
        if running == at_once:
            yield next_result()
            running -= 1
    for _ in range(running):
        yield next_result()
