"""The makers' own Tailwind packages, pinned and run offline."""

from uidiff.corpus.tailwind.compiler import Tailwind, TailwindError, TailwindStopped

__all__ = ["Tailwind", "TailwindError", "TailwindStopped"]
