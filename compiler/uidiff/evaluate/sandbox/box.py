"""A work folder with a fresh home and a clean environment, in which commands are started."""

import math
import os
import shlex
import shutil
import stat
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from uidiff.browser.gateway import PORT
from uidiff.core.errors import InputError, MachineError
from uidiff.evaluate.sandbox import bubblewrap
from uidiff.evaluate.sandbox.config import BUBBLEWRAP, NOBODY, OWN, WORK, SandboxConfig, always_hidden, lies_in
from uidiff.evaluate.sandbox.copying import TooLarge, copy_folder, scratch_folder
from uidiff.evaluate.sandbox.jobs import Job
from uidiff.evaluate.sandbox.ports import free_port

SHELL = next((path for path in ("/bin/bash", "/usr/bin/bash") if os.access(path, os.X_OK)), "/bin/sh")
_PATH = ("/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin")
_NOBODY_ID = 65_534
_BASH_PROFILES = (".bash_profile", ".bash_login")
_CERTIFICATES = ("SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "PIP_CERT")
_ROUTES = ("HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "PIP_INDEX_URL", "NPM_CONFIG_REGISTRY")


class Sandbox:
    def __init__(self, sandbox_config: SandboxConfig, folder: Path, own: Path) -> None:
        self.sandbox_config, self.folder, self.own = sandbox_config, folder, own
        self.is_sandboxed = sandbox_config.sandbox == BUBBLEWRAP
        self._own_inside = OWN if self.is_sandboxed else own
        self._python = self._own_inside / "bin" / "python3"
        self._port = free_port() if sandbox_config.network else PORT
        for name in ("bin", "home", "tmp"):
            (own / name).mkdir()
        shutil.copyfile(Path(__file__).with_name("supervisor.py"), own / "supervisor.py")
        (own / "bin" / "python3").symlink_to(bubblewrap.python()[0])
        users = {"root": 0, bubblewrap.USER: bubblewrap.USER_ID}
        (own / "passwd").write_text("".join(f"{name}:x:{id}:{id}::{OWN}/home:{SHELL}\n" for name, id in users.items()))
        if sandbox_config.home:
            try:
                copy_folder(sandbox_config.home, own / "home", {*always_hidden(), *sandbox_config.hidden})
            except TooLarge as error:
                raise InputError(f"--home holds {error}. Give a folder with the agent's settings alone.") from None

    @property
    def folder_inside(self) -> Path:
        return WORK if self.is_sandboxed else self.folder

    def install(self, name: str, script: Path) -> None:
        """Make a command of a Python script that needs only the standard library."""
        command = self.own / "bin" / name
        command.write_text(f"#!{self._python} -I\n{script.read_text(encoding='utf-8')}", encoding="utf-8")
        command.chmod(0o755)
        self._keep_path_at_login()

    def _keep_path_at_login(self) -> None:
        """/etc/profile resets PATH in a login shell, and a profile from --home may do so again."""
        home, path = self.own / "home", shlex.quote(self._environment()["PATH"])
        before, after = f'export PATH={path}:"$PATH"\n', f'\nPATH={shlex.quote(f"{self._own_inside}/bin")}:"$PATH"\n'
        # Bash reads only the first of its profiles that exists, so a new one must not hide the user's.
        for name in (".profile", ".zprofile", *(name for name in _BASH_PROFILES if (home / name).exists())):
            profile = home / name
            given = b""
            if profile.is_symlink() and not profile.resolve().is_relative_to(home):
                target = shlex.quote(str(profile.resolve()))  # which the sandbox may hide
                given = os.fsencode(f"[ -r {target} ] && . {target}")
            elif profile.is_file():
                given = profile.read_bytes()
            profile.unlink(missing_ok=True)  # never write through a link
            profile.write_bytes(os.fsencode(before) + given + os.fsencode(after))

    def start(
        self,
        command: Sequence[str],
        *,
        port: int | None = None,
        seconds: float = math.inf,
        memory_mb: int | None = None,
        sink: Callable[[str], None] | None = None,
        may_detach: bool = False,
    ) -> Job:
        """If the command `may_detach`, the job lasts while any process does. Otherwise it ends with the command."""
        outer = bubblewrap.arguments(self.sandbox_config, self.folder, self.own) if self.is_sandboxed else []
        user = self._hand_over() if self.sandbox_config.sandbox == NOBODY else None
        supervisor = [str(self._python), "-I", "-S", str(self._own_inside / "supervisor.py")]
        return Job(
            lambda line: [*outer, *supervisor, str(line), "last" if may_detach else "first", *command],
            {**self._environment(), "PORT": str(port or self._port)},
            self.folder,
            seconds,
            memory_mb,
            sink,
            user,
        )

    def _hand_over(self) -> int:
        subprocess.run(["chown", "-hR", f"{_NOBODY_ID}:{_NOBODY_ID}", self.folder, self.own], check=True)
        for parent in {self.folder.parent, self.own.parent}:  # a worker's scratch folder is private
            parent.chmod(parent.stat().st_mode | stat.S_IXOTH)
        return _NOBODY_ID

    def _environment(self) -> dict[str, str]:
        home, passed = self._own_inside / "home", self.sandbox_config.env
        path = [f"{self._own_inside}/bin", f"{home}/.local/bin", *filter(self._is_shown, os.get_exec_path()), *_PATH]
        if "PATH" in passed:
            path.insert(1, os.environ["PATH"])
        return {
            "HOME": str(home),
            "TMPDIR": "/tmp" if self.is_sandboxed else str(self.own / "tmp"),
            "USER": bubblewrap.USER,
            "SHELL": SHELL,
            "LANG": "C.UTF-8",
            "TERM": "dumb",
            "PYTHONUNBUFFERED": "1",
            # The system's folders are read-only, so packages go to the home folder.
            "PIP_BREAK_SYSTEM_PACKAGES": "1",
            "NPM_CONFIG_PREFIX": f"{home}/.local",
            **(self._network_settings() if self.sandbox_config.network else {}),
            **{name: os.environ[name] for name in passed if name in os.environ},
            "PATH": os.pathsep.join(dict.fromkeys(path)),
        }

    def _network_settings(self) -> dict[str, str]:
        """How this machine reaches the network, as far as that holds no login."""
        return {
            name: value
            for name, value in os.environ.items()
            if (name in _CERTIFICATES and self._is_shown(value)) or (name.upper() in _ROUTES and "@" not in value)
        }

    def _is_shown(self, name: str) -> bool:
        path, mounts = Path(name), self.sandbox_config.mounts
        if not self.is_sandboxed:
            return path.is_absolute()
        return lies_in(path, bubblewrap.shown_by(self.sandbox_config)) or path in (each.parent for each in mounts)


@contextmanager
def sandboxed(sandbox_config: SandboxConfig, folder: Path) -> Iterator[Sandbox]:
    """Raises MachineError where the sandbox does not work, so that no answer is blamed for that."""
    require_sandbox(sandbox_config)
    with scratch_folder() as own:
        yield Sandbox(sandbox_config, folder, own)


_proven: set[SandboxConfig] = set()


def require_sandbox(sandbox_config: SandboxConfig) -> None:
    if sandbox_config.sandbox == NOBODY and os.geteuid():
        raise MachineError("Only root can run commands as nobody. Leave out --sandbox.")
    if sandbox_config.sandbox != BUBBLEWRAP:
        return
    bubblewrap.launcher()
    if sandbox_config in _proven:
        return
    with scratch_folder() as folder, scratch_folder() as own:
        with Sandbox(sandbox_config, folder, own).start([SHELL, "-c", "python3 -S -c 'import sqlite3'"]) as job:
            status = job.wait(300)
        if status != 0:
            remedy = "Install the system's python3, check each --mount, or give --sandbox none."
            raise MachineError(f"python3 does not work in the sandbox ({job.output.tail(300)}). {remedy}")
    _proven.add(sandbox_config)
