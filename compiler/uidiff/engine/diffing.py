"""The digests that a manifest carries, what two builds differ in, and which inputs can account for it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from uidiff.core.hashing import digest
from uidiff.corpus.listing import Listing
from uidiff.engine.environment import current_software, differences
from uidiff.spec.changes import Change, spec_changes, spec_digest
from uidiff.spec.models import Spec
from uidiff.store.build import Build
from uidiff.store.comparing import ItemChanges, changes_by_digest, changes_by_table, drift, sketch
from uidiff.store.manifest import Manifest, Provenance, Sketch, TableRecord
from uidiff.store.tables import read_rows, table_path

_BUILT_IN = "builtin:"
_FAULTS = ("browser error", "crashed", "not copied", "not drawn", "timed out")


def provenance(
    folder: Path, tables: Mapping[str, TableRecord], listing: Listing, spec: Spec | None = None
) -> Provenance:
    items = _item_digests(folder, tables)
    cells = Counter[str]()
    if "cell" in tables["items"].hashed:
        for row in read_rows(table_path(folder, "items"), ["id", "cell"]):
            cells[row["cell"] or ""] += items[row["id"]]
    return Provenance(
        software=current_software(spec.track if spec else None),
        spec=spec and spec_digest(spec.model_dump(mode="json")),
        cells={name: f"{total % 2**64:016x}" for name, total in sorted(cells.items())},
        items=sketch(items.items()),
        listed=sketch([(ref.source, 0) for ref in listing.finite]),
        opened=sketch(list(_page_digests(folder))),
        added_files=dict(listing.added_files),
    )


def _item_digests(folder: Path, tables: Mapping[str, TableRecord]) -> Counter[str]:
    """For each id, the sum of the digests of its rows, over the columns that the build's hash covers."""
    items = Counter[str]()
    for name, record in tables.items():
        if (key := "id" if name == "items" else "item_id") in record.hashed:
            for row in read_rows(table_path(folder, name), record.hashed):
                items[row[key]] += _number(name, row)
    return items


def _page_digests(folder: Path) -> Iterator[tuple[str, int]]:
    """Only what the page itself decided. Being a duplicate or timing out says nothing of its content."""
    for page in read_rows(table_path(folder, "pages"), ["id", "source", "status", "reason", "site_id"]):
        if page["source"].startswith(_BUILT_IN):
            continue
        if page["status"] != "skipped":
            yield page["source"], _number(page["id"])  # the id covers the frozen page and its files
        elif page["site_id"] is None and (reason := page["reason"].partition(":")[0]) not in _FAULTS:
            yield page["source"], _number(reason)


def _number(*values: object) -> int:
    return int(digest(*values)[:16], 16)


class Side(NamedTuple):
    manifest: Manifest
    build: Build | None
    """None for a manifest with no tables beside it."""
    is_damaged: bool = False
    """It has tables, but not those that the manifest describes."""
    is_edited: bool = False
    """The manifest's spec is not as the compiler wrote it."""


@dataclass(frozen=True)
class Difference:
    hashes: tuple[str, str]
    items: ItemChanges | None
    """None if a lone manifest has no digests."""
    causes: dict[str, list[str]]
    """Under `spec`, `pages` and `environment`, the differences that can move items. Only those with some are here."""
    notes: list[str]
    """Differences that cannot move items, and those that another difference may have brought about."""
    unknown: list[str]
    """What could not be compared, and so cannot be ruled out."""
    is_unread: bool
    """Whether damage to some tables left only the manifests to compare."""

    @property
    def same(self) -> bool:
        return self.hashes[0] == self.hashes[1] and not (self.items and any(self.items.drift[1:4]))

    @property
    def drifted(self) -> int | None:
        """How many of the first build's items are not in the second as they were."""
        return None if self.items is None else self.items.drift.changed + self.items.drift.removed

    @property
    def verdict(self) -> str:
        """A cause is named only if nothing else differs; otherwise the suspects are."""
        names = " and the ".join(self.causes)
        if self.same:
            return "The builds hold the same items" + (f", in spite of changes to the {names}." if names else ".")
        if self.items and self.items.drift.exact and not any(self.items.drift[1:4]):
            return "No item differs, though the hashes do: they cover other columns, or a manifest was edited."
        if not names:
            return "No cause was found: nothing that could be compared differs."
        if len(self.causes) > 1:
            return f"Possible causes: the {names}. Change one at a time to tell them apart."
        return (
            f"Likely cause: the {names}, but not everything could be compared."
            if self.unknown
            else f"Cause: the {names}."
        )

    def to_json(self) -> dict[str, Any]:
        items = self.items and {
            **self.items.drift._asdict(),
            "cells": {name: counts and counts._asdict() for name, counts in self.items.cells.items()},
            "columns": self.items.columns,
        }
        return {"same": self.same, "hashes": self.hashes, "drifted": self.drifted, "items": items} | {
            "causes": self.causes,
            "notes": self.notes,
            "unknown": self.unknown,
            "verdict": self.verdict,
        }


def compare(first: Side, second: Side) -> Difference:
    old, new = first.manifest, second.manifest
    changes = list(spec_changes(old.spec | {"--limit": old.limit}, new.spec | {"--limit": new.limit}))
    if old.track != new.track:  # nearly every other key then differs too
        changes = [each for each in changes if each.keys == ("track",)]
    environment = list(differences(_environment(old, new), _environment(new, old), "{} -> {}"))
    pages, page_notes = _page_changes(first, second, changes, bool(environment))
    causes = {"spec": [str(each) for each in changes if each.can_move_items], "pages": pages}
    causes["environment"] = environment
    if not causes["spec"] and (first.is_edited or second.is_edited):
        causes["spec"] = ["a manifest's spec was edited, or its keys were sorted, after its build was made"]

    unknown = [
        f"the {name} build lost {manifest.faults:,} tickets to time-outs or crashes, which another run may not"
        for name, manifest in (("first", old), ("second", new))
        if manifest.faults
    ]
    if old.provenance is None or new.provenance is None:
        unknown.append("a manifest does not record uidiff's code, or which pages its sources offered")
    elif not all(drift(side.opened, side.opened).exact for side in (old.provenance, new.provenance)):
        unknown.append("only a sample of the pages was compared")
    if any(side.is_damaged for side in (first, second)):
        unknown.append("a build's tables are missing or damaged, so only the manifests were compared")
    if page_notes:
        unknown.append("whether the pages' own files changed")
    return Difference(
        (old.hash, new.hash),
        changes_by_table(first.build, second.build) if first.build and second.build else changes_by_digest(old, new),
        {name: found for name, found in causes.items() if found},
        [f"{each} (moves no item)" for each in changes if not each.can_move_items] + page_notes,
        unknown,
        first.is_damaged or second.is_damaged,
    )


def _environment(manifest: Manifest, other: Manifest) -> dict[str, Any]:
    software = dict(manifest.provenance.software) if manifest.provenance and other.provenance else {}
    if manifest.track != other.track:  # each track's digest covers other files
        software.pop("code", None)
    # A plug-in that only one build uses came with a change to the spec.
    ours, theirs = (each.environment.get("plugins", {}) for each in (manifest, other))
    plugins = {name: record for name, record in ours.items() if name in theirs}
    return {**manifest.environment, **software, "plugins": plugins, "hash_scheme": manifest.hash_scheme}


def _page_changes(
    first: Side, second: Side, changes: list[Change], other_environment: bool
) -> tuple[list[str], list[str]]:
    """What is evidence against the pages, and what only may be. Built-in pages follow from the spec and the code."""
    found, notes = [], []
    if first.manifest.imported != second.manifest.imported:
        found.append("the builds were not imported from the same files")
    old, new = first.manifest.provenance, second.manifest.provenance
    # Other sources list other pages, and a crawl picks its pages by the seed.
    is_crawled = _has_web_source(first.manifest)
    relisted = first.manifest.track != second.manifest.track or any(
        each.can_move_items
        and (each.keys[:2] == ("corpus", "sources") or (is_crawled and each.keys[0] in ("corpus", "seed")))
        for each in changes
    )
    if old and new:
        found += added_file_changes(old.added_files, new.added_files)
        listed = drift(old.listed, new.listed)
        about = "" if listed.exact else "about "
        lines = [f"{about}{listed.removed:,} of {old.listed.count:,} pages no longer in the sources"] * bool(
            listed.removed
        )
        lines += [f"{about}{listed.added:,} new in the sources"] * bool(listed.added)
        if relisted:
            notes += [f"{line}, which the spec's change may explain" for line in lines]
        else:
            found += lines
    before, after = _opened(first), _opened(second)
    if before and after and (opened := drift(before, after)).changed:
        about = "" if opened.exact else "about "
        both = opened.changed + opened.same
        line = f"{about}{opened.changed:,} of the {both:,} pages that both opened came out differently"
        if other_environment or any(each.can_alter_pages for each in changes):
            notes.append(f"{line}, which the {'environment' if other_environment else 'spec'}'s change may explain")
        else:
            found.append(line)
    return found, notes


def added_file_changes(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    return [
        f"{name} in synthetic.folder {'is new' if name not in old else 'has changed' if name in new else 'is gone'}"
        for name in sorted({*old, *new})
        if old.get(name) != new.get(name)
    ]


def _has_web_source(manifest: Manifest) -> bool:
    sources = manifest.spec.get("corpus", {}).get("sources", ())
    return any(source.get(kind) for source in sources for kind in ("urls", "sitemap", "ranking"))


def _opened(side: Side) -> Sketch | None:
    if side.manifest.provenance:
        return side.manifest.provenance.opened
    return sketch(list(_page_digests(side.build.path))) if side.build and not side.manifest.imported else None
