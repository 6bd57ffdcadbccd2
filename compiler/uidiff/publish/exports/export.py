"""The formats that tracks share, and the one path by which every export is checked, written and put in place."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.files import write_files
from uidiff.corpus.sources.photos import has_photo
from uidiff.evaluate.tasks import ChatTasks, TaskOptions
from uidiff.publish.exports import datasets, harbor, harnesses, pack, training
from uidiff.publish.exports.context import ExportContext, Format, as_json
from uidiff.spec.layers import shipped_specs
from uidiff.store.build import table_problems
from uidiff.store.publishing import draft_beside
from uidiff.store.records import SAFE_ID

METADATA = "export.json"
_GUESSABLE_SEEDS = 2**48
_HUB_LICENCE = re.compile(r"unknown|mit|apache-2\.0|bsd-[23]-clause|cc0-1\.0|cc-by(-nc)?(-sa|-nd)?-4\.0|unlicense")


def _write_files(context: ExportContext, folder: Path) -> None:
    for record in context.records(redacted=False):
        files = {"item.json": as_json(context.labels(record)), **context.exporters.files(context, record)}
        write_files(folder / record.item["id"], files)


FORMATS = {
    "files": Format(_write_files),
    "tasks": Format(pack.write_tasks, held_out=True),
    "harbor": Format(harbor.write_harbor, needs_folders=True),
    "hf": Format(datasets.write_hf),
    "croissant": Format(datasets.write_croissant, needs_chat=True),
    "inspect": Format(harnesses.write_inspect, needs_chat=True),
    "lmms-eval": Format(harnesses.write_lmms_eval, needs_chat=True),
    "vlmevalkit": Format(harnesses.write_vlmevalkit, needs_chat=True),
    "trl": Format(training.write_trl, training=True),
    "verl": Format(training.write_verl, training=True),
    "verifiers": Format(training.write_verifiers, training=True),
}


def export_build(context: ExportContext, format: str, to: Path) -> None:
    chosen = _format_named(format, context)
    if context.image is not None and format != "harbor":
        raise InputError(f"A {format} export has no container images. Leave out --image.")
    if chosen.training:
        context = _for_training(context, format)
    if chosen.held_out:
        context = replace(context, public=True, labelled=False)
    _check(context, to)
    metadata = {"format": format, **context.metadata()}
    with draft_beside(to) as draft:
        usage = chosen.write(context, draft)
        if format != "files" or context.public:  # otherwise each entry of the folder is an item
            write_files(
                draft, {METADATA: as_json(metadata), "README.md": _card(context, draft, usage, format).encode()}
            )
        _require_free(to)  # someone may have saved a file there meanwhile
        draft.rename(to)
    if not context.build.manifest.complete:
        context.warn("The build did not meet its quotas, and the export has the same gaps.")
    if (chosen.training or format == "harbor") and context.build.manifest.imported and not context.exporters.chat:
        context.warn("Imported tasks need a model as judge. This export's reward has none, and raises on such a task.")
    if context.public and (count := context.licences[None]):
        context.warn(
            f"{count:,} of the {context.licences.total():,} pages have no licence, and the export shows them. "
            "Make sure that you may publish them. List them with: "
            "uidiff query BUILD \"SELECT source FROM pages WHERE status = 'used' AND licence IS NULL\""
        )


def _format_named(name: str, context: ExportContext) -> Format:
    exporters, track = context.exporters, context.build.manifest.track
    takes_folders = not isinstance(context.tasks(TaskOptions()), ChatTasks)
    known = {
        key: each
        for key, each in {**FORMATS, **exporters.formats}.items()
        if (exporters.chat or not each.needs_chat) and (takes_folders or not each.needs_folders)
    }
    if name not in known:
        raise InputError(f"The {track} track has no export format named {name!r}. Use --format {', '.join(known)}.")
    return known[name]


def _for_training(context: ExportContext, format: str) -> ExportContext:
    mode = context.chat.reward_mode if context.exporters.chat else None
    if not context.labelled:
        raise InputError(
            f"A {format} export cannot withhold labels, since the reward is computed from them. "
            "Leave out --withhold-labels, or export the held-out set with --format hf."
        )
    if context.requested_mode not in (None, mode):
        raise InputError(f"The {format} reward reads only {mode} answers. Leave out --mode.")
    if context.public and not context.exporters.chat:
        raise InputError(f"The {format} reward needs the pages and solutions that --public removes. Leave it out.")
    if context.split is None and set(context.splits) == {"test"}:
        track = context.build.manifest.track
        spec = "train" if track == "spot" else f"{track}-train"
        remedy = f"Compile `{spec}`, which shares no site with it, or give" if spec in shipped_specs() else "Give"
        raise InputError(
            "This build has only a test split, and a model trained on it could not be scored on it. "
            f"{remedy} your spec another seed and `splits`. To export the test items all the same, give --split test."
        )
    return replace(context, requested_mode=mode)


def _require_free(to: Path) -> None:
    if to.exists() and (not to.is_dir() or any(to.iterdir())):
        raise InputError(f"{to} is there already and is not an empty folder. Choose another --to, or remove it.")


def _check(context: ExportContext, to: Path) -> None:
    build, seed = context.build, context.spec.seed
    _require_free(to)
    if to.is_relative_to(build.path) or to == Path.cwd():
        raise InputError(f"{to} is the working folder or lies in the build. Choose a new folder for --to.")
    if build.manifest.imported and not context.labelled:
        raise InputError(
            "An imported build cannot be held out: its labels are in the file that it came from, and its ids may "
            "tell them. Export it with its labels, or compile a build of your own."
        )
    if not context.labelled and (isinstance(seed, str) or abs(seed) < _GUESSABLE_SEEDS):
        raise InputError(
            f"This build cannot be held out: its seed, {seed}, can be guessed, and with the spec and the pages "
            "(built-in pages ship with uidiff) it rebuilds every label. Compile with `seed: random` in the spec, "
            "or with --set seed=random, and export that build."
        )
    if problem := next(table_problems(build), None):
        raise InputError(f"{build.path} is damaged: {problem}. Restore it from a copy, or compile it again.")
    for (id,) in build.stream("SELECT id FROM items")[1]:
        if not SAFE_ID.fullmatch(id):  # builds get passed around, and an id must not be a path
            raise InputError(f"{id!r} is not an item's id. Run `uidiff verify --digests`.")
    if context.public and (packages := _with_unlicensed_photos(context)):
        raise InputError(
            f"A public export would show photos that have no licence, from {', '.join(packages)}. A package's licence "
            "seldom covers its photos. Compile with --set corpus.photos=replace to show placeholders, or give those "
            "sources a photo_licence if you have the right to publish them."
        )


def _with_unlicensed_photos(context: ExportContext) -> list[str]:
    corpus = context.spec.corpus
    packages = {source.package for source in corpus.sources if source.package and not source.photo_licence}
    if not packages or corpus.photos == "replace":
        return []
    # The build lists no files for an item's further pages, so those count as having photos.
    pages = context.query(f"SELECT s.source, assets FROM ({context.shown_pages}) s LEFT JOIN pages USING (id)")
    shows_photo = cache(lambda blob: has_photo(context.build.read(blob)))
    return [
        package
        for package in sorted(packages)
        if any(
            assets is None or any(map(shows_photo, assets))
            for source, assets in pages
            if source and source.startswith(f"{package}/")
        )
    ]


def _card(context: ExportContext, folder: Path, usage: str | None, format: str) -> str:
    licence, *others = ((each or "unknown").lower() for each in context.licences)
    hub_licence = licence if not others and _HUB_LICENCE.fullmatch(licence) else "other"
    return context.render(
        "card.md", format=format, usage=usage, hub_licence=hub_licence, shards=datasets.shards_in(folder)
    )
