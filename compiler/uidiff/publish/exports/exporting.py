"""Chooses a format, checks the request, and puts the finished folder in place in one step."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from uidiff.core.errors import InputError
from uidiff.publish import files
from uidiff.publish.exports import croissant, hf, inspect_samples, lmms_eval, training, vlmevalkit
from uidiff.publish.exports.contract import Exportable, Format, Options
from uidiff.publish.exports.shipment import Formats, Shipment, as_json, writer_named
from uidiff.publish.exports.source import Source
from uidiff.publish.exports.templating import render
from uidiff.store.build import table_problems
from uidiff.store.publishing import draft_beside
from uidiff.store.records import SAFE_ID

FACTS = "export.json"
_FORMATS = {
    "files": Format(files.write, None),
    "hf": Format(hf.write, "use-hf.md"),
    "croissant": Format(croissant.write, "use-croissant.md"),
    "inspect": Format(inspect_samples.write, "use-inspect.md"),
    "lmms-eval": Format(lmms_eval.write, "use-lmms-eval.md"),
    "vlmevalkit": Format(vlmevalkit.write, "use-vlmevalkit.md"),
    "trl": Format(training.write_trl, "use-trl.md", training=True),
    "verl": Format(training.write_verl, "use-verl.md", training=True),
}
_INCOMPLETE = "The build did not meet its quotas, and the export has the same gaps."
_GUESSABLE_SEEDS = 2**48
_HUB_LICENCE = re.compile(r"mit|apache-2\.0|bsd-[23]-clause|cc0-1\.0|cc-by(-nc)?(-sa|-nd)?-4\.0|unlicense")


def format_named(name: str, track: Exportable) -> Format:
    known = {**_FORMATS, **track.formats}
    if name not in known:
        raise InputError(f"There is no export format named {name!r}. Use --format {', '.join(known)}.")
    return known[name]


def choose_options(
    track: Exportable, format: str, mode: str | None, public: bool, withhold_labels: bool, split: str | None
) -> Options:
    training = format_named(format, track).training
    if mode is not None and mode not in track.modes:
        raise InputError(f"There is no mode named {mode!r}. Give one of: {', '.join(track.modes)}.")
    if training and withhold_labels:
        raise InputError(
            f"A {format} export cannot withhold labels, since the reward is worked out from them. "
            "Leave out --withhold-labels, or export the held-out set with --format hf."
        )
    if training and mode not in (None, track.reward_mode):
        raise InputError(f"The {format} reward reads only {track.reward_mode} answers. Leave out --mode.")
    mode = mode or (track.reward_mode if training else next(iter(track.modes)))
    return Options(mode, public or withhold_labels, withhold_labels, split)


def export_build(source: Source, format: str, to: Path) -> None:
    chosen = format_named(format, source.track)
    _check(source, to)
    source.splits  # noqa: B018 (it refuses an unknown split)
    with draft_beside(to) as draft:
        written = chosen.write(source, draft)
        if chosen.card or source.options.public:
            facts = {"format": format, **source.facts()}
            (draft / FACTS).write_text(json.dumps(facts, indent=2) + "\n", encoding="utf-8")
            (draft / "README.md").write_text(_card(source, chosen, written), encoding="utf-8")
        _require_free(to)  # someone may have saved a file there meanwhile
        draft.rename(to)
    for warning in _warnings(source):
        source.warn(warning)


def export_shipment(shipment: Shipment, format: str, formats: Formats, to: Path) -> None:
    build, split = shipment.build, shipment.options.split
    write = writer_named(format, formats, build.manifest.track)
    _check(shipment, to)
    splits = [name for (name,) in build.sql("SELECT DISTINCT split FROM items ORDER BY 1").fetchall()]
    if split not in (None, *splits):
        raise InputError(f"The build has no split named {split!r}. Give one of: {', '.join(splits)}.")
    with draft_beside(to) as draft:
        write(shipment, draft)
        if format != "files":
            facts = {key: getattr(build.manifest, key) for key in ("name", "track", "hash", "complete")}
            (draft / FACTS).write_bytes(as_json({"format": format, **facts, "labelled": shipment.labelled}))
        _require_free(to)
        draft.rename(to)
    if not build.manifest.complete:
        shipment.warn(_INCOMPLETE)


def _require_free(to: Path) -> None:
    if to.exists() and (not to.is_dir() or any(to.iterdir())):
        raise InputError(f"{to} is there already and is not an empty folder. Choose another --to, or remove it.")


def _check(shipment: Shipment, to: Path) -> None:
    build, seed, labelled = shipment.build, shipment.spec.seed, shipment.labelled
    _require_free(to)
    if to.is_relative_to(build.path) or to == Path.cwd():
        raise InputError(f"{to} is the working folder or lies in the build. Choose a new folder for --to.")
    if build.manifest.imported and not labelled:
        raise InputError(
            "An imported build cannot be held out: its labels are in the file that it came from, and its ids may "
            "tell them. Leave out --withhold-labels, or compile a build of your own."
        )
    if not labelled and (isinstance(seed, str) or abs(seed) < _GUESSABLE_SEEDS):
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


def _warnings(source: Source) -> Iterable[str]:
    if not source.build.manifest.complete:
        yield _INCOMPLETE
    if source.options.public and (count := source.licences[None]):
        yield (
            f"{count:,} of the {source.licences.total():,} pages have no licence, and the screenshots show them. "
            "Make sure that you may publish them. List them with: "
            "uidiff query BUILD \"SELECT source FROM pages WHERE status = 'used' AND licence IS NULL\""
        )


def _card(source: Source, chosen: Format, written: Mapping[str, Any]) -> str:
    licences = [(licence or "unknown").lower() for licence in source.licences]
    alone = licences[0] if len(licences) == 1 else "other"
    hub_licence = alone if alone == "unknown" or _HUB_LICENCE.fullmatch(alone) else "other"
    values = {"shards": {}, **written, "use": chosen.card, "licences": source.licences, "hub_licence": hub_licence}
    flags, split = f"--judge {source.track.modes[source.options.mode]}", source.options.split
    if split and source.splits[split] < source.build.manifest.items:  # or the other splits would count as missing
        flags += f" --where \"split = '{split if SAFE_ID.fullmatch(split) else 'NAME'}'\""
    return render("card.md", source, score_flags=flags, **values)
