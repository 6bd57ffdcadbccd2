"""Runs operators that are written in Python, and holds what they propose to the rules of the built-in kinds."""

import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import Protocol

from uidiff.core.errors import InputError
from uidiff.edits.kinds import Request
from uidiff.edits.model import Change
from uidiff.spec.checks.css import why_unsafe
from uidiff.spec.plugins import find_plugin
from uidiff.spec.suggest import quoted

MOST_CHANGES = 100
"""Of those that a plug-in proposes for one element, so that an endless generator ends."""


class OperatorPlugin(Protocol):
    def __call__(self, request: Request, /) -> Iterable[Change]:
        """The changes to try on one element, best first. Random choices come from `request.rng` alone."""


class Plugin:
    """Loaded when it is first asked, so that a build can be verified where the plug-in is not installed."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._propose: OperatorPlugin | None = None

    def __call__(self, request: Request) -> Iterator[Change]:
        if request.form.property is None and request.target.text is None:
            return
        propose = self._loaded()
        with self._blamed(f"failed on the {request.target.facts['target.kind']} {request.target.selector}"):
            changes = list(islice(propose(request), MOST_CHANGES))
        for change in changes:
            if fault := _fault(change, request):
                raise InputError(f"The operator plug-in {quoted(self._name)} {fault}. Mend the plug-in.")
            # Each element is asked about twice, and a change that has no direction must not be tried twice.
            if (change.direction or 1) == request.direction:
                old = change.old_step or (request.current if request.form.property else "")
                yield replace(change, old_step=old, new_step=change.new_step or change.value)

    def _loaded(self) -> OperatorPlugin:
        if self._propose is None:
            entry = find_plugin(self._name)
            with self._blamed(f"could not be loaded from {entry.value}"):
                self._propose = entry.load()
        return self._propose

    @contextmanager
    def _blamed(self, what: str) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
            place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
            raise InputError(
                f"The operator plug-in {quoted(self._name)} {what}: {type(error).__name__}: {error}{place}. "
                "Mend the plug-in, or take its operator out of the spec."
            ) from None


def _fault(change: object, request: Request) -> str | None:
    if not isinstance(change, Change) or not isinstance(change.value, str):
        return f"proposed {change!r:.80}, which is not a uidiff.Change with text as its value"
    if not isinstance(change.old_step, str) or not isinstance(change.new_step, str):
        return "gave an old_step or new_step that is not text"
    if change.direction not in (-1, 0, 1):
        return f"gave the direction {change.direction!r:.80}, which is not 1, -1 or 0"
    if not isinstance(change.amount, int | float) or not request.amounts.low <= change.amount <= request.amounts.high:
        return f"gave the amount {change.amount!r:.80}, where the tier asks for {request.amounts}"
    if request.form.property and (cause := why_unsafe(change.value)):
        return f"proposed the value {quoted(change.value)}, but {cause}"
    return None
