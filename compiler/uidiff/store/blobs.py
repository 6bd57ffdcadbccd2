"""Files named by their content."""

import mimetypes
import re
from pathlib import Path

from uidiff.core.errors import UidiffError
from uidiff.core.files import write_atomically
from uidiff.core.hashing import digest_bytes

NAME = re.compile(r"[0-9a-f]{2}/[0-9a-f]{64}\.[a-z0-9]{1,8}")
"""`ab/ab12….png`. One blob refers to another as `../<name>`, so a stored page opens where it lies."""

# Python's own table, not the machine's, so that every machine serves the same types.
_MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".css": "text/css;charset=utf-8",
    ".html": "text/html;charset=utf-8",
}


class DamagedBlob(UidiffError):
    """A blob is missing, or its content no longer matches its name."""

    def __str__(self) -> str:
        return f"The stored file {self.args[0]}. Compile again to fix it."


def blob_name(data: bytes, extension: str) -> str:
    content = digest_bytes(data)
    return f"{content[:2]}/{content}.{extension}"


def media_type(name: str) -> str:
    return _MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")


class Blobs:
    def __init__(self, root: Path) -> None:
        self.root = root

    def put(self, data: bytes, extension: str) -> str:
        """Store some bytes, replacing a damaged copy, and return their name."""
        name = blob_name(data, extension)
        if not self.holds(name):
            write_atomically(self.root / name, data)
        return name

    def get(self, name: str) -> bytes:
        if not NAME.fullmatch(name):
            raise DamagedBlob(f"{name} is not the name of a blob")
        try:
            data = (self.root / name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            raise DamagedBlob(f"{name} is missing") from None
        if digest_bytes(data) != Path(name).stem:
            raise DamagedBlob(f"{name} does not match its digest")
        return data

    def holds(self, name: str) -> bool:
        try:
            self.get(name)
        except DamagedBlob:
            return False
        return True


class MemoryBlobs(Blobs):
    """For files that need not outlast a call."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}

    def put(self, data: bytes, extension: str) -> str:
        self.contents[name := blob_name(data, extension)] = data
        return name

    def get(self, name: str) -> bytes:
        if name not in self.contents:
            raise DamagedBlob(f"{name} is missing")
        return self.contents[name]
