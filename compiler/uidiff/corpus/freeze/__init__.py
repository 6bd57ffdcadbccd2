"""Turns a live page into a static, self-contained one with the same pixels."""

from uidiff.corpus.freeze.freezer import freeze
from uidiff.corpus.freeze.resources import FreezeLimits

__all__ = ["FreezeLimits", "freeze"]
