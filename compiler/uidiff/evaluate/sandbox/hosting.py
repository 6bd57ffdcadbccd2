"""Starting a site by its `start.sh`, and ending all that it started."""

import codecs
import os
import re
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from uidiff.browser.gateway import PORT
from uidiff.browser.live import Fault
from uidiff.core.errors import MachineError, PageSkipped
from uidiff.core.files import Files, Folder, write_files
from uidiff.evaluate.sandbox.box import SHELL, sandboxed
from uidiff.evaluate.sandbox.config import BUBBLEWRAP, SandboxConfig
from uidiff.evaluate.sandbox.copying import TooLarge, copy_folder, scratch_folder
from uidiff.evaluate.sandbox.jobs import Job
from uidiff.evaluate.sandbox.ports import OwnNetwork, SharedNetwork, await_release, free_port, is_taken, machine_lock

SCRIPT = "start.sh"
_REQUEST = f"GET / HTTP/1.0\r\nHost: localhost:{PORT}\r\nAccept: text/html,*/*\r\n\r\n".encode()
_IN_USE = re.compile(r"EADDRINUSE|(address|port \d+)( is)?( already)? in use", re.IGNORECASE)
_SECONDS_FOR_A_REPLY, _SECONDS_FOR_OTHER_PORTS = 30, 15
_FIXED_PORTS, _ON_TRIAL = "fixed-ports", "sites-on-trial"


class NotDeployed(PageSkipped):
    """Its detail ends with the last of what the script printed."""

    timeout: Fault | None = None


class PortTaken(MachineError):
    """The answer is not to blame, and cannot be tried."""


class _NeedsFixedPorts(Exception):
    pass


class Deployment:
    def __init__(self, job: Job, port: int, *, is_apart: bool, may_fix_ports: bool) -> None:
        self._job, self._port, self._may_fix_ports = job, port, may_fix_ports
        self._network = OwnNetwork(job) if is_apart else SharedNetwork(job)
        self._patient_until = 0.0
        self.timeout: Fault | None = None
        """The last wait for one of its ports that was given up."""

    def dial(self, port: int) -> socket.socket:
        """A `Site`. To its pages, the server is always at the gateway's PORT."""
        while port != PORT and time.monotonic() < self._patient_until:  # a back end may start after its front end
            with suppress(ConnectionRefusedError):
                return self._network.connect(port)
            time.sleep(0.2)
            if time.monotonic() >= self._patient_until:
                self._give_up(port, _SECONDS_FOR_OTHER_PORTS)
        return self._network.connect(self._port if port == PORT else port)

    @property
    def may_have_collided(self) -> bool:
        """Whether it wanted a fixed port while other sites could have had it. It must then be tried `alone`."""
        if self._may_fix_ports:
            return False
        is_listening = isinstance(self._network, SharedNetwork) and self._network.fixed_ports() - {self._port}
        return bool(is_listening or _IN_USE.search(self.log()))

    def log(self, most: int = 4_000) -> str:
        ending = f"\n[It was ended, since it {self._job.breach}.]" if self._job.breach else ""
        return self._job.output.tail(most) + ending

    def _give_up(self, port: int, seconds: float) -> None:
        self.timeout = Fault(f"timed out: port {port} gave no reply within {seconds:g} s", seconds)

    def _wait(self, seconds: float) -> str | None:
        """Why it never replied, if so."""
        deadline, pause = time.monotonic() + seconds, 0.05
        while (status := self._job.wait(pause)) is None:
            replies = self._replies(min(_SECONDS_FOR_A_REPLY, max(deadline - time.monotonic(), 1)))
            if self.may_have_collided:
                raise _NeedsFixedPorts
            if replies:
                self._patient_until = time.monotonic() + _SECONDS_FOR_OTHER_PORTS
                return None
            if time.monotonic() > deadline:
                self._give_up(PORT, seconds)
                return f"gave no HTTP reply on its port within {seconds:g} s"
            pause = min(pause * 1.3, 1)
        if self.may_have_collided:
            raise _NeedsFixedPorts
        return self._job.breach or f"ended with status {status}, and left no server running"

    def _replies(self, seconds: float) -> bool:
        """With a body, or with a redirection to one. A proxy that still waits for its back end does not count."""
        reply, deadline = b"", time.monotonic() + seconds
        with suppress(OSError), self.dial(PORT) as server:
            server.settimeout(seconds)
            server.sendall(_REQUEST)
            while time.monotonic() < deadline and len(reply) < 2**17 and (chunk := server.recv(2**16)):
                reply += chunk
                if re.match(rb"HTTP/\S+ (3\d\d|(?!50[234])\d{3}.*?\r?\n\r?\n.)", reply, re.DOTALL):
                    return True
        return False


@contextmanager
def deployed(
    files: Files,
    sandbox_config: SandboxConfig,
    *,
    seconds: float,
    memory_mb: int,
    fixed_port: bool = False,
    alone: bool = False,
) -> Iterator[Deployment]:
    """Run the script on a scratch copy, and wait `seconds` for its first reply. Raises NotDeployed.

    Without the network, each site has a network namespace and all ports to itself. With it, each gets a free $PORT.
    One that needs a `fixed_port`, or turns out to use any, is started when no other such site is up on this machine.
    """
    if SCRIPT not in files:
        raise NotDeployed("not deployed", f"there is no {SCRIPT}")
    is_apart = sandbox_config.sandbox == BUBBLEWRAP and not sandbox_config.network

    def start(stack: ExitStack, port: int, *, may_fix_ports: bool) -> Deployment:
        with ExitStack() as attempt:
            folder = attempt.enter_context(scratch_folder())
            _lay_out(files, folder)
            sandbox = attempt.enter_context(sandboxed(sandbox_config, folder))
            job = sandbox.start([SHELL, SCRIPT], port=port, memory_mb=memory_mb, may_detach=True)
            deployment = Deployment(attempt.enter_context(job), port, is_apart=is_apart, may_fix_ports=may_fix_ports)
            if (fault := deployment._wait(seconds)) is None:
                stack.enter_context(attempt.pop_all())
                return deployment
        printed = job.output.tail(600)
        error = NotDeployed("not deployed", f"{SCRIPT} {fault}" + (f". Its output ends: {printed}" if printed else ""))
        error.timeout = deployment.timeout
        raise error

    def start_somehow(stack: ExitStack) -> Deployment:
        if is_apart:
            return start(stack, PORT, may_fix_ports=True)
        if not (fixed_port or alone):
            with suppress(_NeedsFixedPorts), machine_lock(_ON_TRIAL, shared=True):
                return start(stack, free_port(), may_fix_ports=False)
        stack.enter_context(machine_lock(_FIXED_PORTS))
        if not is_taken(PORT):
            with _unless_a_port_is_in_use():
                return start(stack, PORT, may_fix_ports=True)
        await_release(PORT)
        # A site on trial may have the port for a moment. Once there is none, whoever has it is a stranger.
        with machine_lock(_ON_TRIAL):
            if not is_taken(PORT):
                return start(stack, PORT, may_fix_ports=True)
        if not fixed_port:
            with _unless_a_port_is_in_use():
                return start(stack, free_port(), may_fix_ports=True)
        raise PortTaken(
            f"An answer needs port {PORT}, which another program holds. Stop that program, or give --no-network, "
            "with which each answer has ports of its own."
        )

    with ExitStack() as stack:
        yield start_somehow(stack)


@contextmanager
def _unless_a_port_is_in_use() -> Iterator[None]:
    try:
        yield
    except NotDeployed as error:
        if not _IN_USE.search(error.detail):
            raise


def _backdate_drawings(resources: Path) -> None:
    """A browser keeps a file for a tenth of its age, so it would ask for fresh copies again on every page."""
    long_ago = time.time() - 10 * 86_400
    for parent, _, names in () if resources.is_symlink() else os.walk(resources):
        for name in (each for each in names if each.endswith(".svg")):
            os.utime(Path(parent, name), (long_ago, long_ago), follow_symlinks=False)


def _lay_out(files: Files, folder: Path) -> None:
    if isinstance(files, Folder):  # installed packages need their links and modes
        try:
            copy_folder(files.path, folder)
        except TooLarge as error:
            raise NotDeployed("not deployed", f"the folder holds {error}") from None
    else:
        write_files(folder, files)
    _backdate_drawings(folder / "resources")
    script = folder / SCRIPT
    script.unlink(missing_ok=True)
    script.write_bytes(b"\n".join(files[SCRIPT].removeprefix(codecs.BOM_UTF8).splitlines()) + b"\n")
    script.chmod(0o755)
