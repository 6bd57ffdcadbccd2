"""A build of tiny pairs, written without a browser, and a loopback model that can tell its items apart."""

import base64
import io

import pytest
from PIL import Image

import uidiff
from chat_server import ChatServer
from kit import diffspot
from uidiff.store.blobs import Blobs
from uidiff.store.build import BLOBS, blob_path
from uidiff.store.manifest import FORMAT, HASH_SCHEME, Manifest, write_manifest
from uidiff.store.publishing import TableWriter
from uidiff.store.tables import Table, content_hash
from uidiff.tracks.spot.tables import EDITS, ITEMS

CELLS = {"font_weight/easy": 8, "font_weight/hard": 8, "font_size/easy": 8, "no_diff": 16}


@pytest.fixture(autouse=True)
def no_provider(monkeypatch, tmp_path):
    """No key of the user's is sent, and no judge's reply is carried from one test to the next."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.setenv("UIDIFF_PINS", str(tmp_path / "pins"))


@pytest.fixture(scope="session")
def write_build(tmp_path_factory):
    """Item n has the id `item-n`, and the red of its images is n. The green is 0 before, and 1 after."""
    shipped = diffspot().model_dump(mode="json")

    def write(cells=CELLS, **spec):
        folder = tmp_path_factory.mktemp("pairs")
        tables = [ITEMS, EDITS, Table("pages", dict.fromkeys(("id", "source", "licence"), "text"))]
        items, edits, pages = writers = [TableWriter(folder, table) for table in tables]
        for number, cell in enumerate(cell for cell, count in cells.items() for _ in range(count)):
            id = f"item-{number:02}"
            images = {f"{side}_image": _png(folder, number, green) for green, side in enumerate(("before", "after"))}
            pages.add({"id": id})
            item = {"id": id, "page_id": id, "cell": cell, "language": "en", "width": 200, "height": 100}
            if cell != "no_diff":
                operator, tier = cell.split("/")
                labels = {"operator": operator, "difficulty": tier}
                item |= labels
                edits.add(_edit(id, operator) | labels)
            items.add(item | images | {"before_html": "page"})
        records = {table.name: writer.finish() for table, writer in zip(tables, writers, strict=True)}
        identity = {"format": FORMAT, "hash_scheme": HASH_SCHEME, "hash": content_hash(folder, "spot", records)}
        counts = {"items": sum(cells.values()), "limit": None, "cells": [], "skipped_pages": {}, "faults": 0}
        rest = {"tables": records, "environment": {}, "spec": shipped | spec}
        write_manifest(folder, Manifest(name="pairs", track="spot", complete=True, **identity, **counts, **rest))
        return uidiff.open(folder)

    return write


@pytest.fixture(scope="session")
def pairs(write_build):
    return write_build()


class Model(ChatServer):
    """`reply` takes an item's number."""

    def __init__(self):
        super().__init__(lambda request: self.reply(self.images(request)[0].getpixel((0, 0))[0]))
        self.reply = lambda number: "No differences."

    @staticmethod
    def images(request):
        urls = [part["image_url"]["url"] for part in request["messages"][0]["content"] if "image_url" in part]
        return [Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) for url in urls]

    @property
    def asked(self):
        return [f"item-{self.images(request)[0].getpixel((0, 0))[0]:02}" for request in self.requests]

    def run(self, build, out, **options):
        return uidiff.run(build, out=out, **{"model": "m", "base_url": self.url, "retries": 0, **options})


@pytest.fixture
def model():
    with Model() as server:
        yield server


def _png(folder, red, green):
    data = io.BytesIO()
    Image.new("RGB", (200, 100), (red, green, 0)).save(data, "PNG")
    return blob_path(Blobs(folder / BLOBS).put(data.getvalue(), "png"))


def _edit(id, operator):
    old, new, effect = {"font_weight": ("400", "700", "bolder"), "font_size": ("12px", "18px", "larger")}[operator]
    return {
        "item_id": id,
        "turn": 0,
        "seq": 0,
        "x": 20,
        "y": 20,
        "width": 60,
        "height": 20,
        "form": "main",
        "property": operator.replace("_", "-"),
        "direction": "more",
        "old_value": old,
        "new_value": new,
        "target_text": "Harbour",
        "target_kind": "button",
        "target_region": "top left",
        "sentence": f"The 'Harbour' button at the top left has {effect} lettering.",
    }
