"""Lists and sitemaps as text, however they were packed and encoded."""

from pathlib import Path

import chardet

from uidiff.core.errors import InputError
from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.packing import BadGzip, TooLarge, unpack

# A list has too few letters outside ASCII to tell one Western code page from the next.
_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "cp1251",
    "cp932",
    "gb18030",
)


def read_text(path: Path, limit: int) -> str:
    try:
        if path.stat().st_size > limit:
            raise _too_large(str(path), limit)
        with path.open("rb") as file:
            return as_text(file.read(limit + 1), str(path), limit)
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror}); check the path in the spec") from None


def as_text(data: bytes, name: str, limit: int) -> str:
    try:
        data = unpack(data, limit)
    except TooLarge:
        raise _too_large(name, limit) from None
    except BadGzip:
        raise InputError(f"{name} is a damaged or cut-off gzip file; get a whole copy") from None
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError(f"{name} is not text; unzip an archive, or save a workbook as CSV")
    return data.decode(encoding, "replace")


def _too_large(name: str, limit: int) -> InputError:
    return InputError(f"{name} is too large: the limit is {limit // limits.MIB} MiB, unpacked; split or shorten it")
