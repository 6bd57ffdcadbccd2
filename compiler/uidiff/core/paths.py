"""Where shipped files and the user's folders are."""

import os
from pathlib import Path

import platformdirs

Location = str | os.PathLike[str]
PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """`specs`, `operators` or `schemas`: the originals in a checkout, or the wheel's copies."""
    checkout = PACKAGE.parent.parent
    if PACKAGE.parent.name == "compiler" and (checkout / "pyproject.toml").is_file():
        return checkout / folder
    return PACKAGE / "_data" / folder


def cache_home() -> Path:
    """Finished work. Deleting it costs only time."""
    return _folder("UIDIFF_CACHE", platformdirs.user_cache_path("uidiff") / "work")


def tools_home() -> Path:
    """What `uidiff setup` installs: Tailwind and the font configuration."""
    return _folder("UIDIFF_TOOLS", platformdirs.user_cache_path("uidiff") / "tools")


def pins_home() -> Path:
    """Inputs that cannot be had again, such as crawled pages and model replies. Never pruned."""
    return _folder("UIDIFF_PINS", platformdirs.user_data_path("uidiff") / "pins")


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().resolve()
