"""The commands for writing a spec."""

import uidiff
from uidiff.cli.options import Overrides, Pages, Spec, say


def check(spec: Spec, overrides: Overrides = None, pages: Pages = None) -> None:
    """Report all of a spec's problems, without a browser."""
    loaded = uidiff.check(spec, overrides=overrides or (), pages=pages)
    for warning in loaded.warnings:
        say(str(warning))
    operators = sum(map(len, loaded.spec.operators.values()))
    print(f"{loaded.spec.name} is sound. Operators: {operators}, tiers: {len(loaded.spec.tiers)}.")


COMMANDS = (check,)
