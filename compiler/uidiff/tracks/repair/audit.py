"""The audit that both tracks of turns share."""

from uidiff.tracks.turns.audit import audit

__all__ = ["audit"]
