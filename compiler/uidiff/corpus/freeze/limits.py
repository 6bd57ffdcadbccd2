"""How much a page may ask for. Each limit lies well above what real sites need."""

from dataclasses import dataclass

from uidiff.core.errors import PageSkipped

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Limits:
    seconds: float = 45
    """The browser's time for the live page, and again for the frozen one. Waiting for the fetcher is not counted."""
    document_bytes: int = 20 * MEGABYTE
    elements: int = 60_000
    requests: int = 2_000
    asset_bytes: int = 40 * MEGABYTE
    total_bytes: int = 200 * MEGABYTE
    spare_assets: int = 600
    """Files that only other widths or states use. Any more are left out, and the page is kept."""


def check_size(size: int, limit: int, reason: str, what: str) -> None:
    if size > limit:
        raise PageSkipped(reason, f"{what} is over the limit of {limit / MEGABYTE:g} MB")
