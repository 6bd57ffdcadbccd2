"""Finding bubblewrap, and telling it what to show."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

from uidiff.browser.installation import privileged_shell
from uidiff.core.errors import MachineError
from uidiff.evaluate.sandbox.config import OWN, SYSTEM, WORK, SandboxConfig, always_hidden, lies_in, outermost

USER, USER_ID = "agent", 1000
_APART = (
    *("--unshare-pid", "--as-pid-1", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try", "--die-with-parent"),
    *("--new-session", "--cap-drop", "ALL", "--hostname", "localhost", "--proc", "/proc", "--dev", "/dev"),
)
# Several agents and installers refuse to run as root. Where root may make no user namespace, it stays root.
_IDENTITIES = (("--unshare-user", "--uid", str(USER_ID), "--gid", str(USER_ID)), ())
_INSTALL = {
    "apt-get": "apt-get update && apt-get install -y --no-install-recommends bubblewrap",
    "dnf": "dnf install -y bubblewrap",
    "pacman": "pacman -S --noconfirm bubblewrap",
}
_OR_NONE = "To let untrusted commands see and change all that you can, give --sandbox none."
_SYSTEM_PYTHONS = (Path("/usr/local/bin/python3"), Path("/usr/bin/python3"))
_FIT_PYTHON = "import ctypes, http.server, sqlite3, sys; sys.exit(sys.version_info < (3, 11))"


def install(say: Callable[[str], None]) -> None:
    """Raises MachineError with the command to run, if it may not run that itself."""
    command = next((command for manager, command in _INSTALL.items() if shutil.which(manager)), None)
    if shutil.which("bwrap") or not command:
        return
    if shell := privileged_shell():
        say("No bubblewrap found; installing the system's package.")
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run([*shell, command], stdout=sys.stderr, env=environment, check=False)
    if not shutil.which("bwrap"):
        raise MachineError(f"bubblewrap could not be installed. Run: sudo sh -c '{command}'. {_OR_NONE}")


def launcher() -> list[str]:
    """The start of every command line. Raises MachineError unless it works here."""
    if program := shutil.which("bwrap"):
        return list(_proven(program))
    raise MachineError(f"The sandbox needs bubblewrap, which was not found. Run `uidiff setup`. {_OR_NONE}")


@cache
def _proven(program: str) -> tuple[str, ...]:
    for identity in _IDENTITIES:
        start = (program, *_APART, *identity)
        trial = [*start, "--unshare-net", *_shown(SYSTEM, ()), "/bin/sh", "-c", ":"]
        tried = subprocess.run(trial, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        if not tried.returncode:
            return start
    said = tried.stderr.decode(errors="replace").strip()[:200]
    raise MachineError(f"bubblewrap cannot run here ({said}). Allow user namespaces, in a container too. {_OR_NONE}")


@cache
def python() -> tuple[Path, tuple[Path, ...]]:
    """What `python3` is inside, and the folders that it needs: the system's if that will do, or else uidiff's own."""
    for program in _SYSTEM_PYTHONS:
        if os.access(program, os.X_OK) and lies_in(program.resolve(), SYSTEM) and _is_fit(program):
            return program, ()
    own = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
    if not _is_fit(own):
        raise MachineError("The sandbox needs python3, from 3.11 and with sqlite3. Install the system's python3.")
    return own, (Path(sys.base_prefix), Path(sys.base_prefix).resolve())


def _is_fit(program: Path) -> bool:
    return not subprocess.run([program, "-I", "-S", "-c", _FIT_PYTHON], capture_output=True, check=False).returncode


def shown_by(sandbox_config: SandboxConfig) -> list[Path]:
    name_servers = [Path("/etc/resolv.conf").resolve()] if sandbox_config.network else []
    return outermost([*SYSTEM, Path("/sys/devices/system/cpu"), *name_servers, *python()[1], *sandbox_config.mounts])


def arguments(sandbox_config: SandboxConfig, folder: Path, own: Path) -> list[str]:
    """`folder` and `own` become WORK and OWN. All that can be written lies on disk, so it takes no memory unseen."""
    hidden = [path.resolve() for path in (*always_hidden(), *sandbox_config.hidden)]
    return [
        *launcher(),
        *(() if sandbox_config.network else ("--unshare-net",)),
        *("--bind", str(folder), str(WORK), "--chdir", str(WORK)),
        *("--ro-bind", str(own), str(OWN), "--bind", str(own / "home"), str(OWN / "home")),
        *(word for place in ("/tmp", "/var/tmp", "/dev/shm") for word in ("--bind", str(own / "tmp"), place)),
        *_shown(shown_by(sandbox_config), hidden),
        *(("--ro-bind", str(own / "passwd"), "/etc/passwd") if Path("/etc/passwd").is_file() else ()),
        *("--remount-ro", "/dev", "--remount-ro", "/"),
    ]


def _shown(paths: Sequence[Path], hidden: Sequence[Path]) -> Iterator[str]:
    for path in filter(os.path.exists, paths):
        real = path.resolve()
        if real != path and lies_in(real, paths):
            yield from ("--symlink", str(real), str(path))
            continue
        yield from ("--ro-bind", str(real), str(path))
        for each in outermost(each for each in hidden if each.is_relative_to(real) and os.access(each, os.F_OK)):
            place = str(path / each.relative_to(real))
            yield from ("--tmpfs", place, "--remount-ro", place) if each.is_dir() else ("--ro-bind", os.devnull, place)
