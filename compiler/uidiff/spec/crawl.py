"""How pages are fetched from the web: `corpus.crawl` in a spec."""

from typing import Annotated

from pydantic import AfterValidator, Field

from uidiff.core.errors import InputError
from uidiff.spec.base import Scalar, SpecPath, UsesSecret


def _host(value: str) -> str:
    if not value or any(each in value for each in "/*@ "):
        raise ValueError("write a host name or address, such as localhost or 10.0.0.5:8080, with no scheme or path")
    return value.lower()


def _contact(value: str) -> str:
    if not (value.isascii() and value.isprintable()):
        raise ValueError("it is sent in a header, so write it on one line, in ASCII")
    return value


class Crawl(UsesSecret):
    rate: float = Field(default=2.0, ge=0.01, le=1000)
    """The most requests a second to each host, over all workers. A longer Crawl-delay in robots.txt wins."""
    contact: Annotated[str, AfterValidator(_contact)] | None = None
    """A URL or e-mail address for the user agent, so that a site's owner can reach you."""
    allow_hosts: tuple[Annotated[str, AfterValidator(_host)], ...] = ()
    """Hosts that may have a private or loopback address, as `name` or `name:port`."""
    storage_state: SpecPath | None = None
    """A saved log-in, as Playwright writes it. Only its cookies are used, and they are never stored."""
    pages_per_site: int = Field(default=5, ge=1)
    """How many pages are chosen from each site of a ranking."""
    top: int = Field(default=100, ge=1)
    """How many sites are taken from the top of a ranking."""
    timeout: float = Field(default=30.0, gt=0, le=600)
    """Seconds for one file, with its redirects. Waiting for a turn at the host does not count."""
    snapshot: Scalar = Field(default="default", pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$")
    """Names the pinned copy of the web. A new label fetches everything afresh, and leaves the old copy as it is."""
    retry: int = Field(default=0, ge=0, le=100)
    """Raise this by one to try failed requests again. What was fetched stays pinned."""

    def permitted_log_in(self) -> str | None:
        """The file to read cookies from. A manifest does not get to choose it."""
        if self._access is None or not self.storage_state:
            return self.storage_state
        if not self._access.storage_state:
            raise InputError(
                "This manifest's pages were crawled with a log-in and are not pinned here, and a manifest alone "
                "never has cookies sent. If you trust its sources, give your saved log-in with --storage-state FILE."
            )
        return self._access.storage_state
