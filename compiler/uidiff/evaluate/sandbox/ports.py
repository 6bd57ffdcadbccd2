"""Reaching a job's own servers, and never another's."""

import errno
import socket
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

import psutil

from uidiff.core.files import locked
from uidiff.evaluate.sandbox.jobs import Job

_LOOPBACK = {socket.AF_INET: "127.0.0.1", socket.AF_INET6: "::1"}
_FIRST_EPHEMERAL = 32_768
_LOCKS = Path("/tmp")  # the same for everybody, whatever TMPDIR is
_SECONDS_TO_TRUST, _SECONDS_TO_CONNECT, _SECONDS_IN_TIME_WAIT = 1, 60, 70


class OwnNetwork:
    """The job has a network namespace, so whatever listens there is its own."""

    def __init__(self, job: Job) -> None:
        self._job = job

    def connect(self, port: int) -> socket.socket:
        for family, host in _LOOPBACK.items():
            with suppress(OSError):
                return _connected(self._job.socket_inside(family), host, port)
        raise ConnectionRefusedError(port)


class SharedNetwork:
    """The job is on this machine's network, so a connection is made only where one of its processes listens."""

    def __init__(self, job: Job) -> None:
        self._job, self._looked = job, 0.0
        self._listening: dict[int, tuple[socket.AddressFamily, str]] = {}

    def connect(self, port: int) -> socket.socket:
        if port not in self._listening or time.monotonic() > self._looked + _SECONDS_TO_TRUST:
            self._look()
        if address := self._listening.get(port):
            return _connected(socket.socket(address[0]), address[1], port)
        raise ConnectionRefusedError(port)

    def fixed_ports(self) -> set[int]:
        """Those that it listens on, and that the system did not pick."""
        self._look()
        return {port for port in self._listening if port < _FIRST_EPHEMERAL}

    def _look(self) -> None:
        found = {}
        for each in self._sockets():
            if each.status == psutil.CONN_LISTEN:
                host = _LOOPBACK[each.family] if each.laddr.ip in ("0.0.0.0", "::") else each.laddr.ip
                found[each.laddr.port] = each.family, host
        self._listening, self._looked = found, time.monotonic()

    def _sockets(self) -> Iterator[Any]:
        for process in self._job.processes():
            try:
                yield from process.net_connections("tcp")
            except psutil.AccessDenied:
                if self._job.user is not None:  # a container's root sees another user's sockets, but not whose they are
                    yield from (each for each in psutil.net_connections("tcp") if each.pid is None)
            except psutil.Error:
                pass


def _connected(made: socket.socket, host: str, port: int) -> socket.socket:
    try:
        made.settimeout(_SECONDS_TO_CONNECT)
        made.connect((host, port))
        made.settimeout(None)
        made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    except OSError:
        made.close()
        raise
    return made


def machine_lock(name: str, *, shared: bool = False) -> AbstractContextManager[None]:
    (folder := _LOCKS / f"uidiff-{name}").mkdir(exist_ok=True)
    return locked(folder, shared=shared)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as holder:
        return int(holder.getsockname()[1])


def is_taken(port: int) -> bool:
    for family, host in _LOOPBACK.items():
        try:
            socket.create_server((host, port), family=family).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                return True
    return False


def await_release(port: int) -> None:
    """The closed connections of an ended server hold its port for a minute, against any that does not reuse them."""
    deadline = time.monotonic() + _SECONDS_IN_TIME_WAIT
    while time.monotonic() < deadline:
        states = {each.status for each in psutil.net_connections("tcp") if each.laddr and each.laddr.port == port}
        if not states or psutil.CONN_LISTEN in states:
            return
        time.sleep(1)
