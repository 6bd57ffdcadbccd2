"""The choices for built-in pages: domains, languages, page types and styles from data/, and the Jinja templates."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic import Field, PositiveFloat, RootModel

from uidiff.core.errors import InputError
from uidiff.corpus.synth.copy import (
    DATA,
    CommonCopy,
    DataModel,
    DomainCopy,
    Icon,
    Texts,
    common_copy,
    domain_copy,
    load,
)

TEMPLATES = Path(__file__).parent / "templates"
PAGES_PER_SITE = 4
JINJA_OPTIONS: dict[str, Any] = {
    "autoescape": True,
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "auto_reload": False,
    "cache_size": -1,
}


@cache
def environment() -> Environment:
    return Environment(loader=FileSystemLoader(TEMPLATES), **JINJA_OPTIONS)


@cache
def expression(source: str) -> Callable[..., Any]:
    return environment().compile_expression(source, undefined_to_none=False)


@cache
def templates_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (TEMPLATES / folder).glob("*.html")))


@cache
def section_folders() -> dict[str, str]:
    """Bands span the window, blocks fill whatever column they are put in, and widgets suit a side column."""
    return {name: folder for folder in ("bands", "blocks", "widgets") for name in templates_in(folder)}


class Domain(DataModel):
    home: str  # the page type of its home page
    pages: dict[str, PositiveFloat] = Field(min_length=PAGES_PER_SITE - 1)  # other page types, with weights
    headers: Texts = Field(min_length=1)
    emblems: tuple[Icon, ...] = Field(min_length=1)  # for logos
    hues: Texts = ()  # brand colours that it favours
    serif: float = 0.15  # share of sites with serif headings
    dark: float = 0.1  # share of sites that are always dark
    rated: bool = False  # whether items show stars


class PageType(DataModel):
    """Each slot lists the sections that may fill it, with spaces between them; "-" leaves it empty."""

    label: str  # a template expression: the text of links to the page
    title: str = ""  # a template expression: its heading, if that is not the label
    lead: str = "pick(*copy.about)"  # a template expression: the sentence by the heading
    icon: Icon = "file"  # beside the link, in an application's menu
    in_menu: bool = True
    frame: str = "site"
    side: Literal["start", "end", "either"] = "end"  # where `aside` goes
    top: Texts = ()
    main: Texts = ()
    aside: Texts = ()
    rail: Texts = ()  # a second side column, opposite `aside`
    bottom: Texts = ()

    @property
    def sections(self) -> list[str]:
        slots = (*self.top, *self.main, *self.aside, *self.rail, *self.bottom)
        return [name for slot in slots for name in slot.split() if name != "-"]


class Typefaces(DataModel):
    body: Texts
    display: Texts
    serif: Texts
    script: str = ""  # the family that renders what the others lack


class Styles(DataModel):
    hues: dict[str, Texts]  # brand colour: the accents that suit it
    hue_angles: dict[str, int]
    inks: Texts
    typefaces: dict[str, Typefaces]
    aliases: dict[str, str]
    choices: dict[str, tuple[dict[str, str], ...]]


class Materials(DataModel):
    icons: dict[str, str]
    marks: Texts
    skies: tuple[Texts, ...]
    paints: Texts
    skins: Texts
    hairs: Texts


@cache
def _domains_in(file: str) -> dict[str, Domain]:
    return load(DATA / file, RootModel[dict[str, Domain]]).root


@cache
def domains() -> dict[str, Domain]:
    table = _domains_in("domains.yaml") | _domains_in("industries.yaml")
    for name, domain in table.items():
        place = f"{name} in domains.yaml"
        require_known(place, "page type", [domain.home], page_types())
        require_known(place, "further page type", domain.pages, [kind for kind in page_types() if kind != domain.home])
        require_known(place, "header", domain.headers, templates_in("headers"))
        require_known(place, "hue", domain.hues, styles().hues)
    return table


@cache
def page_types() -> dict[str, PageType]:
    table = load(DATA / "page_types.yaml", RootModel[dict[str, PageType]]).root
    for name, plan in table.items():
        place = f"{name} in page_types.yaml"
        require_known(place, "section", plan.sections, section_folders())
        require_known(place, "frame", [plan.frame], templates_in("frames"))
    return table


@cache
def styles() -> Styles:
    return load(DATA / "styles.yaml", Styles)


@cache
def materials() -> Materials:
    return load(DATA / "materials.yaml", Materials)


@cache
def language_shares() -> dict[str, float]:
    return load(DATA / "languages.yaml", RootModel[dict[str, PositiveFloat]]).root


@cache
def languages_of(domain: str) -> tuple[str, ...]:
    """The languages in which a domain has copy."""
    folders = sorted(path.parent for path in DATA.glob("copy/*/_common.yaml"))
    return tuple(folder.name for folder in folders if (folder / f"{domain}.yaml").is_file())


def require_known(place: str, kind: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(f'{place}: built-in pages have no {kind} "{name}". Choose from: {", ".join(known)}.')


def domain_names() -> list[str]:
    """Those that are sampled unless a spec names others."""
    return list(_domains_in("domains.yaml"))


class Catalogue:
    """The choices that a spec's folder can add to. `ExtendedCatalogue` fills `templates` and the `own_` tables."""

    def __init__(self) -> None:
        self.environment = environment()
        self.domains = dict(domains())
        self.default_domains = domain_names()
        self.language_shares = dict(language_shares())
        self.page_types = dict(page_types())
        self.sections = dict(section_folders())
        self.templates: dict[str, str] = {}
        self.own_common: dict[str, CommonCopy] = {}
        self.own_copy: dict[tuple[str, str], DomainCopy] = {}

    def languages_of(self, domain: str) -> set[str]:
        return {*languages_of(domain), *(language for language, name in self.own_copy if name == domain)}

    def common(self, language: str) -> CommonCopy:
        return self.own_common.get(language) or common_copy(language)

    def copy(self, language: str, domain: str) -> DomainCopy:
        return self.own_copy.get((language, domain)) or domain_copy(language, domain)

    def render(self, name: str, scope: Mapping[str, Any]) -> str:
        return self.environment.get_template(name).render(scope)

    def evaluate(self, source: str, scope: Mapping[str, Any]) -> str:
        return str(expression(source)(scope))


@cache
def built_in() -> Catalogue:
    return Catalogue()
