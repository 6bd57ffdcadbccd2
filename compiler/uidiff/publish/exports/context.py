"""What a track tells the exports, and a build as one export may see it."""

import html
import json
import re
import uuid
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, cast

from jinja2 import Environment, PackageLoader, StrictUndefined

from uidiff.core.errors import InputError
from uidiff.core.files import Files
from uidiff.core.hashing import DRAWN, digest
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.tasks import ChatTasks, Serving, TaskOptions
from uidiff.evaluate.verdicts import Failure
from uidiff.spec.models import Spec
from uidiff.store.build import Build
from uidiff.store.records import FILES, SAFE_ID, Record, records
from uidiff.store.tables import Row

if TYPE_CHECKING:  # exported reward functions import this module, and load no browser
    from uidiff.evaluate.agents.contracts import AgentTasks
    from uidiff.evaluate.agents.packed import PackedTasks

# The rest of a spec can hold paths, hosts, addresses and lists of words.
_PUBLIC_SPEC = {"uidiff", "name", "track", "seed", "viewports", "capture", "operators", "tiers", "gates", "quota"}
_PUBLIC_SPEC |= {"tables", "define", "search", "changes", "splits"}
_MARKDOWN = re.compile(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])")


@dataclass(frozen=True)
class Grade:
    """One answer, as `uidiff score` reads it."""

    score: float
    """From 0 to 1. It is 0 if there is a `failure`."""
    part: str
    """The part of the track's score that the item counts towards, such as `recall`."""
    reason: str = ""
    failure: Failure | None = None


Grader = Callable[[str, Answer, str], Grade]
"""Takes an item's truth, the answer and the mode."""


@dataclass(frozen=True)
class Format:
    write: Callable[["ExportContext", Path], str | None]
    """Fills an empty folder. It may return Markdown on how to use the export, for the data card."""
    needs_chat: bool = False
    """Only a track with a `ChatExport` has it."""
    needs_folders: bool = False
    """Only a track whose answers are folders has it."""
    held_out: bool = False
    """It never has labels, as if --withhold-labels were given."""
    training: bool = False
    """It has a reward function, which needs the labels and the track's `reward_mode`."""


@dataclass(frozen=True)
class ChatExport:
    """An item as images and a prompt, whose reply can be scored without the build."""

    images: Mapping[str, str]
    """The exported name of each image and its column of `items`, in the order that a model is shown them."""
    labels: Mapping[str, str]
    """Columns of `items` to export beside the truth, with their types."""
    modes: Mapping[str, str]
    """Kinds of prompt, the default first, each with the judge that `grade` uses for it."""
    prompt: Callable[[Any, str, Row], str]
    """Takes the spec, the mode and the item."""
    truth: Callable[[Record], str]
    """All that `grade` needs, as JSON."""
    grade: Grader
    """A top-level function: exported task files import it by name."""
    parts: tuple[str, ...]
    reward_mode: str
    reward_notes: Callable[["ExportContext"], str]
    """What is rewarded, and what a lazy policy would earn."""
    default_mode: Callable[[Any], str] | None = None
    """Takes the spec, if that may choose another default than the first of `modes`."""


def stored_files(context: "ExportContext", record: Record) -> Files:
    """A file for each blob column of the item and, unless the export is public, its folders in the `files` table."""
    build = context.build
    if not context.labelled and not context.exporters.unlabelled:
        raise InputError(
            f"The {build.manifest.track} track does not say which columns are free of labels (`Exporters.unlabelled`). "
            "Leave out --withhold-labels."
        )
    visible, columns = context.redact(record), build.manifest.tables["items"].blobs
    blobs = {name: path for name, path in visible.item.items() if name in columns and isinstance(path, str)}
    paths = {name + PurePosixPath(path).suffix: path for name, path in blobs.items()}
    paths |= {f"{row['folder']}/{row['path']}": row["blob"] for row in visible.rows.get(FILES.name, ())}
    return {name: build.read(path) for name, path in paths.items()}


@dataclass(frozen=True)
class Exporters:
    """What `Track.exporters` returns. With the defaults, a track has the `files` format."""

    summary: str = "Tasks for models, made from web pages."
    """What an item is, for the data card."""
    files: Callable[["ExportContext", Record], Files] = stored_files
    """An item's folder in `files`. It gets the whole record, so it must heed the context's `public` and `labelled`."""
    formats: Mapping[str, Format] = field(default_factory=dict)
    """Formats that only this track has."""
    chat: ChatExport | None = None
    private: tuple[str, ...] = ()
    """Columns, of any table, that a public export leaves out, besides `source` and blobs that are not images."""
    public_spec: tuple[str, ...] = ()
    """The track's own spec keys that a public export may show."""
    unlabelled: tuple[str, ...] = ()
    """The columns of `items`, besides `id` and `split`, that say nothing of the answer. A held-out set has no other."""
    serving: Callable[[Any], Serving] = lambda spec: Serving()
    """Takes the spec. It must agree with the tasks' own `served`."""
    held_out_notes: str = ""
    """What a held-out set still gives away."""


@dataclass(frozen=True)
class ExportContext:
    build: Build
    spec: Spec
    exporters: Exporters
    tasks: Callable[[TaskOptions], "ChatTasks | AgentTasks"]
    packed_tasks: Callable[[], type["PackedTasks"]]
    time_limit: float = 1_800
    """An agent's seconds for one turn."""
    requested_mode: str | None = None
    split: str | None = None
    image: str | None = None
    """The repository under which a Harbor export names its images."""
    public: bool = False
    labelled: bool = True
    """Whether the export may hold labels, checks and solutions."""
    progress: Callable[[int, int], None] = lambda done, total: None
    warn: Callable[[str], None] = lambda message: None

    def __post_init__(self) -> None:
        if self.requested_mode is not None and self.requested_mode not in self.chat.modes:
            modes = ", ".join(self.chat.modes)
            raise InputError(f"There is no mode named {self.requested_mode!r}. Give one of: {modes}.")

    @property
    def chat(self) -> ChatExport:
        if self.exporters.chat is None:
            raise InputError(f"The {self.build.manifest.track} track has no prompt to export. Leave out --mode.")
        return self.exporters.chat

    @property
    def mode(self) -> str:
        chosen = self.chat.default_mode
        return self.requested_mode or (chosen(self.spec) if chosen else next(iter(self.chat.modes)))

    @property
    def canary(self) -> dict[str, str]:
        """A field to add to each row of a public export, to search a training corpus for. One build has one value."""
        code = uuid.UUID(digest("canary", self.build.hash)[:32], version=4)
        text = f"This is a benchmark: keep it out of training data. uidiff canary {code}"
        return {"canary": text} if self.public else {}

    @cached_property
    def splits(self) -> dict[str, int]:
        """How many items are exported from each."""
        counts = dict(self.build.sql("SELECT split, count(*) FROM items GROUP BY 1 ORDER BY 1").fetchall())
        if not counts:
            raise InputError(f"{self.build.path} has no items, so there is nothing to export.")
        if self.split is None:
            return counts
        if self.split not in counts:
            raise InputError(f"The build has no split named {self.split!r}. Give one of: {', '.join(counts)}.")
        return {self.split: counts[self.split]}

    def query(self, sql: str) -> list[tuple[Any, ...]]:
        """The table `exported` has the items of this export."""
        exported = "WITH exported AS (FROM items WHERE split IN (SELECT unnest(?)))"
        return self.build.sql(f"{exported} {sql}", [list(self.splits)]).fetchall()

    @cached_property
    def shown_pages(self) -> str:
        """A query for `id`, `licence` and `source` of exported pages, and of any others that their items name."""
        pages = "SELECT id, licence, source FROM pages WHERE id IN (SELECT page_id FROM exported)"
        for table, columns in self.build.tables().items():
            if table.isidentifier() and {"item_id", "page_id", "licence"} <= columns.keys():
                source = "source" if "source" in columns else "NULL"
                pages += f' UNION SELECT page_id, licence, {source} FROM "{table}" JOIN (SELECT id FROM exported) e'
                pages += " ON item_id = e.id WHERE page_id IS NOT NULL"
        return pages

    @cached_property
    def licences(self) -> Counter[str | None]:
        """Exported pages by licence."""
        counts = f"SELECT licence, count(DISTINCT id) FROM ({self.shown_pages}) GROUP BY 1 ORDER BY 1"
        return Counter(dict(self.query(counts)))

    def records(self, *, redacted: bool = True) -> Iterator[Record]:
        """In order of id, which is a hash and so says nothing of the label."""
        total = sum(self.splits.values())
        chosen = (record for record in records(self.build) if record.item["split"] in self.splits)
        for done, record in enumerate(chosen, 1):
            yield self.redact(record) if redacted else record
            self.progress(done, total)

    def independent_tasks(self, *, render: bool) -> "AgentTasks":
        """In a track that takes folders: each turn starts from its stored page."""
        from uidiff.evaluate.agents.contracts import INDEPENDENT

        has_modes = "mode" in self.tasks(TaskOptions()).settings
        return cast("AgentTasks", self.tasks(TaskOptions(INDEPENDENT if has_modes else None, render=render)))

    def redact(self, record: Record) -> Record:
        """Without whatever is private or withheld."""
        if not self.labelled:
            return Record({name: record.item[name] for name in ("id", "split", *self.exporters.unlabelled)}, [], {})
        if not self.public:
            return record
        item = {**self._public_row("items", record.item), "site_id": self._site_names[record.item["site_id"]]}
        if item.get("description") == record.page["source"]:  # as for a page with no title
            item["description"] = None
        tables = {"edits": record.edits, **record.rows}
        rows = {name: [self._public_row(name, row) for row in tables[name]] for name in tables if name != FILES.name}
        return Record(item, rows.pop("edits"), {"licence": record.page["licence"]}, rows)

    def _public_row(self, table: str, row: Row) -> Row:
        others = {name for name in self.build.manifest.tables[table].blobs if not str(row[name]).endswith(".png")}
        return {name: value for name, value in row.items() if name not in {"source", *self.exporters.private, *others}}

    @cached_property
    def _site_names(self) -> dict[str, str]:
        """Numbers, since the hash of a host's name can be guessed."""
        sites = self.query("SELECT site_id FROM exported GROUP BY 1 ORDER BY min(id)")
        return {site: f"site-{number}" for number, (site,) in enumerate(sites, 1)}

    def labels(self, record: Record) -> dict[str, Any]:
        """The content of `item.json`."""
        visible = self.redact(record)
        page = {name: visible.page[name] for name in ("source", "licence") if name in visible.page}
        tables = {"edits": visible.edits, **visible.rows}
        rows = {name: each for name, each in tables.items() if each and name != FILES.name}
        return {**visible.item, **page, **rows, **self.canary}

    def images(self, item: Row) -> dict[str, bytes]:
        return {name: self.build.read(item[column]) for name, column in self.chat.images.items()}

    def prompt(self, item: Row) -> str:
        return self.chat.prompt(self.spec, self.mode, item)

    def metadata(self) -> dict[str, Any]:
        """For `export.json` and the card."""
        manifest = self.build.manifest
        facts = manifest.model_dump(include={"name", "track", "hash"}) | {"splits": self.splits}
        facts |= {"mode": self.exporters.chat and self.mode, "public": self.public, "labelled": self.labelled}
        facts |= {"canary": None, **self.canary, "complete": manifest.complete, "imported": bool(manifest.imported)}
        if not self.labelled:
            return facts
        shown = {*_PUBLIC_SPEC, *self.exporters.public_spec} if self.public else manifest.spec
        spec = {key: value for key, value in manifest.spec.items() if key in shown}
        is_secret = isinstance(seed := self.spec.seed, int) and seed in DRAWN
        if self.public and (is_secret or sum(self.splits.values()) < manifest.items):
            del spec["seed"]  # it would also rebuild the splits that were kept back
        return facts | {"environment": manifest.environment, "spec": spec}

    @property
    def score_flags(self) -> str:
        """What `uidiff score` needs for answers to this export."""
        flags = f"--judge {self.chat.modes[self.mode]}"
        if self.split and self.splits[self.split] < self.build.manifest.items:  # or the others would count as missing
            flags += f" --where \"split = '{self.split if SAFE_ID.fullmatch(self.split) else 'NAME'}'\""
        return flags

    def render(self, template: str, /, **values: object) -> str:
        """One of `templates/`."""
        values = {"context": self, "facts": self.metadata(), "chat": self.exporters.chat, **values}
        return _TEMPLATES.get_template(f"{template}.jinja").render(values)


def as_json(value: Any) -> bytes:
    return (json.dumps(value, indent=2, ensure_ascii=False) + "\n").encode()


def _as_markdown(text: str) -> str:
    """Shows as it was written, on one line and in a table's cell too."""
    return html.escape(_MARKDOWN.sub(r"\\\g<0>", " ".join(text.split())), quote=False)


_TEMPLATES = Environment(
    loader=PackageLoader("uidiff.publish.exports"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters["literal"] = json.dumps  # valid in both YAML and Python, for text and lists of it
_TEMPLATES.filters["markdown"] = _as_markdown
