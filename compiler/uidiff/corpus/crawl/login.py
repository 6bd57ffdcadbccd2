"""The cookies of a saved login: which requests carry them, and their redaction from pins."""

import html
import re
import time
from dataclasses import replace
from pathlib import Path
from typing import Literal
from urllib.parse import quote, unquote

import httpx
from pydantic import BaseModel, Field, ValidationError

from uidiff.core.errors import InputError
from uidiff.core.text import read_text
from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.addresses import host_of, is_address, registrable_domain
from uidiff.corpus.crawl.http import Response

_SAVE_AGAIN = "save it again with `playwright codegen --save-storage FILE URL`"
_ONE_LINE = r"^[^\x00-\x1f\x7f]*$"
_LOOPBACK = re.compile(r"(.+\.)?localhost|127(\.\d+){3}|::1")
_PLAIN_ADDRESS = re.compile(r"https?://[^?#]*")


class _Cookie(BaseModel):
    name: str = Field(pattern=_ONE_LINE, repr=False)
    value: str = Field(pattern=_ONE_LINE, repr=False)
    domain: str
    path: str = "/"
    expires: float = -1
    secure: bool = False
    http_only: bool = Field(False, alias="httpOnly")
    same_site: Literal["Strict", "Lax", "None"] = Field("Lax", alias="sameSite")
    partition: str | None = Field(None, alias="partitionKey")

    @property
    def host(self) -> str:
        return self.domain.lower().removeprefix(".").strip("[]")

    @property
    def expired(self) -> bool:
        return 0 <= self.expires < time.time()

    def applies_to(self, url: httpx.URL, first_party: bool) -> bool:
        """RFC 6265's rules. Playwright marks a cookie that subdomains share with a leading dot."""
        host, path = host_of(url), url.raw_path.decode("ascii").partition("?")[0]
        shared = self.domain.startswith(".") and not is_address(host)
        own_partition = first_party and self.partition == f"{url.scheme}://{registrable_domain(host)}"
        return (
            (host == self.host or (shared and host.endswith(f".{self.host}")))
            and (path == self.path or path.startswith(self.path.removesuffix("/") + "/"))
            and (not self.secure or url.scheme == "https" or bool(_LOOPBACK.fullmatch(host)))
            and (first_party or self.same_site == "None")
            and (not self.partition or own_partition)
            and not self.expired
        )

    @property
    def may_be_secret(self) -> bool:
        """Masking a setting such as `accepted`, or the site's own address, would break the page."""
        value = unquote(self.value)
        if len(value) < 8 or _PLAIN_ADDRESS.fullmatch(value) or value.lstrip(".") == self.host:
            return False
        return self.http_only or len(value) >= 16 or any(map(str.isdigit, value))


class _StorageState(BaseModel):
    cookies: list[_Cookie]


class Login:
    def __init__(self, path: Path) -> None:
        try:
            state = _StorageState.model_validate_json(read_text(path, limits.LOGIN_BYTES))
        except ValidationError as error:  # its message would quote the file
            where = ".".join(map(str, error.errors()[0]["loc"]))
            cause = f"{where} is missing or not valid" if where else "it is not a JSON object"
            raise InputError(f"{path} is not a Playwright storage state: {cause}; {_SAVE_AGAIN}") from None
        self._cookies = sorted(state.cookies, key=lambda cookie: -len(cookie.path))
        if not self._cookies:
            raise InputError(
                f"{path} holds no cookies, and a log-in kept in localStorage or IndexedDB is not supported; "
                "save the pages from your browser and use a folder source"
            )
        if all(cookie.expired for cookie in self._cookies):
            raise InputError(f"every cookie in {path} has expired; {_SAVE_AGAIN}")

    def header(self, url: httpx.URL, first_party: bool) -> str:
        """`first_party`: the request is for the page itself, or for a file on the page's own site."""
        chosen = (cookie for cookie in self._cookies if cookie.applies_to(url, first_party))
        return "; ".join(f"{cookie.name}={cookie.value}" if cookie.name else cookie.value for cookie in chosen).strip()

    def mask(self, url: httpx.URL, response: Response) -> Response:
        """Overwrite the cookie values that a site repeats, as it does with tokens in forms."""
        site = registrable_domain(host_of(url))
        secrets = {
            variant
            for cookie in self._cookies
            if cookie.may_be_secret and registrable_domain(cookie.host) == site
            for value in (cookie.value.strip('"'), unquote(cookie.value).strip('"'))
            for variant in (value, quote(value, safe=""), html.escape(value), value.replace("/", r"\/"))
        }
        for secret in sorted(secrets, key=lambda each: (-len(each), each)):
            masked = "x" * len(secret.encode())
            response = replace(
                response,
                content_type=response.content_type.replace(secret, masked),
                location=response.location.replace(secret, masked),
                policy=response.policy.replace(secret, masked),
                body=response.body.replace(secret.encode(), masked.encode()),
            )
        return response
