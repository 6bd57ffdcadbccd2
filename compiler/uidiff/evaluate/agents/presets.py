"""Well-known coding agents by name: where each is installed, and the command that sets it to work."""

import os
import re
import shlex
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from uidiff.core.errors import InputError, MachineError
from uidiff.evaluate.sandbox.box import sandboxed
from uidiff.evaluate.sandbox.config import SYSTEM, SandboxConfig, lies_in
from uidiff.evaluate.sandbox.copying import scratch_folder

_SECONDS_TO_START = 120


@dataclass(frozen=True)
class Preset:
    """An entry of presets.yaml."""

    name: str
    package: str
    keys: list[str]
    server: str
    command: str

    @property
    def program(self) -> Path:
        if found := shutil.which(self.name):
            return Path(found).resolve()
        raise MachineError(f"{self.name} is not on PATH. Install it with: npm install --global {self.package}")

    def mounts(self) -> list[Path]:
        """A program from npm needs the packages beside it, and Node."""
        modules = [folder for folder in self.program.parents if folder.name == "node_modules"]
        node = [Path(found).absolute()] if modules and (found := shutil.which("node")) else []
        return [path for path in (*(modules[-1:] or [self.program]), *node) if not lies_in(path.resolve(), SYSTEM)]

    def key_variable(self, chosen: str | None, *, has_login: bool) -> str | None:
        """It needs none if it has a login, in its home or in other variables."""
        names = [chosen] if chosen else self.keys
        if (found := next(filter(os.environ.get, names), None)) or (has_login and not chosen):
            return found
        if chosen:  # it may be the key itself, so it is not repeated
            raise InputError("--key-variable takes the name of a variable that is set. Export it, or leave it out.")
        raise InputError(f"{self.name} needs a key. Export {' or '.join(names)}, or give its login with --home.")

    def line(self, model: str | None, server: str | None, key_variable: str | None) -> str:
        """The key is named, and never spelled out."""
        values = {"program": str(self.program), "model": model or "", "server": server or ""}
        key = [f'export {self.keys[0]}="${key_variable}"'] if key_variable else []
        return "\n".join([*(f"{name}={shlex.quote(value)}" for name, value in values.items()), *key, self.command])

    def version(self, sandbox_config: SandboxConfig) -> str:
        """Asking for it also proves that the program starts in the sandbox."""
        with (
            scratch_folder() as folder,
            sandboxed(sandbox_config, folder) as sandbox,
            sandbox.start([str(self.program), "--version"], seconds=_SECONDS_TO_START) as job,
        ):
            status = job.wait(2 * _SECONDS_TO_START)
        if status == 0 and (found := re.search(r"\d+\.\d+\.\d[\w.+-]*", job.output.tail(2_000))):
            return found[0]
        raise MachineError(
            f"{self.program} does not start in the sandbox ({job.output.tail(300)}). "
            f"Pass what else it needs with --mount, or install it with: npm install --global {self.package}"
        )


@cache
def presets() -> dict[str, Preset]:
    entries = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return {name: Preset(name, **entry) for name, entry in entries.items()}
