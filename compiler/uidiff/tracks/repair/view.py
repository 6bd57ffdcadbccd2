"""The view that both tracks of turns share."""

from uidiff.tracks.turns.view import VIEW

__all__ = ["VIEW"]
