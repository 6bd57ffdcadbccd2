"""The exports that both tracks of turns share."""

from uidiff.tracks.turns.exports import FORMATS

__all__ = ["FORMATS"]
