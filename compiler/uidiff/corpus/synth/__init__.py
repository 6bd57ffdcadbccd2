"""A seeded synthesiser of static Tailwind pages: the corpus that needs no data."""

from uidiff.corpus.synth.catalogue import domain_names, language_shares
from uidiff.corpus.synth.page import Synthesised, classes, synthesise

__all__ = ["Synthesised", "classes", "domain_names", "language_shares", "synthesise"]
