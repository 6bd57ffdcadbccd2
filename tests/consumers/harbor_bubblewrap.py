"""A Harbor environment on bubblewrap, for machines with no Docker engine. It runs in Harbor's own Python.

It follows a Dockerfile's COPY and chmod lines, and unpacks the wheel. The system, Python, uidiff's dependencies and its
tools are this machine's, as UIDIFF_TEST_HOST names them. For root it has Docker's capabilities, and so no bubblewrap.
"""

import asyncio
import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from harbor.environments.base import BaseEnvironment, ExecResult

HOST = json.loads(os.environ["UIDIFF_TEST_HOST"])
CAPABILITIES = ("CHOWN", "DAC_OVERRIDE", "FOWNER", "KILL", "SETGID", "SETUID")


class Bubblewrap(BaseEnvironment):
    @staticmethod
    def type():
        return "bubblewrap"

    def _validate_definition(self):
        assert (self.environment_dir / "Dockerfile").is_file()

    async def start(self, force_build):
        self.root = Path(tempfile.mkdtemp())
        for name in ("logs/agent", "logs/verifier", "logs/artifacts", "task", "tmp", "root", "usr/local/bin"):
            self._at(name).mkdir(parents=True)
        for name, mode in {"/": 0o755, "/tmp": 0o1777, "/logs/verifier": 0o777}.items():
            self._at(name).chmod(mode)
        venv = self._at("opt/uidiff/venv")
        subprocess.run([HOST["python"], "-m", "venv", "--without-pip", venv], check=True)
        (packages,) = venv.glob("lib/*/site-packages")
        (packages / "dependencies.pth").write_text(HOST["packages"])
        zipfile.ZipFile(next(self.environment_dir.glob("*.whl"))).extractall(packages)
        for line in (self.environment_dir / "Dockerfile").read_text().splitlines():
            if line.startswith("COPY"):
                *sources, target = line.split()[1:]
                for source in (self.environment_dir / name for name in sources):
                    await (
                        self.upload_dir(source, target)
                        if source.is_dir()
                        else self.upload_file(source, target + source.name)
                    )
            elif line.startswith("RUN chmod"):
                assert (await self.exec(line.removeprefix("RUN "))).return_code == 0

    async def stop(self, delete):
        shutil.rmtree(self.root, ignore_errors=True)

    def _at(self, path):
        return self.root / str(path).lstrip("/")

    async def upload_file(self, source_path, target_path):
        self._at(target_path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source_path, self._at(target_path))

    async def upload_dir(self, source_dir, target_dir):
        shutil.copytree(source_dir, self._at(target_dir), dirs_exist_ok=True, symlinks=True)

    async def download_file(self, source_path, target_path):
        shutil.copy(self._at(source_path), target_path)

    async def download_dir(self, source_dir, target_dir):
        shutil.copytree(self._at(source_dir), target_dir, dirs_exist_ok=True, symlinks=True)

    async def exec(self, command, cwd=None, env=None, timeout_sec=None, user=None):
        line = ["bwrap", "--bind", self.root, "/", "--proc", "/proc", "--dev", "/dev", "--chdir", cwd or "/task"]
        line += ["--unshare-net", "--unshare-pid", "--die-with-parent", "--cap-drop", "ALL"]
        for path in ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc", HOST["prefix"], HOST["packages"]):
            line += ["--ro-bind-try", path, path]
        line += ["--bind", self._at("usr/local/bin"), "/usr/local/bin", "--bind", HOST["tools"], "/opt/uidiff/tools"]
        if os.geteuid() == 0:
            line += [word for name in CAPABILITIES for word in ("--cap-add", f"CAP_{name}")]
            line += ["--ro-bind", shutil.which("false"), shutil.which("bwrap")]
        variables = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": "/root", **(self._merge_env(env) or {})}
        process = await asyncio.create_subprocess_exec(
            *line, "bash", "-c", command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        out, errors = await asyncio.wait_for(process.communicate(), timeout_sec)
        return ExecResult(stdout=out.decode(), stderr=errors.decode(), return_code=process.returncode)
