"""The `corpus` section: where pages come from, how they are fetched, and which are kept."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, JsonValue, model_validator

from uidiff.core.errors import InputError
from uidiff.core.files import is_inside
from uidiff.spec.base import Model, Scalar, SpecPath, UsesSecret
from uidiff.spec.diagnostics import quoted
from uidiff.spec.expr import Name, Scope, Type, compile_condition

SOURCE_KINDS = ("synthetic", "folder", "parquet", "package", "urls", "sitemap", "ranking")

PAGE_LABELS: Scope = {
    "page.source": Name(Type.TEXT, "its URL, or its path within the source"),
    "page.site": Name(Type.TEXT, "its `site_id`"),
    "page.domain": Name(Type.TEXT, "its domain, such as `travel`"),
    "page.language": Name(Type.TEXT, "a code such as `en`, or `und` if unknown"),
    "page.tailwind": Name(Type.BOOL, "Tailwind styles it"),
    "page.notes": Name(Type.NUMBER, "notes about files that were missing or refused"),
}
PAGE_MEASURES: Scope = {
    "page.title": Name(Type.TEXT, "its title"),
    "page.text": Name(Type.TEXT, "its visible text"),
    "page.words": Name(Type.NUMBER, "words in its visible text"),
    "page.elements": Name(Type.NUMBER, "visible elements; an `svg` counts as one"),
    "page.images": Name(Type.NUMBER, "visible images: `img`, `svg`, `canvas` and `video`"),
    "page.links": Name(Type.NUMBER, "visible links"),
    "page.fields": Name(Type.NUMBER, "visible form fields"),
    "page.width": Name(Type.NUMBER, "width of the whole page, in CSS pixels"),
    "page.height": Name(Type.NUMBER, "height of the whole page"),
    "page.direction": Name(Type.TEXT, "`ltr` or `rtl`"),
}
"""The facts that are known only once a page has been rendered."""
PAGE: Scope = {**PAGE_LABELS, **PAGE_MEASURES}


def _crawl_host(value: str) -> str:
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
    allow_hosts: tuple[Annotated[str, AfterValidator(_crawl_host)], ...] = ()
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
    """Names the pinned copy of the web. A new label fetches everything again, and leaves the old copy as it is."""
    retry: int = Field(default=0, ge=0, le=100)
    """Raise this by one to try failed requests again. What was fetched stays pinned."""

    def permitted_hosts(self) -> tuple[str, ...]:
        """The private hosts that may be requested. A manifest does not get to choose them."""
        return self.allow_hosts if self._access is None else self._access.allow_hosts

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


def _page_condition(text: str) -> str:
    compile_condition(text, PAGE)
    return text


def _not_empty(text: str) -> str:
    if not text.strip():
        raise ValueError("it is empty; write a value, or remove it")
    return text.strip()


def _on_disk(path: str) -> str:
    if "://" in path:
        raise ValueError(f"{quoted(path)} is a URL, where a path is needed; download it, and give the path of the copy")
    return path


def _on_disk_or_web(location: str) -> str:
    if "://" in location and not re.match(r"https?://[^/\s]", location, re.IGNORECASE):
        raise ValueError(f"{quoted(location)} cannot be fetched; give a path, or a URL that starts with https://")
    return location


def _web_address(url: str) -> str:
    if not re.fullmatch(r"https?://[^/\s@?#]+(/[^\s?#]*)?", url):
        remedy = "write it like http://localhost:8000/v1, and leave any key in the environment"
        raise ValueError(f"it is not a plain http or https address; {remedy}")
    return url


def _variable(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):  # the value is not repeated, since it may be a key
        raise ValueError("it is not the name of an environment variable; write one such as OPENAI_API_KEY")
    return name


def _host(text: str) -> str:
    host = text.lower().removeprefix("*").strip(".")
    if not re.fullmatch(r"[\w-]{1,63}(\.[\w-]{1,63})*", host):
        raise ValueError(f"{quoted(text)} is not a host name; write one such as example.com, with no scheme or path")
    return host


def _package(text: str) -> str:
    """Given anything else, npm might read a path, a URL or a repository."""
    name, _, version = text.rpartition("@") if "@" in text[1:] else (text, "", "")
    is_name = re.fullmatch(r"(@\w[\w.-]*/)?[A-Za-z0-9][\w.-]*", name, re.ASCII) and len(text) <= 240
    if not is_name or re.search(r"\.(tgz|tar|tar.gz)(@|$)", text, re.IGNORECASE):
        raise ValueError(f"{quoted(text)} is not a package in an npm registry; write NAME@VERSION, as in weui@2.6.26")
    if not re.fullmatch(r"\d+\.\d+\.\d+(-[A-Za-z0-9.-]+)?", version, re.ASCII):
        cause = f"{quoted(version)} is not one exact version" if version else "it has no version"
        raise ValueError(f"{cause}, so its pages could change; write one that `npm view {name} versions` lists")
    return text


def _integrity(text: str) -> str:
    if not re.fullmatch(r"sha512-[A-Za-z0-9+/]{86}==", text):
        raise ValueError(
            "it is not a SHA-512 integrity hash; copy it from a build's manifest, or from package-lock.json"
        )
    return text


def _globs(value: str | tuple[str, ...] | None) -> str | tuple[str, ...] | None:
    for glob in [value] if isinstance(value, str) else value or ():
        if not is_inside(glob.removeprefix("!")):
            raise ValueError(f"{quoted(glob)} is not a path inside the package; write a glob such as dist/**/*.html")
    return value


_Text = Annotated[Scalar, AfterValidator(_not_empty)]
_Path = Annotated[SpecPath, Field(min_length=1), AfterValidator(_on_disk)]


class Synthetic(Model):
    """Built-in pages, made from the seed."""

    domains: Annotated[tuple[str, ...], Field(min_length=1)] | None = None
    """The domains to sample from. By default, DiffSpot's 15 and those that `folder` adds."""
    languages: dict[str, Annotated[float, Field(ge=0, allow_inf_nan=False)]] | None = None
    """Each language with its share of the pages."""
    folder: _Path | None = None
    """A folder of your own domains, sections and copy, which are added to the built-in ones."""
    density: int = Field(default=0, ge=0, le=5)
    """So many dense sections, such as tables, charts and forms, take the place of a page's usual content. Each has
    markup and styles of its own, and another layout on a tablet and on a phone."""
    charts: int = Field(default=0, ge=0, le=8)
    """So many irregular charts, such as networks, flows and bubbles, are added to each dense section."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.charts and not self.density:
            raise ValueError("charts go into dense sections; add density: 1")
        if self.languages is not None and not any(self.languages.values()):
            raise ValueError("no language has a share; give one a share above 0, as in languages: {en: 1}")
        return self


class Source(UsesSecret):
    """One place that pages come from."""

    synthetic: Synthetic | None = None
    folder: _Path | None = None
    """A folder or zip file of HTML with its assets."""
    parquet: _Path | None = None
    """A Parquet file with a page of HTML in each row, or a folder of such files."""
    package: Annotated[str, AfterValidator(_package)] | None = None
    """NAME@VERSION of a package in your npm registry."""
    urls: _Path | None = None
    """A file that lists the URLs of pages."""
    sitemap: Annotated[SpecPath, Field(min_length=1), AfterValidator(_on_disk_or_web)] | None = None
    """A sitemap or sitemap index, as a file or a URL."""
    ranking: _Path | None = None
    """A file that ranks sites, whose pages are found through their sitemaps."""
    column: _Text | None = None
    """The Parquet column that holds the HTML. By default `html`, or else `text`."""
    pages: Annotated[str | tuple[str, ...] | None, AfterValidator(_globs)] = None
    """A glob for the package's pages, or a list of them, in which `!GLOB` leaves pages out. By default all."""
    integrity: Annotated[str, AfterValidator(_integrity)] | None = None
    """The `sha512-...` hash that the package's archive must have."""
    photo_licence: _Text | None = None
    """The licence of the package's photos. Without one, a public export may not show them."""
    domain: _Text | None = None
    """The domain of this source's pages. By default `other`."""
    licence: _Text | None = None
    """The licence of this source's pages. For a package, by default the one in its package.json."""

    @property
    def kind(self) -> str:
        return self._kinds()[0]

    def _kinds(self) -> list[str]:
        return [kind for kind in SOURCE_KINDS if getattr(self, kind) is not None]

    @model_validator(mode="after")
    def _is_one_source(self) -> Self:
        kinds = self._kinds()
        if not kinds:
            raise ValueError(f"it does not say where its pages are; give it one of {', '.join(SOURCE_KINDS)}")
        if len(kinds) > 1:
            raise ValueError(f'it has both {kinds[0]} and {kinds[1]}; start each source with its own "-"')
        if self.column is not None and self.parquet is None:
            raise ValueError(f"a {kinds[0]} source has no columns; remove column, which is for parquet")
        for key in ("pages", "integrity", "photo_licence"):
            if getattr(self, key) is not None and self.package is None:
                raise ValueError(f"{key} is for a package, and this is a {kinds[0]} source; remove it")
        if self.domain is not None and self.synthetic is not None:
            raise ValueError("built-in pages know their own domain; choose some with synthetic: {domains: [...]}")
        return self


class Filters(Model):
    """Kinds of page that are skipped. `false` lets one kind through."""

    blank: bool = True
    """Pages whose first screen shows nothing, or only a spinner or a loading message."""
    unstyled: bool = True
    """Pages that are rendered in the browser's default style, or that lack a stylesheet or script of their own."""
    error: bool = True
    """Pages that report an error, such as "404 Not Found"."""


class Block(Model):
    words: tuple[_Text, ...] = ()
    """A page that holds one of these words or phrases, in any letter case, is skipped."""
    hosts: tuple[Annotated[Scalar, AfterValidator(_host)], ...] = ()
    """Neither pages nor their files are taken from these hosts or their subdomains."""


class Endpoint(UsesSecret):
    """A model behind an OpenAI-compatible chat endpoint."""

    model: _Text
    """The model's name on the server."""
    base_url: Annotated[str, AfterValidator(_web_address)] | None = None
    """By default OPENAI_BASE_URL, or else OpenAI's own."""
    key_variable: Annotated[str, AfterValidator(_variable)] = "OPENAI_API_KEY"
    """The environment variable that holds the key."""
    temperature: Annotated[float, Field(ge=0, le=2)] | Literal["omit"] = 0.0
    """`omit` is for models that refuse one."""
    max_tokens: int = Field(default=16_384, ge=1)
    """The longest reply, reasoning included."""
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] | None = None
    """The name under which that is sent. By default the second for OpenAI's own server, and else the first."""
    extra_body: dict[str, JsonValue] = Field(default_factory=dict)
    """Further keys for each request."""
    timeout: float = Field(default=600.0, gt=0, le=7200)
    """Seconds to wait for a reply."""
    retries: int = Field(default=4, ge=0, le=20)
    """Further tries after a time-out, a rate limit or a server's error."""
    concurrency: int = Field(default=4, ge=1, le=256)
    """Requests in flight, where one process has many to make."""

    def permitted(self) -> Self:
        """For a manifest's endpoint, the user's server and key instead. If the user named no server, it has no key."""
        if self._access is None:
            return self
        url, variable = self._access.base_url, self._access.key_variable
        return self.model_copy(update={"base_url": url, "key_variable": variable} if url else {"key_variable": ""})


class Rewrite(Endpoint):
    """Have a vision model write each page again as self-contained HTML, and use that if it looks alike."""

    embedding: _Text = "openai/clip-vit-base-patch32"
    """The image model that compares the two pages: its name on Hugging Face, or the absolute path of a folder."""
    threshold: float = Field(default=0.70, ge=-1, le=1)
    """The least cosine similarity."""
    max_markup: int = Field(default=60_000, ge=0)
    """How many characters of the page's markup the model is shown, beside its first screen."""


class Corpus(Model):
    sources: tuple[Source, ...] = Field(default=(Source(synthetic=Synthetic()),), min_length=1)
    """Where pages come from."""
    dedupe: tuple[Literal["structure", "visual"], ...] = ("structure",)
    """Ways in which a page may not repeat an earlier one. `[]` keeps every page."""
    keep: Annotated[str, AfterValidator(_page_condition)] | None = None
    """A condition on `page`, which every page must meet."""
    filters: Filters = Filters()
    block: Block = Block()
    """Words and hosts that rule a page out."""
    contacts: Literal["keep", "replace", "skip"] | None = None
    """What e-mail addresses and phone numbers lead to. By default `keep` in local pages, `replace` in crawled ones."""
    photos: Literal["keep", "replace"] = "keep"
    """`replace` puts placeholders in place of the photos of each package that has no `photo_licence`."""
    rewrite: Rewrite | None = None
    crawl: Crawl = Crawl.model_validate({})
    """How pages are fetched from the web."""
