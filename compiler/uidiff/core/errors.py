"""Failures that a user can act on. Each message names the cause and the remedy."""


class UidiffError(Exception):
    """Printed without a traceback; the command exits with `exit_status`."""

    exit_status = 1


class InputError(UidiffError):
    """A bad spec, file or argument."""

    exit_status = 2


class MachineError(UidiffError):
    """Something is missing from this machine."""

    exit_status = 4


class PageSkipped(Exception):
    """One page cannot be used. It becomes a row in `pages`, and the build continues."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.reason}: {self.detail}" if self.detail else self.reason
