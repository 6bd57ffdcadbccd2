"""Judges a free-text answer by rules, with no second model."""

from uidiff.tracks.spot.rules.verdict import judge

__all__ = ["judge"]
