"""The first process in a sandbox. It starts the command, adopts its orphans, and ends them all.

It is copied in and run there, so it uses only the standard library. Under bubblewrap it is process 1, which nothing
inside can signal, and whose end is everybody's.
"""

import ctypes
import os
import resource
import signal
import socket
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

_PR_SET_CHILD_SUBREAPER = 36
_LARGEST_FILE, _MOST_THREADS = 2 * 2**30, 8_192


def _children() -> list[int]:
    found = []
    for facts in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            if int((facts / "stat").read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(facts.name))
    return found


def _end(group: int, status: int) -> NoReturn:
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    while os.getpid() != 1 and (children := _children()):
        for child in children:  # its own children come here once it is dead
            with suppress(OSError):
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
    os._exit(status)


def _obey(line: socket.socket, group: int) -> None:
    """A socket stays in the network that it was made in, so handing one out relays a connection.

    The line closes when uidiff is done or dead.
    """
    with suppress(OSError):
        while family := line.recv(1):
            try:
                with socket.socket(family[0]) as made:
                    socket.send_fds(line, [b"."], [made.fileno()])
            except OSError:
                line.sendall(b".")
    _end(group, 128 + signal.SIGKILL)


def _limit(kind: int, most: int) -> None:
    with suppress(ValueError, OSError):  # it is lower already
        resource.setrlimit(kind, (most, most))


def main(descriptor: str, until: str, *command: str) -> None:
    """It lasts `until` the `first` process has ended, or the `last`."""
    line = socket.socket(fileno=int(descriptor))
    line.set_inheritable(False)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    _limit(resource.RLIMIT_CORE, 0)
    _limit(resource.RLIMIT_FSIZE, _LARGEST_FILE)  # a log that is sent to a file must not fill the disk
    if os.getpid() == 1:
        _limit(resource.RLIMIT_NPROC, _MOST_THREADS)
    first = os.posix_spawn(command[0], command, os.environ, setpgroup=0, setsigdef=(signal.SIGPIPE, signal.SIGXFSZ))
    obeying = threading.Thread(target=_obey, args=(line, first), daemon=True)
    obeying.start()
    status = 0
    with suppress(ChildProcessError):
        while True:
            child, code = os.wait()
            if child == first:
                status = os.waitstatus_to_exitcode(code)
                if until == "first":
                    break
    if sys.platform != "linux" and until == "last":  # orphans cannot be adopted there, but they keep their group
        with suppress(OSError):
            while True:
                os.killpg(first, 0)
                obeying.join(0.2)
    _end(first, status if status >= 0 else 128 - status)


if __name__ == "__main__":
    main(*sys.argv[1:])
