"""What a command prints: its beginning and its end, however much comes between."""

import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO

KEPT = 2**20
"""Bytes at each end."""
_CHUNK = 2**16
_CONTROLS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f]")


class Output:
    def __init__(self, stream: IO[bytes], sink: Callable[[str], None] | None = None) -> None:
        """`sink` gets whole lines: the beginning as it comes, and the end once it is known."""
        self._head, self._tail, self._dropped = bytearray(), bytearray(), 0
        self._sink, self._passed = sink, 0
        self._reader = threading.Thread(target=self._read, args=(stream,), daemon=True)
        self._reader.start()

    def finish(self) -> None:
        self._reader.join(10)  # without a sandbox, a process that got away may hold the pipe open
        self._pass(len(self._head), self._rest())

    def tail(self, most: int) -> str:
        """Fit to be shown in a terminal."""
        return _CONTROLS.sub("", (self._head + self._rest())[-4 * most :].decode(errors="replace"))[-most:].strip()

    def _rest(self) -> bytes:
        gap = f"\n[{self._dropped:,} bytes of output are left out]\n" if self._dropped else ""
        return gap.encode() + self._tail

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while chunk := stream.read(_CHUNK):
                if (room := KEPT - len(self._head)) > 0:
                    self._head += chunk[:room]
                    with suppress(OSError):  # a full disk is met again in `finish`
                        self._pass(self._head.rfind(b"\n") + 1)
                self._tail += chunk[room:]
                if (excess := len(self._tail) - KEPT) > 0:
                    del self._tail[:excess]
                    self._dropped += excess
                    time.sleep(0.001)  # or a flood would take two cores from the other tasks

    def _pass(self, end: int, more: bytes = b"") -> None:
        if self._sink and (text := self._head[self._passed : end] + more):
            self._sink(text.decode(errors="replace"))
            self._passed = end
