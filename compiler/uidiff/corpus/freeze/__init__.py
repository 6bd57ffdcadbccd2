"""Turns a live page into a static, self-contained one with the same pixels."""

from uidiff.corpus.freeze.files import Limits
from uidiff.corpus.freeze.freezer import freeze

__all__ = ["Limits", "freeze"]
