"""A pack's tasks that take one reply, and the options that any pack accepts. It loads no browser."""

import json

from uidiff.core.errors import InputError
from uidiff.evaluate.tasks import ChatTasks, TaskOptions
from uidiff.store.blobs import Blobs
from uidiff.store.pack import Pack
from uidiff.store.records import Record
from uidiff.store.tables import Row


def variant_of(pack: Pack, options: TaskOptions) -> int:
    """Its place among the pack's variants."""
    fixed = {"--prompt": options.prompt, "--captions": options.captions, "--image-size": options.image_size}
    if given := [flag for flag, value in fixed.items() if value]:
        raise InputError(f"A pack's tasks are written out, and are the same for all who run it. Leave out {given[0]}.")
    variants = pack.record.variants
    wanted = (options.mode or variants[0].mode, options.references is not False, options.render)
    for number, each in enumerate(variants):
        if (each.mode, each.references, each.render) == wanted:
            return number
    modes = " or ".join(dict.fromkeys(each.mode or "" for each in variants))
    why = ", since a later turn's page is an earlier turn's answer" if modes == "chained" else ""
    raise InputError(f"This pack runs only with --mode {modes}{why}." if modes else "This pack takes no --mode.")


def pack_reply(tasks: ChatTasks, record: Record, blobs: Blobs) -> dict[str, object]:
    parts = [
        {"text": part} if isinstance(part, str) else {"image": blobs.put(part, "png")}
        for part in tasks.parts(record.item)
    ]
    return {"parts": parts, "nothing": tasks.baseline("nothing", record)}


class PackedReplies(ChatTasks):
    """An item's `tasks` lists what `pack_reply` gave for each variant."""

    def __init__(self, pack: Pack, options: TaskOptions) -> None:
        self._blobs, self._number = pack.blobs, variant_of(pack, options)
        variant = pack.record.variants[self._number]
        self.template, self.settings = variant.template, variant.settings

    def parts(self, item: Row) -> list[str | bytes]:
        parts = json.loads(item["tasks"])[self._number]["parts"]
        return [part["text"] if "text" in part else self._blobs.get(part["image"]) for part in parts]

    def baseline(self, name: str, record: Record) -> str:
        return str(json.loads(record.item["tasks"])[self._number][name])
