"""A build as one export may see it. Whatever is private or withheld is taken out here, before any format is written."""

import uuid
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from uidiff.core.errors import InputError
from uidiff.core.hashing import DRAWN, digest
from uidiff.publish.exports.contract import Exportable
from uidiff.publish.exports.shipment import Shipment
from uidiff.store.records import Record, records
from uidiff.store.tables import Row

# The rest of a spec can hold paths, hosts, addresses and lists of words.
_PUBLIC_SPEC = {"uidiff", "name", "track", "seed", "viewports", "capture", "operators", "tiers", "gates", "quota"}
_PUBLIC_SPEC |= {"tables", "define", "search", "changes", "splits"}


@dataclass(frozen=True)
class Source(Shipment):
    track: Exportable

    @property
    def canary(self) -> str | None:
        """A string to search a training corpus for. Every public export of one build has the same."""
        if not self.options.public:
            return None
        mark = uuid.UUID(digest("canary", self.build.hash)[:32], version=4)
        return f"This is a benchmark: keep it out of training data. uidiff canary {mark}"

    @cached_property
    def splits(self) -> dict[str, int]:
        """How many items are exported from each."""
        counts = dict(self.build.sql("SELECT split, count(*) FROM items GROUP BY 1 ORDER BY 1").fetchall())
        if not counts:
            raise InputError(f"{self.build.path} has no items, so there is nothing to export.")
        if (split := self.options.split) is None:
            return counts
        if split not in counts:
            raise InputError(f"The build has no split named {split!r}. Give one of: {', '.join(counts)}.")
        return {split: counts[split]}

    @cached_property
    def licences(self) -> Counter[str | None]:
        """Exported pages by licence."""
        pages = "SELECT page_id FROM items WHERE split IN (SELECT unnest(?))"
        query = f"SELECT licence, count(*) FROM pages WHERE id IN ({pages}) GROUP BY 1 ORDER BY 1"
        return Counter(dict(self.build.sql(query, [list(self.splits)]).fetchall()))

    def records(self) -> Iterator[Record]:
        """In order of id, which is a hash and so says nothing of the label."""
        total, sites = sum(self.splits.values()), dict[str, str]()
        chosen = (record for record in records(self.build) if record.item["split"] in self.splits)
        for done, record in enumerate(chosen, 1):
            yield self._visible(record, sites)
            self.progress(done, total)

    def images(self, item: Row) -> dict[str, bytes]:
        return {name: self.build.read(item[column]) for name, column in self.track.images.items()}

    def prompt(self, item: Row) -> str:
        return self.track.prompt(self.spec, self.options.mode, item)

    def facts(self) -> dict[str, Any]:
        """For `export.json` and the card."""
        manifest = self.build.manifest
        facts: dict[str, Any] = {"name": manifest.name, "track": manifest.track, "hash": manifest.hash}
        facts["splits"] = self.splits
        facts |= {"mode": self.options.mode, "public": self.options.public, "labelled": self.labelled}
        facts |= {"canary": self.canary, "complete": manifest.complete, "imported": bool(manifest.imported)}
        if not self.labelled:
            return facts
        spec = {key: value for key, value in manifest.spec.items() if key in _PUBLIC_SPEC or not self.options.public}
        is_drawn = isinstance(seed := self.spec.seed, int) and seed in DRAWN
        if self.options.public and (is_drawn or sum(self.splits.values()) < manifest.items):
            del spec["seed"]  # it is secret, or would rebuild the splits that were kept back
        return facts | {"environment": manifest.environment, "spec": spec}

    def _visible(self, record: Record, sites: dict[str, str]) -> Record:
        item = record.item
        if not self.labelled:
            allowed = ("id", "split", *self.track.images.values(), *self.track.unlabelled)
            return Record({column: item[column] for column in allowed}, [], {})
        if not self.options.public:
            return record
        # A number, since the hash of a host's name can be guessed.
        site = sites.setdefault(item["site_id"], f"site-{len(sites) + 1}")
        kept = {column: value for column, value in item.items() if column not in self.track.private}
        return Record(kept | {"site_id": site}, record.edits, {"licence": record.page["licence"]})


def image_file(item: Row, name: str) -> str:
    """Named by its role, since names from content would show which pairs are the same."""
    return f"{item['id']}_{name}.png"
