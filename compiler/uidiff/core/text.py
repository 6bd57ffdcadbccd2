"""Users' files as text, however they were compressed and encoded."""

import gzip
import io
import re
import zlib
from pathlib import Path

from uidiff.core.errors import InputError

_RECORD_START = re.compile(rb'(?<=\n)(?=\{")|(?=\{"id")')


class TooLarge(InputError):
    pass


class BadGzip(InputError):
    pass


def decode_text(data: bytes, *, is_html: bool = False) -> str:
    from bs4.dammit import UnicodeDammit  # slow to import, and built-in pages do without it

    if not data:  # which it would log as undecodable
        return ""
    return UnicodeDammit(data, user_encodings=["utf-8"], is_html=is_html).unicode_markup or ""


def unpack(data: bytes, limit: int, name: str = "the file") -> bytes:
    """The data, unpacked if it is gzip. Names and headers often say otherwise, so only the content decides."""
    if data.startswith(b"\x1f\x8b") and len(data) <= limit:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
        except (OSError, EOFError, zlib.error):
            raise BadGzip(f"{name} is a damaged or cut-off gzip file; get a whole copy") from None
    if len(data) > limit:
        raise TooLarge(f"{name} is too large: the limit is {limit >> 20} MiB, unpacked; split or shorten it")
    return data


def as_text(data: bytes, name: str, limit: int) -> str:
    if "\0" in (text := decode_text(unpack(data, limit, name))):
        raise InputError(f"{name} is not text; unzip an archive, or save a workbook as CSV")
    return text


def read_text(path: Path, limit: int) -> str:
    return as_text(_read(path, limit), str(path), limit)


def read_json_lines(path: Path, limit: int) -> str:
    """Each record is decoded alone, so that a truncated character cannot change how the others are read."""
    return "".join(map(decode_text, _RECORD_START.split(unpack(_read(path, limit), limit, str(path)))))


def _read(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror}); check the path") from None
