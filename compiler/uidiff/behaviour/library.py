"""Reads shipped features, and selects those of one application."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random

import yaml

from uidiff.behaviour.spec import Difficulty, Feature
from uidiff.core.errors import InputError

Library = Mapping[str, Feature]


def read_features(paths: Iterable[Path]) -> dict[str, Feature]:
    """Each file maps names to features. As in a spec, every scalar is text until the model says otherwise."""
    files = (yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader) for path in paths)
    return {name: Feature.model_validate(written) for file in files for name, written in file.items()}


def providers(library: Library, need: str) -> list[str]:
    return [name for name, feature in library.items() if need in (name, feature.provides)]


def with_needs(
    library: Library, chosen: Sequence[str], need: str, rng: Random, within: tuple[str, ...] = ()
) -> list[str] | None:
    """`chosen`, and then what `need` adds, each after its own needs. None if it would exclude a chosen feature."""
    options = providers(library, need)
    if any(name in chosen or name in within for name in options):
        return list(chosen)
    for name in rng.sample(options, len(options)):
        feature, grown = library[name], list(chosen)
        if feature.provides and any(library[other].provides == feature.provides for other in (*chosen, *within)):
            continue
        for each in feature.needs:
            if (more := with_needs(library, grown, each, rng, (*within, name))) is None:
                break
            grown = more
        else:
            return [*grown, name]
    return None


def select(library: Library, wanted: Sequence[str], difficulty: Difficulty, rng: Random) -> list[str]:
    """The names of an application's features. A redefinition comes after what it redefines."""
    chosen: list[str] = []
    for need in wanted:
        if (grown := with_needs(library, chosen, need, rng)) is None:
            raise InputError(f"The feature {need} cannot be had together with {', '.join(chosen)}. Check its `needs`.")
        chosen = grown

    def fitting(*, link: bool) -> list[str]:
        """Only what builds on the chosen features, so that nothing unrelated comes in."""
        had = {*chosen, *(library[name].provides for name in chosen)} - {None}
        return [
            name
            for name, each in library.items()
            if each.link == link and each.needs and had >= {*each.needs} and not had & {name, each.provides}
        ]

    for _ in range(difficulty.features):
        if options := fitting(link=False):
            chosen.append(rng.choice(options))
    links = fitting(link=True)
    chosen += rng.sample(links, round(difficulty.coupling * len(links)))
    return _in_order(library, chosen)


def _in_order(library: Library, chosen: Sequence[str]) -> list[str]:
    """The library's order, but each after its needs, so that the order of redefinitions never depends on the seed."""
    own = {name: feature for name, feature in library.items() if name in chosen}
    ordered: list[str] = []
    for name in own:
        ordered = with_needs(own, ordered, name, Random(0)) or ordered
    return ordered
