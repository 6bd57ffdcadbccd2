"""What an agent is given for `repair`."""

from uidiff.tracks.turns.working import TurnTasks

TASKS = TurnTasks
OPTIONS = ("mode",)
