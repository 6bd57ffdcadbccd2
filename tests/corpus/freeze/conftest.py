import io
import mimetypes
from urllib.parse import urlsplit

import pytest
from PIL import Image

from uidiff.core.viewport import Viewport
from uidiff.corpus.freeze.freezer import freeze
from uidiff.corpus.freeze.resources import FreezeLimits
from uidiff.corpus.page import Refusal, Resource


class Site:
    """Files in memory, as a fetcher, with ways to freeze them and to look at the result."""

    viewport = Viewport(640, 480)

    def __init__(self, worker):
        self.worker = worker
        self.files = {}
        self.asked = []

    def fetch(self, url):
        self.asked.append(url)
        parts = urlsplit(url)
        if parts.hostname != "source.invalid":
            return Refusal("remote")
        found = self.files.get(parts.path[1:], Refusal("missing"))
        if isinstance(found, Resource | Refusal):
            return found
        body = found.encode() if isinstance(found, str) else found
        return Resource(url, body, mimetypes.guess_type(parts.path)[0] or "application/octet-stream")

    def freeze(self, page, files=(), **limits):
        self.files |= {"page.html": page, **dict(files)}
        return freeze("http://source.invalid/page.html", self, self.worker, self.viewport, FreezeLimits(**limits))

    def html(self, frozen):
        return self.worker.blobs.get(frozen.html).decode()

    def show(self, frozen):
        return self.worker.renderer.show(self.html(frozen), self.viewport)

    def colours(self, frozen):
        return self.count(self.show(frozen).capture())

    @staticmethod
    def count(png):
        """How many pixels there are of each colour."""
        image = Image.open(io.BytesIO(png)).convert("RGB")
        return {colour: count for count, colour in image.getcolors(image.width * image.height)}

    @staticmethod
    def picture(kind, *colours):
        """A 20 x 20 image, with a frame for each colour."""
        first, *rest = (Image.new("RGB", (20, 20), colour) for colour in colours)
        data = io.BytesIO()
        first.save(
            data, kind, **({"save_all": True, "append_images": rest, "duration": 20} if rest else {}), lossless=True
        )
        return data.getvalue()


@pytest.fixture
def site(worker):
    return Site(worker)
