"""From a checked model back to a file that extends another spec, and holds only what differs from it."""

from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from uidiff.core.errors import InputError
from uidiff.core.paths import shipped
from uidiff.spec.layers import read_library, read_lineage
from uidiff.spec.load import load_spec
from uidiff.spec.models import Spec
from uidiff.spec.nodes import Node, child_of, merge

_LIBRARIES = ("define", "tables")
"""Loading drops their unused entries, so those need not be removed."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(wanted: Spec, parent: str | None, models: Mapping[str, type[Spec]]) -> str:
    """It is loaded again, and must give `wanted`."""
    goal = _written(wanted)
    changes: dict[str, Any] = {"uidiff": 1, **({"extends": parent} if parent else goal)}
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "spec.yaml")
        # A second round is for operators that the parent does not use, whose definitions come from the library.
        for _ in range(4):
            text = yaml.dump(changes, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)
            file.write_text(text, encoding="utf-8")
            if (loaded := _written(load_spec(file, models).spec)) == goal:
                return text
            inherited = reduce(merge, read_lineage(file, [])[0], read_library(shipped("operators"), []))
            _patch(changes, loaded, goal, inherited)
    key = next(key for key in (*goal, *loaded) if goal.get(key) != loaded.get(key))
    raise InputError(f"The build's `{key}` cannot be written as a spec. Extend your own spec, with a new quota.")


def _written(spec: Spec) -> dict[str, Any]:
    return spec.model_dump(mode="json", exclude_defaults=True)


def _patch(
    changes: dict[str, Any], have: Mapping[str, Any], want: Mapping[str, Any], node: Node | None, path: str = ""
) -> None:
    for key in dict.fromkeys([*want, *have]):
        old, new, inherited = have.get(key), want.get(key), child_of(node, key)
        if old == new:
            continue
        if isinstance(old, dict) and isinstance(new, dict) and path + key != "operators":
            _patch(changes.setdefault(key, {}), old, new, inherited, f"{path}{key}.")
            if not changes[key]:
                del changes[key]
        elif new is not None or (inherited is not None and path.rstrip(".") not in _LIBRARIES):
            changes[key] = new
