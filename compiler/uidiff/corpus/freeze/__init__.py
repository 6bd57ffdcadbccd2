"""Turns a live page into a static, self-contained one with the same pixels."""

from uidiff.corpus.freeze.freezer import freeze
from uidiff.corpus.freeze.limits import Limits

__all__ = ["Limits", "freeze"]
