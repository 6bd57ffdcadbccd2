"""This installation of uidiff as a wheel, for an image to install. uidiff is in no package index."""

import base64
import hashlib
import io
import re
import zipfile
from collections.abc import Callable
from importlib.metadata import distribution, version
from pathlib import Path

from uidiff.core.paths import PACKAGE, shipped

_WHEEL = b"Wheel-Version: 1.0\nGenerator: uidiff\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def requirements() -> str:
    """uidiff's dependencies at the versions that are installed, so that an image scores as this machine does."""
    needed = [line for line in distribution("uidiff").requires or () if "extra ==" not in line]
    names = sorted(re.split(r"[^\w.-]", line)[0] for line in needed)
    return "".join(f"{name}=={version(name)}\n" for name in names)


def wheel(keep: Callable[[str], object] | None = None) -> tuple[str, bytes]:
    """Its name and content. With `keep`, it has only some of the package's files, and no command or track."""
    installed = distribution("uidiff")
    folders = {"": PACKAGE, **{f"_data/{name}/": shipped(name) for name in ("specs", "operators", "schemas")}}
    found = {prefix + name: folder / name for prefix, folder in folders.items() for name in _names(folder)}
    files = {f"uidiff/{name}": found[name].read_bytes() for name in filter(keep, sorted(found))}
    stem, listed = f"uidiff-{installed.version}", ["METADATA"] if keep else ["METADATA", "entry_points.txt"]
    files |= {f"{stem}.dist-info/{name}": (installed.read_text(name) or "").encode() for name in listed}
    files[f"{stem}.dist-info/WHEEL"] = _WHEEL
    record = f"{stem}.dist-info/RECORD"
    lines = [f"{name},sha256={_digest(content)},{len(content)}\n" for name, content in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # with a fixed date, so that an image's cache outlives an export
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", packed.getvalue()


def _names(folder: Path) -> list[str]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return [path.as_posix() for path in paths if "__pycache__" not in path.parts]


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
