"""What an agent is given for `rebuild`."""

from uidiff.tracks.turns.working import TurnTasks

TASKS = TurnTasks
OPTIONS = ("mode", "captions")
