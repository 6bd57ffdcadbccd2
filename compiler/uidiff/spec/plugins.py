"""Operators written in Python, as installed packages declare them. Nothing here runs their code."""

from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from uidiff.core.errors import MachineError
from uidiff.core.hashing import digest, digest_file
from uidiff.spec.diagnostics import quoted
from uidiff.spec.models import EditSpec, Spec

GROUP = "uidiff.operators"
TRACKS_GROUP = "uidiff.tracks"
HOW_TO_INSTALL = f"install the package that declares it under the entry point {GROUP}, beside uidiff"


def installed_plugins() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


def plugins_of(spec: Spec) -> list[str]:
    operators = spec.define.values() if isinstance(spec, EditSpec) else ()
    forms = [form for operator in operators for form in operator.resolved_forms().values()]
    return sorted({form.plugin for form in forms if form.plugin})


def find_plugin(name: str) -> EntryPoint:
    found = entry_points(group=GROUP, name=name)
    if not found:
        raise MachineError(f"The operator plug-in {quoted(name)} is missing: {HOW_TO_INSTALL}.")
    if len(found) > 1:
        packages = " and ".join(sorted(entry.dist.name for entry in found if entry.dist))
        raise MachineError(f"{packages} both declare the operator plug-in {quoted(name)}. Uninstall one of them.")
    return found[name]


def plugin_record(name: str) -> dict[str, str]:
    """Its package, its version and a digest of its files, which change while the version does not."""
    entry = find_plugin(name)
    package, version = (entry.dist.name, entry.dist.version) if entry.dist else ("", "")
    return {"package": package, "version": version, "code": code_digest(entry)}


def code_digest(entry: EntryPoint) -> str:
    return digest(entry.value, sorted([path.name, digest_file(path)] for path in _files_of(entry)))


def _files_of(entry: EntryPoint) -> set[Path]:
    """All of its top-level package, since an editable install lists no files; and any modules installed beside it."""
    files: list[Path] = []
    if module := find_spec(entry.module.partition(".")[0]):
        files += [Path(module.origin)] if module.origin else []
        for folder in map(Path, module.submodule_search_locations or ()):
            files += [path for path in folder.rglob("*") if not _is_incidental(path.relative_to(folder))]
    listed = (entry.dist.files or []) if entry.dist else []
    files += [Path(file.locate()) for file in listed if file.suffix == ".py" and not _is_incidental(Path(file))]
    return {path.resolve() for path in files if path.is_file()}


def _is_incidental(path: Path) -> bool:
    return any(part.startswith((".", "__pycache__", "__editable__")) for part in path.parts)
