"""Render the first screens of built-in pages side by side. With no options, it makes the sheet in the docs."""

import argparse
import io
import math
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from PIL import Image

from uidiff.browser.static import StaticRenderer
from uidiff.core.errors import UidiffError
from uidiff.core.viewport import Viewport
from uidiff.corpus.synth.catalogue import PAGES_PER_SITE
from uidiff.corpus.synth.page import classes, synthesise
from uidiff.corpus.tailwind import Tailwind
from uidiff.store.blobs import Blobs

SHEET_WIDTH = 2400
GUTTER = 10


def first_screens(options: argparse.Namespace) -> Iterator[Image.Image]:
    languages = dict.fromkeys(options.language, 1.0) if options.language else None
    with tempfile.TemporaryDirectory() as folder, Tailwind() as tailwind:
        blobs = Blobs(Path(folder))
        stylesheet = blobs.put(tailwind.stylesheet(classes()).encode(), "css")
        with StaticRenderer(blobs) as stage:
            for site in range(options.count):
                index = site * PAGES_PER_SITE  # one page of each site, since siblings look alike
                page = synthesise(options.seed, index, options.domain, languages, stylesheet=f"../{stylesheet}")
                with stage.chromium.deadline(60):
                    yield Image.open(io.BytesIO(stage.show(page.html, options.viewport, reuse=True).capture()))


def sheet(screens: Iterable[Image.Image], count: int, columns: int, viewport: Viewport) -> Image.Image:
    width = (SHEET_WIDTH - GUTTER) // columns - GUTTER
    height = width * viewport.height // viewport.width
    result = Image.new("RGB", (SHEET_WIDTH, GUTTER + math.ceil(count / columns) * (height + GUTTER)), "#8b909a")
    for place, screen in enumerate(screens):
        row, column = divmod(place, columns)
        corner = (GUTTER + column * (width + GUTTER), GUTTER + row * (height + GUTTER))
        result.paste(screen.resize((width, height), Image.Resampling.LANCZOS), corner)
    return result


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "docs/images/builtin-pages.webp")
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--columns", type=int, default=6)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--viewport", type=Viewport.parse, default=Viewport(1280, 800), metavar="WIDTHxHEIGHT")
    parser.add_argument("--domain", action="append", help="only this domain; may be repeated")
    parser.add_argument("--language", action="append", help="only this language; may be repeated")
    options = parser.parse_args(arguments)
    if min(options.count, options.columns) < 1:
        parser.error("--count and --columns must be at least 1")
    try:
        sheet(first_screens(options), options.count, options.columns, options.viewport).save(options.out, quality=82)
    except UidiffError as error:
        parser.exit(error.exit_status, f"{error}\n")
    print(options.out)


if __name__ == "__main__":
    main()
