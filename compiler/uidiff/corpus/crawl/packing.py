"""Gzip, within a limit."""

import gzip
import io
import zlib


class TooLarge(Exception):
    pass


class BadGzip(Exception):
    pass


def unpack(data: bytes, limit: int) -> bytes:
    """The data, unpacked if it is gzip. Names and headers often say otherwise, so only the content decides."""
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
        except (OSError, EOFError, zlib.error):
            raise BadGzip from None
    if len(data) > limit:
        raise TooLarge
    return data
