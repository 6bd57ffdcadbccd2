"""Checks that a build's files are the ones that it was published with."""

from collections.abc import Iterator

from uidiff.store.blobs import DamagedBlob
from uidiff.store.build import Build
from uidiff.store.tables import content_hash, read_rows, table_path


def table_problems(build: Build) -> Iterator[str]:
    manifest = build.manifest
    if damaged := build.damaged_tables():
        yield from damaged
        return
    if (found := content_hash(build.path, manifest.track, manifest.tables)) != manifest.hash:
        yield f"the tables hash to {found}, but the manifest says {manifest.hash}"
    if (count := sum(1 for _ in read_rows(table_path(build.path, "items"), ["id"]))) != manifest.items:
        yield f"there are {count} items, but the manifest says {manifest.items}"


def spec_problems(build: Build) -> Iterator[str]:
    """The hash covers the items. The manifest's spec also says how answers to them are scored."""
    if build.manifest.has_edited_spec:
        yield "the spec in the manifest was edited after compiling"


def blob_problems(build: Build) -> Iterator[str]:
    seen: set[str] = set()
    for name, record in build.manifest.tables.items():
        for row in read_rows(table_path(build.path, name), record.blobs) if record.blobs else ():
            paths = {path for value in row.values() for path in ([value] if isinstance(value, str) else value or ())}
            for path in sorted(paths - seen):
                try:
                    build.read(path)
                except DamagedBlob as damage:
                    yield f"blob {damage.args[0]}"
            seen |= paths
