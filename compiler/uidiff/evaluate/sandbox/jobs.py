"""A running command with all that it started, held to limits, and the beginning and end of its output."""

import re
import socket
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Self

import psutil

KEPT = 2**20
"""Bytes at each end."""
_CHUNK = 2**16
_CONTROLS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f]")
MOST_PROCESSES = 1_000
OUT_OF_TIME = "ran out of time"
_SECONDS_BETWEEN_LOOKS = 0.5
_PATIENCE = 30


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


class Job:
    """Leaving its `with` block ends every process."""

    def __init__(
        self,
        arguments: Callable[[int], Sequence[str]],
        environment: Mapping[str, str],
        folder: Path,
        seconds: float,
        memory_mb: int | None,
        sink: Callable[[str], None] | None,
        user: int | None = None,
    ) -> None:
        """`arguments` start the supervisor, given the descriptor of its line."""
        self.user = user
        self.breach: str | None = None
        """The limit that it was ended for, as the rest of a sentence."""
        self._line, theirs = socket.socketpair()
        self._line.settimeout(_PATIENCE)
        with theirs:
            self._process = subprocess.Popen(
                arguments(theirs.fileno()),
                bufsize=0,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=[theirs.fileno()],
                cwd=folder,
                env=environment,
                start_new_session=True,
                user=user,
                group=user,
                extra_groups=None if user is None else [],
            )
        assert self._process.stdout
        self.output = Output(self._process.stdout, sink)
        self._root = psutil.Process(self._process.pid)
        self._seen: set[psutil.Process] = set()
        self._asking, self._over = threading.Lock(), threading.Event()
        self._watcher = threading.Thread(target=self._watch, args=(seconds, memory_mb), daemon=True)
        self._watcher.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()
        self._watcher.join()
        self._end()
        self._line.close()
        self.output.finish()

    def wait(self, seconds: float = 0) -> int | None:
        """The command's exit status, or None while the job is running."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return self._process.returncode

    def outcome(self, meanwhile: Callable[[float], None]) -> int:
        """Wait for its exit status. `meanwhile` passes so many seconds, or more if it has work to do."""
        while (status := self.wait()) is None:
            meanwhile(0.05)
        return status

    def processes(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            return self._root.children(recursive=True)
        return []

    def socket_inside(self, family: socket.AddressFamily) -> socket.socket:
        """A new one that belongs to the job's network."""
        with self._asking:
            self._line.sendall(bytes([family]))
            _, descriptors, _, _ = socket.recv_fds(self._line, 1, 1)
        if not descriptors:
            raise ConnectionRefusedError
        made = socket.socket(fileno=descriptors[0])
        made.set_inheritable(False)
        return made

    def _watch(self, seconds: float, memory_mb: int | None) -> None:
        """A limit on address space would hold for each process alone, and Node reserves gigabytes as it starts."""
        deadline = time.monotonic() + seconds
        while not self.breach and not self._over.wait(_SECONDS_BETWEEN_LOOKS):
            processes = self.processes()
            self._seen = {*processes, *(each for each in self._seen if each.is_running())}
            if self._process.poll() is not None:
                return
            if time.monotonic() > deadline:
                self.breach = OUT_OF_TIME
            elif len(processes) > MOST_PROCESSES:
                self.breach = f"ran over {MOST_PROCESSES:,} processes at once"
            elif memory_mb and _uses_more(processes, memory_mb * 2**20):
                self.breach = f"used over {memory_mb:,} MB of memory"
        if self.breach:
            self._end()

    def _end(self) -> None:
        with suppress(OSError):
            self._line.shutdown(socket.SHUT_RDWR)
        # The supervisor sees to it. Without a sandbox, though, the command can stop or kill its supervisor.
        stubborn = [*self.processes(), self._root] if self.wait(_PATIENCE) is None else []
        for each in (*stubborn, *self._seen):
            with suppress(psutil.Error):
                each.kill()
        self._process.wait()


def _uses_more(processes: Sequence[psutil.Process], limit: int) -> bool:
    """Sharing out the pages that processes have in common is slow, so it is done only to confirm."""

    def used(process: psutil.Process, *, shared_out: bool) -> int:
        with suppress(psutil.AccessDenied, AttributeError, psutil.NoSuchProcess):
            if shared_out:
                return int(process.memory_full_info().pss)
        with suppress(psutil.Error):
            return int(process.memory_info().rss)
        return 0

    return all(sum(used(each, shared_out=exact) for each in processes) > limit for exact in (False, True))
