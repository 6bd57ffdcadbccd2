"""Renders the images of docs/gallery.md from a small build, or with --pair the README's image of one item."""

import argparse
import json
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

import uidiff
from uidiff.browser.installation import font_files
from uidiff.core.paths import shipped
from uidiff.spec.reference import IMAGES, SENTENCES
from uidiff.store.tables import read_rows, table_path

Pair = Mapping[str, Any]
"""An item's row and its edit's, in one."""

EASIEST = {"extended": "easy", "regressions": "medium"}
OVERRIDES = ("quota={per_cell: 3, no_diff: 0}", "corpus.sources=[synthetic: {languages: {en: 1}}]")
CROP = (400, 130)
MARGIN = 16
GUTTER = 12
PAPER, INK, MARK = "#eef1f6", "#111827", "#e11d48"


def pairs_of(build: Path) -> list[Pair]:
    images = {row["id"]: row for row in read_rows(table_path(build, "items"), ["id", "before_image", "after_image"])}
    columns = ["item_id", "operator", "sentence", "x", "y", "width", "height"]
    return [{**images[edit["item_id"]], **edit} for edit in read_rows(table_path(build, "edits"), columns)]


def screens(build: Path, pair: Pair) -> list[Image.Image]:
    return [Image.open(build / pair[f"{side}_image"]).convert("RGB") for side in ("before", "after")]


def side_by_side(images: Sequence[Image.Image], below: int = 0) -> Image.Image:
    width, height = images[0].size
    sheet = Image.new("RGB", (2 * width + 3 * GUTTER, height + 2 * GUTTER + below), PAPER)
    for place, image in enumerate(images):
        sheet.paste(image, (GUTTER + place * (width + GUTTER), GUTTER))
    return sheet


def zoom_out(pair: Pair) -> float:
    """How much larger than the crop the pair's box is, with a margin round it."""
    return float(max((pair["width"] + 2 * MARGIN) / CROP[0], (pair["height"] + 2 * MARGIN) / CROP[1]))


def close_up(screen: Image.Image, pair: Pair) -> Image.Image:
    scale = max(1, zoom_out(pair))
    width, height = (min(whole, round(scale * side)) for whole, side in zip(screen.size, CROP, strict=True))
    left = max(0, min(screen.width - width, pair["x"] + (pair["width"] - width) // 2))
    top = max(0, min(screen.height - height, pair["y"] + (pair["height"] - height) // 2))
    crop = screen.crop((left, top, left + width, top + height))
    return crop.resize((CROP[0], CROP[0] * height // width), Image.Resampling.LANCZOS)


def draw_gallery(build: Path, docs: Path) -> None:
    # The last one wins: the largest box that fits the crop, or failing that the smallest.
    ranked = sorted(pairs_of(build), key=lambda pair: zoom_out(pair) * (1 if zoom_out(pair) <= 1.2 else -1))
    chosen = {pair["operator"]: pair for pair in ranked}
    (docs / IMAGES).mkdir(parents=True, exist_ok=True)
    for name, pair in chosen.items():
        picture = side_by_side([close_up(screen, pair) for screen in screens(build, pair)])
        picture.save(docs / IMAGES / f"{name}.webp", quality=88, method=6)
    kept = json.loads((docs / SENTENCES).read_bytes()) if (docs / SENTENCES).exists() else {}
    sentences = dict(sorted((kept | {name: pair["sentence"] for name, pair in chosen.items()}).items()))
    (docs / SENTENCES).write_text(json.dumps(sentences, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def draw_pair(build: Path, pair: Pair, path: Path) -> None:
    images = screens(build, pair)
    box = (pair["x"] - 10, pair["y"] - 10, pair["x"] + pair["width"] + 10, pair["y"] + pair["height"] + 10)
    for image in images:
        ImageDraw.Draw(image).rectangle(box, outline=MARK, width=4)
    size = (800, 800 * images[0].height // images[0].width)
    sheet = side_by_side([image.resize(size, Image.Resampling.LANCZOS) for image in images], below=56)
    font = ImageFont.truetype(next(file for file in font_files() if file.name.startswith("NotoSans[")), 28)
    ImageDraw.Draw(sheet).text((sheet.width / 2, sheet.height - 34), pair["sentence"], INK, font, anchor="mm")
    sheet.save(path, optimize=True)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, help="draw from this build, in place of compiling one")
    parser.add_argument("--pair", metavar="ID", help="draw images/pair.png from this item of --build")
    parser.add_argument("--docs", type=Path, default=shipped("docs"))
    parser.add_argument("--workers", type=int)
    options = parser.parse_args(arguments)
    if options.pair and not options.build:
        parser.error("--pair needs --build")
    try:
        if not options.build:
            shutil.rmtree(options.docs / IMAGES, ignore_errors=True)
            for spec, tier in EASIEST.items():
                with tempfile.TemporaryDirectory() as folder:
                    overrides, out = (f"tiers=[{tier}]", *OVERRIDES), Path(folder, "b")
                    build = uidiff.compile(spec, overrides=overrides, out=out, workers=options.workers).path
                    draw_gallery(build, options.docs)
            return
        build = uidiff.open(options.build).path
        if not options.pair:
            draw_gallery(build, options.docs)
        elif pair := next((pair for pair in pairs_of(build) if pair["id"] == options.pair), None):
            draw_pair(build, pair, options.docs / "images" / "pair.png")
        else:
            parser.error(f"{build} has no changed pair with the id {options.pair}")
    except uidiff.UidiffError as error:
        parser.exit(error.exit_status, f"{error}\n")


if __name__ == "__main__":
    main()
