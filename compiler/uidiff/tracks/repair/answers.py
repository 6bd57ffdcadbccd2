"""Answers that are not a run."""

from uidiff.tracks.turns.scoring.answers import find

__all__ = ["find"]
