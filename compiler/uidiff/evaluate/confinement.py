"""What an untrusted command may see and reach."""

from dataclasses import dataclass
from pathlib import Path

BUBBLEWRAP, NONE = "bubblewrap", "none"


@dataclass(frozen=True)
class Confinement:
    sandbox: str = BUBBLEWRAP
    network: bool = True
    env: tuple[str, ...] = ()
    """Names of variables to pass in."""
    mounts: tuple[Path, ...] = ()
    """Shown read-only, where they are."""
    home: Path | None = None
    """Copied into each fresh home."""
    hidden: tuple[Path, ...] = ()
    """The build, the run and the sources. They stay out of sight even if they lie in a folder that is shown."""
